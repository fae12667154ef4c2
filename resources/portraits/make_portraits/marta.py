"""Marta, a student: auburn bob and freckles."""

from resources.decks.kit.geometry import symmetric
from resources.decks.kit.plate import Plate

from .dress import cloth, hair
from .eyes import Eyes
from .flesh import FAIR, flesh, nose, posed
from .medallion import sitting
from .mood import Mood
from .mouth import Mouth

_AUBURN = "#b04a1e"
_STRAND = "#5c200d"
_SCARF = "#f2c230"
_SHINE = "#e08a4a"
_EYES = Eyes(-26, 26, 137, "#4f8a4a", 1, 6.4, slant=-2, gaze=-1.5, lashes=True)
_MOUTH = Mouth(0, 195, 20, 20, 4.4, 7, smirk=1.5)
_FRECKLES = (
    (13, 158),
    (21, 163),
    (28, 158),
    (30, 168),
    (37, 162),
    (22, 171),
    (41, 167),
    (38, 173),
    (15, 165),
    (35, 155),
    (42, 158),
)


def draw(plate: Plate, mood: Mood) -> None:
    with sitting(plate, "#a5cf7c"):
        tilt = mood.pick(-4, -8, 2)
        with posed(plate, tilt), plate.at(150):
            hair(plate, symmetric("0,60! 62,100! 68,190 54,216 0,214!"), _STRAND)
        with plate.at(150):
            _shoulders(plate)
        with posed(plate, tilt), plate.at(150):
            _face(plate, mood)
            _bob(plate)
            _EYES.brows(plate, mood, "-14,-15 -3,-18 9,-18 19,-13", 4.6, 5.2, 4, 1, ink=_STRAND)


def _shoulders(plate: Plate) -> None:
    cloth(plate, symmetric("0,236! 32,236! 84,252 116,292! 0,340!"), "#27518f")
    flesh(plate, FAIR, symmetric("0,190! 27,190! 27,228 30,246! 0,268!"), ["-40,180! 40,180! 40,226! 6,240 -40,226!"])
    cloth(plate, "8,256! 38,250! 46,300! 14,304!", _SCARF, 0)
    cloth(plate, "-31,226! -14,240 10,241 31,226! 44,238 42,256 6,270 -36,260 -44,240", _SCARF, 70)
    plate.line("-37,238 -12,252 20,250 38,236|-24,257 4,261 30,255", 1.4)


def _face(plate: Plate, mood: Mood) -> None:
    outline = symmetric("0,62 44,78 56,120 55,158 47,191 29,214 13,226 0,228")
    side = "44,90 47,140 46,168 36,196 18,218 0,227! 80,230! 80,90!"
    flesh(plate, FAIR, outline, [side, "-60,60! 60,60! 60,128! 26,113 -22,88! -40,110 -60,134!"])
    _EYES.draw(plate, FAIR, mood)
    nose(
        plate,
        FAIR,
        "6,134 5,148 7,162|-8,167 -11,172 -8,176|8,167 11,172 8,176|-4,177 0,179 4,177",
        "-8,175 -5,174.5 -2,177|8,175 5,174.5 2,177",
        "6,138 9,156 11,171 8,177 0,181 -6,178 4,170",
    )
    for is_left in plate.both_sides():
        for x, y in _FRECKLES:
            plate.dot(x, y - 3 + (x % 3 - 1) * 2 * is_left, 1.3 + x % 2 * 0.4, "#b9683a")
        if mood is Mood.GLAD:
            plate.line("17,174 25,180 28,190", 1.1)
    _MOUTH.draw(plate, FAIR, mood)


def _bob(plate: Plate) -> None:
    crown = "-20,42! 14,37 48,50 69,84 76,130 79,176 68,206 40,218!"
    fringe = "52,188 55,150 51,120! 30,108 14,96! 18,106! -6,96 -24,78! -38,100 -51,118"
    hair(plate, f"{crown} {fringe} -55,150 -52,188 -40,218! -68,206 -78,176 -74,126 -66,80 -46,50", _AUBURN)
    plate.fan("-18,45 28,46 62,84 72,140", "-22,74 -4,90 22,99 50,116", 9, 1.2, _STRAND)
    plate.fan("-23,46 -54,68 -68,116 -72,160", "-25,72 -38,92 -52,112 -57,140", 5, 1.2, _STRAND)
    for _ in plate.both_sides():
        plate.fan("71,130 75,176 64,204", "56,124 58,176 48,210", 5, 1.2, _STRAND)
    plate.line("-22,42 -21,60 -24,80", 1.6)
    plate.fan("6,47 20,49 34,57", "-8,77 2,83 14,88", 5, 2.2, _SHINE)
    plate.line("-38,60 -47,70 -54,84|-33,70 -41,80 -47,91", 2.2, _SHINE)
