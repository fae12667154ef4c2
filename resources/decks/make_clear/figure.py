"""Parts that the three courts share. Heads are centred on the origin."""

from .palette import BLUSH, INK, PAPER, RED, SKIN
from .suits import Suit
from .svg import dot, line, mirrored, patch, place, shaded, shape

SKIN_LINE = "#a8623f"


def head() -> str:
    """Draw a head that looks a little to the right, towards the suit sign."""
    return "".join(
        [
            shape("M-9 18V40H9V18Z", BLUSH),
            shape("M-22 -22H22V2C22 18 12 28 1 28C-11 28 -22 18 -22 2Z", SKIN),
            place(
                mirrored(
                    dot(12.5, 9, 4.2, BLUSH),
                    patch("M4.5 -2Q10 -7 15.5 -2Q10 2.5 4.5 -2Z", PAPER),
                    line("M4.5 -2.5Q10 -7 15.5 -2.5", INK, 1.7),
                    line("M4.5 -10Q10 -13 16 -9.5", INK, 1.6),
                ),
                dot(-9, -2, 2.7, INK),
                dot(11, -2, 2.7, INK),
                line("M1.5 -3L4.5 8L-1 10", SKIN_LINE, 1.6),
                patch("M-6.5 15.5Q0 16.5 6.5 15.5Q0 23 -6.5 15.5Z", RED.dark),
                x=1,
            ),
        ]
    )


def bobbed_hair(colour: str) -> str:
    return shape("M-24 -24C-34 -10 -28 4 -35 16C-38 30 -20 32 -12 26H12C20 32 38 30 35 16C28 4 34 -10 24 -24Z", colour)


def moustache(colour: str) -> str:
    return place(mirrored(shape("M0 11C6 8 10 14 19 11C16 21 5 19 0 15Z", colour)), x=1.5)


def fist(x: float, y: float) -> str:
    outline = "M-9 -7Q-8 -11 -3 -11H6Q11 -11 11 -6V6Q11 11 5 11H-3Q-12 9 -11 0Z"
    return place(shape(outline, SKIN), line("M2 -5H10M2 0H10M2 5H10", SKIN_LINE, 1.3), x=x, y=y)


def held_sign(suit: Suit, x: float, y: float) -> str:
    """Draw the suit sign, rising from a hand at the given point."""
    if suit.is_long:
        return place(suit.sign, x=x, y=y - 65, scale=0.9) + fist(x, y)
    palm = shape("M-15 6L-19 -8Q-18 -16 -12 -12L-7 -5L20 -11Q28 -9 23 -3C16 6 8 11 -3 15Z", SKIN)
    fingers = line("M6 0L21 -5M6 5L16 1", SKIN_LINE, 1.3)
    return place(suit.sign, x=x + 3, y=y - 49, scale=0.82) + place(palm, fingers, x=x, y=y)


def ground(suit: Suit) -> str:
    """Draw the strip of their suit's colour on which Neapolitan courts stand."""
    return shaded("M28 462H212V474H28Z", suit.tones.main, patch("M28 469H212V474H28Z", suit.tones.dark))
