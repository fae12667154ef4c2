"""Lucia, in her thirties: a mass of dark curls and gold hoops."""

from resources.decks.kit.geometry import along, band, oval
from resources.decks.kit.inks import RED, YELLOW
from resources.decks.kit.plate import Plate

from .dress import LINEN, cloth
from .eyes import Eyes
from .flesh import OLIVE, ear, flesh, nose, posed
from .medallion import ground
from .mood import Mood
from .mouth import Mouth

_CURL = "#8a5d44"
_HAIR = "#2b1a15"
_EYES = Eyes(117, 169, 134, "#5b3418", 1.05, 6.6, slant=-5, far=0.87, gaze=1.5, lashes=True)
_MOUTH = Mouth(139, 192, 18, 23, 5.5, 8, smirk=1.5, paint="#c5222c")


def draw(plate: Plate, mood: Mood) -> None:
    ground(plate, "#2fa6a0")
    tilt = mood.pick(3, 8, -2)
    with posed(plate, tilt):
        _mane(plate)
    _shoulders(plate)
    with posed(plate, tilt):
        _face(plate, mood)
        _fringe(plate)
        for x, y, width in ((95, 187, 9), (202, 187, 14)):
            plate.part(band(oval(x, y, width, 17), 5), YELLOW, outline=1.2, cast=False)


def _mane(plate: Plate) -> None:
    edge = "96,224 68,190 62,138 74,86 106,50 152,39 200,51 230,90 240,140 236,192 208,226"
    plate.flat(edge, _HAIR)
    _curls(plate, edge, 21, 17)
    _curls(plate, "84,176 80,130 94,86 126,58 172,57 208,84 221,130 222,180", 13, 13)


def _curls(plate: Plate, path: str, count: int, radius: float) -> None:
    for index, (x, y, heading) in enumerate(along(path, count)):
        with plate.at(x, y, radius / 15 * (0.85 + index * 7 % 4 / 10), heading + index * 47 % 90):
            plate.dot(0, 0, 15, _HAIR)
            plate.line("-10,5 -9,-6 2,-10 10,-3 7,6|-4,4 -3,-3 3,-4 4,1", 1.9, _CURL)


def _shoulders(plate: Plate) -> None:
    neck = "126,200! 186,180! 186,224 200,243 250,260! 150,330! 60,262! 112,247 126,233"
    flesh(plate, OLIVE, neck, ["120,200! 200,170! 190,222 160,238 120,236!"])
    plate.line("116,257 132,259 143,265|160,265 174,257 192,255", 1.3)
    cloth(plate, "30,290! 58,260 100,247! 116,275 152,287 192,271 208,243! 248,256 280,290! 150,340!", LINEN)
    plate.line("90,251 109,282 152,296 199,278 218,247", 4, RED)


def _face(plate: Plate, mood: Mood) -> None:
    outline = "104,85 98,112 99,132 97,150 103,178 117,207 130,222 144,225 166,215 190,191 202,158 204,100 160,62"
    side = "188,90 191,130 190,158 180,186 164,210 140,226! 220,220! 220,90!"
    flesh(plate, OLIVE, outline, [side], [oval(173, 163, 15, 10), oval(108, 163, 10, 9)])
    ear(plate, OLIVE, 200, 153, 0.85)
    _EYES.draw(plate, OLIVE, mood)
    _EYES.brows(plate, mood, "-14,-15 -2,-19 9,-20 20,-13", 4.5, 5, 4, 0.8, ink=_HAIR)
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
    _curls(plate, "142,68 170,79 193,101 205,128", 6, 14)
    _curls(plate, "122,70 102,88 89,116", 4, 12.5)
