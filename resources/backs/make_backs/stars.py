"""Sun, moons and stars in gold on night blue."""

from resources.decks.make_clear.svg import define, dot, line, patch, place, star_path, use, wheel

from .field import back, quartered, rule

NIGHT = "#141f4d"
DUSK = "#1e2f6b"
TWILIGHT = "#4560ad"
GOLD = "#e6b84c"
PALE_GOLD = "#fbe7a6"

# Position and radius, in the upper right quarter.
STARS = ((92, -192, 18), (62, -146, 11), (98, -104, 14), (50, -204, 7), (104, -146, 6), (38, -116, 6))
SPECKS = ((26, -210), (66, -176), (82, -126), (108, -68), (68, -102), (44, -166), (110, -170))


def stars() -> str:
    return back(
        NIGHT,
        rule(10, GOLD, 3.5),
        rule(17, TWILIGHT, 1.5),
        define("sky", sky()),
        quartered(use("sky")),
        wheel(2, moon()),
        dial(),
        sun(),
    )


def sky() -> str:
    return "".join(
        [
            *(place(patch(star_path(8, radius, 0.45 * radius), GOLD), x=x, y=y) for x, y, radius in STARS),
            *(dot(x, y, 2, PALE_GOLD) for x, y in SPECKS),
        ]
    )


def moon() -> str:
    crescent = patch("M-25 -16.6A30 30 0 1 0 25 -16.6A25.5 25.5 0 1 1 -25 -16.6Z", PALE_GOLD)
    return place(dot(0, 0, 30, DUSK), crescent, y=-168)


def dial() -> str:
    return "".join(
        [
            dot(0, 0, 104, GOLD),
            dot(0, 0, 101, NIGHT),
            wheel(12, place(patch(star_path(4, 7.5, 3), PALE_GOLD), y=-91)),
            place(wheel(12, line("M0 -98V-84", TWILIGHT, 2.5)), turn=15),
            dot(0, 0, 82, GOLD),
            dot(0, 0, 80, DUSK),
        ]
    )


def sun() -> str:
    ray = patch("M0 -77L-10 -26H10Z", GOLD) + patch("M0 -77L-10 -26H0Z", PALE_GOLD)
    flame = patch("M-6 -30C-11 -46 3 -52 -1 -70C11 -54 2 -46 7 -30Z", GOLD)
    return "".join(
        [
            place(wheel(8, flame), turn=22.5),
            wheel(8, ray),
            dot(0, 0, 32, NIGHT),
            dot(0, 0, 28.5, GOLD),
            patch(star_path(8, 24, 11), NIGHT),
            dot(0, 0, 6, PALE_GOLD),
        ]
    )
