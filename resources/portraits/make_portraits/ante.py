"""Ante, a weathered Dalmatian fisherman: knitted cap and white beard."""

from resources.decks.kit.geometry import oval
from resources.decks.kit.plate import Plate

from .dress import cloth, hair
from .eyes import Eyes
from .flesh import TANNED, blush, ear, flesh, nose, posed
from .medallion import sitting
from .mood import Mood
from .mouth import Mouth

_WHITE = "#f4f2ec"
_STRAND = "#6d6c70"
_WOOL = "#d9a22b"
_EYES = Eyes(111, 163, 131, "#5f9cc4", 0.95, 4.8, slant=6, far=0.82, gaze=1, aged=True, laughs=True)
_MOUTH = Mouth(131, 196, 19, 25, 2, 5, grin=15)


def draw(plate: Plate, mood: Mood) -> None:
    with sitting(plate, "#1f56b0"):
        cloth(plate, "14,290! 48,254 110,230! 200,214! 252,240 288,284! 150,340!", "#a8452f")
        plate.fan("66,248 58,266 56,290", "104,236 102,266 108,300", 5, 1.2)
        plate.fan("238,238 244,258 244,280", "130,262 130,280 132,300", 13, 1.2)
        cloth(plate, "110,210! 204,190! 212,232! 170,260 108,252!", "#a8452f")
        plate.fan("178,220 180,240 180,256", "202,200 206,216 208,232", 5, 1.4)
        with posed(plate, mood.pick(1, 5, -5)):
            _face(plate, mood)
            _beard(plate, mood)
            ear(plate, TANNED, 207, 146)
            _cap(plate)


def _face(plate: Plate, mood: Mood) -> None:
    hair(plate, "196,100! 216,104! 220,130 214,164 204,180! 196,170!", _WHITE)
    outline = "98,85 92,114 95,130 90,148 96,176 108,215 140,226 190,200 204,160 208,96 160,62"
    side = "188,90 187,128 188,148 170,166 165,200! 220,200! 220,90!"
    flesh(plate, TANNED, outline, [side])
    blush(plate, TANNED, 166, 154, 15, 8)
    plate.line("106,102 132,98 172,102|160,152 174,155 186,149|149,158 158,165 164,176|96,152 102,156 109,155", 1.3)
    _EYES.draw(plate, TANNED, mood)
    _EYES.brows(plate, mood, "-16,-11 -3,-15 10,-15 23,-9", 6, 9, 8, 2, ink=_WHITE, bushy=True)


def _beard(plate: Plate, mood: Mood) -> None:
    outline = (
        "92,160! 104,176 130,176 160,178 181,166 190,142 189,120 186,98! 216,104! 218,128 203,150 207,180 "
        "200,208! 197,204! 186,232! 182,228! 164,250! 161,245! 140,260! 136,254! 120,257! 104,238! 102,241! "
        "92,214 88,186"
    )
    hair(plate, outline, _WHITE, [("200,150! 186,196 160,232 120,256! 200,270! 220,150!", "#d2d2d4")])
    plate.fan("197,158 198,182 192,204", "140,220 141,238 138,253", 10, 1.2, _STRAND)
    plate.fan("193,112 195,130 193,150", "213,114 212,128 200,150", 5, 1, _STRAND)
    plate.fan("94,184 95,206 102,230", "132,220 130,236 131,252", 6, 1.2, _STRAND)
    plate.flat(oval(133, mood.pick(196, 200, 197), 24, mood.pick(9, 16, 10)), TANNED.light)
    _MOUTH.draw(plate, TANNED, mood)
    hair(
        plate,
        _MOUTH.carry("127,174! 144,173 160,182 169,200! 151,195 129,191! 114,194 100,200! 104,183 115,175", mood),
        _WHITE,
    )
    for stroke in (
        "133,178 140,183 146,190",
        "143,177 154,185 162,195",
        "123,178 117,183 114,190",
        "115,179 108,186 104,195",
    ):
        plate.line(_MOUTH.carry(stroke, mood, False), 1.1, _STRAND)
    plate.flat("120,140! 111,160 110,170 122,176 144,172 140,150", TANNED.light)
    nose(
        plate,
        TANNED,
        "128,122 124,134 116,146 109,165 113,173 126,175|141,156 147,164 143,172",
        "125,173 133,169 141,172",
        "136,128 134,146 145,161 142,172 122,176 112,171 128,163 129,146",
    )


def _cap(plate: Plate) -> None:
    cloth(plate, "95,80! 102,50 130,28 168,24 200,41 216,72 216,98!", _WOOL, 10)
    plate.fan("104,74 113,48 138,29", "210,90 205,58 182,31", 10, 1.4)
    cloth(plate, "88,100! 88,74! 126,64 176,69 221,90! 218,116! 174,96 126,90", _WOOL, 10)
    plate.fan("93,73 92,86 93,99", "146,64 146,78 145,92", 8, 2)
    plate.fan("154,65 154,79 152,93", "215,88 215,100 212,113", 9, 2)
