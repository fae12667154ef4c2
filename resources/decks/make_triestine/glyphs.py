"""Our serif capitals and digits. Each is 100 high, from y = 0 at the top to the baseline, and begins near x = 0."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Glyph:
    """A glyph holds the strokes of one character. Every field may hold several, separated by "|"."""

    thick: str = ""
    """These are straight downstrokes, as their two ends."""
    thin: str = ""
    swelling: str = ""
    """These are curves that are thick where they run downwards and thin where they run across."""
    serifs: str = ""
    """Each point is the middle of each bracketed foot (y = 100) or head (y = 0)."""
    solids: str = ""
    """These are closed outlines: the beaks of arms, tails, and the spines that no pen makes well."""
    balls: str = ""
    """These are the centres of round terminals."""


_BOWL = "80,24 69,8 49,2.5 30,7.5 15,24 10,50 15,76 30,92.5 49,97.5"
_BOWL_BEAK = "76,12! 81,1! 86,1! 86,37! 80,37! 73,18"
_RING = "56,3 48,2.5 30,7.5 15,24 10,50 15,76 30,92.5 48,97.5 66,92.5 81,76 86,50 81,24 66,7.5 48,2.5 40,3"
_TOP_ARM = "46,7! 46,0! 76,0! 76,31! 70,31! 62,13"
_MIDDLE_ARM = "42,46! 49,41 52,31! 57,31! 57,67! 52,67! 49,57 42,52!"
_FOOT_ARM = "44,93! 44,100! 78,100! 79,65! 73,65! 63,87"

GLYPHS = {
    "A": Glyph("48,0 79,100", "43,2 12,98|23,67 66,67", serifs="10,100|78,100"),
    "B": Glyph(
        "20,0 20,100",
        swelling="18,4 44,4 62,10 67,25 61,41 44,47 22,47|22,47 46,47 66,55 72,72 66,89 46,96 18,96",
        serifs="20,0|20,100",
    ),
    "C": Glyph(swelling=_BOWL, thin="46,97.5 69,91 85,69", solids=_BOWL_BEAK),
    "D": Glyph("20,0 20,100", swelling="18,4 44,4 72,17 82,50 72,83 44,96 18,96", serifs="20,0|20,100"),
    "E": Glyph(
        "20,0 20,100",
        "20,4 70,4|20,49 54,49|20,96 70,96",
        serifs="20,0|20,100",
        solids=f"{_TOP_ARM}|{_MIDDLE_ARM}|{_FOOT_ARM}",
    ),
    "F": Glyph("20,0 20,100", "20,4 70,4|20,49 54,49", serifs="20,0|20,100", solids=f"{_TOP_ARM}|{_MIDDLE_ARM}"),
    "G": Glyph("77,58 77,91", "46,97.5 66,95 85,87|56,58 97,58", _BOWL, solids=_BOWL_BEAK),
    "H": Glyph("20,0 20,100|76,0 76,100", "20,49 76,49", serifs="20,0|20,100|76,0|76,100"),
    "I": Glyph("20,0 20,100", serifs="20,0|20,100"),
    "L": Glyph("20,0 20,100", "20,96 70,96", serifs="20,0|20,100", solids=_FOOT_ARM),
    "M": Glyph("23,0 54,100|96,0 96,100", "16,0 16,100|57,98 89,2|0,3.5 24,3.5", serifs="16,100|96,0|96,100"),
    "N": Glyph("21,0 75,100", "16,0 16,100|81,0 81,100|0,3.5 24,3.5", serifs="16,100|80,0"),
    "O": Glyph(swelling=_RING),
    "P": Glyph("20,0 20,100", swelling="18,4 45,4 64,11 70,29 64,48 45,56 22,56", serifs="20,0|20,100"),
    "R": Glyph(
        "20,0 20,100|47,52 74,100",
        "72,96.5 93,96.5",
        "18,4 44,4 62,10 68,27 62,44 44,51 22,51",
        serifs="20,0|20,100",
    ),
    "S": Glyph(
        solids="58,8! 62,0! 67,0! 67,33! 61,33! 52,13 35,6 21,11 18,22 28,33 52,43 68,56 72,73 62,94 39,102 13,93! "
        "8,100! 3,100! 3,64! 9,64! 19,86 38,94 53,89 57,78 47,66 23,56 7,43 3,27 12,6 34,-2"
    ),
    "T": Glyph(
        "43,0 43,100",
        "4,4 82,4",
        serifs="43,100",
        solids="0,0! 26,0! 26,7! 13,14 6,35! 0,35!|86,0! 60,0! 60,7! 73,14 80,35! 86,35!",
    ),
    "U": Glyph(
        serifs="20,0|78,0",
        solids="9.5,0! 30.5,0! 30.5,62! 35,85 52,92 69,84 74,62! 74,0! 82.5,0! 82.5,62! 74,92 47,102 18,92 9.5,62!",
    ),
    "V": Glyph("18,0 48,100", "52,98 83,2", serifs="19,0|84,0"),
    "1": Glyph("28,0 28,100", "2,96 54,96", serifs="28,100", solids="24,0! 24,22! 1,26! 1,18! 13,12"),
    "2": Glyph(
        solids="2,26! 10,6 33,-2 57,6 65,26 54,50 31,67 17,81! 48,81! 57,77 60,67! 66,67! 63,100! 1,100! 3,86 16,66 "
        "35,47 43,27 40,12 29,6 16,11 11,26!",
        balls="13,27",
    ),
    "3": Glyph(
        swelling="7,19 14,7 31,2.5 47,8 52,24 45,40 22,47|22,47 36,47 51,55 56,72 49,91 30,97.5 12,92 5,79",
        balls="13,22|11,76",
    ),
    "4": Glyph("48,0 48,100", "42,2 4,69|1,70 71,70|1,68 71,68", serifs="48,100"),
    "5": Glyph(
        thin="13,2 9,53",
        swelling="9,51 20,41 34,38 50,46 56,67 49,90 29,97.5 12,92 5,79",
        solids="9,0! 36,2 60,-1! 53,15 35,20 9,17!",
        balls="11,76",
    ),
    "6": Glyph(
        swelling="57,18 50,6 37,2.5 18,14 10,53 16,87 34,97.5 51,90 57,68 51,47 37,41 23,46 13,62", balls="52,20"
    ),
    "7": Glyph(solids="2,0! 65,0! 65,9! 46,46 39,75 39,100! 16,100! 21,72 36,43 52,19! 19,19 11,23 8,34! 2,34!"),
}
