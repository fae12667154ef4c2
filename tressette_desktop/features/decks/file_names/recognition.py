"""The decks among some image files are recognised from the files' names."""

from collections import Counter
from dataclasses import replace
from pathlib import PurePosixPath

from tressette_desktop.features.decks.file_names.assignment import Assignment
from tressette_desktop.features.decks.file_names.named import named_assignment, separate_decks
from tressette_desktop.features.decks.file_names.numbered import numbered_assignments
from tressette_desktop.features.decks.file_names.readings import HIGHEST_VALUE, Reading, read_names
from tressette_desktop.features.decks.file_names.words import back_words, stem_of, suit_meant, value_meant, words_in
from tressette_desktop.rules.cards import Suit

_MIN_CARDS = 4
"""Fewer files are taken for strays whose names happen to read as cards."""
_MOST_OF_A_DECK = 31
"""This is more than three suits. With fewer cards, the fourth suit may have a name that we do not know."""
_MOST_OF_A_SUIT = 6


def recognise(paths: list[PurePosixPath]) -> list[Assignment]:
    """Return every assignment found, the one with the most cards first."""
    assignments, explained = [], set()
    for readings in separate_decks(_read_with_guesses(paths)):
        assignment = named_assignment(readings)
        if len(assignment.faces) >= _MIN_CARDS:
            assignments.append(assignment)
        if len(assignment.faces) >= _MOST_OF_A_DECK:
            explained |= {reading.path for reading in readings}
    assignments += numbered_assignments([path for path in paths if path not in explained])
    assignments.sort(key=lambda assignment: (-len(assignment.faces), not assignment.is_certain, _depth(assignment)))
    faces = {path for assignment in assignments for path in assignment.faces.values()}
    others = [path for path in paths if path not in faces]
    return [
        replace(assignment, back=find_back(list(assignment.faces.values()), others) or assignment.back)
        for assignment in assignments
    ]


def _depth(assignment: Assignment) -> int:
    """Return how deep the files lie. Thumbnails and rotated copies tend to be in a folder below the originals."""
    return min(len(path.parts) for path in assignment.faces.values())


def _read_with_guesses(paths: list[PurePosixPath]) -> list[Reading]:
    """Read the names. If as many unknown words label a run of cards as suits are missing, they are those."""
    readings = read_names(paths, {})
    counts = Counter(suit for suit, _ in {reading.claim for reading in readings})
    missing = [suit for suit in Suit if counts[suit] < _MOST_OF_A_SUIT]
    if not 0 < len(missing) < len(Suit):
        return readings
    read = {reading.path for reading in readings if reading.suit not in missing}
    uses = Counter(word for path in read for word in set(words_in(str(path))))
    paths_by_word: dict[str, list[PurePosixPath]] = {}
    for path in paths:
        for word in dict.fromkeys(words_in(str(path))):
            if uses[word] < _MOST_OF_A_SUIT and suit_meant(word) is None and value_meant(word) is None:
                paths_by_word.setdefault(word, []).append(path)
    words: list[str] = []
    for word, named in sorted(paths_by_word.items(), key=lambda item: (-len(item[1]), item[0])):
        is_new = all(set(named).isdisjoint(paths_by_word[earlier]) for earlier in words)
        if is_new and len(named) >= _MOST_OF_A_SUIT and not back_words(word) and _names_a_suit(word, named):
            words.append(word)
    return read_names(paths, dict(zip(words, missing, strict=True))) if len(words) == len(missing) else readings


def _names_a_suit(word: str, paths: list[PurePosixPath]) -> bool:
    return _MOST_OF_A_SUIT <= len({reading.value for reading in read_names(paths, {word: Suit.COINS})}) <= HIGHEST_VALUE


def folder_of(faces: list[PurePosixPath]) -> PurePosixPath:
    """Return the innermost folder that holds all the faces."""
    return next(folder for folder in faces[0].parents if all(path.is_relative_to(folder) for path in faces))


def find_back(faces: list[PurePosixPath], others: list[PurePosixPath]) -> PurePosixPath | None:
    """Pick the nearest and most plainly named back, but never one from another deck's folder."""
    home = folder_of(faces)
    shared = set.intersection(*(set(words_in(path.name)) for path in faces))

    def is_back(path: PurePosixPath) -> bool:
        if back_words(path.parent.name) and path.parent != home:
            return home.is_relative_to(path.parent.parent)
        return bool(back_words(stem_of(path))) and home.is_relative_to(path.parent)

    def oddness(path: PurePosixPath) -> tuple[bool, bool, int, int]:
        words = set(words_in(path.name))
        return path.parent != home, "bg" in words, len(words - shared), -len(words & shared)

    return min(filter(is_back, others), key=oddness, default=None)
