"""The grotesque of the three of batons, the "gatto mammone"."""

from resources.decks.kit.geometry import oval, symmetric
from resources.decks.kit.inks import RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate


def mask(plate: Plate) -> None:
    """Draw the mask about 170 wide across the moustache and 170 high, with the nose at the origin."""
    for _ in plate.both_sides():
        _mane(plate)
        _ear(plate)
    _skull(plate)
    _snarl(plate)
    for _ in plate.both_sides():
        _cheek(plate)
        _glaring_eye(plate)
        _brow(plate)
        _moustache(plate)
    _nose(plate)
    _wart(plate)
    for _ in plate.both_sides():
        _hair(plate)


def _mane(plate: Plate) -> None:
    plate.flat("0,-82! 30,-78 54,-60 64,-36 50,-20! 0,-20!")
    for x, y, angle in ((56, -44, 58), (48, -60, 42), (34, -71, 26), (17, -77, 10), (0, -78, -8)):
        with plate.at(x, y, angle=angle):
            plate.part("-10,6! -9,-6 -1,-13 4,-17 4,-24! 11,-15 10,-5 9,6!", YELLOW, 70, gap=1.8, tone=0.1)
            plate.fan("-6,4 -4,-7 3,-14 6,-20", "5,4 6,-5 8,-12 7,-18", 3, 1)


def _ear(plate: Plate) -> None:
    plate.part("46,-24 56,-33 66,-38 73,-48! 74,-30 69,-14 63,-4 61,6 54,9 46,2", YELLOW, 60, gap=2)
    plate.flat("53,-12! 58,-24 68,-35! 64,-22 58,-14 57,-4!")
    plate.line("54,-26 62,-32 69,-40|60,-12 63,-13 66,-19", 0.9)


def _skull(plate: Plate) -> None:
    head = symmetric("0,-76 32,-70 49,-50 52,-24 54,0 48,24 37,48 26,68 15,82 0,85")
    temples = ["38,-52 54,-46 54,-16 44,-24", "-38,-52 -54,-46 -54,-16 -44,-24"]
    jowls = ["30,30 48,22 30,66 24,56", "-30,30 -48,22 -30,66 -24,56"]
    plate.part(head, YELLOW, 62, gap=2, tone=-0.04, auto=0.8, dark=temples + jowls)
    for _ in plate.both_sides():
        plate.line("1,-51 10,-54 22,-58 35,-54|2,-45 10,-48 20,-52 31,-50", 1.2)
        plate.line("3,-43 2.2,-35 3.4,-26", 1.8)
        plate.line("0,74 7,72 14,74|0,77 .4,81 0,85", 1.3)


def _snarl(plate: Plate) -> None:
    plate.part(symmetric("0,26 18,27 28,38 26,54 15,65 0,67"), RED, 90, gap=2)
    plate.flat(symmetric("0,30 16,31 23,39 21,52 12,59 0,60.5"))
    for _ in plate.both_sides():
        _teeth(plate)


def _teeth(plate: Plate) -> None:
    lower = (".3,52.5! 5.6,52! 5.4,59.5! .3,60!", "6.2,52! 11,50.5! 11,58! 6,59.5!", "11.8,57.5! 13,50 16,44! 18,53!")
    upper = (".3,30! 7,30! 7,43! 3.6,44 .3,43.4!", "7.6,30! 13.4,31! 13,41! 7.6,42.4!", "14,32! 21,35! 19.5,47! 15,41")
    for tooth in lower + upper:
        plate.part(tooth, WHITE, outline=0.6, cast=False)


def _cheek(plate: Plate) -> None:
    plate.part("12,-6! 26,-6 42,-12 52,-6 52,8 43,19 30,19 20,10", YELLOW, 25, gap=2, outline=0, tone=0.05, auto=0.9)
    plate.line("52,-8 52.5,6 45,18 35,21", 1.7)
    plate.line("13,-4 22,4 29,14 32,24", 2)


