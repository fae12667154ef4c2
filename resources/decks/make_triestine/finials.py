"""The turned ends of batons and hilts. Each stands on the origin and points up, made for a shaft 30 wide."""

from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import WHITE, YELLOW
from resources.decks.kit.plate import Plate

CAPITAL_HEIGHT = 72
MELON_HEIGHT = 58


def collar(plate: Plate, y: float, half_width: float, fill: str, depth: float = 6) -> None:
    """Draw a round-ended moulding across a shaft."""
    end, top, bottom = half_width - depth / 2, y - depth / 2, y + depth / 2
    plate.part(symmetric(f"0,{top}! {end},{top}! {half_width},{y} {end},{bottom}! 0,{bottom}!"), fill, outline=1.1)


def bead(plate: Plate, x: float, y: float, radius: float, fill: str) -> None:
    with plate.at(x, y, radius / 10):
        plate.part(oval(0, 0, 10), fill, outline=1.1)
        plate.flat("-5,6! 2.4,4 6,-5! 7.4,2 2.4,7.6")
        if fill != YELLOW:
            plate.dot(-3.4, -3.6, 1.9, WHITE)


def capital(plate: Plate, dome: str, ring: str) -> None:
    """Draw a column's head of leaves and volutes, under a ribbed dome."""
    bead(plate, 0, -67, 5, YELLOW)
    plate.part(symmetric("0,-63 11,-59.5 18.5,-50 20,-36! 0,-36!"), dome)
    for _ in plate.both_sides():
        plate.line("1,-63 4,-52 4.5,-37|4,-62 11,-52 12.5,-37", 1.1)
    plate.flat("8,-60! 16.5,-51 18,-38! 14.5,-38! 13.6,-50")
    plate.flat(symmetric("0,-34! 19,-34! 14,-16 13,0! 0,0!"))
    for _ in plate.both_sides():
        plate.part(band("11,0 11,-13 14,-23 19,-25", 7, 7, 6, 4), YELLOW, outline=1)
        plate.part(band("4.5,0 5,-17 9,-28 16,-30", 6, 6, 6, 5), YELLOW, outline=1)
        plate.part(oval(17.5, -26, 5.2), YELLOW, outline=1)
        plate.line("13,-28 18,-29 20,-25.5 17.5,-23.6 16.4,-26", 1.1)
    plate.part(symmetric("0,-29! 4.4,-19 4,-8 2,0! 0,0!"), YELLOW, outline=1)
    plate.line("0,-23 0,-3", 1)
    collar(plate, -35.5, 22, WHITE, 5.5)
    collar(plate, 0, 18, ring)


def melon(plate: Plate, ball: str, ring: str) -> None:
    bead(plate, 0, -54.5, 3.5, YELLOW)
    bead(plate, 0, -44, 8.5, ball)
    plate.part(oval(0, -19, 20, 18), YELLOW, outline=1.3)
    for _ in plate.both_sides():
        plate.line("1,-37 3.6,-19 1,-1|3,-37 9,-29 10.6,-19 9,-9 3,-1|6,-36 14,-29 16.4,-19 14,-9 6,-2", 1.3)
    plate.flat("12,-32! 18.4,-20 14.5,-8 5,-2! 12,-9 15,-19")
    collar(plate, -36.5, 7, WHITE, 3.4)
    collar(plate, 0, 19, ring, 7)
