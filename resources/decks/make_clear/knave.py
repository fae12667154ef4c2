"""The fante: a slim page on foot."""

from .figure import bobbed_hair, fist, ground, head, held_sign
from .palette import GOLD, PAPER
from .suits import Suit
from .svg import disc, dot, flipped, line, mirrored, patch, place, shaded, shape

AXIS = 136


def knave(suit: Suit) -> str:
    portrait = bobbed_hair(suit.hair) + head() + cap(suit)
    return "".join(
        [
            ground(suit),
            place(legs(suit), arms(suit), doublet(suit), x=AXIS),
            place(portrait, x=AXIS, y=112, scale=1.08),
            place(collar(), fist(-33, 250), x=AXIS),
            held_sign(suit, 234, 188),
        ]
    )


def cap(suit: Suit) -> str:
    return "".join(
        [
            shape(
                "M-6 -36C-14 -66 16 -84 48 -72C40 -70 38 -66 40 -62C32 -62 28 -58 29 -53C18 -52 10 -46 6 -36Z", PAPER
            ),
            line("M0 -40C2 -58 16 -69 34 -71", suit.tones.main),
            shaded(
                "M-24 -16C-48 -20 -40 -44 -6 -47C24 -50 44 -34 24 -20Z",
                suit.tones.main,
                patch("M8 -47C30 -46 40 -32 24 -20H12Q26 -34 8 -47Z", suit.tones.dark),
            ),
            shape("M-26 -22Q0 -32 26 -25L25 -17Q0 -23 -25 -13Z", suit.trim.main),
            disc(0, -26, 4.5, PAPER),
        ]
    )


def legs(suit: Suit) -> str:
    hose = "M6 322H33C33 344 29 356 28 366C33 388 25 416 22 446H11C11 420 7 392 11 368C9 354 6 340 6 322Z"
    return "".join(
        [
            shape(hose, suit.tones.main),
            flipped(shape(hose, PAPER)),
            mirrored(
                shape("M10 362H29V370H10Z", suit.trim.main),
                shape("M10 440Q16 446 23 440C28 450 42 452 48 461H9Z", suit.tones.dark),
                shaded(
                    "M0 270H32C48 292 46 318 34 330H5Q-1 318 0 270Z",
                    suit.tones.dark,
                    line("M12 284V324M26 282Q34 304 27 324", suit.trim.main, 5),
                ),
            ),
        ]
    )


def arms(suit: Suit) -> str:
    return "".join(
        [
            shape("M-38 172L-72 208Q-77 215 -71 222L-42 255L-31 242L-53 214L-28 192Z", suit.tones.dark),
            shape("M36 172L66 206L83 192L96 203L72 229Q65 235 58 229L26 196Z", suit.tones.dark),
            shape("M79 193L87 187L100 201L93 208Z", PAPER),
            mirrored(
                shaded(
                    "M24 158C44 152 62 170 58 188Q50 202 34 200Z",
                    suit.trim.main,
                    line("M34 163Q48 170 53 187M31 175Q40 182 42 196", suit.tones.main, 4),
                )
            ),
        ]
    )


def doublet(suit: Suit) -> str:
    return "".join(
        [
            shaded(
                "M-10 150L-31 159C-36 190 -28 220 -23 248L-39 282Q0 296 39 282L23 248C28 220 36 190 31 159L10 150Z",
                suit.tones.main,
                patch("M20 155L31 159C36 190 28 220 23 248L39 282L24 287L13 248Q24 196 20 155Z", suit.tones.dark),
                patch("M-6 160H6V289H-6Z", suit.trim.main),
                *(dot(0, y, 2.6, suit.tones.dark) for y in range(186, 240, 15)),
            ),
            shape("M-24 242H24L26 254H-26Z", suit.tones.dark),
            shape("M-7 240H7V256H-7Z", GOLD.light),
        ]
    )


def collar() -> str:
    return mirrored(shape("M0 158L10 147L27 156L15 174Z", PAPER))
