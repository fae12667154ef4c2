"""A trellis of quatrefoils on deep red."""

from resources.decks.make_clear.svg import define, dot, line, patch, place, use, wheel

from .field import back, band, petal, quartered, rule

RED = "#9c1a25"
WINE = "#6d101b"
ROSE = "#d2635a"
CREAM = "#f8e3bd"
HALF_CELL_WIDTH = 28
HALF_CELL_HEIGHT = 35.33
BORDER = 23


def lattice() -> str:
    cells = [(column, row) for column in range(-4, 5) for row in range(-6, 7) if (column + row) % 2 == 0]
    return back(
        RED,
        define("cell", cell()),
        define("flower", wheel(4, petal(1, 14, 9, CREAM))),
        *(on_grid(use("cell"), column, row) for column, row in cells if column % 2),
        *(on_grid(use("flower"), column, row) for column, row in cells),
        band(BORDER, WINE),
        rule(BORDER, CREAM, 3.5),
        rule(11, ROSE, 3),
        quartered(dot(118, 218, 13, WINE), dot(118, 218, 9, CREAM), dot(118, 218, 4, RED)),
        cartouche(),
    )


def on_grid(part: str, column: int, row: int) -> str:
    return place(part, x=column * HALF_CELL_WIDTH, y=row * HALF_CELL_HEIGHT)


def cell() -> str:
    outline = f"M0 {-HALF_CELL_HEIGHT}L{HALF_CELL_WIDTH} 0L0 {HALF_CELL_HEIGHT}L{-HALF_CELL_WIDTH} 0Z"
    return patch(outline, WINE) + line(outline, ROSE, 3.5)


def cartouche() -> str:
    outline = (
        "M0 -104C10 -84 46 -88 46 -52C70 -48 66 -14 82 0C66 14 70 48 46 52C46 88 10 84 0 104"
        "C-10 84 -46 88 -46 52C-70 48 -66 14 -82 0C-66 -14 -70 -48 -46 -52C-46 -88 -10 -84 0 -104Z"
    )
    return "".join(
        [
            line(outline, WINE, 14),
            patch(outline, CREAM),
            place(patch(outline, RED), line(outline, WINE, 3), scale=0.88),
            wheel(2, petal(50, 80, 14, CREAM)),
            place(wheel(8, petal(14, 47, 15, ROSE)), turn=22.5),
            wheel(8, petal(10, 52, 17, CREAM)),
            dot(0, 0, 15, WINE),
            dot(0, 0, 9, CREAM),
        ]
    )