def _glaring_eye(plate: Plate) -> None:
    socket = "6,-22 20,-33 38,-35 46,-24 40,-12 26,-7 12,-11"
    plate.part(socket, YELLOW, 20, gap=1.7, outline=0, auto=0, tone=0.7, cast=False)
    plate.part("11,-16! 24,-13 40,-21! 36,-12 25,-8.5 16,-11", YELLOW, 160, outline=1, gap=1.7, auto=0, tone=0.22)
    plate.part("12,-19! 19,-25 31,-28 38,-23! 32,-17.5 22,-16", WHITE, outline=1.6, cast=False)
    plate.part(oval(23.5, -23, 5.2), RED, outline=1.1, cast=False)
    plate.dot(23.5, -23, 2.9)
    plate.line("42,-22 47,-24 51,-28|42,-19 47,-18 51,-19|17,-6 28,-3.5 39,-8", 1)


def _brow(plate: Plate) -> None:
    plate.line("5,-18 17,-24 30,-28 45,-24", 4.6)
    tufts = "4,-21! 6,-30 13,-37! 14,-34! 23,-43! 24,-39! 35,-46! 35,-42! 48,-45! 45,-39! 55,-36! 44,-31 31,-31 17,-26"
    plate.part(tufts, YELLOW, outline=1.1)
    plate.fan("7,-23 9,-29 13,-34", "34,-32 42,-35 50,-36", 11, 1.6)


def _moustache(plate: Plate) -> None:
    sweep = (
        "0,17! 13,13 29,18 43,28 58,32 70,26 73,15 68,7! 80,12 84,27 78,41! 84,43! 70,50! 72,55! 56,54! 55,60!"
        " 38,50 23,37 9,32 0,28!"
    )
    plate.part(sweep, YELLOW, 100, gap=2, outline=1.7, tone=-0.05, auto=0.8)
    plate.fan("3,19 16,17 31,23 44,32 60,35 74,26 74,13", "3,23 14,23 28,29 42,39 60,43 77,35 81,22", 3, 1.4)
    plate.fan("3,25 14,26 27,32 42,42 58,47 78,43", "3,28 12,30 24,35 34,44 44,51 54,57", 4, 1.5)


def _nose(plate: Plate) -> None:
    bridge = "0,-26! 4,-26! 6,-15 8.5,-5 12,0! 18,3 21,10 18,16 11,16! 6,21 0,24"
    plate.part(symmetric(bridge), YELLOW, 75, gap=1.8, outline=0, tone=0.06)
    for _ in plate.both_sides():
        plate.line("4,-25 6,-15 8.5,-5 11,3 10,10|11,-1 18,3 21,10 18,16 12,16.5|13,15 7,20.5 0,24 -3,23", 1.8)
        plate.flat("8,16! 12,11 17,12 16,15.5")
    plate.line("-6,-20 0,-22 6,-20|-6,-15 0,-17 6,-15|-5,-10.5 0,-12 5,-10.5", 1)


def _wart(plate: Plate) -> None:
    plate.part(oval(-37, 4, 3.2), YELLOW, 45, outline=1, gap=1.4, tone=0.15)
    plate.line("-38,2 -42,-2 -46,-3|-39,4 -44,3 -48,5", 0.8)


def _hair(plate: Plate) -> None:
    for x, y, angle in ((50, -50, 62), (39, -62, 42), (24, -68, 22), (8, -70, 5)):
        with plate.at(x, y, angle=angle):
            _curl(plate)


def _curl(plate: Plate) -> None:
    plate.part("-9,0 -6,-7 1,-9 8,-5 9.5,3 4,10 -4,9", YELLOW, 60, gap=1.8, tone=0.05)
    plate.line("-7,5 -5,-3 1,-5.5 6,-1 4,5.5 -1,5 -1,.5 2,1", 1.7)
