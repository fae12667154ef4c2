"""Each imported deck is a folder, which appears and disappears in a single rename."""

import json
import logging
import os
import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tressette_desktop.base.json_input import check_header, expect, read_json
from tressette_desktop.base.refusals import UnreadableError, quoted
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.storage.files import cause_of, move, write_atomically
from tressette_desktop.storage.plain_text import one_line
from tressette_desktop.storage.profile import Profile

FORMAT = "tressette-deck"
VERSION = 1
SUFFIX = ".png"
MAX_NAME_LENGTH = 40
MIN_ASPECT, MAX_ASPECT = 0.35, 0.85
_MANIFEST = "deck.json"
_SCRAP_PREFIX = ".scrap-"
_changing = threading.Lock()
log = logging.getLogger(__name__)


class DeckError(Exception):
    """A deck cannot be read or stored. The message is for the player."""


@dataclass(frozen=True, slots=True)
class StoredDeck:
    folder: Path
    name: str
    aspect: float
    back: Path | None

    @property
    def key(self) -> str:
        return f"imported-{self.folder.name}"


def stored_decks(profile: Profile) -> list[StoredDeck]:
    """Return the complete decks, sorted by name. Any other folder is left alone."""
    try:
        folders = [folder for folder in _root(profile).iterdir() if not folder.name.startswith(".")]
    except OSError:
        return []
    decks = []
    for folder in folders:
        try:
            decks.append(_read_deck(folder))
        except (OSError, UnreadableError) as error:
            log.warning("Skipping the deck in %s: %s", folder, error)
    return sorted(decks, key=lambda deck: (deck.name.casefold(), deck.key))


def listing_problem(profile: Profile) -> str:
    """Return why the imported decks cannot be listed, or "" if they can."""
    try:
        os.scandir(_root(profile)).close()
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        cause = cause_of(error)
        return tr("The imported decks in {folder} cannot be read ({cause}).", folder=_root(profile), cause=cause)
    return ""


def store_deck(profile: Profile, name: str, aspect: float, images: Iterable[tuple[Card | None, bytes]]) -> StoredDeck:
    """Store forty PNG faces and an optional back (None). On any failure, even in `images`, store nothing."""
    with _changes(profile):
        folder = _root(profile) / os.urandom(6).hex()
        draft = _scrap(folder)
        draft.mkdir(parents=True)
        for card, data in images:
            with (draft / _file_name(card)).open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        _write_manifest(draft, name, aspect)
        _read_deck(draft)  # Only a deck that will open gets its place.
        return _read_deck(move(draft, folder))


def rename_deck(profile: Profile, deck: StoredDeck, name: str) -> None:
    with _changes(profile):
        _write_manifest(deck.folder, name, deck.aspect)


def remove_deck(profile: Profile, deck: StoredDeck) -> None:
    with _changes(profile):
        if deck.folder.exists():
            move(deck.folder, _scrap(deck.folder))


def tidy_name(name: str) -> str:
    """Return the name on one line, without control characters, and short enough for a menu."""
    return " ".join(filter(None, one_line(name).strip().split(" ")))[:MAX_NAME_LENGTH].rstrip()


@contextmanager
def _changes(profile: Profile) -> Iterator[None]:
    """Guard a change to the decks. Afterwards delete half-written and removed decks, even from earlier runs."""
    with _changing:
        try:
            yield
        except (OSError, UnreadableError) as error:
            cause = cause_of(error)
            raise DeckError(
                tr(
                    "Cannot save in {folder} ({cause}). Nothing was changed.",
                    folder=_root(profile),
                    cause=cause,
                )
            ) from error
        finally:
            with suppress(OSError):
                for scrap in _root(profile).glob(f"{_SCRAP_PREFIX}*"):
                    shutil.rmtree(scrap, ignore_errors=True)


def _root(profile: Profile) -> Path:
    return profile.data_folder / "decks"


def _scrap(folder: Path) -> Path:
    return folder.with_name(_SCRAP_PREFIX + folder.name)


def _file_name(card: Card | None) -> str:
    return ("back" if card is None else card.code) + SUFFIX


def _write_manifest(folder: Path, name: str, aspect: float) -> None:
    manifest = {"format": FORMAT, "version": VERSION, "name": tidy_name(name), "aspect": round(aspect, 4)}
    write_atomically(folder / _MANIFEST, json.dumps(manifest, ensure_ascii=False, indent=2) + "\n")


def _read_deck(folder: Path) -> StoredDeck:
    manifest = check_header(read_json(folder / _MANIFEST), FORMAT, VERSION)
    name = tidy_name(expect(manifest.get("name"), str)) or folder.name
    aspect = manifest.get("aspect")
    if not isinstance(aspect, float) or not MIN_ASPECT <= aspect <= MAX_ASPECT:
        raise UnreadableError(tr("aspect: {value} is not the shape of a card", value=quoted(aspect)))
    with os.scandir(folder) as entries:
        present = {entry.name for entry in entries if entry.is_file() and entry.stat().st_size}
    if missing := [_file_name(card) for card in PACK if _file_name(card) not in present]:
        raise UnreadableError(tr("{name} is missing", name=missing[0]))
    back = _file_name(None)
    return StoredDeck(folder, name, aspect, folder / back if back in present else None)
