"""Gennaro, in his sixties: flat cap, grey moustache, heavy jaw."""

from resources.decks.kit.plate import Plate

from .dress import LINEN, cloth, hair
from .eyes import Eyes
from .flesh import OLIVE, blush, ear, flesh, nose, posed
from .medallion import sitting
from .mood import Mood
from .mouth import Mouth

_GREY = "#c9cacb"
_TWEED = "#7c6a55"
_JACKET = "#5a3d2b"
_EYES = Eyes(111, 164, 133, "#6b4423", 0.95, 5.6, slant=5, far=0.82, gaze=1.5, aged=True)
_MOUTH = Mouth(133, 200, 20, 27, 2, 5, grin=15)


def draw(plate: Plate, mood: Mood) -> None:
    with sitting(plate, "#e9b531"):
        _shoulders(plate)
        with posed(plate, mood.pick(0, 4, -5)):
            _face(plate, mood)
            _moustache(plate, mood)
            _cap(plate)


def _shoulders(plate: Plate) -> None:
    cloth(plate, "20,290! 52,256 112,230! 198,212! 250,240 285,280! 150,330!", _JACKET)
    flesh(plate, OLIVE, "116,200! 200,170! 200,225 145,275! 118,245", ["110,200! 210,160! 210,215 165,246 110,248!"])
    cloth(plate, "114,238! 143,262! 200,220! 186,275 150,320! 116,280", LINEN)
    cloth(plate, "133,262! 153,260! 150,276! 158,310! 128,310! 137,276!", "#a3222a")
    cloth(plate, "115,228! 142,260! 120,278! 108,250", LINEN)
    cloth(plate, "201,206! 176,238 144,260! 168,281! 194,250 207,222!", LINEN)
    plate.line("209,222 224,258! 204,266! 210,278! 186,304|104,236 88,262! 102,269! 97,279! 112,300", 2.4)


def _face(plate: Plate, mood: Mood) -> None:
    outline = "97,90 92,114 94,130 89,150 91,176 96,204 109,226 132,236 160,233 187,217 203,188 210,150 208,96 160,70"
    side = "192,100 188,135 191,155 180,180 178,205 160,224 130,233! 200,250! 230,100!"
    flesh(
        plate,
        OLIVE,
        outline,
        [side, "86,150! 99,168 98,196 110,222! 80,230!", "80,90! 220,90! 200,116! 150,107 80,115!"],
    )
    blush(plate, OLIVE, 168, 160, 16, 10)
    hair(plate, "192,104! 218,104! 221,130 213,162! 203,136! 200,151! 192,149! 194,128", _GREY)
    plate.fan("196,112 197,130 195,148", "212,110 215,120 216,130", 6, 1)
    ear(plate, OLIVE, 207, 150, 1.05)
    _EYES.draw(plate, OLIVE, mood)
    _EYES.brows(plate, mood, "-16,-13 -3,-18 10,-17 21,-10", 6, 8, 7, 2, ink="#6f6d6b", bushy=True)
    plate.line(mood.pick("151,163 164,176 171,196", "151,160 169,170 177,190", "151,163 164,180 169,206"), 1.7)
    plate.line("107,166 100,178 99,192|183,178 183,198 173,216|120,223 133,220 148,223", 1.3)
    _MOUTH.draw(plate, OLIVE, mood)
    nose(
        plate,
        OLIVE,
        "128,126 124,142 114,157 111,168 119,175 130,176|143,157 150,165 146,174",
        "129,174 136,171 144,174",
        "138,130 138,148 146,160 146,174 120,176 114,170 130,165 134,150",
    )


def _moustache(plate: Plate, mood: Mood) -> None:
    outline = "129,179! 143,177 160,184 171,200! 153,198 131,195! 116,197 101,200! 106,186 118,178"
    hair(plate, _MOUTH.carry(outline, mood), _GREY)
    for first, last in (
        ("132,180 133,186 134,193", "152,182 161,189 167,198"),
        ("126,180 125,186 124,194", "114,182 108,189 104,198"),
    ):
        plate.fan(_MOUTH.carry(first, mood, False), _MOUTH.carry(last, mood, False), 6, 1.1)


def _cap(plate: Plate) -> None:
    cloth(plate, "64,107! 80,88 120,80 166,88 200,108! 160,102 112,101", _TWEED, 100)
    crown = "70,90! 78,72 116,52 166,41 206,48 226,72 225,100 215,118! 188,101 150,91 108,88"
    cloth(plate, crown, _TWEED, 25)
    plate.fan("104,59 88,72 80,88", "204,51 216,78 211,110", 10, 1, "#c9b793")
    plate.fan("100,63 160,48 212,60", "78,84 150,82 218,106", 5, 1, "#c9b793")
    plate.line("84,80 130,72 182,80 222,98", 1.8)
    plate.line("76,101 112,95 156,97 180,102", 1)
