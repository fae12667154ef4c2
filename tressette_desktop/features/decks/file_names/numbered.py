"""This module reads decks whose file names give only an order. Its assignments are never certain."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from pathlib import PurePosixPath

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.file_names.assignment import SUIT_LENGTHS, Assignment, cards_in_rows
from tressette_desktop.features.decks.file_names.named import grouped
from tressette_desktop.features.decks.file_names.words import (
    Words,
    back_words,
    stem_of,
    suit_meant,
    value_meant,
    words_in,
)
from tressette_desktop.rules.cards import PACK, Suit

_MIN_FILES = 20
_PACK_SIZES = (40, 41, 48, 52)
_COUNTER = re.compile(r"(?P<base>.*?)[\s_.#~(\[-]*(?<!\d)(?P<number>\d{1,6})[)\]]?")
_COPY = re.compile(r"[\s_(-]+(?:copy|copia|kopi|kopija)$")


def numbered_assignments(paths: list[PurePosixPath]) -> list[Assignment]:
    """Look for families of files, from the closest likeness to the loosest."""
    searches: tuple[
        tuple[Callable[[PurePosixPath], Hashable], Callable[[list[PurePosixPath]], list[Assignment]]], ...
    ] = (
        (lambda path: (path.parent, _pattern(path), path.suffix.lower()), _whole_sequence),
        (lambda path: (path.parent, _pattern(path)), _sequence),
        (lambda path: (path.parent, len(_words(path))), _table_of_words),
        (lambda path: (path.parent.parent, len(_words(path))), _table_of_words),
        (lambda path: path.parent, _in_order_of_name),
        (lambda path: path.parent.parent, _in_order_of_name),
    )
    renamed = _with_first_numbered(paths)
    assignments: list[Assignment] = []
    paths = sorted(renamed)
    for likeness, search in searches:
        for family in grouped(paths, likeness):
            if len(family) >= _MIN_FILES and (found := search(family)):
                assignments += found
                paths = sorted(set(paths) - set(family))
    return [
        replace(
            assignment,
            faces={card: renamed[path] for card, path in assignment.faces.items()},
            back=assignment.back and renamed[assignment.back],
        )
        for assignment in assignments
    ]


def _with_first_numbered(paths: list[PurePosixPath]) -> dict[PurePosixPath, PurePosixPath]:
    """Map the name that each file would have in a plain sequence to the name that it has.

    Scanners and file managers number a name only once it is taken: Scan, Scan 1; Image, Image (2).
    """
    renamed = {path: path for path in paths}
    by_stem = {(path.parent, stem_of(path).casefold(), path.suffix.lower()): path for path in paths}
    counted = [(path, match) for path in paths if (match := _COUNTER.fullmatch(stem_of(path)))]
    for sequence in grouped(counted, lambda each: (each[0].parent, each[1]["base"].casefold(), each[0].suffix.lower())):
        path, match = min(sequence, key=lambda each: int(each[1]["number"]))
        number, base = int(match["number"]), match["base"].casefold()
        if len(sequence) < _MIN_FILES:
            continue
        # Image, Image copy, Image copy 2: two names come before the first number.
        for stem in dict.fromkeys((base, _COPY.sub("", base))):
            if number and (first := by_stem.get((path.parent, stem, path.suffix.lower()))):
                number -= 1
                name = f"{path.name[: match.start('number')]}{number}{path.name[match.end('number') :]}"
                if first in renamed and path.with_name(name) not in renamed:
                    renamed[path.with_name(name)] = renamed.pop(first)
    return renamed


def _pattern(path: PurePosixPath) -> str:
    return re.sub(r"\d+", "0", stem_of(path).casefold())


def _words(path: PurePosixPath) -> Words:
    return words_in(f"{path.parent.name} {stem_of(path)}")


def _natural(word: str) -> tuple[bool, int, str]:
    """Return a sort key that puts numbers by value first, then the courts, then any other word."""
    value = value_meant(word)
    return value is None or value < 0, value or 0, word


def _whole_sequence(family: list[PurePosixPath]) -> list[Assignment]:
    return _sequence(family) if len(family) >= len(PACK) else []


def _sequence(family: list[PurePosixPath]) -> list[Assignment]:
    """Assign files whose names differ only in their numbers."""
    if back_words(stem_of(family[0])):
        return []
    columns = zip(*(re.findall(r"\d{1,20}", stem_of(path)) for path in family), strict=False)
    varying = [column for column in columns if len(set(column)) > 1]
    if len(varying) != 1:
        return _table_of_words(family)
    numbers = dict(zip(family, varying[0], strict=True))
    slots = _slots({int(number): path for path, number in numbers.items()})
    if None in slots or len(slots) != max(map(int, varying[0])) - min(map(int, varying[0])) + 1:
        # Numbers with gaps may be a suit's digit glued to a rank's.
        for cut in (-1, 1, -2):
            glued: dict[PurePosixPath, Words] = {path: (each[:cut], each[cut:]) for path, each in numbers.items()}
            if (found := _table(glued)) and len(found[0].faces) >= min(len(family), len(PACK)):
                return found
    return _runs(slots)


def _slots(paths: dict[int, PurePosixPath]) -> list[PurePosixPath | None]:
    """Return the files in order, with None wherever a number seems to be missing from the pack."""
    low, high = min(paths), max(paths)
    if high - low + 1 in _PACK_SIZES:
        numbers: Sequence[int] = range(low, high + 1)
    elif high - low < len(PACK):
        start = min(low, 1) if high <= len(PACK) else low
        numbers = range(start, start + len(PACK))
    else:
        numbers = sorted(paths)
    return [paths.get(number) for number in numbers] + [None] * (len(PACK) - len(numbers))


def _in_order_of_name(family: list[PurePosixPath]) -> list[Assignment]:
    faces = [path for path in family if not back_words(stem_of(path))]
    if len(faces) not in _PACK_SIZES:
        return []
    return _runs(sorted(faces, key=lambda path: [_natural(word) for word in _words(path)]))


def _runs(slots: Sequence[PurePosixPath | None]) -> list[Assignment]:
    length = max(each for each in SUIT_LENGTHS if 4 * each <= len(slots))
    assignments = []
    for faces, back, where in _without_back(slots, 4 * length):
        by_suit = [faces[start : start + length] for start in range(0, len(faces), length)]
        by_rank = [faces[start::4] for start in range(4)]
        for rows, order in ((by_suit, tr("suit by suit")), (by_rank, tr("rank by rank"))):
            assignments.append(Assignment(cards_in_rows(rows), False, back, f"{order}, {where}" if where else order))
    return assignments


def _without_back(
    slots: Sequence[PurePosixPath | None], size: int
) -> Iterator[tuple[Sequence[PurePosixPath | None], PurePosixPath | None, str]]:
    if len(slots) == size:
        yield slots, None, ""
    else:
        yield slots[1 : size + 1], slots[0], tr("back first")
        yield slots[:size], slots[-1], tr("back last")


def _table_of_words(family: list[PurePosixPath]) -> list[Assignment]:
    return _table({path: _words(path) for path in family})


def _table(names: dict[PurePosixPath, Words]) -> list[Assignment]:
    """Assign files in whose names one word takes four values and another takes one for each rank."""
    columns = [Counter(column) for column in zip(*names.values(), strict=False)]
    for suit_place, rank_place in permutations(range(len(columns)), 2):
        suits = sorted((word for word, count in columns[suit_place].items() if count >= 7), key=_natural)
        ranks = sorted((word for word, count in columns[rank_place].items() if count >= 2), key=_natural)
        if len(suits) == 4 and len(ranks) in SUIT_LENGTHS:
            cells = {(words[suit_place], words[rank_place]): path for path, words in names.items()}
            return [
                Assignment(cards_in_rows([cells.get((suit, rank)) for rank in ranks] for suit in _placed(suits)), False)
            ]
    return []


def _placed(words: list[str]) -> list[str]:
    """Order the suit words: a known one gets its suit's row, and others fill the rest. A lone letter is unknown."""
    known = {suit_meant(word): word for word in words if len(word) > 1 and suit_meant(word) is not None}
    others = (word for word in words if word not in known.values())
    return [known.get(suit) or next(others) for suit in Suit]
