"""Where the signs lie on the cards from two to seven."""

from typing import NamedTuple

from .svg import place


class Pip(NamedTuple):
    """A pip has an offset from the card's centre, and a clockwise turn in degrees."""

    x: float
    y: float
    turn: float = 0


class Layout(NamedTuple):
    scale: float
    pips: tuple[Pip, ...]


def row(y: float, *xs: float, turn: float = 0) -> tuple[Pip, ...]:
    return tuple(Pip(x, y, turn) for x in xs)


# Top rows shift right and bottom rows left, which clears the indices and leaves room for large signs.
ROUND_LAYOUTS = {
    2: Layout(1.5, row(-108, 28) + row(108, -28)),
    3: Layout(1.2, row(-146, 52) + row(0, 0) + row(146, -52)),
    4: Layout(0.96, row(-116, -19, 83) + row(116, -83, 19)),
    5: Layout(0.94, row(-146, -19, 83) + row(0, 0) + row(146, -83, 19)),
    6: Layout(0.94, row(-146, -19, 83) + row(0, -51, 51) + row(146, -83, 19)),
    7: Layout(0.82, row(-146, -16, 80) + row(0, -88, 0, 88) + row(146, -80, 16)),
}

LYING = row(0, 0, turn=90)
LONG_LAYOUTS = {
    2: Layout(1.56, (Pip(-52, 60), Pip(52, -60))),
    3: Layout(1.36, (Pip(-82, 66), Pip(0, 0), Pip(82, -66))),
    4: Layout(1.06, row(-114, -12, 76) + row(114, -76, 12)),
    5: Layout(0.94, row(-130, -12, 76) + LYING + row(130, -76, 12)),
    6: Layout(1, row(-114, -33, 32, 97) + row(114, -97, -32, 33)),
    7: Layout(0.94, row(-130, -33, 32, 97) + LYING + row(130, -97, -32, 33)),
}


def pips(count: int, sign: str, *, is_long: bool) -> str:
    layout = (LONG_LAYOUTS if is_long else ROUND_LAYOUTS)[count]
    return "".join(place(sign, x=pip.x, y=pip.y, scale=layout.scale, turn=pip.turn) for pip in layout.pips)
