"""The two to the seven of batons."""

from resources.decks.kit.foliage import acanthus
from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import GREEN, RED
from resources.decks.kit.plate import Plate

from .mask import mask


def _two(plate: Plate) -> None:
    with plate.at(150, 250):
        for side in (-1, 1):
            with plate.at(side * 62, 0, flip=side < 0):
                _tall_club(plate)


def _tall_club(plate: Plate) -> None:
    club = "0,-218 28,-206 42,-168 41,-110 30,-30 20,50 17,120! -21,120! -27,50 -35,-30 -41,-110 -40,-168 -27,-206"
    red_side = "60,-150! 36,-178 22,-186! 8,-90 -14,0 -26,70! -40,130! 60,130!"
    plate.part(club, GREEN, 10, cross=True, tone=0.08, patches=[(red_side, RED)])
    acanthus(plate, "-22,84 -12,0 8,-90 22,-190", 23, lobes=9)
    with plate.at(-2, 100, 1.42):
        _lopped_handle(plate, GREEN)


def _three(plate: Plate) -> None:
    for angle in (-23.5, 23.5, 0):
        with plate.at(150, 278, 1 if angle else 1.025, angle, flip=angle < 0):
            _crossed_club(plate, GREEN if angle == 0 else RED)
    with plate.at(150, 270, 1.12):
        mask(plate)


def _crossed_club(plate: Plate, shaft: str) -> None:
    club = symmetric("0,-244 24,-235 35,-207 32,-170 22,-115 14,-50 12,40 12,135! 0,135!")
    red_side = "-50,-150! -28,-196 -9,-220! -2,-150 0,-40! 30,-40! 30,140! -50,140!"
    plate.part(club, GREEN, 8, cross=True, tone=0.08, patches=[(red_side, shaft)])
    acanthus(plate, "0,-50 -1,-140 -9,-224" if shaft == RED else "0,-50 0,-140 0,-222", 16, lobes=7)
    with plate.at(0, 116, 0.96):
        _lopped_handle(plate, GREEN)


def _lopped_handle(plate: Plate, fill: str) -> None:
    """Draw the butt of a club, with two lopped twigs and a slanting cut, from y = -10 down to y = 82."""
    bark = (
        "0,8! 6,-1 12,0! 15,-8 22,-9 24,-2 19,6 15,16 13,36 15,58 21,81! 2,74 -15,62! -13,44 -14,26 -20,17 -24,9"
        " -19,4 -13,8! -14,-6! -6,-1"
    )
    plate.part(bark, fill, 5, gap=2.4, cross=True)
    plate.line("0,8 1,20 0,30|12,0 9,10 8,22|-13,8 -9,16 -8,26|-5,46 -5,54 -6,60|6,46 7,56 9,64", 1.1)
    plate.part(band("-14.5,40 0,38 14.5,32", 5.5, 5.5), fill, 80, outline=1, gap=2)
    with plate.at(3, 71.5, angle=28):
        _cut_end(plate, 20.5, 8, fill)


def _cut_end(plate: Plate, radius: float, depth: float, fill: str) -> None:
    for ring, outline in ((1, 1.2), (0.68, 0.6), (0.36, 0.6)):
        plate.part(oval(0, 0, radius * ring, depth * ring), fill, outline=outline)


def _four(plate: Plate) -> None:
    with plate.at(150, 250):
        for _ in plate.around(2):
            for side in (-1, 1):
                with plate.at(side * 72, -124, angle=side * 11, flip=side < 0):
                    _leaning_club(plate)


def _leaning_club(plate: Plate) -> None:
    club = "10,-103 30,-95 36,-72 29,-38 15,0 8,52! -15,52! -23,10 -26,-32 -21,-70 -8,-95"
    plate.part(club, GREEN, 10, gap=2.5, cross=True, tone=0.08, patches=[("-30,60! -8,20 14,-30 50,-70! 50,60!", RED)])
    acanthus(plate, "-12,44 -3,-8 12,-46 27,-76", 17, lobes=5)
    with plate.at(-4, 42, 0.8, -4):
        _lopped_handle(plate, RED)


def _five(plate: Plate) -> None:
    _two_rows(plate, (-76, 76), 134, 0.98, stretch=1.15)
    _lying_club(plate)


def _six(plate: Plate) -> None:
    _two_rows(plate, (-88, 0, 88), 120, 1.06)


def _seven(plate: Plate) -> None:
    _two_rows(plate, (-88, 0, 88), 134, 0.97)
    _lying_club(plate)


def _two_rows(plate: Plate, columns: tuple[int, ...], distance: float, scale: float, stretch: float = 1) -> None:
    """Draw clubs with their red heads towards the middle of the card."""
    with plate.at(150, 250):
        for _ in plate.around(2):
            for x in columns:
                with plate.at(x, distance, scale, flip=x < 0, stretch=stretch):
                    _teardrop_club(plate, RED, GREEN)


def _lying_club(plate: Plate) -> None:
    with plate.at(150, 250, 1.02, -90, stretch=0.95):
        _teardrop_club(plate, GREEN, RED)


def _teardrop_club(plate: Plate, head: str, handle: str) -> None:
    """Draw a short bent club, head up, 186 long about the origin."""
    club = "3,-93 24,-85 32,-60 25,-26 10,10 3,44 5,70 12,93! -6,84 -19,69! -18,44 -21,8 -27,-30 -27,-62 -17,-85"
    handle_side = "-40,-80! -19,-58 -9,-10 -1,34 20,56! 30,100! -40,100!"
    plate.part(club, head, 10, gap=2.5, cross=True, tone=0.08, patches=[(handle_side, handle)])
    acanthus(plate, "0,58 -6,10 -12,-32 -19,-72", 13.5, lobes=5)
    with plate.at(-3.5, 81, angle=38):
        _cut_end(plate, 19.5, 7.5, handle)


CARDS = {"2b": _two, "3b": _three, "4b": _four, "5b": _five, "6b": _six, "7b": _seven}
