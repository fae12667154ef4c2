"""The two to the seven of swords."""

from resources.decks.kit.foliage import acanthus
from resources.decks.kit.geometry import band, box, oval, symmetric
from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW
from resources.decks.kit.metalwork import boss
from resources.decks.kit.plate import Plate

from ..signs import sword
from .flowers import pointed_leaf


def _two(plate: Plate) -> None:
    """Draw two swords. A jewelled belt passes in front of both blades, then behind them, and ends in front again."""
    for _ in plate.both_sides():
        plate.part("24,216! 40,232 76,236 98,254! 98,286! 76,266 40,260 24,244!", GREEN, 90, gap=2, tone=0.25)
    sword(plate, -62, 250, 452, 180, breadth=1.75)
    sword(plate, 62, 250, 452, breadth=1.75)
    for flip in plate.both_sides():
        end = "24,216! 36,194 66,182 88,166 112,170! 98,180! 108,196! 88,196 66,210 38,222 24,244!"
        plate.part(end, YELLOW if flip else RED, 80, gap=2, bend=0.1, tone=-0.08)
        _jewel(plate, 62, 198, -24)
    belt = symmetric("0,270 36,275 76,273 98,254! 98,286! 78,304 36,306 0,301")
    ends = [(box(-110, 240, -34, 320), RED), (box(34, 240, 110, 320), YELLOW)]
    plate.part(belt, GREEN, 90, gap=2, bend=0.1, tone=-0.08, patches=ends)
    for x, y, angle in ((-64, 291, 5), (0, 286, 0), (64, 291, -5)):
        _jewel(plate, x, y, angle)


def _jewel(plate: Plate, x: float, y: float, angle: float) -> None:
    with plate.at(x, y, angle=angle, stretch=1.5):
        plate.part(oval(0, 0, 8), YELLOW, outline=0.9, cast=False)
        boss(plate, 0, 0, 5.6, BLUE)


def _three(plate: Plate) -> None:
    for x, angle in ((-70, 180), (0, 0), (70, 180)):
        sword(plate, x, 250, 452, angle, breadth=1.6)


def _four(plate: Plate) -> None:
    with plate.at(0, 250):
        for _ in plate.around(2):
            for _ in plate.both_sides():
                sword(plate, 52, 119, 226, -19, breadth=1.25)


def _five(plate: Plate) -> None:
    with plate.at(0, 250):
        for _ in plate.around(2):
            for _ in plate.both_sides():
                _scrollwork(plate)
                sword(plate, 82, -130, 200, breadth=1.12)
            _vase(plate)
        sword(plate, 0, 0, 232, -90, breadth=1.05)
        plate.part(band("7,-12 0,-19 -8,-11 0,0 8,11 0,19 -7,12", 3, 7, 7, 3), RED)


def _scrollwork(plate: Plate) -> None:
    plate.part(band("3,-100 13,-140 36,-176", 3.6, 2.6), RED, outline=0.9)
    with plate.at(36, -176, angle=38):
        plate.part(symmetric("0,-20! 3,-13! 9,-17! 6,-6 0,2"), RED, outline=1)
        boss(plate, 0, 1, 3, BLUE)
    acanthus(plate, "100,-130 82,-120 60,-124 52,-146", 9, lobes=4)
    scroll = "7,-96 18,-134 46,-166 82,-175 108,-160 110,-136 92,-122"
    plate.part(band(scroll, 5, 7, 7, 5, 4), YELLOW, outline=1.1)
    plate.line(scroll, 0.8)
    acanthus(plate, "0,-184 16,-190 24,-210 44,-214", 8.5, lobes=4)


def _vase(plate: Plate) -> None:
    plate.part(band("0,-98 0,-186", 4, 3), GREEN, outline=1)
    for y, length in ((-150, 17), (-172, 19)):
        for heading in (-140, -40):
            pointed_leaf(plate, 0, y, heading, length)
    plate.part(symmetric("0,-226! 7,-214 9,-200 0,-186"), RED, 45, gap=2.4, tone=0.2, cross=True)
    plate.part(symmetric("0,-34! 8,-34! 10,-27 22,-21! 0,-19"), GREEN, 90, gap=1.9)
    plate.part(symmetric("0,-98! 20,-98! 16,-86 27,-70 29,-54 20,-37 0,-30"), GREEN, 90, gap=2)
    for _ in plate.both_sides():
        plate.line("9,-80 19,-66 19,-52 9,-38|0,-62 5,-67 10,-62 6,-57", 1.6, YELLOW)
    plate.flat(symmetric("0,-77! 3,-68 1,-58 3,-48 0,-40!"), YELLOW)
    plate.part(band("-17,-87 0,-84 17,-87", 5, 5), YELLOW, outline=1)
    plate.part(band("-23,-100 -13,-95 0,-94 13,-95 23,-100", 5, 8, 5), RED)


def _six(plate: Plate) -> None:
    _threes(plate, 124, 208)


def _seven(plate: Plate) -> None:
    _threes(plate, 133, 196)
    sword(plate, 0, 250, 228, -90, breadth=1.1)


def _threes(plate: Plate, distance: float, size: float) -> None:
    with plate.at(0, 250):
        for _ in plate.around(2):
            for x, angle in ((-76, 0), (0, 180), (76, 0)):
                sword(plate, x, distance, size, angle, breadth=1.15)


CARDS = {"2s": _two, "3s": _three, "4s": _four, "5s": _five, "6s": _six, "7s": _seven}
