"""The guests come seven to a level, from beginner to expert, and each level is older than the last."""

from functools import partial

from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW

from ..dress import JET
from ..flesh import DARK, FAIR, OLIVE, PALE, RUDDY, TANNED
from .features import BROAD, FINE, HOOKED, NARROW, ROUND, SNUB, SQUARE, STRAIGHT, beard, chin_tuft, handlebar, moustache
from .hairstyles import (
    BALD,
    BLACK_HAIR,
    BLOND,
    BROWN,
    BUN,
    CHESTNUT,
    CROP,
    CURLY,
    FRINGE,
    GINGER,
    LONG,
    PARTED,
    PERM,
    PLAIT,
    PONYTAIL,
    RECEDING,
    SNOW,
    STEEL,
    TOUSLED,
)
from .likeness import Likeness
from .wear import (
    beret,
    drop,
    hairband,
    hoop,
    jersey,
    open_shirt,
    peaked_cap,
    pearls,
    polo_neck,
    round_glasses,
    square_glasses,
    suit,
    trilby,
)

NAVY, TEAL, WINE, PINK, CHARCOAL, FAWN = "#1f3c78", "#1d8a8a", "#7d1f30", "#e56f9a", "#44454d", "#b9976a"
ROSY, CORAL, CRIMSON, PLUM = "#dd7480", "#d4524a", "#b01e32", "#8c3040"
BLUE_EYES, GREEN_EYES = "#4a7fb5", "#4f8a4a"
_TO_A_LEVEL = 7

_CAST = {
    "nico": Likeness("#f2c230", FAIR, FINE, SNUB, TOUSLED, GINGER, (jersey, GREEN), iris=GREEN_EYES),
    "sofia": Likeness("#7fd0c0", OLIVE, FINE, SNUB, PONYTAIL, BROWN, (jersey, PINK), lipstick=ROSY),
    "leo": Likeness("#e9806a", DARK, ROUND, BROAD, CROP, BLACK_HAIR, (jersey, YELLOW), {peaked_cap: BLUE}),
    "giulia": Likeness("#8fa8ee", FAIR, ROUND, SNUB, PLAIT, BLOND, (open_shirt, RED), lipstick=ROSY, iris=BLUE_EYES),
    "mattia": Likeness("#b9dc7a", OLIVE, NARROW, STRAIGHT, CURLY, CHESTNUT, (polo_neck, NAVY), {round_glasses: JET}),
    "anna": Likeness(
        "#f6b4c8", PALE, FINE, SNUB, FRINGE, BLACK_HAIR, (jersey, TEAL), {hairband: YELLOW}, lipstick=ROSY
    ),
    "luka": Likeness("#c7a6e8", FAIR, SQUARE, STRAIGHT, PARTED, BLOND, (jersey, RED), iris=BLUE_EYES),
    "bruno": Likeness("#6db6d8", RUDDY, SQUARE, BROAD, CROP, CHESTNUT, (open_shirt, RED), whiskers=beard),
    "elena": Likeness("#e2604e", FAIR, FINE, STRAIGHT, LONG, BLOND, (polo_neck, NAVY), lipstick=CORAL, iris=GREEN_EYES),
    "nino": Likeness("#efd98c", TANNED, NARROW, HOOKED, CURLY, BLACK_HAIR, (open_shirt, TEAL), whiskers=moustache),
    "paola": Likeness(
        "#58a868",
        OLIVE,
        ROUND,
        SNUB,
        BUN,
        BROWN,
        (jersey, YELLOW),
        {square_glasses: WINE, hoop: YELLOW},
        lipstick=CORAL,
    ),
    "dario": Likeness("#f0a04b", PALE, NARROW, STRAIGHT, PARTED, BLACK_HAIR, (polo_neck, GREEN), {square_glasses: JET}),
    "ivana": Likeness(
        "#9d84d6", DARK, FINE, BROAD, PERM, BLACK_HAIR, (open_shirt, YELLOW), {hoop: YELLOW}, lipstick=PLUM
    ),
    "sandro": Likeness("#d9e4ea", OLIVE, ROUND, BROAD, BALD, BROWN, (jersey, BLUE), whiskers=chin_tuft),
    "franco": Likeness("#d8553f", OLIVE, SQUARE, HOOKED, PARTED, STEEL, (suit, NAVY)),
    "teresa": Likeness(
        "#f0cf6a", OLIVE, ROUND, STRAIGHT, BUN, BLACK_HAIR, (pearls, TEAL), {drop: RED}, lipstick=CRIMSON
    ),
    "aldo": Likeness("#74b89a", RUDDY, ROUND, BROAD, BALD, BLACK_HAIR, (open_shirt, BLUE), whiskers=handlebar),
    "silvia": Likeness(
        "#5f8fd0", FAIR, FINE, STRAIGHT, PERM, GINGER, (polo_neck, GREEN), {drop: TEAL}, lipstick=CORAL, iris=GREEN_EYES
    ),
    "marko": Likeness(
        "#e8b9a0", TANNED, SQUARE, STRAIGHT, CROP, STEEL, (polo_neck, NAVY), whiskers=beard, iris=BLUE_EYES
    ),
    "nadia": Likeness(
        "#3f9fa8", PALE, NARROW, HOOKED, FRINGE, STEEL, (jersey, WINE), {square_glasses: RED}, lipstick=CRIMSON
    ),
    "renzo": Likeness(
        "#b7c46a", FAIR, NARROW, HOOKED, CROP, BROWN, (open_shirt, WINE), {beret: NAVY}, whiskers=chin_tuft
    ),
    "cesare": Likeness(
        "#3d7f8f", OLIVE, SQUARE, HOOKED, CROP, SNOW, (suit, CHARCOAL), {trilby: FAWN}, whiskers=moustache
    ),
    "agata": Likeness(
        "#b5485d", PALE, FINE, HOOKED, PERM, SNOW, (pearls, NAVY), {drop: TEAL}, lipstick=CRIMSON, iris=BLUE_EYES
    ),
    "vito": Likeness("#d9a441", TANNED, NARROW, BROAD, RECEDING, SNOW, (polo_neck, CHARCOAL), {square_glasses: JET}),
    "olga": Likeness(
        "#5c9a5a", FAIR, ROUND, SNUB, FRINGE, SNOW, (polo_neck, PINK), {beret: WINE}, lipstick=CORAL, iris=BLUE_EYES
    ),
    "tullio": Likeness(
        "#6f78c4", RUDDY, ROUND, BROAD, BALD, SNOW, (suit, GREEN), {round_glasses: JET}, whiskers=handlebar
    ),
    "ida": Likeness(
        "#e79a62", TANNED, NARROW, STRAIGHT, PLAIT, STEEL, (pearls, CHARCOAL), {hoop: YELLOW}, lipstick=PLUM
    ),
    "remo": Likeness("#a9cfe0", DARK, SQUARE, BROAD, CURLY, SNOW, (open_shirt, FAWN), whiskers=beard),
}
GUESTS = {
    name: partial(likeness.draw, age=place // _TO_A_LEVEL, place=place)
    for place, (name, likeness) in enumerate(_CAST.items())
}
