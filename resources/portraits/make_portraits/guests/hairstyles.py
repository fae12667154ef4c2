"""Hairstyles, each with what hangs behind the head and what lies on it."""

from collections.abc import Callable
from dataclasses import dataclass

from resources.decks.kit.geometry import along, oval
from resources.decks.kit.inks import RED
from resources.decks.kit.plate import Plate

from ..dress import JET, SHEEN, hair


@dataclass(frozen=True)
class Tint:
    ink: str
    strand: str


BLACK_HAIR, BROWN, CHESTNUT = Tint(JET, SHEEN), Tint("#4a2d1c", "#94694a"), Tint("#8a5428", "#43230f")
BLOND, GINGER = Tint("#e8c25e", "#94691c"), Tint("#d06a26", "#6e2c0c")
STEEL, SNOW = Tint("#8f9299", "#3f4148"), Tint("#ececee", "#7c808a")
Stroke = Callable[[Plate, Tint], None]


@dataclass(frozen=True)
class Hairstyle:
    front: Stroke
    back: Stroke | None = None
    shows_ear: bool = True


_NAPE = "208,168! 201,138! 197,156! 189,154! 189,126"


def _crop(plate: Plate, tint: Tint) -> None:
    hair(plate, f"96,106! 93,80 110,55 150,44 192,54 213,84 215,124 {_NAPE} 180,108 178,86! 140,80 104,86!", tint.ink)
    plate.fan("102,80 108,66 120,56", "190,96 198,84 206,82", 12, 1.3, tint.strand)
    plate.fan("188,106 198,102 208,104", "194,128 202,124 210,126", 4, 1.2, tint.strand)


def _parted(plate: Plate, tint: Tint) -> None:
    crown = "95,116! 86,92 92,62 122,42 164,38 178,46! 204,54 219,84 218,126"
    hair(plate, f"{crown} {_NAPE} 181,106 174,76! 148,92 118,99 101,100!", tint.ink)
    plate.fan("172,48 130,46 96,72", "170,72 138,86 96,98", 7, 1.4, tint.strand)
    plate.fan("182,54 204,64 213,90", "180,80 194,104 200,130", 5, 1.3, tint.strand)


def _tousled(plate: Plate, tint: Tint) -> None:
    tufts = (
        "94,118! 84,94! 72,84! 88,72! 84,52! 108,52! 116,32! 138,42! 158,28! 172,42! 198,40! 202,56! 224,72! 218,88!"
    )
    fringe = "184,104! 172,108! 166,90! 146,102! 142,88! 120,104! 118,90! 100,104!"
    hair(plate, f"{tufts} 220,126 {_NAPE} {fringe}", tint.ink)
    plate.fan("132,56 108,68 94,90", "168,54 196,76 206,112", 10, 1.4, tint.strand)


def _bald(plate: Plate, tint: Tint) -> None:
    hair(plate, f"188,96! 206,88! 216,104 216,132 {_NAPE}", tint.ink)
    plate.fan("192,102 194,124 193,148", "210,98 213,114 211,132", 5, 1.1, tint.strand)
    plate.line("114,76 126,66 142,63", 4, "#fff6e8")


def _receding(plate: Plate, tint: Tint) -> None:
    crown = "97,104! 94,80 108,56 150,44 194,52 216,84 218,126"
    hair(plate, f"{crown} {_NAPE} 182,100 178,68 158,68 136,78 120,68 105,74", tint.ink)
    plate.fan("122,66 134,54 156,48", "180,66 198,66 210,82", 7, 1.2, tint.strand)
    plate.fan("186,84 200,86 213,100", "193,126 204,124 213,132", 5, 1.2, tint.strand)


def _coils(plate: Plate, tint: Tint, path: str, count: int, radius: float) -> None:
    for index, (x, y, heading) in enumerate(along(path, count)):
        with plate.at(x, y, radius / 12 * (0.9 + index * 5 % 3 / 10), heading + index * 67):
            plate.part(oval(0, 0, 12), tint.ink, outline=1.6, cast=False)
            plate.line("-7,5 -6,-4 2,-6 6,0 1,3", 1.6, tint.strand)


