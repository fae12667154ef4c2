"""What sets each suit apart: its sign, its colours and the look of its court."""

from dataclasses import dataclass

from . import aces, signs
from .palette import AMBER, BLUE, GOLD, GREEN, PLUM, RED, Tones


@dataclass(frozen=True)
class Suit:
    letter: str
    tones: Tones
    index_colour: str
    sign: str
    index_sign: str
    is_long: bool
    ace: str
    trim: Tones
    hair: str
    king_hair: str
    horse_coat: str
    horse_shade: str
    horse_mane: str


SUITS = (
    Suit(
        letter="d",
        tones=AMBER,
        index_colour=AMBER.dark,
        sign=signs.coin(),
        index_sign=signs.index_coin(AMBER.dark),
        is_long=False,
        ace=aces.ace_of_coins(),
        trim=PLUM,
        hair="#55301c",
        king_hair="#e6e4e8",
        horse_coat="#ffffff",
        horse_shade="#d9d2c8",
        horse_mane="#86421c",
    ),
    Suit(
        letter="c",
        tones=RED,
        index_colour="#c81e27",
        sign=signs.cup(),
        index_sign=signs.index_cup("#c81e27"),
        is_long=False,
        ace=aces.ace_of_cups(),
        trim=GOLD,
        hair="#a8602a",
        king_hair="#b5b1bd",
        horse_coat="#c9ccd6",
        horse_shade="#989dae",
        horse_mane="#494456",
    ),
    Suit(
        letter="s",
        tones=BLUE,
        index_colour="#1a4fb8",
        sign=signs.sword(),
        index_sign=signs.index_sword("#1a4fb8"),
        is_long=True,
        ace=aces.ace_of_swords(),
        trim=GOLD,
        hair="#433a4a",
        king_hair="#5d5368",
        horse_coat="#ffffff",
        horse_shade="#c5cedd",
        horse_mane="#77849e",
    ),
    Suit(
        letter="b",
        tones=GREEN,
        index_colour="#12733b",
        sign=signs.baton(),
        index_sign=signs.index_baton("#12733b"),
        is_long=True,
        ace=aces.ace_of_batons(),
        trim=GOLD,
        hair="#c1702b",
        king_hair="#b4672c",
        horse_coat="#d69a5e",
        horse_shade="#ad703c",
        horse_mane="#55301c",
    ),
)
