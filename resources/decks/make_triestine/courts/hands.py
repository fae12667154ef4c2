"""The courts' hands, at the scale of the card."""

from resources.decks.kit.inks import YELLOW
from resources.decks.kit.plate import Plate

from .features import skin
from .inks import FLESH
from .robes import cuff


def fist(plate: Plate, cuff_ink: str, ring: str = YELLOW) -> None:
    """Draw a fist closed over an upright shaft at the origin, from a cuff on the left."""
    with plate.at(scale=0.86):
        _closed_hand(plate)
    with plate.at(-24, 4.7, 0.8, 84):
        cuff(plate, cuff_ink, ring)


def _closed_hand(plate: Plate) -> None:
    skin(plate, "-20,-6! -13,-16 -5,-20 4,-20 9,-17.5 7,-13 -4,-10!", "-20,-11! -4,-16 10,-15! 10,-6! -20,-4!")
    fingers = "9.6,-12.6 11,-8.6 9.4,-7! 12.4,-4.6 12.4,-1 10.4,0.3! 12,3 11.4,6 9,7.2! 9.8,10 8,13"
    back = f"-30,-4! -23,-6.5 -15,-12 -7,-14.6 3,-14.4 {fingers} 2,14 -7,15 -17,15 -24,13.5 -30,15!"
    skin(plate, back, "-32,9! -18,10 -7,11.6 3,11 5.5,0 5,-16! 16,-16! 16,18! -32,18!")
    plate.line("-5,-7.4 2,-7.8 10,-7|-5,0 3,-0.4 11,0.3|-5,7.2 2,6.8 9.6,7.2", 1.05)
    plate.line("-9,-12 -10.6,-10 -9.6,-8|-9,-5 -10.6,-3 -9.6,-1|-9,2 -10.6,4 -9.6,6|-21,-2 -14,-4|-21,4 -14,3.6", 0.6)


def raised_palm(plate: Plate) -> None:
    """Draw a hand cupped above a wrist at the origin. What it carries stands at y = -25, under `raised_thumb`."""
    fingers = "-19,-14 -27,-22 -32,-32 -30.5,-36 -27,-34.5! -25.5,-39 -21.5,-38! -19,-42 -14,-40"
    skin(plate, f"-10,4! -11,-6 {fingers} 10,-34 14,-14 10,4!", "-6,6! -5,-12 -12,-22 -20,-44! 18,-44! 18,6!")
    plate.line("-27,-34.5 -23,-26 -16,-19|-21.5,-38 -17,-29 -11,-22", 1)
    plate.line("-28,-25.5 -24.5,-27.5|-22,-18.6 -19,-21.4|-14,-14 -8,-16 -4,-20", 0.6)


def raised_thumb(plate: Plate, cuff_ink: str, ring: str = YELLOW) -> None:
    thumb = "-3,-6 -2.5,-15 3.5,-23 4.6,-31 2.6,-38 5,-41.5 9.6,-39 13.4,-31 16.6,-20 15,-10 10.6,-3 10,5"
    plate.flat(f"{thumb} -3,4", FLESH)
    plate.line(thumb, 1.5)
    plate.line("5,-39.4 6,-35 9.6,-35.6|6.4,-28 10,-29.4", 0.6)
    cuff(plate, cuff_ink, ring)
