"""The four suit signs. Each is centred on (x, y), `size` long from top to bottom, and turned clockwise by `angle`."""

from .geometry import band, oval, symmetric
from .inks import BLACK, BLUE, GREEN, RED, WHITE, YELLOW
from .ornaments import eye, leaf
from .plate import Plate


def coin(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """A sun on a black field; `size` is the diameter."""
    with plate.at(x, y, size / 100, angle, weight=(size / 100) ** 0.5):
        plate.part(oval(0, 0, 50), WHITE)
        plate.flat(oval(0, 0, 45), BLACK)
        for _ in plate.around(8):
            plate.flat("-10,-20! 0,-44! 10,-20!", YELLOW)
            plate.dot(13.5, -33, 3.5, YELLOW)
        plate.part(oval(0, 0, 23), YELLOW)
        for _ in plate.both_sides():
            eye(plate, 9, -4, 1, 0, white=YELLOW)
        plate.line("-4,5 0,7 4,5|-7,12 0,13 7,12", 1.6)


def cup(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """A two-handled urn, 0.8 of its height wide; the underside of its foot is size / 2 below the centre."""
    with plate.at(x, y, size / 74, angle), plate.at(0, -2):
        for _ in plate.both_sides():
            plate.part(band("17,-24 26,-27 30,-19 25,-6 22,2 26,6 29,2", 3.6, 4.4, 2.4), WHITE, outline=0.9)
        plate.part(symmetric("0,18! 5,18! 4,25 9,31 17,34! 17,39! 0,39!"), RED, 90)
        plate.part(symmetric("0,0! 21,0! 20,9 12,18 0,21"), GREEN, 90, bend=0)
        plate.part(symmetric("0,-30! 22,-30! 16,-21 15,-12 19,-5 21,1! 11,4 0,5"), YELLOW, 90, bend=0, gap=2.2)
        plate.part(oval(0, -30, 22, 5.5), RED)


def sword(plate: Plate, x: float, y: float, size: float, angle: float = 0, *, breadth: float = 1) -> None:
    """A straight sword, point up; `breadth` scales the hilt and the blade's width, which otherwise ignore `size`.

    A hand holds it 28 * breadth from the pommel end.
    """
    with plate.at(x, y, angle=angle), plate.at(0, size / 2, breadth):
        tip = -size / breadth
        plate.part(symmetric(f"0,{tip}! 9,{tip + 16}! 9,-55! 0,-55!"), BLUE, 90, bend=0)
        plate.part(symmetric("0,-50! 5,-50! 7,-30 4,-10! 0,-10!"), YELLOW, 30)
        plate.part(oval(0, -7, 7), YELLOW, 30)
        plate.part(oval(0, -56, 27, 10), YELLOW, 30)


def baton(plate: Plate, x: float, y: float, size: float, angle: float = 0, *, flip: bool = False) -> None:
    """A cudgel, green head up, a quarter of its length wide. A hand holds it 0.36 * size below the centre."""
    with plate.at(x, y, size / 200, angle, flip):
        club = symmetric("0,-100 18,-92 25,-68 19,-25 9,30 7,70 9,100! 0,100!")
        plate.part(club, GREEN, 8, patches=[("40,-70! 0,-40! -20,40! -20,110! 40,110!", RED)])
        leaf(plate, "-4,35 -1,-20 10,-75", 12, lobes=6)
