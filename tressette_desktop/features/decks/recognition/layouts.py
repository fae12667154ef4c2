"""From the names of some pictures to the decks among them."""

from collections import Counter
from dataclasses import replace
from pathlib import PurePosixPath

from tressette_desktop.features.decks.recognition.layout import Layout
from tressette_desktop.features.decks.recognition.named import named_layout, separate_decks
from tressette_desktop.features.decks.recognition.numbered import numbered_layouts
from tressette_desktop.features.decks.recognition.readings import HIGHEST_VALUE, Reading, read_names
from tressette_desktop.features.decks.recognition.words import back_words, stem_of, suit_meant, value_meant, words_in
from tressette_desktop.rules.cards import Suit

_MIN_CARDS = 4
"""Fewer are taken for strays whose names happen to read as cards."""
_MOST_OF_A_DECK = 31
"""More than three suits: with fewer, the fourth may have a name that we do not know."""
_MOST_OF_A_SUIT = 6


def recognise(paths: list[PurePosixPath]) -> list[Layout]:
    """Every way found to make a deck, the fullest first."""
    layouts, explained = [], set()
    for readings in separate_decks(_read_with_guesses(paths)):
        layout = named_layout(readings)
        if len(layout.faces) >= _MIN_CARDS:
            layouts.append(layout)
        if len(layout.faces) >= _MOST_OF_A_DECK:
            explained |= {reading.path for reading in readings}
    layouts += numbered_layouts([path for path in paths if path not in explained])
    layouts.sort(key=lambda layout: (-len(layout.faces), not layout.is_certain, _depth(layout)))
    faces = {path for layout in layouts for path in layout.faces.values()}
    others = [path for path in paths if path not in faces]
    return [replace(layout, back=find_back(list(layout.faces.values()), others) or layout.back) for layout in layouts]


def _depth(layout: Layout) -> int:
    """Thumbnails and turned copies tend to lie in a folder below the originals."""
    return min(len(path.parts) for path in layout.faces.values())


def _read_with_guesses(paths: list[PurePosixPath]) -> list[Reading]:
    """If just as many unknown words name a run of cards as there are suits missing, they are those suits."""
    readings = read_names(paths, {})
    counts = Counter(suit for suit, _ in {reading.claim for reading in readings})
    missing = [suit for suit in Suit if counts[suit] < _MOST_OF_A_SUIT]
    if not 0 < len(missing) < len(Suit):
        return readings
    read = {reading.path for reading in readings if reading.suit not in missing}
    uses = Counter(word for path in read for word in set(words_in(str(path))))
    bearers: dict[str, list[PurePosixPath]] = {}
    for path in paths:
        for word in dict.fromkeys(words_in(str(path))):
            if uses[word] < _MOST_OF_A_SUIT and suit_meant(word) is None and value_meant(word) is None:
                bearers.setdefault(word, []).append(path)
    words: list[str] = []
    for word, named in sorted(bearers.items(), key=lambda item: (-len(item[1]), item[0])):
        is_new = all(set(named).isdisjoint(bearers[earlier]) for earlier in words)
        if is_new and len(named) >= _MOST_OF_A_SUIT and not back_words(word) and _names_a_suit(word, named):
            words.append(word)
    return read_names(paths, dict(zip(words, missing, strict=True))) if len(words) == len(missing) else readings


def _names_a_suit(word: str, paths: list[PurePosixPath]) -> bool:
    return _MOST_OF_A_SUIT <= len({reading.value for reading in read_names(paths, {word: Suit.COINS})}) <= HIGHEST_VALUE


def folder_of(faces: list[PurePosixPath]) -> PurePosixPath:
    """The innermost that holds them all."""
    return next(folder for folder in faces[0].parents if all(path.is_relative_to(folder) for path in faces))


def find_back(faces: list[PurePosixPath], others: list[PurePosixPath]) -> PurePosixPath | None:
    """The nearest and most plainly named, and never one from another deck's folder."""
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
