"""Vietri tiles in cobalt and lemon yellow."""

from resources.decks.make_clear.svg import define, dot, line, mirrored, patch, place, use, wheel

from .field import back, band, petal, quartered, rule

GLAZE = "#fbf5e2"
COBALT = "#1a3f94"
SKY = "#5d9bd8"
YELLOW = "#f8c92c"
OCHRE = "#e08e1b"
TILE = 104
BORDER = 29


def majolica() -> str:
    return back(
        GLAZE,
        define("flower", flower()),
        define("boss", boss()),
        *(place(use("flower"), x=x * TILE, y=y * TILE) for x in (-0.5, 0.5) for y in (-1.5, -0.5, 0.5, 1.5)),
        *(place(use("boss"), x=x * TILE, y=y * TILE) for x in range(-1, 2) for y in range(-2, 3)),
        band(BORDER, COBALT),
        rule(BORDER, YELLOW, 4),
        border_beads(),
        medallion(),
    )


def flower() -> str:
    lily = petal(8, 51, 21, COBALT) + petal(17, 40, 8, SKY) + mirrored(line("M3 -38Q14 -52 17 -41", COBALT, 2.5))
    bud = petal(8, 39, 15, YELLOW) + line("M0 -14V-29", OCHRE, 2.5)
    return wheel(4, lily) + place(wheel(4, bud), turn=45) + dot(0, 0, 11, COBALT) + dot(0, 0, 7, YELLOW)


def boss() -> str:
    return "".join(
        [
            wheel(12, dot(0, -20, 6.2, COBALT)),
            dot(0, 0, 21, COBALT),
            dot(0, 0, 18, YELLOW),
            wheel(8, petal(3, 17, 6, OCHRE)),
            dot(0, 0, 5.5, COBALT),
        ]
    )


def border_beads() -> str:
    bead = patch("M0 -12Q11 0 0 12Q-11 0 0 -12Z", GLAZE)
    return quartered(
        *(place(bead, x=121, y=20 + 40 * index) + dot(121, 40 * index, 4, YELLOW) for index in range(5)),
        *(place(bead, x=20 + 40 * index, y=221, turn=90) + dot(40 * index, 221, 4, YELLOW) for index in range(3)),
        dot(121, 200, 4, YELLOW),
        dot(121, 221, 7, YELLOW),
    )


def medallion() -> str:
    return "".join(
        [
            dot(0, 0, 86, GLAZE),
            wheel(20, dot(0, -70, 12, COBALT)),
            dot(0, 0, 72, COBALT),
            wheel(20, dot(0, -72, 3.5, GLAZE)),
            dot(0, 0, 63, YELLOW),
            place(wheel(8, petal(26, 59, 15, OCHRE)), turn=22.5),
            wheel(8, petal(4, 62, 27, COBALT)),
            wheel(8, petal(22, 50, 10, GLAZE)),
            dot(0, 0, 20, COBALT),
            dot(0, 0, 15, YELLOW),
            dot(0, 0, 6, OCHRE),
        ]
    )
