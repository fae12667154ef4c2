"""Totò, thin and elderly: a bald dome, big ears and a bow tie."""

from resources.decks.kit.geometry import symmetric
from resources.decks.kit.inks import RED, YELLOW
from resources.decks.kit.plate import Plate

from .dress import LINEN, cloth, hair
from .eyes import Eyes, Temper
from .flesh import PALE, blush, ear, flesh, nose, posed
from .medallion import sitting
from .mood import Mood
from .mouth import Mouth

_WHITE = "#e9e9e6"
_EYES = Eyes(-25, 25, 132, "#6e7f5a", 0.95, 6.6, slant=8, aged=True, temper=Temper.DISMAY)
_MOUTH = Mouth(0, 197, 22, 22, 1.8, 3.8, grin=13)


def draw(plate: Plate, mood: Mood) -> None:
    with sitting(plate, "#7a4f9e"):
        with plate.at(150, -4):
            _shoulders(plate)
        with posed(plate, mood.pick(-2, -6, 2), down=-3), plate.at(150):
            _head(plate)
            _features(plate, mood)


def _shoulders(plate: Plate) -> None:
    cloth(plate, symmetric("0,228! 32,232! 84,254 112,296! 0,330!"), "#3c3f48")
    flesh(plate, PALE, symmetric("0,190! 29,190! 25,225 27,250! 0,262!"), ["-40,180! 40,180! 40,234! 0,243 -40,230!"])
    cloth(plate, symmetric("0,252! 29,230! 36,242! 24,310! 0,310!"), LINEN)
    for _ in plate.both_sides():
        plate.line("38,238 58,266! 45,272! 50,281! 32,304", 2, "#8b8f9b")
        cloth(plate, "3,256! 22,246 39,243! 42,261 39,279! 22,275 3,266!", YELLOW, 10)
        plate.line("8,259 16,256 24,255|8,263 16,266 24,267", 1.3)
        for x, y in ((33, 250), (35, 262), (32, 273), (21, 251), (25, 261), (20, 270)):
            plate.dot(x, y, 2.4, RED)
    plate.part("-7,253! 7,253! 8,261 7,269! -7,269! -8,261", YELLOW, outline=2)


def _head(plate: Plate) -> None:
    for is_left in plate.both_sides():
        hair(plate, "50,80! 62,86 69,100 70,116 64,132! 50,135!", _WHITE)
        plate.fan("59,90 62,106 58,128", "62,90 67,106 65,124", 3, 1)
        ear(plate, PALE, 56, 146, 1.3, 17 if is_left else 14)
    outline = symmetric("0,35 34,43 56,70 60,102 55,130 55,152 46,177 38,204 22,227 0,234")
    side = "26,36! 46,72 48,104 44,125 47,150 32,172 33,196 20,222 0,235! 80,240! 80,36!"
    flesh(
        plate, PALE, outline, [side, "-62,84! -52,100 -50,116 -56,132! -70,120!", "-56,150! -37,168 -35,196! -60,200!"]
    )
    blush(plate, PALE, -32, 156, 13, 7)
    blush(plate, PALE, 30, 156, 12, 7)


def _features(plate: Plate, mood: Mood) -> None:
    with plate.at(y=mood.pick(0, -4, -7)):
        plate.line("-34,93 -18,88 0,91 18,88 34,93|-29,82 -14,78 0,80 14,78 28,82|-17,70 0,69 17,70", 1.2)
    _EYES.draw(plate, PALE, mood)
    _EYES.brows(plate, mood, "-14,-18 -3,-23 9,-21 20,-12", 4, 6.5, 6, 1.5, ink="#85827e", bushy=True)
    for _ in plate.both_sides():
        plate.line(mood.pick("15,170 26,184 30,204", "15,168 31,179 33,199 26,214", "15,170 25,187 27,212"), 1.6)
        plate.line("48,158 39,169 37,188", 1.2)
    nose(
        plate,
        PALE,
        "6,128 7,146 11,164|-10,164 -15,172 -11,178|11,164 15,172 11,178|-6,178 0,183 6,178",
        "-12,177 -8,176 -4,180|12,177 8,176 4,180",
        "4,126 10,140 14,168 12,179 0,187 -8,180 3,174 4,152",
    )
    _MOUTH.draw(plate, PALE, mood)
    plate.line("-10,219 0,216 10,219", 1.3)
