"""The ace of batons: one great curved club, still in leaf."""

from ..foliage import acanthus
from ..geometry import band, oval
from ..inks import GREEN, RED, YELLOW
from ..plate import Plate

_CLUB = (
    "208,28 246,42 260,80 248,124 220,168 202,216 199,270 196,322 178,374 144,420 102,462! 74,460 50,456! 84,424"
    " 116,384 133,336 133,280 124,220 122,160 136,98 166,48"
)
_RED_SIDE = "100,120! 146,130 158,190 186,256 230,300! 230,490! 20,490!"


def draw(plate: Plate) -> None:
    _shoots(plate)
    _red_curl(plate)
    plate.part(_CLUB, GREEN, 20, outline=1.7, cross=True, bend=0.7, patches=[(_RED_SIDE, RED)])
    _bindings(plate)
    _cut_end(plate)
    acanthus(plate, "197,316 176,250 152,184 150,120 176,50", 31, lobes=8)


def _shoots(plate: Plate) -> None:
    acanthus(plate, "192,322 222,342 246,392", 27, GREEN, lobes=4)
    acanthus(plate, "194,326 216,286 246,258 280,246", 15, lobes=4)
    acanthus(plate, "194,326 208,276 228,222", 11, lobes=4)
    acanthus(plate, "116,300 74,264 48,210 56,140", 19, lobes=6)
    acanthus(plate, "132,340 108,298 74,286 40,300", 12, lobes=4)
    acanthus(plate, "134,356 114,296 98,222", 12, lobes=5)


def _red_curl(plate: Plate) -> None:
    acanthus(plate, "124,390 108,352 76,332 44,342 32,372 46,396", 18, RED, lobes=7)
    plate.part(oval(58, 389, 15), RED, 40, gap=2.2)
    plate.line("44,384 50,398 63,399 68,388 60,381 55,387 60,390", 1.6)


def _bindings(plate: Plate) -> None:
    for turn in ("126,356 160,354 197,326", "120,372 154,372 190,350", "104,398 128,410 156,408"):
        plate.part(band(turn, 8, 10, 8), YELLOW, 70, gap=2.2)


def _cut_end(plate: Plate) -> None:
    with plate.at(74, 458, angle=-12):
        for ring, outline in ((1, 1.6), (0.74, 0.7), (0.5, 0.7), (0.25, 0.7)):
            plate.part(oval(0, 0, 33 * ring, 14 * ring), GREEN, outline=outline)
        plate.line("0,0 14,-7 20,-11|0,0 -16,3 -28,7", 1)
