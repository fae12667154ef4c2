"""The four suit signs, centred on the origin. Coin and cup are 100 high, sword and baton 200."""

from .palette import AMBER, BLUE, GOLD, GREEN, PAPER, RED
from .svg import disc, dot, line, mirrored, patch, place, shaded, shape, star_path, tube, wheel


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
    outline = (
        "M2 -99C18 -99 25 -86 24 -70C23 -58 20 -50 19 -42L28 -48L31 -37L16 -22C13 10 9 50 8 82Q14 98 0 99"
        "Q-13 98 -8 82C-8 60 -10 44 -11 28L-24 15L-20 5L-13 9C-15 -16 -22 -46 -23 -68C-24 -86 -15 -99 2 -99Z"
    )
    return "".join(
        [
            shaded(
                outline,
                GREEN.main,
                patch(
                    "M2 -99C18 -99 25 -86 24 -70C23 -58 20 -50 19 -42L16 -22C13 10 9 50 8 82Q14 98 0 99"
                    "C3 60 3 0 9 -44C13 -70 15 -88 2 -99Z",
                    GREEN.dark,
                ),
                line("M-8 -85Q-15 -76 -13 -62M-11 -50L-9 -39", GREEN.light, 4.5),
                line("M0 -28Q-5 -18 -1 -10M1 -68V-56", GREEN.dark, 2.5),
            ),
            shape("M-11 52H11V61H-10Z", GOLD.main),
        ]
    )


def index_coin(colour: str) -> str:
    return dot(0, 0, 23, colour) + dot(0, 0, 18, GOLD.main) + patch(star_path(8, 16, 7.5), colour)


def index_cup(colour: str) -> str:
    return patch(
        "M-22 -25H22C22 -6 15 3 4 6V14Q6 19 16 21V26H-16V21Q-6 19 -4 14V6C-15 3 -22 -6 -22 -25Z", colour
    ) + line("M-16 -17H16", PAPER, 2.5)


def index_sword(colour: str) -> str:
    silhouette = patch("M0 -36L7.5 -25V10H18V17H3.5V27H-3.5V17H-18V10H-7.5V-25Z", colour) + dot(0, 29, 6, colour)
    return place(silhouette, turn=30)


def index_baton(colour: str) -> str:
    silhouette = patch(
        "M0 -33C10 -33 14 -25 12 -16L10 -8L16 -11L18 -5L8 2L4 26Q7 34 0 34Q-7 34 -4 26L-6 13L-14 7L-11 2L-7 4"
        "L-12 -16C-14 -25 -10 -33 0 -33Z",
        colour,
    )
    return place(silhouette, turn=30)
