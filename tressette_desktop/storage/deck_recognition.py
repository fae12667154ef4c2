"""From the names of some pictures to the decks among them."""

from dataclasses import replace
from pathlib import PurePosixPath

from tressette_desktop.storage.deck_layout import Layout
from tressette_desktop.storage.deck_named import named_layout, separate_decks
from tressette_desktop.storage.deck_numbered import numbered_layouts
from tressette_desktop.storage.deck_readings import read_names
from tressette_desktop.storage.deck_words import back_words, stem_of, words_in

_MIN_CARDS = 4
"""Fewer are taken for strays whose names happen to read as cards."""
_MOST_OF_A_DECK = 31
"""More than three suits: with fewer, the fourth may have a name that we do not know."""


def recognise(paths: list[PurePosixPath]) -> list[Layout]:
    """Every way found to make a deck, the fullest first."""
    layouts, explained = [], set()
    for readings in separate_decks(read_names(paths)):
        layout = named_layout(readings)
        if len(layout.faces) >= _MIN_CARDS:
            layouts.append(layout)
        if len(layout.faces) >= _MOST_OF_A_DECK:
            explained |= {reading.path for reading in readings}
    layouts += numbered_layouts([path for path in paths if path not in explained])
    layouts.sort(key=lambda layout: -len(layout.faces))
    faces = {path for layout in layouts for path in layout.faces.values()}
    others = [path for path in paths if path not in faces]
    return [replace(layout, back=find_back(list(layout.faces.values()), others) or layout.back) for layout in layouts]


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
