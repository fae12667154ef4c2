"""Show a player's text as typed, never cut within a letter or an emoji, nor mixed up with the words around it."""

import unicodedata
from itertools import pairwise

from PySide6.QtCore import QTextBoundaryFinder

_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"
_ISOLATES = dict.fromkeys(map(ord, f"\u2066\u2067{_ISOLATE}{_END_OF_ISOLATE}"))
_TURNING = frozenset({"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO"})
"""These bidirectional classes can reorder their neighbours."""


def letters(text: str) -> list[str]:
    """Split the text into graphemes: a flag, a joined emoji or a letter with its accents is one."""
    if text.isascii():
        return list(text)
    finder, ends = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text), [0]
    while (end := finder.toNextBoundary()) > 0:
        ends.append(2 * end)
    units = text.encode("utf-16-le", "surrogatepass")  # Qt counts in these.
    return [units[start:end].decode("utf-16-le", "surrogatepass") for start, end in pairwise(ends)]


def first_letters(text: str, most: int) -> str:
    return text if len(text) <= most else "".join(letters(text)[:most])


def isolated(text: str) -> str:
    """Fence off right-to-left text with invisible marks, so that it does not reorder the sentence around it."""
    text = text.translate(_ISOLATES)
    is_turning = any(unicodedata.bidirectional(char) in _TURNING for char in text)
    return f"{_ISOLATE}{text}{_END_OF_ISOLATE}" if is_turning else text


def shortened(text: str, most: int) -> str:
    """Cut out the middle of a long text, because two long names usually differ at an end."""
    found = letters(text.translate(_ISOLATES))
    return text if len(found) <= most else isolated("".join([*found[: most - 4], "…", *found[-3:]]))


def in_two_lines(text: str) -> str:
    """Break a text at the space nearest to its middle, so that no word is left alone on the second line."""
    spaces = [place for place, letter in enumerate(text) if letter == " "]
    if not spaces:
        return text
    middle = min(spaces, key=lambda place: abs(2 * place - len(text)))
    return f"{text[:middle]}\n{text[middle + 1 :]}"
