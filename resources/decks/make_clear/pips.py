"""Where the signs lie on the cards from two to seven."""

from typing import NamedTuple

from .svg import place


class Pip(NamedTuple):
    """Offset from the card's centre, and clockwise turn in degrees."""

    x: float
    y: float
    turn: float = 0


class Layout(NamedTuple):
    scale: float
    pips: tuple[Pip, ...]


def row(y: float, *xs: float, turn: float = 0) -> tuple[Pip, ...]:
    return tuple(Pip(x, y, turn) for x in xs)


# Narrow at both ends, which clears the indices and leaves room for large signs.
ROUND_LAYOUTS = {
    2: Layout(1.4, row(-96, 0) + row(96, 0)),
    3: Layout(1.24, row(-144, 0) + row(0, 0) + row(144, 0)),
    4: Layout(1.1, row(-136, 0) + row(0, -65, 65) + row(136, 0)),
    5: Layout(0.84, row(-128, 0) + row(0, -88, 0, 88) + row(128, 0)),
    6: Layout(0.92, row(-156, 0) + row(-52, -58, 58) + row(52, -58, 58) + row(156, 0)),
    7: Layout(0.8, row(-132, 0) + row(-52, -84, 84) + row(0, 0) + row(52, -84, 84) + row(132, 0)),
}

LYING = row(0, 0, turn=90)
LONG_LAYOUTS = {
    2: Layout(1.62, (Pip(-38, 14), Pip(38, -14, 180))),
    3: Layout(1.36, (Pip(-76, 50), Pip(0, 0), Pip(76, -50))),
    4: Layout(1.02, row(-112, -36, 36) + row(112, -36, 36, turn=180)),
    5: Layout(0.92, row(-128, -36, 36) + LYING + row(128, -36, 36, turn=180)),
    6: Layout(0.96, row(-110, -32, 32, 96) + row(110, -96, -32, 32, turn=180)),
    7: Layout(0.92, row(-128, -32, 32, 96) + LYING + row(128, -96, -32, 32, turn=180)),
}


def pips(count: int, sign: str, *, is_long: bool) -> str:
    layout = (LONG_LAYOUTS if is_long else ROUND_LAYOUTS)[count]
    return "".join(place(sign, x=pip.x, y=pip.y, scale=layout.scale, turn=pip.turn) for pip in layout.pips)
