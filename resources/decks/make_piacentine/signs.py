"""The four suit signs. Each is centred on (x, y), `size` long from top to bottom, and turned clockwise by `angle`."""

import numpy as np

from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import BLACK, BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.metalwork import gadroons
from resources.decks.kit.ornaments import eye
from resources.decks.kit.plate import Plate

_FINE_COIN_FROM_SIZE = 110


def coin(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """A red sun in two rings of yellow beads; `size` is the diameter."""
    fine = size >= _FINE_COIN_FROM_SIZE
    with plate.at(x, y, size / 100, angle, weight=(size / 100) ** 0.6):
        plate.part(oval(0, 0, 49.4), WHITE, outline=1.2)
        plate.dot(0, 0, 46.4)
        for count, reach, radius in ((26, 40.6, 4.1), (20, 31.6, 4.2)):
            for _ in plate.around(count):
                plate.dot(0, -reach, radius, YELLOW)
                plate.dot(0, -reach, 1.1)
        _sun(plate, fine)


def _sun(plate: Plate, fine: bool) -> None:
    with plate.at(scale=26 / 30):
        plate.part(oval(0, 0, 30), RED, 60, outline=1.2, gap=1.9, tone=-0.14, auto=0.75)
        for _ in plate.both_sides():
            eye(plate, 11.5, -6, 1.3, -0.2, white=WHITE if fine else RED)
            plate.line("21,-10.5 14,-15.5 7,-14.5 3.5,-10", 1.9)
            plate.line("3.8,-10 3,-3 4,2|4.2,1.5 6.6,5 4.2,7", 1.1)
            plate.line("8,4.5 13,8 15,14", 0.9)
        plate.line("-5,6 -2.5,6.4 0,8 2.5,6.4 5,6", 1.8)
        plate.line("-12,11.6 -6,14 0,14.6 6,14 12,11.6", 2)
        plate.line("-5.5,18 0,19.4 5.5,18", 1.7)


def cup(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """A goblet without handles, 0.68 of its height wide. A hand holds its stem 0.24 * size below the centre."""
    with plate.at(x, y, size / 100, angle, weight=(size / 120) ** 0.4):
        plate.part(symmetric("0,38! 27,39! 28.5,45! 17,49 0,50"), YELLOW, 90, gap=1.9, bend=0, tone=0.1)
        plate.part(oval(0, 39, 27, 5.6), YELLOW, outline=1)
        plate.part(symmetric("0,14! 6,14! 5,25 10,33 22,38.5! 12,41.6 0,42.4"), GREEN, 90, gap=1.9, bend=0)
        plate.part(oval(0, 21, 9, 3), RED, outline=1)
        gadroons(plate, "33,-14 31,-1 21,11 6,18", 9, 5)
        plate.part(symmetric("0,-42! 28,-42! 22.5,-34 24,-26! 0,-20!"), GREEN, 90, gap=1.9, bend=0, tone=0.1)
        plate.part(symmetric("0,-25 14,-26 24,-28.5! 31,-22 33.6,-13! 19,-9.4 0,-8"), YELLOW, 90, gap=1.9, bend=0)
        plate.part(oval(0, -42, 30, 8), RED, outline=1.3)
        plate.part(oval(0, -42.6, 25.5, 5), RED, 90, outline=0.9, gap=2, bend=0, auto=0, dark=[oval(-19, -42, 12, 8)])


def sword(plate: Plate, x: float, y: float, size: float, angle: float = 0, *, breadth: float = 1) -> None:
    """A straight sword, point up; `breadth` scales the hilt and the blade's width, which otherwise ignore `size`.

    From the pommel end, a hand holds it at 30 * breadth and the guard, 58 * breadth wide, crosses at 58 * breadth.
    """
    with plate.at(x, y, angle=angle), plate.at(0, size / 2, breadth):
        _blade(plate, -size / breadth)
        _hilt(plate)


def _blade(plate: Plate, tip: float) -> None:
    shoulder = tip + 16
    plate.part(symmetric(f"0,{tip}! 7,{shoulder}! 8.6,-58! 0,-58!"), BLUE)
    plate.flat(band(f"0,{tip + 1} 0,-58", 0.8, 1.2), BLACK)
    for across, width in ((2, 0.55), (3.8, 0.75), (5.6, 0.95)):
        plate.flat(band(f"{across},{tip + across * 2.3} {across * 1.2},-58", width, width * 1.1))
    plate.line(f"-3.4,{shoulder} -4.4,-72", 1.2, WHITE)


def _hilt(plate: Plate) -> None:
    plate.part(symmetric("0,0! 2.5,-3 5.6,-6 3,-11! 0,-11!"), RED, outline=1)
    plate.part(symmetric("0,-48! 4.5,-48! 7.6,-35 6,-23 3,-12! 0,-12!"), YELLOW, outline=1.2)
    plate.line("-7,-35 -1,-39 5.6,-46|-7,-29 0,-33 7,-40|-5.6,-23 1,-27 7.4,-33|-4,-17 1,-20.5 6.4,-26", 1.5)
    plate.part(oval(0, -12.5, 5.4, 2.2), YELLOW, outline=1)
    for _ in plate.both_sides():
        plate.part("4,-50! 11,-45 17,-46! 14,-51 10,-58!", YELLOW, outline=1)
        plate.part(oval(18, -59, 10.6, 9.6), YELLOW, outline=1.3)
        plate.part(oval(18.6, -59, 5.8, 5.2), GREEN, outline=1.8, cast=False)
    plate.part(symmetric("0,-76! 3.5,-71 9,-69! 8,-65 10.5,-58 8,-50 5,-46! 0,-45"), YELLOW, outline=1.2)
    plate.part(oval(0, -58, 5.4, 8), RED, outline=1.2)
    plate.line("-1.4,-63 -2.6,-60 -2.4,-56", 1.4, WHITE)


def baton(plate: Plate, x: float, y: float, size: float, angle: float = 0, *, flip: bool = False) -> None:
    """A knotty log, sawn end up, 0.26 of its length wide. A hand holds it 0.36 * size below the centre."""
    with plate.at(x, y, size / 200, angle, flip):
        log = "-24,-86! 24,-88! 25,-62 20,-38 19,-14 13,12 12,44 8,72 7,97! 0,100 -7,97! -9,64 -14,36 -15,6 -22,-24 -22,-54"
        plate.part(log, GREEN, 92, gap=2.2, bend=0.2, cross=True, patches=[("-14,-76! -6,-50 -5,0! -12,-36", YELLOW)])
        for share in np.linspace(-0.6, 0.6, 3):
            plate.line(f"{share * 24},-72 {share * 19},-20 {share * 9},60", 1.4)
        plate.part(oval(0, -87, 24.5, 13), RED)
