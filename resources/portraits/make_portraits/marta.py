"""Marta, a student: auburn bob and freckles."""

from resources.decks.kit.geometry import oval, symmetric
from resources.decks.kit.plate import Plate

from .dress import LINEN, cloth, hair
from .eyes import Eyes
from .flesh import FAIR, flesh, nose, posed
from .medallion import ground
from .mood import Mood
from .mouth import Mouth

_AUBURN = "#b04a1e"
_STRAND = "#5c200d"
_SHINE = "#e08a4a"
_EYES = Eyes(-26, 26, 141, "#4f8a4a", 1.05, 7.2, slant=-2, gaze=-1, lashes=True)
_MOUTH = Mouth(0, 195, 18, 18, 4.2, 6.5, smirk=1.5)
_FRECKLES = ((13, 158), (21, 163), (28, 158), (30, 168), (37, 162), (22, 171), (43, 167), (38, 173), (7, 153))


def draw(plate: Plate, mood: Mood) -> None:
    ground(plate, "#a5cf7c")
    tilt = mood.pick(-4, -8, 2)
    with posed(plate, tilt), plate.at(150):
        hair(plate, symmetric("0,60! 66,100! 72,190 56,214 0,210!"), _STRAND)
    with plate.at(150):
        _shoulders(plate)
    with posed(plate, tilt), plate.at(150):
        _face(plate, mood)
        _bob(plate)
        _EYES.brows(plate, mood, "-14,-15 -3,-18 9,-18 19,-13", 4, 4.6, 3.6, 1, ink=_STRAND)


def _shoulders(plate: Plate) -> None:
    cloth(plate, symmetric("0,240! 32,240! 84,256 116,296! 0,340!"), "#27518f")
    flesh(plate, FAIR, symmetric("0,190! 26,190! 25,228 30,246! 0,268!"), ["-40,190! 40,190! 40,226! 6,240 -40,226!"])
    for _ in plate.both_sides():
        cloth(plate, "0,262! 18,252 28,235! 44,246 42,268 20,279", LINEN)


def _face(plate: Plate, mood: Mood) -> None:
    outline = symmetric("0,62 44,78 56,120 56,158 47,190 28,214 12,224 0,226")
    side = "44,90 47,140 46,168 36,196 18,218 0,227! 80,230! 80,90!"
    flesh(plate, FAIR, outline, [side], [oval(-33, 169, 14, 10), oval(31, 169, 13, 10)])
    _EYES.draw(plate, FAIR, mood)
    nose(
        plate,
        FAIR,
        "-8,167 -11,172 -8,176|8,167 11,172 8,176|-4,177 0,179 4,177",
        "-8,175 -5,174.5 -2,177|8,175 5,174.5 2,177",
        "5,140 8,156 11,171 8,177 0,181 -6,178 4,170",
    )
    for is_left in plate.both_sides():
        for x, y in _FRECKLES:
            plate.dot(x, y + (x % 3 - 1) * 2 * is_left, 1.3 + x % 2 * 0.4, "#b9683a")
        if mood is Mood.GLAD:
            plate.line("17,174 25,180 28,190", 1.1)
    _MOUTH.draw(plate, FAIR, mood)


def _bob(plate: Plate) -> None:
    outline = "-4,37 40,44 68,76 78,126 80,176 68,206 42,214! 53,186 55,146 50,112! 34,107! 29,94! 27,106! 0,103! -20,104! -24,92! -27,105! -50,112! -55,146 -53,186 -42,214! -68,206 -80,176 -78,126 -68,76 -42,45"
    hair(plate, outline, _AUBURN)
    for _ in plate.both_sides():
        plate.fan("18,44 56,72 72,130 72,196", "30,66 52,102 60,150 52,206", 4, 1.3, _STRAND)
        plate.fan("2,46 5,76 5,102", "12,48 36,76 44,108", 4, 1.3, _STRAND)
    plate.fan("-46,66 -53,76 -57,90", "-8,56 -10,66 -11,78", 6, 2.6, _SHINE)
