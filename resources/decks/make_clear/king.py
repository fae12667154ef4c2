"""The re: a crowned king in a bell of mantle."""

from .figure import bobbed_hair, fist, ground, head, held_sign, moustache
from .palette import GOLD, INK, PAPER
from .suits import Suit
from .svg import disc, dot, line, mirrored, outlined, patch, place, shaded, shape, star_path

AXIS = 128


def king(suit: Suit) -> str:
    portrait = bobbed_hair(suit.king_hair) + head() + beard(suit.king_hair) + crown(suit)
    return "".join(
        [
            ground(suit),
            place(robe(suit), mantle(suit), sleeves(suit), ermine_cape(suit), x=AXIS),
            place(portrait, x=AXIS + 2, y=122, scale=1.12),
            fist(AXIS - 14, 268),
            held_sign(suit, 238, 204),
        ]
    )


def crown(suit: Suit) -> str:
    return "".join(
        [
            shape("M-24 -30C-28 -60 28 -60 24 -30Z", suit.tones.dark),
            shaded(
                "M-25 -22L-36 -60L-21 -43L-16 -64L-7 -43L0 -71L7 -43L16 -64L21 -43L36 -60L25 -22Z",
                GOLD.main,
                patch("M16 -64L21 -43L36 -60L25 -22H14Z", GOLD.dark),
            ),
            mirrored(disc(36, -62, 3.6, PAPER), disc(16, -66, 3.6, PAPER)),
            disc(0, -73, 4.2, PAPER),
            shape("M-28 -29Q0 -33 28 -29L26 -17Q0 -21 -26 -17Z", GOLD.light),
            *(dot(x, -24.5, 3, suit.tones.dark) for x in (-16, 0, 16)),
        ]
    )


def beard(colour: str) -> str:
    return "".join(
        [
            shape("M-22 2C-28 28 -14 48 1 58C16 48 28 28 22 2C20 14 12 22 1 22C-10 22 -20 14 -22 2Z", colour),
            line("M-12 27Q-10 38 -5 43M1 29V47M14 27Q12 38 7 43", INK, 1.1),
            outlined(moustache(colour), width=1.6),
        ]
    )


def ermine_spot(x: float, y: float) -> str:
    return patch(f"M{x} {y - 5}l3 8l-3 3l-3 -3Z", INK)


def robe(suit: Suit) -> str:
    return "".join(
        [
            mirrored(shape("M6 440H24Q28 452 38 461H5Z", suit.tones.dark)),
            shaded(
                "M-30 180H30L52 444Q0 452 -52 444Z",
                suit.trim.main,
                patch("M-9 180H9L14 448H-14Z", suit.tones.dark),
                *(place(patch(star_path(4, 8, 3.5), GOLD.light), y=y) for y in range(304, 420, 26)),
                patch("M-50 426Q0 434 50 426L52 444Q0 452 -52 444Z", suit.trim.dark),
            ),
            shape("M-34 262H34V277H-34Z", suit.tones.dark),
        ]
    )


def mantle(suit: Suit) -> str:
    return mirrored(
        shaded(
            "M20 166L52 178C72 250 76 360 91 452Q66 464 42 456C36 370 26 260 20 166Z",
            suit.tones.main,
            patch("M56 260Q62 370 66 459L78 457Q68 360 56 260Z", suit.tones.dark),
        ),
        shape("M16 200H30C38 290 48 380 57 459Q46 460 37 455C30 370 22 290 16 200Z", PAPER),
        *(ermine_spot(x, y) for x, y in ((29, 258), (33, 300), (37, 344), (41, 388), (45, 432))),
    )


def sleeves(suit: Suit) -> str:
    return "".join(
        [
            shape("M-52 196C-72 226 -78 254 -66 272Q-54 288 -28 284L-26 254L-44 248L-34 210Z", suit.tones.dark),
            shape("M-36 251L-23 254L-24 285L-38 285Z", GOLD.main),
            shape("M50 190L74 222L92 206L110 222C104 246 88 266 72 264C58 260 44 236 38 214Z", suit.tones.dark),
            shape("M87 208L96 201L114 219L107 229Z", GOLD.main),
        ]
    )


def ermine_cape(suit: Suit) -> str:
    return "".join(
        [
            shape("M-16 152C-44 156 -62 176 -65 210Q-36 232 0 230Q36 232 65 210C62 176 44 156 16 152Z", PAPER),
            mirrored(*(ermine_spot(x, y) for x, y in ((50, 200), (42, 176), (29, 213)))),
            line("M-30 164Q-26 200 0 208Q26 200 30 164", GOLD.dark, 5),
            disc(0, 212, 10, GOLD.main),
            dot(0, 212, 4.5, suit.tones.dark),
        ]
    )
