"""The deck's own back: a compass rose on teal."""

from .card import CENTRE_X, CENTRE_Y, card
from .palette import GOLD, PAPER
from .svg import dot, line, patch, place, rectangle_path, star_path, wheel

FIELD = "#14566b"
DIAMOND = "#1d6a80"
SHADOW = "#0d3d4e"
TILE_WIDTH = 58
TILE_HEIGHT = 72


def back() -> str:
    field = patch(rectangle_path(135, 235, 8), FIELD)
    frame = line(rectangle_path(124, 224), GOLD.main, 3.5)
    return card(place(field, harlequin(), frame, compass_rose(), x=CENTRE_X, y=CENTRE_Y))


def harlequin() -> str:
    tile = patch(f"M0 {-TILE_HEIGHT / 2}L{TILE_WIDTH / 2} 0L0 {TILE_HEIGHT / 2}L{-TILE_WIDTH / 2} 0Z", DIAMOND)
    return "".join(
        place(tile, x=(column - 1.5) * TILE_WIDTH, y=(row - 2.5) * TILE_HEIGHT)
        for row in range(6)
        for column in range(4)
    )


def compass_rose() -> str:
    point = patch("M0 -76L-15 -15L0 0Z", PAPER) + patch("M0 -76L15 -15L0 0Z", GOLD.main)
    spark = place(patch(star_path(8, 24, 11), GOLD.main), y=-144)
    return "".join(
        [
            wheel(2, spark),
            dot(0, 0, 90, GOLD.main),
            dot(0, 0, 85, SHADOW),
            place(wheel(4, point), turn=45, scale=0.78),
            wheel(4, point),
            dot(0, 0, 11, SHADOW),
            dot(0, 0, 6, GOLD.main),
        ]
    )
