"""Text that a player typed: kept as typed, but for what cannot stand on one line."""

import unicodedata

# Controls, halves of surrogate pairs, and line and paragraph breaks.
_UNFIT = frozenset({"Cc", "Cs", "Zl", "Zp"})


def one_line(text: str, filler: str = " ") -> str:
    """Unlike `str.isprintable`, this spares no-break spaces, joiners, direction marks and emoji newer than Python."""
    return "".join(filler if unicodedata.category(char) in _UNFIT else char for char in text)
