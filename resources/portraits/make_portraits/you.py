"""The human player, who may be anyone: a hand holding a fan of three cards."""

from resources.decks.kit.geometry import oval, symmetric
from resources.decks.kit.inks import BLUE, GREEN, PAPER, RED, YELLOW
from resources.decks.kit.metalwork import sun_face
from resources.decks.kit.plate import Plate

from .dress import LINEN, cloth
from .flesh import OLIVE, flesh
from .medallion import ground

_CARD = symmetric("0,-180! 38,-180! 44,-178 46,-172! 46,-28! 44,-22 38,-20! 0,-20!")


def draw(plate: Plate) -> None:
    ground(plate, "#55707f")
    _fingers(plate)
    for angle, sign in ((-29, _sword), (-2, _cup), (28, _coin)):
        with plate.at(149, 213, 0.95, angle):
            plate.part(_CARD, PAPER, 80, tone=-0.2, auto=0.75, gap=3.6, outline=2.8)
            sign(plate)
    _thumb_and_wrist(plate)


def _sword(plate: Plate) -> None:
    with plate.at(-21):
        plate.part(symmetric("0,-172! 7,-158 9,-142 6,-100! 0,-100!"), BLUE, 90, auto=0.6, outline=2)
        plate.line("0,-164 0,-102", 1.5)
        plate.part(symmetric("0,-94! 4,-94! 5,-82 3,-74! 7,-68 0,-62"), YELLOW, outline=1.8)
        plate.part(symmetric("0,-105! 8,-101 16,-105 20,-98 15,-92 7,-94 0,-90!"), YELLOW, outline=1.8)


def _cup(plate: Plate) -> None:
    with plate.at(-13):
        plate.part(symmetric("0,-122! 5,-122! 4,-110 15,-103! 15,-99! 0,-99!"), RED, outline=1.8)
        plate.part(symmetric("0,-144! 21,-144! 21,-132 12,-122 0,-119"), GREEN, outline=1.8)
        plate.fan("-15,-142 -14,-131 -6,-121", "15,-142 14,-131 6,-121", 5, 1.4)
        plate.part(symmetric("0,-164! 24,-164! 18,-154 22,-143! 0,-140"), YELLOW, 90, auto=0.6, outline=1.8)
        plate.part(oval(0, -164, 24, 6), RED, outline=1.8)


def _coin(plate: Plate) -> None:
    with plate.at(0, -134):
        plate.part(oval(0, 0, 37), PAPER, outline=1.8)
        plate.dot(0, 0, 34)
        for _ in plate.around(8):
            plate.flat("-9,-16! 0,-34! 9,-16!", YELLOW)
        for _ in plate.around(8, 22.5):
            plate.dot(0, -27.5, 3, YELLOW)
        sun_face(plate, 18)


def _fingers(plate: Plate) -> None:
    """Draw the fingers. They curl behind the cards, so only their lower joints show."""
    for x, y, angle in ((128, 238, -4), (116, 220, 4), (108, 200, 12), (106, 178, 22)):
        with plate.at(x, y, angle=angle):
            flesh(plate, OLIVE, "-14,0 -8,-11 20,-13 70,-10! 70,16! 20,13 -7,11", ["-20,4! 20,5 80,-2! 80,30! -20,30!"])
            plate.line("6,-7 4,0 6,6", 1.2)


def _thumb_and_wrist(plate: Plate) -> None:
    thumb = "160,204 146,186 136,164 139,150 152,148 163,160 176,178"
    heel = "196,196 208,222 210,244 222,272! 172,296! 160,266 146,250 144,226"
    flesh(plate, OLIVE, f"{thumb} {heel}", ["160,150! 172,186 190,206 196,238 204,284! 240,280! 230,150!"])
    plate.part("141,156 149,152 156,161 153,169 145,170", "#fbe3cc", outline=1.3, cast=False)
    plate.line("153,185 160,180 168,179|157,191 163,187 170,186|162,208 163,230 176,248|168,260 184,257 200,248", 1.3)
    cloth(plate, "160,274! 190,266 216,248! 228,270! 170,304!", LINEN)
    plate.part(oval(208, 266, 3.5), YELLOW, outline=1.3)
