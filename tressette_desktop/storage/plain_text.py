"""Typed text is kept as typed, except for characters that cannot stand on one line."""

import unicodedata

# Controls, halves of surrogate pairs, and line and paragraph breaks.
_UNFIT = frozenset({"Cc", "Cs", "Zl", "Zp"})


def one_line(text: str, filler: str = " ") -> str:
    """Replace controls and line breaks. Unlike `str.isprintable`, this allows joiners and the newest emoji."""
    return "".join(filler if unicodedata.category(char) in _UNFIT else char for char in text)
