import errno
import os
import subprocess
import sys

import pytest

from tressette_desktop.rules.cards import PACK
from tressette_desktop.storage.imported_decks import (
    DeckError,
    remove_deck,
    rename_deck,
    store_deck,
    stored_decks,
    tidy_name,
)

FACES = [(card, card.code.encode()) for card in PACK]
KILLED_MIDWAY = """
import os
from tressette_desktop.rules.cards import PACK
from tressette_desktop.storage.imported_decks import store_deck
from tressette_desktop.storage.imported_decks import tidy_name
from tressette_desktop.storage.profile import Profile

def pictures():
    yield from ((card, b"x") for card in PACK)
    os._exit(9)

store_deck(Profile.for_user(), "Killed", 0.6, pictures())
"""


def deck_folders(profile):
    return list((profile.data_folder / "decks").glob("*"))


def test_store_rename_remove(profile):
    deck = store_deck(profile, " Mine\n<b>\0", 0.55, [*FACES, (None, b"back")])
    assert stored_decks(profile) == [deck]
    assert (deck.name, deck.aspect, deck.back.read_bytes()) == ("Mine <b>", 0.55, b"back")
    assert (deck.folder / "Rb.png").read_bytes() == b"Rb"
    rename_deck(profile, deck, "../Città")
    assert [(each.key, each.name) for each in stored_decks(profile)] == [(deck.key, "../Città")]
    remove_deck(profile, deck)
    assert deck_folders(profile) == []


def test_a_full_disk_leaves_nothing(profile, monkeypatch):
    room = iter(range(20))

    def sync(_descriptor):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(DeckError, match="No space left"):
        store_deck(profile, "Mine", 0.6, FACES)
    assert deck_folders(profile) == []


def test_a_rename_that_is_refused_once_loses_nothing(profile, monkeypatch):
    refused = set()

    def reluctant(rename):
        def call(source, target):
            if source not in refused:
                refused.add(source)
                raise PermissionError(errno.EACCES, "The file is in use by another process")
            rename(source, target)

        return call

    for name in ("rename", "replace"):
        monkeypatch.setattr(os, name, reluctant(getattr(os, name)))
    deck = store_deck(profile, "Mine", 0.6, FACES)
    rename_deck(profile, deck, "Yours")
    assert [each.name for each in stored_decks(profile)] == ["Yours"]
    remove_deck(profile, deck)
    assert deck_folders(profile) == []
    assert len(refused) == 4


def test_a_deck_short_of_a_card_is_not_kept(profile):
    with pytest.raises(DeckError, match=r"4d\.png is missing"):
        store_deck(profile, "Mine", 0.6, FACES[1:])
    assert deck_folders(profile) == []


def test_a_killed_import_is_unseen_and_then_cleared(profile):
    assert subprocess.run([sys.executable, "-c", KILLED_MIDWAY], check=False).returncode == 9
    assert len(deck_folders(profile)) == 1
    assert stored_decks(profile) == []
    deck = store_deck(profile, "Mine", 0.6, FACES)
    assert deck_folders(profile) == [deck.folder]


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("7c.png", None),
        ("7c.png", ""),
        ("deck.json", None),
        ("deck.json", "{"),
        ("deck.json", '{"format": "tressette-deck", "version": 2, "name": "Mine", "aspect": 0.6}'),
        ("deck.json", '{"format": "tressette-deck", "version": 1, "name": "Mine", "aspect": NaN}'),
        ("deck.json", '{"format": "tressette-deck", "version": 1, "name": 3, "aspect": 0.6}'),
    ],
)
def test_a_deck_that_is_not_whole_is_absent_but_kept(profile, file, content):
    deck = store_deck(profile, "Mine", 0.6, FACES)
    (deck.folder / file).unlink()
    if content is not None:
        (deck.folder / file).write_text(content)
    assert stored_decks(profile) == []
    assert deck_folders(profile) == [deck.folder]


def test_a_name_keeps_its_no_break_spaces_and_joined_emoji():
    assert tidy_name(" De\u00a0Luca \n 👩\u200d👧 ") == "De\u00a0Luca 👩\u200d👧"
