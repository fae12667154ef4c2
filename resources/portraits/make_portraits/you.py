"""The human player, who may be anyone: a hand holding a fan of three cards."""

from resources.decks.kit.geometry import oval, symmetric
from resources.decks.kit.inks import BLUE, PAPER, RED, YELLOW
from resources.decks.kit.metalwork import sun_face
from resources.decks.kit.plate import Plate

from .dress import LINEN, cloth
from .flesh import OLIVE, flesh
from .medallion import ground

_CARD = symmetric("0,-176! 36,-176! 42,-174 44,-168! 44,-18! 42,-12 36,-10! 0,-10!")


def draw(plate: Plate) -> None:
    ground(plate, "#2c8a57")
    for angle, sign in ((-29, _sword), (-1, _cup), (27, _coin)):
        with plate.at(148, 212, angle=angle):
            plate.part(_CARD, PAPER, outline=2.6)
            sign(plate)
    _hand(plate)


def _sword(plate: Plate) -> None:
    with plate.at(-14):
        plate.part(symmetric("0,-168! 9,-152 7,-100! 0,-100!"), BLUE, outline=2)
        plate.part(symmetric("0,-102! 20,-104 20,-93 5,-92! 4,-76! 7,-70 0,-64"), YELLOW, outline=2)


def _cup(plate: Plate) -> None:
    with plate.at(-10):
        plate.part(symmetric("0,-165! 24,-163! 19,-135 5,-120! 5,-108! 16,-100! 0,-100!"), RED, outline=2)


def _coin(plate: Plate) -> None:
    with plate.at(0, -126):
        plate.part(oval(0, 0, 34), YELLOW, outline=3)
        sun_face(plate, 20)


def _hand(plate: Plate) -> None:
    outline = "146,160 160,166 172,194 200,220 212,262! 160,290! 136,252 112,232 110,212 130,208 144,214! 136,180"
    flesh(plate, OLIVE, outline, [])
    cloth(plate, "150,278! 214,248! 230,290! 170,320!", LINEN)
