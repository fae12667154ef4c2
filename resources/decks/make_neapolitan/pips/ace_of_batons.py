"""The ace of batons: one great curved club, still in leaf."""

from resources.decks.kit.foliage import acanthus
from resources.decks.kit.geometry import band, oval
from resources.decks.kit.inks import GREEN, RED
from resources.decks.kit.metalwork import boss
from resources.decks.kit.plate import Plate

_CLUB = (
    "208,28 246,42 260,80 248,124 220,168 202,216 199,270 196,322 178,374 144,420 105,456! 74,460 44,459! 84,424"
    " 116,384 133,336 133,280 124,220 122,160 136,98 166,48"
)
_RED_SIDE = "100,120! 146,130 158,190 186,256 230,300! 230,490! 20,490!"


def draw(plate: Plate) -> None:
    _shoots(plate)
    _red_curl(plate)
    plate.part(_CLUB, GREEN, 20, outline=1.7, cross=True, bend=0.7, tone=0.1, patches=[(_RED_SIDE, RED)])
    _grain(plate)
    _bindings(plate)
    _cut_end(plate)
    acanthus(plate, "196,318 178,252 152,186 148,120 176,48", 27, lobes=9)


def _grain(plate: Plate) -> None:
    plate.line("141,250 146,290 144,330|152,290 154,316 151,342|122,412 108,430 94,442|112,408 100,422 86,436", 1)
    plate.line("204,42 195,66 194,96|212,104 199,134 191,164|219,50 214,72 208,92|232,62 230,86 222,108", 1)


def _shoots(plate: Plate) -> None:
    acanthus(plate, "192,322 222,342 246,392", 27, GREEN, lobes=4)
    acanthus(plate, "194,326 216,286 244,258 274,244", 15, lobes=4)
    acanthus(plate, "194,326 208,276 228,222", 11, lobes=4)
    acanthus(plate, "116,300 74,264 48,210 56,140", 19, lobes=6)
    acanthus(plate, "132,340 108,298 74,286 40,300", 12, lobes=4)
    acanthus(plate, "134,356 114,296 98,222", 12, lobes=5)


def _red_curl(plate: Plate) -> None:
    acanthus(plate, "122,392 108,354 78,334 48,342 35,368 40,394", 17, RED, lobes=7)
    volute = "120,396 104,362 78,346 54,353 46,374 55,394 72,396 79,383 72,373 64,378"
    plate.part(band(volute, 8, 11, 12, 11, 7), RED, 40, gap=2.2)
    boss(plate, 66, 381, 7, RED)


def _bindings(plate: Plate) -> None:
    for turn in ("100,404 122,416 150,414", "113,386 138,394 170,386", "123,366 152,368 185,355"):
        plate.part(band(turn, 4, 6.5, 6.5, 4), GREEN, 80, gap=2.2, outline=1.1)


def _cut_end(plate: Plate) -> None:
    with plate.at(74, 458, angle=-8):
        for ring, outline in ((1, 1.6), (0.74, 0.7), (0.5, 0.7), (0.25, 0.7)):
            plate.part(oval(0, 0, 32 * ring, 14 * ring), GREEN, outline=outline)
        plate.line("0,0 14,-7 20,-11|0,0 -16,3 -28,7", 1)
