"""The four showpiece aces, centred on the origin."""

from . import signs
from .palette import AMBER, BLUE, BLUSH, GOLD, GREEN, INK, RED, Tones
from .svg import disc, dot, flipped, line, mirrored, outlined, patch, place, shaded, shape, star_path, tube, wheel


def leaf(tones: Tones) -> str:
    """Draw a leaf with its stalk at the origin, tip 40 above."""
    return shaded(
        "M0 0C-14 -10 -11 -28 0 -40C11 -28 14 -10 0 0Z", tones.light, patch("M0 0V-40C11 -28 14 -10 0 0Z", tones.main)
    )


def laurel(tones: Tones) -> str:
    """Draw a branch that starts at the origin and curls up to the right."""
    nodes = ((88, -110, 0), (84, -82, 14), (73, -56, 29), (56, -33, 44), (33, -15, 58))
    pair = place(leaf(tones), turn=-32, scale=0.85) + place(leaf(tones), turn=32, scale=0.85)
    return "".join(
        [
            line("M-12 6C50 -16 86 -56 88 -122", INK, 3),
            place(leaf(tones), x=88, y=-120, turn=-3),
            *(place(pair, x=x, y=y, turn=turn) for x, y, turn in nodes),
        ]
    )


def crown() -> str:
    return "".join(
        [
            shaded(
                "M-42 12L-54 -30L-34 -14L-26 -38L-12 -16L0 -44L12 -16L26 -38L34 -14L54 -30L42 12Z",
                GOLD.main,
                patch("M26 -38L34 -14L54 -30L42 12H24Z", GOLD.dark),
            ),
            mirrored(disc(54, -32, 4.5, RED.main), disc(26, -40, 4.5, RED.main)),
            disc(0, -46, 5, RED.main),
            shape("M-45 4Q0 12 45 4L43 19Q0 27 -43 19Z", GOLD.light),
            dot(0, 15.5, 4, RED.main),
            mirrored(dot(17, 15, 3, BLUE.main), dot(33, 13, 3, RED.main)),
        ]
    )


def palmette() -> str:
    """Draw a fan of leaves between two scrolls, growing up from the origin."""
    return "".join(
        [
            mirrored(
                tube("M4 -4C20 -34 58 -40 60 -16C60 -4 44 -4 45 -16", GOLD.main, 5),
                outlined(place(leaf(AMBER), y=-8, turn=30, scale=1.8), width=1.4),
            ),
            outlined(place(leaf(GOLD), y=-4, scale=2.4), width=1.1),
            disc(0, -12, 12, RED.main),
            dot(-4, -16, 3.5, RED.light),
        ]
    )


def sun_face() -> str:
    return "".join(
        [
            shaded(
                "M0 -47A47 47 0 0 1 0 47A47 47 0 0 1 0 -47Z",
                GOLD.light,
                patch("M20 -42.5A47 47 0 0 1 -20 42.5C30 42 52 0 20 -42.5Z", GOLD.main),
            ),
            mirrored(
                dot(26, 11, 8, BLUSH),
                line("M9 -6Q18 -15 28 -6", INK, 3),
                dot(18, -6, 4.4, INK),
                line("M31 -17Q18 -28 7 -17", AMBER.dark, 3),
            ),
            line("M-4 -10L-7 10Q0 15 7 10", AMBER.dark, 2.6),
            patch("M-14 22Q-5 19 0 21Q5 19 14 22Q0 38 -14 22Z", RED.main),
            line("M-15 22Q0 28 15 22", RED.dark),
        ]
    )


def ace_of_coins() -> str:
    straight_ray = shaded("M-11 -44L0 -92L11 -44Z", GOLD.light, patch("M0 -44V-92L11 -44Z", GOLD.main))
    flame_ray = shape("M-8 -44C-12 -60 2 -66 -1 -86C12 -70 4 -60 9 -44Z", GOLD.main)
    return "".join(
        [
            wheel(2, place(palmette(), y=-112)),
            disc(0, 0, 116, GOLD.main),
            line("M-99 -36A105 105 0 0 1 36 -99", GOLD.light, 15),
            line("M99 36A105 105 0 0 1 -36 99", AMBER.main, 15),
            wheel(28, dot(0, -105, 3.8, AMBER.dark)),
            disc(0, 0, 95, AMBER.dark),
            outlined(place(wheel(8, flame_ray), turn=22.5), wheel(8, straight_ray), width=1.8),
            sun_face(),
        ]
    )


