"""Peppe, stout: a black beard and a neckerchief."""

from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import BLUE
from resources.decks.kit.plate import Plate

from .dress import JET, LINEN, SHEEN, cloth, hair
from .eyes import Eyes
from .flesh import RUDDY, blush, ear, flesh, nose, posed
from .medallion import sitting
from .mood import Mood
from .mouth import Mouth

_EYES = Eyes(-28, 28, 124, "#4a2c17", 0.97, 6, slant=2, laughs=True)
_MOUTH = Mouth(0, 186, 23, 23, 2.5, 7, grin=18, paint="#d9776c")


def draw(plate: Plate, mood: Mood) -> None:
    with sitting(plate, "#ea7a2c"):
        with plate.at(150):
            _shoulders(plate)
        with posed(plate, mood.pick(0, -5, 2)), plate.at(150):
            _face(plate, mood)
            _hair(plate)
            _beard(plate, mood)


def _shoulders(plate: Plate) -> None:
    cloth(plate, symmetric("0,200! 60,204! 112,226 146,262! 0,340!"), LINEN)
    for _ in plate.both_sides():
        plate.part(band("88,216 82,260 82,300", 16), "#4b3526", outline=2)
    cloth(plate, symmetric("0,200! 64,196! 68,218 42,248 0,262"), BLUE, 10)
    for _ in plate.both_sides():
        cloth(plate, "2,258! 24,264 40,288! 14,283", BLUE)
    cloth(plate, oval(0, 260, 11, 10), BLUE)


def _face(plate: Plate, mood: Mood) -> None:
    for _ in plate.both_sides():
        ear(plate, RUDDY, 67, 138, 0.95, 12)
    outline = symmetric("0,44 40,52 62,84 67,125 72,165 58,208 0,228")
    cheek = mood.pick(151, 147, 152)
    flesh(plate, RUDDY, outline, ["36,50! 49,90 50,124 55,160! 90,170! 90,50!"])
    blush(plate, RUDDY, -39, cheek, 18, 12)
    blush(plate, RUDDY, 38, cheek, 17, 12)
    plate.line("-26,85 0,82 26,85", 1.2)
    _EYES.draw(plate, RUDDY, mood)
    _EYES.brows(plate, mood, "-16,-15 -3,-20 10,-19 22,-12", 7, 9, 8, 2, ink=JET)
    for _ in plate.both_sides():
        plate.line("19,135 30,138 42,134", 1.1)


def _hair(plate: Plate) -> None:
    outline = symmetric(
        "0,36 16,33 30,39! 46,42 56,54! 68,65 71,82! 76,100 70,126! 62,132! 58,102 49,86 45,68 28,64 12,69 0,72"
    )
    hair(plate, outline, JET)
    for _ in plate.both_sides():
        plate.line("4,60 8,48 20,43|18,57 28,48 40,50|50,60 59,67 62,79|59,88 66,96 67,110", 1.7, SHEEN)


def _beard(plate: Plate, mood: Mood) -> None:
    outline = symmetric(
        "0,170! 22,167 44,168 58,152 62,122! 69,124! 76,154 77,178! 72,198 61,210! 52,227 36,232! 21,243 0,244"
    )
    hair(plate, outline, JET)
    for _ in plate.both_sides():
        plate.fan("68,150 70,176 62,200", "4,216 6,228 3,240", 12, 1.2, SHEEN)
    plate.flat(oval(0, mood.pick(188, 191, 189), mood.pick(27, 32, 27), mood.pick(12, 21, 13)), RUDDY.light)
    _MOUTH.draw(plate, RUDDY, mood)
    for _ in plate.both_sides():
        hair(plate, _MOUTH.carry("0,166! 16,164 32,173 45,180! 34,186 16,182 0,179!", mood), JET)
        plate.line(_MOUTH.carry("6,171 20,173 36,181", mood, False), 1.5, SHEEN)
    plate.flat("-16,152 0,144 16,152 15,164 0,169 -15,164", RUDDY.light)
    blush(plate, RUDDY, -2, 156, 10, 7)
    nose(
        plate,
        RUDDY,
        "7,124 8,137 12,148|-11,148 -18,157 -14,165|12,148 18,157 14,165|-8,165 0,169 8,165",
        "-14,164 -9,162 -4,166|14,164 9,162 4,166",
        "5,122 11,136 17,156 14,165 0,169 -8,165 7,158",
    )
