"""Ettore, a retired professor: swept silver hair, round glasses and a goatee."""

from resources.decks.kit.geometry import oval
from resources.decks.kit.inks import GREEN
from resources.decks.kit.plate import Plate

from .dress import LINEN, cloth, hair, ring
from .eyes import Eyes
from .flesh import PALE, ear, flesh, nose, posed
from .medallion import sitting
from .mood import Mood
from .mouth import Mouth

_SILVER = "#d9dce1"
_STRAND = "#5f636e"
_FRAME = "122,131 133,126 146,131|183,130 194,130 207,132"
_EYES = Eyes(112, 164, 132, "#5d7482", 0.92, 5.6, slant=3, far=0.82, gaze=2, aged=True)
_MOUTH = Mouth(133, 197, 18, 24, 2, 4.5, grin=13)


def draw(plate: Plate, mood: Mood) -> None:
    with sitting(plate, "#86202f"), plate.at(302, flip=True):
        _shoulders(plate)
        with posed(plate, mood.pick(3, 7, -4)):
            _face(plate, mood)
            _hair(plate)
            _goatee(plate, mood)
            _glasses(plate, mood)


def _shoulders(plate: Plate) -> None:
    cloth(plate, "24,294! 56,258 116,234! 196,218! 250,244 284,286! 150,340!", "#b48d57")
    flesh(plate, PALE, "122,200! 194,170! 194,225 148,270! 122,245", ["110,200! 210,160! 200,210 165,240 110,246!"])
    cloth(plate, "119,230! 146,258! 196,212! 202,226! 184,278 150,320! 116,274", LINEN)
    cloth(plate, "138,259! 156,257! 153,273! 161,310! 132,310! 141,273!", GREEN)
    plate.line("156,257 172,272! 198,226|138,259 126,272! 118,240", 2)
    plate.line("204,224 222,258! 203,266! 209,278! 184,304|112,238 94,263! 107,270! 102,280! 116,300", 2.2)


def _face(plate: Plate, mood: Mood) -> None:
    outline = "106,70 96,96 94,116 97,131 93,150 100,178 109,208 122,228 140,230 164,219 190,194 202,158 206,90 160,48"
    side = "180,60 187,100 187,130 188,152 172,174 172,198 152,226! 220,230! 220,60!"
    flesh(plate, PALE, outline, [side])
    plate.line("108,94 134,89 170,94|114,84 136,80 164,84|182,160 176,176 177,194", 1.1)
    _EYES.draw(plate, PALE, mood)
    _EYES.brows(plate, mood, "-16,-21 -3,-26 9,-27 22,-20", 5, 7, 6, 1.5, ink="#686b74", bushy=True)
    plate.line(mood.pick("148,165 160,176 165,192", "148,163 165,172 172,188", "148,165 160,179 164,198"), 1.4)
    nose(
        plate,
        PALE,
        "129,126 123,140 115,158 113,170 120,175 128,176|141,161 146,168 142,174",
        "127,175 134,171 141,173",
        "137,130 135,150 144,165 141,175 124,178 115,172 130,165 131,148",
    )


def _hair(plate: Plate) -> None:
    outline = (
        "95,110! 89,92 92,66 111,42 146,29 190,37 218,58 229,90 230,126 223,156 210,176 198,182! 200,136! "
        "197,152! 190,150! 190,120 181,100 179,74 160,66 136,70 116,66 102,80"
    )
    hair(plate, outline, _SILVER, [("204,40! 212,86 200,124 190,190! 250,190! 250,40!", "#b5b9c2")])
    plate.fan("98,76 102,54 128,36", "168,64 184,56 210,62", 8, 1.2, _STRAND)
    plate.fan("184,76 204,70 223,88", "194,126 216,126 218,156", 8, 1.2, _STRAND)
    ear(plate, PALE, 203, 149)


def _goatee(plate: Plate, mood: Mood) -> None:
    hair(plate, "108,192! 132,186 162,192! 162,214 150,234 130,250! 115,232 108,212", _SILVER)
    plate.fan("112,204 115,224 126,242", "128,216 128,230 130,246", 4, 1.1, _STRAND)
    plate.fan("158,202 154,222 140,238", "134,216 134,230 132,245", 5, 1.1, _STRAND)
    plate.flat(oval(135, mood.pick(199, 201, 200), mood.pick(21, 24, 21), mood.pick(11, 16, 11)), PALE.light)
    _MOUTH.draw(plate, PALE, mood)
    hair(
        plate,
        _MOUTH.carry("130,181! 142,180 154,186 165,194! 148,194 131,191! 119,193 106,194! 113,185 121,180", mood),
        _SILVER,
    )
    plate.line(_MOUTH.carry("135,184 145,186 156,191", mood, False), 1, _STRAND)


def _glasses(plate: Plate, mood: Mood) -> None:
    """Draw the glasses. When vexed he glares over them."""
    y = mood.pick(134, 134, 155)
    for x, width in ((108, 16), (164, 20)):
        plate.flat(ring(x - mood.pick(0, 0, 5), y, width, mood.pick(19, 19, 16), 3.2))
    plate.line(mood.pick(_FRAME, _FRAME, "117,151 128,146 141,152|177,151 192,141 207,132"), 3.6)
