"""`--check-deck` reads a deck as the import dialog does, but opens no window and stores nothing."""

import os
import sys
from pathlib import Path
from threading import Event

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QGuiApplication

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.images.decoding import png_bytes
from tressette_desktop.features.decks.loading.candidates import find_candidates
from tressette_desktop.features.decks.loading.findings import confirmation, findings, missing_cards, must_confirm
from tressette_desktop.features.decks.loading.jobs import Preview, load_preview
from tressette_desktop.rules.cards import PACK
from tressette_desktop.storage.files import cause_of
from tressette_desktop.storage.imported_decks import SUFFIX, DeckError
from tressette_desktop.storage.plain_text import one_line


def check_deck(source: Path, screenshots: Path | None) -> list[str]:
    """Return lines that say what an import would find and ask. Raise DeckError if it would be refused."""
    if QGuiApplication.instance() is None:
        # The lines returned say what is damaged; Qt's readers would say it again on the terminal.
        QLoggingCategory.setFilterRules("qt.*=false")
        if sys.platform == "win32":  # There the offscreen platform must be told where the fonts are.
            os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))
        QGuiApplication(["tressette", "-platform", "offscreen"])  # Text in an SVG needs its fonts.
    try:
        return [_one_line(line) for line in _report(source, screenshots)]
    except DeckError as error:
        raise DeckError(_one_line(str(error))) from error


def _one_line(text: str) -> str:
    """Make a line safe to print. A file's name can hold line breaks, escape codes and invalid bytes."""
    return one_line(text, "?")


def _report(source: Path, screenshots: Path | None) -> list[str]:
    stop = Event()
    candidate, *others = find_candidates(source, stop)
    preview = load_preview(candidate, stop)
    told = findings(preview, preview.pictures)
    if missing_cards(preview.pictures):
        raise DeckError(" ".join(told))
    lines = [tr("Found the deck “{name}” in {files}", name=candidate.name, files=candidate.title), *told]
    if back := preview.pictures.get(None):
        lines.append(tr("Back: {origin}", origin=back.origin))
    lines += [tr("Also on offer: {files}", files=other.title) for other in others]
    if must_confirm(preview):
        lines.append(tr("Import would ask you to confirm: {question}.", question=confirmation(preview)))
    if screenshots:
        _save_faces(preview, screenshots)
    return lines


def _save_faces(preview: Preview, folder: Path) -> None:
    try:
        for card in PACK:
            (folder / f"{card.code}{SUFFIX}").write_bytes(png_bytes(preview.pictures[card].image))
    except OSError as error:
        cause = cause_of(error)
        raise DeckError(
            tr("The pictures cannot be saved in {folder} ({cause}).", folder=folder, cause=cause)
        ) from error
