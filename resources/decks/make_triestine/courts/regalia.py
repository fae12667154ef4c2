"""Hats and crowns, in head units, and the kings' sceptre."""

from resources.decks.kit.geometry import along, box, oval, symmetric
from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from .inks import OCHRE, SKY
from .robes import Motif, bead, galloon

CROWN_POINT = "0,-25! 3,-12 8,-3! 8,3! -8,3! -8,-3! -3,-12"
FLEURON = symmetric("0,-24! 4,-18 2.4,-12! 6.5,-15 9,-11 6.5,-7.5 3.4,-8! 4.6,-3 9,0! 9,4! 0,4!")
STRAWBERRY_LEAF = symmetric("0,-21! 4,-16.5 3.6,-13! 8,-13! 7.4,-8 4.6,-5.6! 9,0! 9,4! 0,4!")
SPIKE = "0,-27! 5.6,-2! 5.6,4! -5.6,4! -5.6,-2!"


def berretta(plate: Plate, top: str, brim: str, motif: Motif | None = None) -> None:
    """Draw the pattern's flat cap with a deep, turned-up brim."""
    plate.part(symmetric("0,-51 17,-50.4 25,-47.5 27,-30! 0,-30!"), top, outline=1.4)
    plate.fan("-20,-46 -21,-36", "20,-46 21,-36", 7, 0.9)
    plate.part(symmetric("0,-37 20,-37.6 34,-40! 33.4,-28 28,-13! 15,-15.4 0,-16"), brim, outline=1.4)
    galloon(plate, "-28.4,-15 -15,-17.4 0,-18 15,-17.4 28.4,-15", 4, YELLOW)
    if motif:
        for x, y, heading in along("-25,-28 0,-28.4 25,-28", 5):
            with plate.at(x, y, 1.15, heading):
                motif(plate, YELLOW)


def crown(plate: Plate, point: str, count: int, cap: str, circlet: str, motif: Motif) -> None:
    """Draw a broad crown of `count` points of the given outline, fanned out before a velvet cap."""
    plate.part(symmetric("0,-47 20,-45 31,-37 28,-24! 0,-24!"), cap)
    roots = along("-26,-30 0,-33.5 26,-30", count)
    for x, y, _ in sorted(roots, key=lambda root: -abs(root[0])):
        with plate.at(x, y, 0.92, x * 1.05):
            plate.part(point, YELLOW, outline=1.1, patches=[(box(0.4, -30, 2.4, 5), OCHRE)])
            plate.part(oval(0, -5, 1.7), RED, outline=0.5)
            if point in (CROWN_POINT, SPIKE):
                plate.part(oval(0, -24, 2.3), WHITE, outline=0.9)
    galloon(plate, "-31,-20 -15,-22.6 0,-23.4 15,-22.6 31,-20", 9, circlet, motif, YELLOW, YELLOW)


def sceptre(plate: Plate, length: float, ink: str = RED) -> None:
    """Draw a rod with a spear's tip, which is `length` above the hand at the origin."""
    plate.part(box(-3.2, 40 - length, 3.2, 38), ink)
    plate.line(f"1,{50 - length} 1,36", 0.8)
    with plate.at(0, -length):
        plate.part("0,0! 4,12 11,25! 4,32 2,40! -2,40! -4,32 -11,25!", BLUE, patches=[(box(-12, 0, 0, 41), SKY)])
        plate.line("0,1 0,39|-10,25 0,27 10,25", 0.9)
        galloon(plate, "-6,51 6,51", 4, YELLOW, bead, RED)
        plate.part(oval(0, 43.5, 6, 5.4), YELLOW)
        plate.line("-2,39.5 -3,43.5 -2,47.5|2,39.5 3,43.5 2,47.5", 0.7)
