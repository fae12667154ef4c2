"""Ciro, a young man: black quiff and a striped jersey."""

from resources.decks.kit.geometry import band
from resources.decks.kit.plate import Plate

from .dress import JET, LINEN, SHEEN, cloth, hair
from .eyes import Eyes
from .flesh import OLIVE, ear, flesh, nose, posed
from .medallion import sitting
from .mood import Mood
from .mouth import Mouth

_EYES = Eyes(113, 165, 136, "#4a2c17", 1, 6, slant=-2, far=0.84, gaze=2)
_MOUTH = Mouth(135, 194, 18, 25, 3.6, 6, grin=14, smirk=3)
_NAVY = "#1b3a7a"


def draw(plate: Plate, mood: Mood) -> None:
    with sitting(plate, "#79c3ec"), plate.at(300, flip=True):
        _jersey(plate)
        with posed(plate, mood.pick(2, 6, -3), down=3):
            _face(plate, mood)
            _quiff(plate)


def _jersey(plate: Plate) -> None:
    stripes = [(band(f"10,{y + 6} 80,{y - 4} 150,{y + 10} 220,{y - 6} 290,{y + 4}", 9), _NAVY) for y in (250, 268, 286)]
    cloth(plate, "20,295! 54,260 118,238! 196,230! 252,252 285,290! 150,340!", LINEN, patches=stripes)
    flesh(
        plate,
        OLIVE,
        "123,200! 193,170! 192,212 198,238! 156,262 120,244!",
        ["110,200! 210,160! 198,208 164,238 110,242!"],
    )
    plate.part(band("115,240 134,258 160,261 186,251 202,232", 9), _NAVY, outline=2)


def _face(plate: Plate, mood: Mood) -> None:
    outline = "100,85 95,116 97,133 94,152 99,178 109,206 120,225 138,229 161,220 189,196 202,160 206,100 160,62"
    side = "186,90 188,130 189,154 174,178 171,202 156,220 134,233! 220,230! 220,90!"
    flesh(plate, OLIVE, outline, [side])
    _EYES.draw(plate, OLIVE, mood)
    _EYES.brows(plate, mood, "-16,-13 -3,-16 10,-18 21,-12", 6, 7, 6.5, 1.5, ink=JET)
    nose(
        plate,
        OLIVE,
        "130,128 126,146 118,166 121,174 130,177|144,164 148,170 145,175",
        "131,176 137,173 143,175",
        "138,134 138,152 146,167 143,177 130,180 120,174 134,167",
    )
    _MOUTH.draw(plate, OLIVE, mood)
    plate.line("124,216 133,214 143,216", 1.3)
    if mood is Mood.GLAD:
        plate.line("152,168 166,177 172,192|113,172 108,180 108,190", 1.4)


def _quiff(plate: Plate) -> None:
    outline = (
        "98,108! 90,88! 79,76 79,55 95,36 126,28 162,34 196,48 215,76 219,118 208,168! 201,138! 197,158! "
        "189,156! 190,128 181,112 179,92! 150,88 122,91 104,88!"
    )
    hair(plate, outline, JET)
    plate.fan("96,85 85,66 97,44 126,35", "160,83 152,68 166,56 196,60", 8, 2, SHEEN)
    plate.fan("186,90 198,80 210,82", "194,126 204,118 214,120", 5, 1.6, SHEEN)
    plate.line("124,82 114,94 117,105 126,108", 5, JET)
    ear(plate, OLIVE, 203, 151, 0.95)
