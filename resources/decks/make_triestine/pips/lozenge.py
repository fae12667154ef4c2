"""The numbered lozenge that covers the crossing of swords or batons."""

from resources.decks.kit.geometry import symmetric
from resources.decks.kit.inks import WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..lettering import letter


def diamond(half_width: float, half_height: float) -> str:
    return symmetric(f"0,{-half_height}! {half_width},0! 0,{half_height}!")


def lozenge(plate: Plate, number: int, half_width: float, half_height: float) -> None:
    """Draw a lozenge about the origin: a white border, a yellow field with a fine rule, and the largest digit that
    fits."""
    apothem = half_width * half_height / (half_width**2 + half_height**2) ** 0.5
    for inset, fill, outline in ((0, WHITE, 1.6), (4.5, YELLOW, 1.3), (7, YELLOW, 0.55)):
        share = 1 - inset / apothem
        plate.part(diamond(half_width * share, half_height * share), fill, outline=outline)
    height = (1 - 7 / apothem) / (0.34 / half_width + 0.54 / half_height)
    letter(plate, str(number), 0, 0, height)
