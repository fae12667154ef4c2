"""The four suit signs. Each is centred on (x, y), `size` long from top to bottom, and turned clockwise by `angle`."""

from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import BLACK, BLUE, GREEN, PAPER, RED, WHITE, YELLOW
from resources.decks.kit.metalwork import gadroons
from resources.decks.kit.plate import Plate

from .pattern import OCHRE

_FINE_COIN_FROM_SIZE = 110
_LOG = (
    "-24,-83! 24,-89! 26,-72 22,-58 22,-44 18,-30 17,-8 13,10 14,30 10,48 10,68 7,95! 0,99 -7,97!"
    " -8,76 -11,58 -11,42 -15,28 -14,10 -18,-10 -18,-26 -24,-44 -23,-62"
)
_SCARS = ("-12,-74! -5,-72! -5,-58 -7,-48 -5,-34 -8,-12! -10,-32 -12,-46 -10,-58", "-4,40! -1,58 -2,80! -5,60")


def coin(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """Draw a red sun in two rings of yellow beads; `size` is the diameter."""
    fine = size >= _FINE_COIN_FROM_SIZE
    with plate.at(x, y, size / 100, angle, weight=(size / 100) ** 0.6):
        plate.part(oval(0, 0, 49.4), WHITE, outline=1.2)
        plate.dot(0, 0, 46.4)
        rings = ((30, 38.6, 3.7), (18, 30.2, 3.5)) if fine else ((24, 40.4, 4.4), (18, 31.2, 4.1))
        for count, reach, radius in rings:
            for _ in plate.around(count):
                plate.dot(0, -reach, radius, YELLOW)
            for _ in plate.around(count):
                plate.dot(0, -reach, radius * 0.26)
        if fine:
            for _ in plate.around(30, 6):
                plate.dot(0, -43.7, 0.8, YELLOW)
        with plate.at(scale=0.85):
            _sun(plate, fine)


def _sun(plate: Plate, fine: bool) -> None:
    """Draw a round-cheeked, smiling face of radius 30. Small ones lose their finest lines."""
    plate.part(oval(0, 0, 30), RED, 60, outline=0, gap=1.8, tone=-0.14, auto=0.7)
    for _ in plate.both_sides():
        plate.flat("5.4,-5! 10,-8.6 15,-8.4 19,-4.8! 12,-3.6", PAPER if fine else RED)
        plate.dot(11.6, -6.3, 2.4)
        plate.line("4.6,-4.6 10,-8.6 15,-8.4 20.4,-4", 1.6)
        plate.line("22,-10 15,-15 8,-14.6 3.5,-11", 1.6)
        plate.line("3.6,-10 2.8,-3 4,2|4.2,1.5 6.8,4.8 4.6,7|8,3.6 13,7.4 15.4,13.6", 0.9)
        if fine:
            plate.line("5.4,-4.6 12,-3.4 19,-4.6|6,-8.6 12,-11 19,-8|8,-1.4 13,-.6 18.6,-2|20,-3 24,-1.6", 0.5)
            plate.line("11,10.4 12.8,11.4 13,13.4|1.2,8.6 1.6,11.4|14,17 12,21 8,24", 0.55)
            plate.fan("15,5 18,9 18,13", "22,3 23.4,6 23,9", 4, 0.35)
    plate.line("-5.4,5.6 -2.6,6.2 0,7.8 2.6,6.2 5.4,5.6", 1.6)
    plate.flat(symmetric("0,14! 3,13.2 12,11.8! 6,16 0,17.2"))
    plate.line("-5.6,19.4 0,20.8 5.6,19.4", 1.5)
    if fine:
        plate.flat(symmetric("0,14.6! 3,14 7.4,13.6! 4,15.4 0,15.9"), PAPER)
        plate.line("-10,-20 0,-21.6 10,-20|-4,25.6 0,26.4 4,25.6", 0.5)


def cup(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """Draw a goblet without handles, 0.68 of its height wide. A hand holds its stem 0.24 * size below the centre."""
    with plate.at(x, y, size / 100, angle, weight=(size / 120) ** 0.4):
        plate.part(symmetric("0,38! 27,39! 28.5,45! 17,49 0,50"), YELLOW, 90, gap=1.9, bend=0, tone=0.1)
        plate.part(oval(0, 39, 27, 5.6), YELLOW, outline=1)
        plate.part(symmetric("0,14! 6,14! 5,25 10,33 22,38.5! 12,41.6 0,42.4"), GREEN, 90, gap=1.9, bend=0)
        plate.line("-2.6,26 -5.4,34 -12,39.4", 1.1, YELLOW)
        plate.part(symmetric("0,16! 6,16! 9,21 8.4,26! 4.6,24! 3,27 0,27.4"), RED, outline=1)
        plate.line("-3.4,19 -4.6,24|3.4,19 4.6,24", 0.9)
        plate.part(symmetric("0,-42! 27,-42! 23,-34 24,-26! 0,-20!"), OCHRE, 0, gap=1.9, bend=0, tone=0.3)
        plate.line("-6,-35 5,-24|6,-35 -5,-24", 2.8, BLUE)
        shoulder = symmetric("0,-25 14,-26 24,-28.5! 31,-22 33.6,-13 31,-4! 0,0!")
        plate.part(shoulder, YELLOW, 90, gap=1.9, bend=0.4, tone=-0.05, patches=[(oval(36, -16, 19), OCHRE)])
        gadroons(plate, "33,-10 29,2 19,12 6,18", 7, 4, gap=2.3)
        plate.part(oval(0, -42, 30, 8), RED, outline=1.3)
        plate.part(oval(0, -42.6, 25.5, 5), RED, 90, outline=0.9, gap=2, bend=0, auto=0, dark=[oval(-19, -42, 12, 8)])


def sword(plate: Plate, x: float, y: float, size: float, angle: float = 0, *, breadth: float = 1) -> None:
    """Draw a straight sword, point up; `breadth` scales the hilt and the blade's width, which otherwise ignore `size`.

    From the pommel end, a hand holds it at 30 * breadth and the guard, 58 * breadth wide, crosses at 58 * breadth.
    """
    with plate.at(x, y, angle=angle), plate.at(0, size / 2, breadth, weight=breadth**0.5):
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
    grip = symmetric("0,-48! 4.5,-48! 7.6,-35 6,-23 3,-12! 0,-12!")
    plate.part(grip, YELLOW, 90, outline=1.2, gap=1.7, bend=0)
    plate.line("-7,-35 -1,-39 5.6,-46|-7,-29 0,-33 7,-40|-5.6,-23 1,-27 7.4,-33|-4,-17 1,-20.5 6.4,-26", 1.5)
    plate.part(oval(0, -12.5, 5.4, 2.2), YELLOW, outline=1)
    for _ in plate.both_sides():
        plate.part("4,-50! 11,-45 17,-46! 14,-51 10,-58!", YELLOW, outline=1)
        plate.part(oval(18, -59, 10.6, 9.6), YELLOW, 50, outline=1.3, gap=1.7)
        plate.part(oval(18.6, -59, 5.8, 5.2), GREEN, outline=1.8, cast=False)
    setting = symmetric("0,-76! 3.5,-71 9,-69! 8,-65 10.5,-58 8,-50 5,-46! 0,-45")
    plate.part(setting, YELLOW, 50, outline=1.2, gap=1.7)
    plate.part(oval(0, -58, 5.4, 8), RED, outline=1.2)
    plate.line("-1.4,-63 -2.6,-60 -2.4,-56", 1.4, WHITE)


def baton(plate: Plate, x: float, y: float, size: float, angle: float = 0, *, flip: bool = False) -> None:
    """Draw a knotty log, sawn end up, 0.26 of its length wide. A hand holds it 0.36 * size below the centre."""
    with plate.at(x, y, size / 200, angle, flip):
        plate.part("12,-26! 23,-33! 25,-19! 12,-4!", GREEN, 60, gap=1.8, tone=0.25)
        sawn_end(plate, 24, -26, 7.4, 3.6, 78)
        plate.part(_LOG, GREEN, 93, gap=2.2, bend=0.25, tone=0.1, patches=[(scar, YELLOW) for scar in _SCARS])
        plate.line("-19,-72 -17,-44 -13,-22 -10,10|4,-72 5,-52 2,-30 3,-4|14,-74 14,-52 10,-30 8,8", 1.4)
        plate.line("-8,22 -5,48 -4,80|3,14 2,44 3,66 1,90|-3,-28 -2,-8 -4,14", 1.2)
        sawn_end(plate, -12.5, 28, 6.4, 3.2, 82, OCHRE)
        sawn_end(plate, 0, 96, 7.4, 3.8, -10)
        sawn_end(plate, 0, -86, 24.5, 13.5, -8)


def sawn_end(plate: Plate, x: float, y: float, radius: float, depth: float, angle: float, rim: str = RED) -> None:
    """Draw the face of a cut through wood, with its rings and a cracked red heart; `depth` is its shorter radius."""
    with plate.at(x, y, depth / 20, angle, stretch=radius / depth):
        face = "0,-20 13,-16 20,-2 16,12 3,20 -11,17 -20,4 -16,-12"
        plate.part(face, rim, patches=[("1,-12 10,-7 11,4 3,12 -8,9 -11,-3", RED)])
        if radius > 16:
            plate.line("-15,3 -11,-10 1,-15 13,-10|15,-6 14,7 3,15 -12,10|-3,-10 8,-8 10,2 3,10|0,10 -8,6 -8,-6", 0.8)
            plate.line("-4,3 -3,-4 4,-5 6,1 1,5 -1,0 2,-1", 0.7 + radius / 40)
            plate.line("1,0 6,-4! 8,-9! 13,-13|1,0 -6,3! -10,2! -16,6|1,0 3,7! 6,13", 0.6 + radius / 40)
        else:
            plate.line("-10,2 -4,-8 7,-6 7,6 -2,6 0,-1", 0.8)
