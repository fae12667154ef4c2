"""The four suit signs, centred on the origin. Coin and cup are 100 high, sword and baton 200."""

from .palette import AMBER, BLUE, GOLD, GREEN, PAPER, RED, WOOD
from .svg import disc, dot, flipped, line, mirrored, outlined, patch, place, shaded, shape, star_path, tube, wheel


def coin() -> str:
    return "".join(
        [
            disc(0, 0, 49, GOLD.main),
            line("M-41 -15A43.5 43.5 0 0 1 15 -41", GOLD.light, 4),
            line("M41 15A43.5 43.5 0 0 1 -15 41", GOLD.dark, 4),
            dot(0, 0, 38, AMBER.dark),
            patch(star_path(8, 37, 19), GOLD.main),
            wheel(8, patch("M0 -37L-7.3 -17.5L0 0Z", GOLD.light), dot(11.7, -28.2, 2.8, GOLD.light)),
            dot(0, 0, 14, AMBER.dark),
            dot(0, 0, 10.5, GOLD.main),
        ]
    )


def cup() -> str:
    return "".join(
        [
            mirrored(tube("M30 -30C50 -40 50 -10 24 -4", GOLD.main, 4)),
            shaded(
                "M-6 10V28C-8 37 -16 40 -24 43H24C16 40 8 37 6 28V10Z",
                RED.main,
                patch("M1 10V28Q3 38 10 43H24C16 40 8 37 6 28V10Z", RED.dark),
            ),
            shape("M-24 42H24Q28 43 28 50H-28Q-28 43 -24 42Z", GOLD.main),
            shape("M-8 18H8A4.5 4.5 0 0 1 8 27H-8A4.5 4.5 0 0 1 -8 18Z", GOLD.main),
            shaded(
                "M-33 -42H33C34 -10 26 12 0 14C-26 12 -34 -10 -33 -42Z",
                RED.main,
                patch("M19 -42H33C34 -10 26 12 0 14C16 6 21 -14 19 -42Z", RED.dark),
                line("M-22 -18Q-20 -5 -13 1", RED.light, 5),
                patch("M-33 -33H33L32.4 -25H-32.4Z", GOLD.main),
            ),
            shape("M-35 -50H35A4.5 4.5 0 0 1 35 -41H-35A4.5 4.5 0 0 1 -35 -50Z", RED.main),
        ]
    )


def sword() -> str:
    return "".join(
        [
            shaded(
                "M0 -100Q12 -86 15 -70L13 48H-13L-15 -70Q-12 -86 0 -100Z",
                BLUE.main,
                patch("M0 -100Q12 -86 15 -70L13 48H0Z", BLUE.dark),
                line("M-6.5 -68L-5.5 34", BLUE.light, 3.5),
            ),
            shape("M-5.5 54H5.5L7 70L5 86H-5L-7 70Z", BLUE.dark),
            line("M-5 68L5 64M-5 76L5 72", BLUE.light),
            shape("M0 42Q12 48 22 42L25 52Q12 55 0 61Q-12 55 -25 52L-22 42Q-12 48 0 42Z", GOLD.main),
            mirrored(disc(23, 46, 6, GOLD.main)),
            disc(0, 91, 8.5, GOLD.main),
            dot(0, 51.5, 3.4, RED.main),
        ]
    )


def baton() -> str:
    """Draw a lopped bough: the sawn ends say wood although it is green."""
    stub = shape("M0 -8L17 -22L24 -12L0 14Z", GREEN.main) + shape("M17 -22Q25 -20 24 -12Q17 -14 17 -22Z", WOOD)
    return "".join(
        [
            place(stub, x=11, y=-30, scale=0.72),
            place(flipped(stub), x=-7, y=18, scale=0.72),
            shaded(
                "M-21 -93L24 -86C27 -72 20 -62 19 -48C14 -10 9 40 8 82L12 95Q0 102 -12 95L-8 82"
                "C-8 40 -13 0 -18 -38C-25 -50 -20 -58 -22 -68Q-25 -82 -21 -93Z",
                GREEN.main,
                patch("M11 -88L24 -86C27 -72 20 -62 19 -48C14 -10 9 40 8 82L12 95L2 98C1 40 6 -30 11 -88Z", GREEN.dark),
                line("M-15 -77L-14 -64", GREEN.light, 3.5),
            ),
            shape("M-21 -93C-18 -104 26 -97 24 -86C21 -76 -23 -83 -21 -93Z", WOOD),
            line("M-8 -91C-6 -95 12 -92 11 -88C9 -85 -8 -87 -8 -91Z", GOLD.dark, 1.5),
            outlined(place(oak_leaf(), y=28, turn=-1), width=1.5),
            shape("M-11 44H11V53H-11Z", GOLD.main),
        ]
    )


def oak_leaf() -> str:
    """Draw a leaf with its stalk at the origin, tip 96 above."""
    half = "M0 0L2 -14Q9 -20 8 -31L4 -28Q12 -37 11 -49L5 -44Q13 -55 11 -67L4 -60Q10 -80 0 -96"
    return shape(half, GOLD.main) + flipped(shape(half, GOLD.light)) + line("M0 16V-76", GOLD.dark, 1.6)


def index_coin(colour: str) -> str:
    return dot(0, 0, 23, colour) + dot(0, 0, 19.5, GOLD.main) + patch(star_path(8, 15, 6.5), colour)


def index_cup(colour: str) -> str:
    return patch(
        "M-22 -25H22C22 -6 15 3 4 6V14Q6 19 16 21V26H-16V21Q-6 19 -4 14V6C-15 3 -22 -6 -22 -25Z", colour
    ) + line("M-16 -17H16", PAPER, 2.5)


def index_sword(colour: str) -> str:
    silhouette = patch("M0 -36L7.5 -25V10H18V17H3.5V27H-3.5V17H-18V10H-7.5V-25Z", colour) + dot(0, 29, 6, colour)
    return place(silhouette, turn=36, scale=0.92)


def index_baton(colour: str) -> str:
    """Draw a baton that leans against the sword's slant, so that the two differ even when tiny."""
    silhouette = patch(
        "M-13 -28C-12 -36 14 -34 14 -26L11 -8L16 -12L19 -7L9 2L5 25L7 31Q0 35 -7 31L-5 25L-7 13L-15 6L-12 1L-8 4Z",
        colour,
    )
    return place(silhouette, line("M-8 -25Q0 -20 9 -23", PAPER, 2.5), turn=-36, scale=0.92)