def ace_of_cups() -> str:
    gadroons = "M0 8V78M-30 8Q-28 52 -10 76M30 8Q28 52 10 76M-57 8Q-52 50 -22 72M57 8Q52 50 22 72"
    return "".join(
        [
            mirrored(tube("M72 -52C92 -88 126 -70 118 -36C112 -10 84 4 88 28C91 44 110 42 108 28", GOLD.main, 8)),
            shaded(
                "M-13 76V124C-16 150 -36 160 -54 168H54C36 160 16 150 13 124V76Z",
                RED.main,
                patch("M3 76V124Q8 156 26 168H54C36 160 16 150 13 124V76Z", RED.dark),
            ),
            shaded(
                "M-54 166H54Q63 170 63 186H-63Q-63 170 -54 166Z",
                GOLD.main,
                patch("M30 166H54Q63 170 63 186H34Z", GOLD.dark),
            ),
            shape("M-16 98H16A10 10 0 0 1 16 118H-16A10 10 0 0 1 -16 98Z", GOLD.main),
            dot(0, 108, 5, RED.main),
            shaded(
                "M-80 -64H80C86 20 62 80 0 86C-62 80 -86 20 -80 -64Z",
                RED.main,
                patch("M52 -64H80C86 20 62 80 0 86C44 66 58 10 52 -64Z", RED.dark),
                line(gadroons, RED.dark, 3),
                line("M-44 22Q-41 40 -34 51M-15 24L-13 48", RED.light, 6),
            ),
            shaded(
                "M-82 -40H82Q82 -14 78 6H-78Q-82 -14 -82 -40Z",
                GOLD.main,
                patch("M54 -40H82Q82 -14 78 6H51Z", GOLD.dark),
            ),
            mirrored(shape("M42 -29L51 -17L42 -5L33 -17Z", RED.main), dot(66, -17, 4, RED.dark)),
            disc(0, -17, 24, RED.dark),
            place(patch(star_path(8, 20, 9), GOLD.light), y=-17),
            shaded(
                "M-72 -72C-66 -116 -22 -112 -10 -146H10C22 -112 66 -116 72 -72Z",
                RED.main,
                patch("M3 -146H10C22 -112 66 -116 72 -72H46C42 -108 12 -112 3 -146Z", RED.dark),
                line("M-50 -86Q-42 -101 -26 -109", RED.light, 6),
            ),
            shape("M-82 -76H82A7 7 0 0 1 82 -62H-82A7 7 0 0 1 -82 -76Z", GOLD.main),
            place(mirrored(place(leaf(GOLD), turn=52, scale=0.8)), place(leaf(GOLD), scale=1.2), y=-152),
            shape("M-15 -154H15A5 5 0 0 1 15 -144H-15A5 5 0 0 1 -15 -154Z", GOLD.main),
        ]
    )


def ace_of_swords() -> str:
    return "".join(
        [
            place(mirrored(laurel(BLUE)), y=86, scale=1.02),
            place(outlined(signs.sword(), width=1.4), scale=2.12),
            place(crown(), y=-92, scale=1.05),
        ]
    )


def ace_of_batons() -> str:
    shoot = "".join(
        [
            line("M0 0Q30 -8 48 -50", INK, 3),
            place(leaf(GREEN), x=47, y=-48, turn=20, scale=1.15),
            place(leaf(GOLD), x=38, y=-31, turn=-22),
            place(leaf(GREEN), x=36, y=-28, turn=78, scale=1.05),
            place(leaf(GOLD), x=18, y=-9, turn=106, scale=0.9),
        ]
    )
    ribbon_tail = shape("M8 0C34 -16 48 22 78 4L72 20L86 30C52 46 36 8 8 18Z", RED.dark)
    club = "".join(
        [
            place(shoot, x=46, y=-80, scale=0.85),
            place(flipped(shoot), x=-40, y=18),
            place(shoot, x=20, y=50),
            place(mirrored(ribbon_tail), y=94, scale=0.85),
            place(outlined(signs.baton(), width=1.4), scale=2.1),
            shape("M-24 90Q0 95 24 90V113Q0 118 -24 113Z", RED.main),
        ]
    )
    return place(club, turn=5)
