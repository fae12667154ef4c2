"""Gold vine scrolls and grapes on dark green."""

from resources.decks.make_clear.svg import define, dot, line, mirrored, patch, place, use, wheel

from .field import back, petal, quartered, rule

GREEN = "#0f3f2b"
SHADOW = "#092b1d"
MOSS = "#3f8752"
GOLD = "#e2b64e"
PALE_GOLD = "#f6df9a"


def vine() -> str:
    return back(
        GREEN,
        rule(10, GOLD, 4),
        rule(17, MOSS, 2),
        define("quarter", scrolls()),
        quartered(use("quarter")),
        wheel(2, place(grapes(), y=-160)),
        medallion(),
    )


def leaf(colour: str) -> str:
    """Draw a leaf with five lobes, with the stalk at the origin."""
    half = "M-.5 0C6 9 18 9 23 0L17 -5Q28 -10 30 -24L22 -23L22 -28Q14 -27 9 -21Q14 -30 11 -37L7 -36Q5 -43 -.5 -48Z"
    return mirrored(patch(half, colour), line("M0 -2L19 -19M0 -2L14 1", GREEN, 1.8)) + line("M0 0V-35", GREEN, 1.8)


def grapes() -> str:
    rows = (3, 4, 3, 2, 1)
    centres = [(14 * (index - (count - 1) / 2), 12.5 * row) for row, count in enumerate(rows) for index in range(count)]
    return line("M0 -26V0", GOLD, 3.5) + "".join(dot(x, y, 6.4, PALE_GOLD) for x, y in centres)


def scrolls() -> str:
    """Draw the upper right quarter."""
    return "".join(
        [
            line(
                "M0 -56C0 -92 46 -84 76 -104C116 -130 112 -192 70 -202C44 -208 30 -186 44 -170Q52 -162 60 -160",
                GOLD,
                4.5,
            ),
            line("M48 -201C30 -196 22 -214 0 -186", GOLD, 3.5),
            line("M56 -94C92 -106 114 -76 104 -48Q100 -36 90 -34", GOLD, 4),
            line("M96 -184C112 -196 110 -212 99 -210Q93 -208 97 -203", GOLD, 2.5),
            line("M104 -48C110 -30 110 -12 100 0", MOSS, 3),
            place(leaf(GOLD), x=62, y=-160, turn=152, scale=1.02),
            place(leaf(MOSS), x=34, y=-90, turn=16, scale=0.62),
            place(leaf(GOLD), x=86, y=-42, turn=-22, scale=0.78),
            place(petal(0, 30, 13, MOSS), x=62, y=-166, turn=34),
            place(petal(0, 24, 11, MOSS), x=88, y=-114, turn=96),
            place(petal(0, 24, 11, GOLD), x=98, y=0, turn=-56),
        ]
    )


def medallion() -> str:
    return "".join(
        [
            dot(0, 0, 62, GOLD),
            dot(0, 0, 57.5, SHADOW),
            place(wheel(4, petal(30, 54, 12, MOSS)), turn=45),
            wheel(4, place(leaf(GOLD), y=-19, scale=0.72)),
            dot(0, 0, 8, PALE_GOLD),
        ]
    )
