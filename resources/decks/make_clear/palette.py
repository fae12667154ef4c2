"""The deck's colours."""

from typing import NamedTuple


class Tones(NamedTuple):
    dark: str
    main: str
    light: str
    tint: str


INK = "#26202b"
PAPER = "#fffdf6"
SKIN = "#fbd9b8"
BLUSH = "#f4ae94"
WOOD = "#f6dca4"

GOLD = Tones("#d98a0b", "#f9bd25", "#ffe483", "#fdf1cb")
AMBER = Tones("#ad6200", "#f7b118", "#ffd866", "#fdf1cb")
PLUM = Tones("#4e2460", "#7a3a8e", "#b784c7", "#f0e3f4")
RED = Tones("#a3151f", "#dc2b2e", "#f7756a", "#fde6df")
BLUE = Tones("#17429b", "#2a6fdb", "#93c2fa", "#e2edfa")
GREEN = Tones("#0e6435", "#23994d", "#86d077", "#e4f3da")
