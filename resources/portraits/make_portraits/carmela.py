"""Carmela, a grandmother: white bun, spectacles and a shawl."""

from resources.decks.kit.geometry import along, band, oval, symmetric
from resources.decks.kit.inks import PAPER, YELLOW
from resources.decks.kit.plate import Plate

from .dress import LINEN, cloth, gold_ring, hair
from .eyes import Eyes
from .flesh import CONTOUR, PALE, blush, ear, flesh, nose, posed
from .medallion import sitting
from .mood import Mood
from .mouth import Mouth

_WHITE = "#f4f3f0"
_STRAND = "#7b7c86"
_SHAWL = "#4b2a63"
_CROCHET = "#9a78b8"
_EYES = Eyes(-26, 26, 143, "#6b4a2b", 0.92, 6, slant=4, aged=True, laughs=True)
_MOUTH = Mouth(0, 199, 20, 20, 2.6, 4.5, grin=12, paint="#c9686b")


def draw(plate: Plate, mood: Mood) -> None:
    with sitting(plate, "#e58fa0"):
        with plate.at(150):
            _shawl(plate)
        with posed(plate, mood.pick(2, 6, -2)), plate.at(150):
            _bun(plate)
            _face(plate, mood)
            _parted_hair(plate)
            _spectacles(plate)


def _shawl(plate: Plate) -> None:
    flesh(plate, PALE, symmetric("0,190! 38,190! 38,245! 0,275!"), ["-50,180! 50,180! 50,230! 0,244 -50,228!"])
    plate.part(symmetric("0,246! 22,241 36,226! 38,200! 54,206! 50,250! 0,310!"), LINEN, outline=2)
    for _ in plate.both_sides():
        plate.part("50,208! 84,226 116,252 134,290! -14,320! 2,270 30,244", _SHAWL, outline=CONTOUR)
        for path in ("78,232 58,264 30,290", "96,245 78,272 56,292"):
            for x, y, heading in along(path, 6):
                with plate.at(x, y, angle=heading):
                    plate.line("-5,-3 0,4 5,-3", 2, _CROCHET)
        cloth(plate, "44,200! 62,210 60,230 36,258 0,278! -2,262! 26,244 42,222", _CROCHET, 30)
        plate.line("52,212 46,232 26,253 6,266", 1.2)
    plate.part(oval(0, 266, 10, 12), YELLOW, outline=1.8)
    plate.part(oval(0, 266, 5.5, 7.5), "#e8674f", outline=1.2)


def _bun(plate: Plate) -> None:
    hair(plate, oval(0, 46, 35, 25), _WHITE)
    plate.fan("-30,56 -24,33 4,24", "8,56 19,47 32,46", 7, 1.2, _STRAND)
    plate.part(band("-33,58 0,50 33,58", 7), "#8a4b1f", outline=1.5)
    hair(plate, symmetric("0,70 42,74 64,100 71,134 62,166! 0,170!"), _WHITE)


def _face(plate: Plate, mood: Mood) -> None:
    for _ in plate.both_sides():
        ear(plate, PALE, 58, 159, 0.85)
        plate.part(oval(60, 180, 4.5), PAPER, outline=1.4)
    outline = symmetric("0,70 44,86 58,125 60,162 55,190 43,212 25,224 14,231 0,233")
    side = "44,90 49,140 51,170 42,198 22,220 0,234! 80,240! 80,90!"
    flesh(plate, PALE, outline, [side, "-64,160! -52,186 -36,210 -14,232! -64,232!"])
    blush(plate, PALE, -37, 176, 15, 11)
    blush(plate, PALE, 34, 176, 13, 11)
    plate.line("-22,106 0,103 22,106|-13,97 0,95 13,97|-10,219 0,216 10,219", 1.1)
    _EYES.draw(plate, PALE, mood)
    _EYES.brows(plate, mood, "-15,-20 -3,-24 9,-23 20,-17", 5, 6, 4.6, 1.4, ink="#575253")
    for _ in plate.both_sides():
        plate.line(mood.pick("15,176 25,185 29,198", "15,174 29,181 32,195", "15,176 24,188 27,204"), 1.5)
        plate.line("28,205 27,213 22,221|47,186 44,198 38,208", 1.1)
    nose(
        plate,
        PALE,
        "5,146 7,158 10,168|-9,168 -14,175 -10,181|10,168 14,175 10,181|-6,181 0,184 6,181",
        "-11,180 -7,179 -3,182|11,180 7,179 3,182",
        "3,142 9,152 13,174 10,182 0,187 -8,182 4,175",
    )
    _MOUTH.draw(plate, PALE, mood)


def _parted_hair(plate: Plate) -> None:
    outline = symmetric("0,57! 16,54 42,61 65,86 73,122 62,150! 54,128 46,110 34,96 16,90 0,83!")
    hair(plate, outline, _WHITE, [("40,56! 58,96 56,150! 90,150! 90,56!", "#d3d3d8")])
    for _ in plate.both_sides():
        plate.fan("2,59 42,66 65,98 69,132", "2,81 26,88 49,106 61,142", 7, 1.2, _STRAND)
    plate.line("0,56 1,70 0,86", 1.6)


def _spectacles(plate: Plate) -> None:
    for _ in plate.both_sides():
        gold_ring(plate, 27, 146, 20.5, 16.5, 1.4, "#d9a22b")
        plate.line("47,142 54,141 62,143", 2.6)
    plate.line("-8,143 0,139 8,143", 2.8)