def _curly(plate: Plate, tint: Tint) -> None:
    _coils(plate, tint, "93,96 98,64 130,45 172,44 206,66 217,102 211,134", 13, 14)
    plate.flat("98,88 112,58 168,48 204,74 210,132! 190,150! 182,96 140,80", tint.ink)
    _coils(plate, tint, "116,60 152,54 186,68 202,100", 5, 12)
    _coils(plate, tint, "106,82 140,76 174,84 192,112", 7, 11)


def _drawn_back(plate: Plate, tint: Tint) -> None:
    crown = "96,126! 89,96 100,62 140,44 186,50 213,82 217,124 207,164! 200,136! 194,146!"
    hair(plate, f"{crown} 184,112 156,94 130,76! 112,92 100,108", tint.ink)
    plate.fan("134,50 180,54 210,96", "132,74 168,92 200,132", 8, 1.3, tint.strand)
    plate.fan("128,50 104,68 93,98", "127,74 108,90 97,116", 4, 1.3, tint.strand)


def _fringed(plate: Plate, tint: Tint) -> None:
    crown = "90,176! 83,120 92,68 132,42 184,45 216,80 226,140 226,214! 198,226!"
    hair(plate, f"{crown} 196,170 190,106! 146,102 100,106! 97,140", tint.ink)
    plate.fan("126,50 102,70 98,102", "156,48 182,68 186,102", 11, 1.3, tint.strand)
    plate.fan("190,56 214,110 220,206", "194,100 200,160 203,216", 5, 1.3, tint.strand)


def _swept(plate: Plate, tint: Tint) -> None:
    crown = "92,150! 82,110 92,66 130,41 182,43 216,76 228,130 226,176 240,220 226,262! 196,246"
    hair(plate, f"{crown} 188,204 196,164 184,116 150,98 122,76! 104,98 97,124", tint.ink)
    plate.fan("126,46 196,62 222,150 232,232", "126,72 180,104 202,164 200,236", 9, 1.3, tint.strand)
    plate.fan("120,48 94,76 87,120", "119,74 100,98 94,134", 4, 1.3, tint.strand)


def _long(plate: Plate, tint: Tint) -> None:
    hair(plate, "100,80 80,130 80,184 68,226 84,262! 130,250! 210,240! 216,120 170,60", tint.ink)
    plate.fan("86,136 85,190 76,236", "104,170 106,210 108,250", 5, 1.3, tint.strand)


def _bobbed(plate: Plate, tint: Tint) -> None:
    hair(plate, "100,80 84,130 82,186 92,222! 210,222! 216,120 170,60", tint.ink)


def _tail(plate: Plate, tint: Tint) -> None:
    hair(plate, "196,66 222,52 248,72 254,124 246,172 254,216! 226,190 218,140 212,96", tint.ink)
    plate.fan("220,60 246,90 245,150 248,200", "214,80 224,120 225,160 236,194", 5, 1.3, tint.strand)
    plate.part(oval(209, 68, 9, 13), RED, outline=1.6)


def _knot(plate: Plate, tint: Tint) -> None:
    hair(plate, oval(206, 62, 29, 26), tint.ink)
    plate.fan("184,48 210,40 231,62", "196,66 210,64 218,82", 5, 1.3, tint.strand)


def _plait(plate: Plate, tint: Tint) -> None:
    for index, (x, y, heading) in reversed(list(enumerate(along("206,168 216,214 210,280", 8)))):
        with plate.at(x, y, angle=heading + (35 if index % 2 else -35)):
            hair(plate, oval(0, 0, 16, 11), tint.ink)
            plate.line("-10,-3 0,-5 10,-2|-10,3 0,2 10,4", 1.2, tint.strand)


def _halo(plate: Plate, tint: Tint) -> None:
    _coils(plate, tint, "92,176 76,126 88,70 146,36 210,58 232,116 218,182", 17, 17)


CROP, PARTED, TOUSLED, BALD, RECEDING, CURLY = map(Hairstyle, (_crop, _parted, _tousled, _bald, _receding, _curly))
PONYTAIL, BUN, PLAIT = (Hairstyle(_drawn_back, back) for back in (_tail, _knot, _plait))
FRINGE, LONG = Hairstyle(_fringed, _bobbed, shows_ear=False), Hairstyle(_swept, _long, shows_ear=False)
PERM = Hairstyle(_curly, _halo)
