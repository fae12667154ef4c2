"""A card face: tinted panel, picture and the two corner indices."""

from .card import CENTRE_X, CENTRE_Y, HEIGHT, WIDTH, card
from .glyphs import GLYPH_HEIGHT, GLYPH_WIDTH, RANK_GLYPHS
from .king import king
from .knave import knave
from .knight import knight
from .pips import pips
from .suits import Suit
from .svg import define, outlined, patch, place, shape, use

COURTS = {"F": knave, "C": knight, "R": king}

# The notches keep the index signs from being counted as pips.
PANEL = (
    "M86 12H278Q288 12 288 22V336Q288 346 278 346H240Q224 346 224 362V478Q224 488 214 488"
    "H22Q12 488 12 478V164Q12 154 22 154H60Q76 154 76 138V22Q76 12 86 12Z"
)
INDEX_X = 40
INDEX_GLYPH_Y = 50
INDEX_SIGN_Y = 119


def face(rank: str, suit: Suit) -> str:
    panel = outlined(shape(PANEL, suit.tones.tint), colour=suit.tones.light, width=1.5)
    return card(panel, picture(rank, suit), indices(rank, suit))


def picture(rank: str, suit: Suit) -> str:
    if rank in COURTS:
        return outlined(COURTS[rank](suit))
    if rank == "A":
        return place(outlined(suit.ace), x=CENTRE_X, y=CENTRE_Y)
    signs = pips(int(rank), use("sign"), is_long=suit.is_long)
    return define("sign", outlined(suit.sign)) + place(signs, x=CENTRE_X, y=CENTRE_Y)


def indices(rank: str, suit: Suit) -> str:
    """Draw both indices upright: nobody sits across a screen, and an inverted 6 reads as 9."""
    glyph = place(patch(RANK_GLYPHS[rank], suit.index_colour), x=-GLYPH_WIDTH / 2, y=-GLYPH_HEIGHT / 2)
    return "".join(
        place(mark, x=INDEX_X, y=y) + place(mark, x=WIDTH - INDEX_X, y=HEIGHT - y)
        for mark, y in ((glyph, INDEX_GLYPH_Y), (suit.index_sign, INDEX_SIGN_Y))
    )
