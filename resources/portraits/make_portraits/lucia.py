"""Lucia, in her thirties: a mass of dark curls and gold hoops."""

from resources.decks.kit.geometry import along
from resources.decks.kit.inks import RED, YELLOW
from resources.decks.kit.plate import Plate

from .dress import gold_ring
from .eyes import Eyes
from .flesh import CONTOUR, OLIVE, blush, ear, flesh, nose, posed
from .medallion import sitting
from .mood import Mood
from .mouth import Mouth

_CURL = "#7d523c"
_HAIR = "#2b1a15"
_EYES = Eyes(117, 169, 134, "#5b3418", 1.05, 6.6, slant=-3, far=0.87, gaze=1.5, lashes=True)
_MOUTH = Mouth(139, 192, 19, 24, 5, 7.5, smirk=1.5, paint="#c5222c")


def draw(plate: Plate, mood: Mood) -> None:
    with sitting(plate, "#2fa6a0"):
        tilt = mood.pick(3, 8, -2)
        with posed(plate, tilt):
            _mane(plate)
        _shoulders(plate)
        with posed(plate, tilt):
            _face(plate, mood)
            _fringe(plate)
            for x, y, width in ((98, 187, 7), (200, 185, 12)):
                gold_ring(plate, x, y, width, 16, 4.4, YELLOW)


def _mane(plate: Plate) -> None:
    edge = "98,226 72,196 68,146 78,94 108,56 152,45 198,56 224,94 233,146 232,196 208,226"
    plate.flat(edge, _HAIR)
    _curls(plate, edge, 16, 18.5)
    _curls(plate, "88,150 92,104 120,66 170,62 206,90 216,150", 6, 15)


def _curls(plate: Plate, path: str, count: int, radius: float) -> None:
    for index, (x, y, heading) in enumerate(along(path, count)):
        size = radius / 15 * (0.85 + index * 7 % 4 / 10)
        with plate.at(x, y, size, heading + index * 47 % 90, flip=index % 3 == 0):
            plate.dot(0, 0, 15, _HAIR)
            plate.line("-14,10 -11,-4 0,-11 10,-5 9,5 1,7|-7,10 -5,0 3,-4", 1.9, _CURL)


def _shoulders(plate: Plate) -> None:
    neck = "126,200! 184,180! 183,220 196,238 240,256! 150,300! 70,260! 114,243 127,230"
    flesh(plate, OLIVE, neck, ["120,190! 200,170! 190,218 160,236 120,234!"])
    plate.line("124,249 135,250 144,255|158,255 170,249 184,247", 1.2)
    blouse = "30,286! 62,254 110,241! 122,261 152,269 184,258 198,236! 246,250 280,286! 150,340!"
    plate.part(blouse, RED, outline=CONTOUR)
    plate.line("102,245 116,267 152,276 190,264 206,240", 2.4, YELLOW)


def _face(plate: Plate, mood: Mood) -> None:
    outline = "104,85 98,112 99,132 97,150 103,178 117,207 130,222 144,225 166,215 190,191 202,158 204,100 160,62"
    side = "188,90 191,130 190,158 180,186 164,210 140,226! 220,220! 220,90!"
    flesh(plate, OLIVE, outline, [side])
    blush(plate, OLIVE, 172, 161, 15, 10)
    blush(plate, OLIVE, 110, 161, 9, 8)
    ear(plate, OLIVE, 200, 153, 0.85)
    _EYES.draw(plate, OLIVE, mood)
    _EYES.brows(plate, mood, "-14,-16 -3,-19.5 9,-19.5 20,-13", 4.5, 5, 4, 0.8, ink=_HAIR)
    nose(
        plate,
        OLIVE,
        "133,132 131,148 125,163 128,171 135,174|148,163 151,168 148,172",
        "137,173 141,170.5 146,172",
        "141,140 143,156 149,166 146,174 134,176 127,171 139,165",
    )
    _MOUTH.draw(plate, OLIVE, mood)
    plate.dot(171, 178, 1.6)
    if mood is Mood.GLAD:
        plate.line("156,168 167,175 173,187|120,169 114,176 113,185", 1.2)


def _fringe(plate: Plate) -> None:
    plate.flat("90,130! 92,80 150,50 208,80 212,146! 198,130 184,100 136,76! 106,98", _HAIR)
    _curls(plate, "142,68 170,79 193,99 208,124", 5, 14)
    _curls(plate, "122,70 102,88 87,116", 3, 13)
