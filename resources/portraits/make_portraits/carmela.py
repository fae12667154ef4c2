"""Carmela, a grandmother: white bun, spectacles and a shawl."""

from resources.decks.kit.geometry import along, band, oval, symmetric
from resources.decks.kit.inks import PAPER, YELLOW
from resources.decks.kit.plate import Plate

from .dress import LINEN, cloth, hair
from .eyes import Eyes
from .flesh import PALE, ear, flesh, nose, posed
from .medallion import ground
from .mood import Mood
from .mouth import Mouth

_WHITE = "#f4f3f0"
_STRAND = "#7b7c86"
_SHAWL = "#4b2a63"
_EYES = Eyes(-26, 26, 143, "#6b4a2b", 0.92, 6, slant=4, aged=True)
_MOUTH = Mouth(0, 199, 19, 19, 2.6, 4.5, grin=9, paint="#c9686b")


def draw(plate: Plate, mood: Mood) -> None:
    ground(plate, "#e58fa0")
    with plate.at(150):
        _shawl(plate)
    with posed(plate, mood.pick(2, 6, -2)), plate.at(150):
        _bun(plate)
        _face(plate, mood)
        _parted_hair(plate)
        _spectacles(plate)


def _shawl(plate: Plate) -> None:
    flesh(plate, PALE, symmetric("0,190! 38,190! 38,245! 0,275!"), ["-50,190! 50,190! 50,230! 0,246 -50,228!"])
    cloth(plate, symmetric("0,256! 22,248 39,230! 50,250! 0,310!"), LINEN)
    for _ in plate.both_sides():
        cloth(plate, "41,216! 76,234 112,256 130,290! -14,320! 2,284 30,256", _SHAWL, 30)
        for path in ("52,234 38,265 12,294", "74,245 58,274 36,298", "94,256 80,278 62,298"):
            for x, y, _ in along(path, 7):
                plate.dot(x, y, 2.3, "#c9a8dc")
    plate.part(oval(0, 275, 10, 12), YELLOW, outline=1.8)
    plate.part(oval(0, 275, 5.5, 7.5), "#e8674f", outline=1.2)


def _bun(plate: Plate) -> None:
    plate.part(band("-44,46 46,28", 4, 3), "#8a4b1f", outline=1.4)
    hair(plate, oval(0, 42, 32, 25), _WHITE)
    plate.fan("-27,52 -22,29 4,20", "8,54 18,44 29,42", 7, 1.2, _STRAND)
    hair(plate, symmetric("0,50 42,60 68,92 73,130 62,166! 0,170!"), _WHITE)


def _face(plate: Plate, mood: Mood) -> None:
    for _ in plate.both_sides():
        ear(plate, PALE, 58, 159, 0.85)
        plate.part(oval(60, 180, 4.5), PAPER, outline=1.4)
    outline = symmetric("0,70 44,86 58,125 60,162 55,190 43,212 25,224 14,231 0,233")
    side = "44,90 49,140 51,170 42,198 22,220 0,234! 80,240! 80,90!"
    flesh(plate, PALE, outline, [side], [oval(-35, 174, 15, 12), oval(34, 174, 14, 12)])
    plate.line("-22,106 0,103 22,106|-13,97 0,95 13,97|-10,219 0,216 10,219", 1.1)
    _EYES.draw(plate, PALE, mood)
    _EYES.brows(plate, mood, "-15,-20 -3,-24 9,-23 20,-17", 4, 5, 4, 1, ink="#6f6b6c")
    for _ in plate.both_sides():
        plate.line(mood.pick("15,176 25,185 29,198", "15,174 29,181 32,195", "15,176 24,188 27,204"), 1.5)
        plate.line("28,205 27,213 22,221", 1.1)
    nose(
        plate,
        PALE,
        "5,146 7,158 10,168|-9,168 -14,175 -10,181|10,168 14,175 10,181|-6,181 0,184 6,181",
        "-11,180 -7,179 -3,182|11,180 7,179 3,182",
        "3,142 9,152 13,174 10,182 0,187 -8,182 4,175",
    )
    _MOUTH.draw(plate, PALE, mood)


def _parted_hair(plate: Plate) -> None:
    for _ in plate.both_sides():
        hair(plate, "0,54! 40,60 66,90 72,126 62,150! 54,126 42,102 20,90 0,80!", _WHITE)
        plate.fan("3,58 42,66 64,98 68,130", "3,78 26,88 48,104 60,140", 6, 1.2, _STRAND)


def _spectacles(plate: Plate) -> None:
    for _ in plate.both_sides():
        plate.part(band(oval(27, 146, 20.5, 16), 2.6), "#a8691c", outline=0.9, cast=False)
        plate.line("47,142 54,141 62,143", 2.6)
    plate.line("-8,143 0,139 8,143", 2.8)
