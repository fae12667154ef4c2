"""Reading a deck as the import dialog does, with no window and nothing stored."""

from pathlib import Path
from threading import Event

from PySide6.QtGui import QGuiApplication

from tressette_desktop.rules.cards import PACK
from tressette_desktop.storage.decks import SUFFIX, DeckError
from tressette_desktop.ui.deck_import.findings import findings, missing_cards
from tressette_desktop.ui.deck_import.jobs import Preview, find_candidates, load_preview
from tressette_desktop.ui.deck_import.pictures import png_bytes
from tressette_desktop.wording import tr


def check_deck(source: Path, screenshots: Path | None) -> list[str]:
    """What Import would find and ask. Raises DeckError for what it would refuse, or if the faces cannot be saved."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["tressette", "-platform", "offscreen"])  # Text in an SVG needs its fonts.
    candidate = find_candidates(source)[0]
    preview = load_preview(candidate, Event())
    lines = findings(preview.pictures, preview.unusable, must_confirm=not candidate.is_certain)
    if missing_cards(preview.pictures):
        raise DeckError(" ".join(lines))
    if screenshots:
        _save_faces(preview, screenshots)
    return lines


def _save_faces(preview: Preview, folder: Path) -> None:
    try:
        for card in PACK:
            (folder / f"{card.code}{SUFFIX}").write_bytes(png_bytes(preview.pictures[card].image))
    except OSError as error:
        cause = error.strerror or error
        raise DeckError(
            tr("The pictures cannot be saved in {folder} ({cause}).", folder=folder, cause=cause)
        ) from error
