"""The decks that a source may hold, the likeliest first. Slow, so run off the interface thread."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from threading import Event

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.likeness import Likeness
from tressette_desktop.features.decks.padding import decode_card
from tressette_desktop.features.decks.pictures import is_card_shape
from tressette_desktop.features.decks.recognition.layout import Layout
from tressette_desktop.features.decks.recognition.layouts import find_back, folder_of, recognise
from tressette_desktop.features.decks.recognition.sources import SourcePicture, find_pictures
from tressette_desktop.features.decks.recognition.words import back_words, stem_of
from tressette_desktop.features.decks.sheet import open_sheet
from tressette_desktop.features.decks.sheet_search import find_grid
from tressette_desktop.rules.cards import Card
from tressette_desktop.storage.imported_decks import DeckError, tidy_name
from tressette_desktop.ui.texts.cards import capitalised

_MAX_SHEETS = 5
_GLANCE_HEIGHT = 160
_CLEARLY_ODDER = 1.2


@dataclass(frozen=True, slots=True)
class Candidate:
    """A deck that the source may hold: either `faces` or a `sheet`."""

    title: str
    name: str
    faces: dict[Card, SourcePicture]
    sheet: SourcePicture | None
    back: SourcePicture | None
    is_certain: bool


def find_candidates(source: Path, stop: Event) -> list[Candidate]:
    """At least one. Names decide the order, and then a glance at the pictures decides which comes first."""
    candidates = _by_names(source)
    if len(candidates) == 1:
        return candidates
    first = next((each for each in candidates if stop.is_set() or _is_usable(each, stop)), candidates[0])
    first = _with_likelier_back(first, candidates)
    return [first, *(each for each in candidates if each is not first)]


def _by_names(source: Path) -> list[Candidate]:
    pictures = {picture.name: picture for picture in find_pictures(source)}
    if not pictures:
        raise DeckError(
            tr("No pictures were found. Cards can be PNG, JPEG, GIF, BMP or SVG files; links are not followed.")
        )
    source_name = source.resolve().name if source.is_dir() else source.stem
    if layouts := recognise(list(pictures)):
        return [_from_layout(layout, pictures, source_name) for layout in layouts]
    sheets = [picture for picture in pictures.values() if len(pictures) == 1 or not back_words(stem_of(picture.name))]
    if not 1 <= len(sheets) <= _MAX_SHEETS:
        raise DeckError(
            tr("These pictures do not make a deck. Name them by rank and suit, such as 1d.png or re_di_coppe.jpg.")
        )
    return [_from_sheet(sheet, pictures) for sheet in sorted(sheets, key=lambda sheet: -sheet.size)]


def _is_usable(candidate: Candidate, stop: Event) -> bool:
    try:
        if candidate.sheet:
            return find_grid(open_sheet(candidate.sheet), stop) is not None
        images = (decode_card(face, _GLANCE_HEIGHT).image for face in _some_faces(candidate, 3))
        return sum(is_card_shape(image.width(), image.height()) for image in images) >= 2
    except DeckError:
        return False


def _with_likelier_back(candidate: Candidate, others: list[Candidate]) -> Candidate:
    """Of forty-one numbered files the back is the first or the last: whichever is less like the faces."""
    faces = list(candidate.faces.values())
    rival = next((each for each in others if each.back in faces and candidate.back in each.faces.values()), None)
    if not (rival and rival.back and candidate.back):
        return candidate
    sample = [candidate.back, rival.back, *_some_faces(candidate, 10)]
    images = {picture.name: decode_card(picture, _GLANCE_HEIGHT).image for picture in sample}
    likeness = Likeness({name: image for name, image in images.items() if not image.isNull()})
    is_odder = likeness.oddness([rival.back.name]) > _CLEARLY_ODDER * likeness.oddness([candidate.back.name])
    return rival if is_odder else candidate


def _some_faces(candidate: Candidate, count: int) -> list[SourcePicture]:
    faces = list(candidate.faces.values())
    return faces[:: max(1, len(faces) // count)][:count]


def _from_layout(layout: Layout, pictures: dict[PurePosixPath, SourcePicture], source_name: str) -> Candidate:
    paths = list(layout.faces.values())
    title = f"{min(paths)}, …" + (f" ({layout.remark})" if layout.remark else "")
    faces = {card: pictures[path] for card, path in layout.faces.items()}
    back = pictures[layout.back] if layout.back else None
    return Candidate(title, _deck_name(folder_of(paths).name or source_name), faces, None, back, layout.is_certain)


def _from_sheet(sheet: SourcePicture, pictures: dict[PurePosixPath, SourcePicture]) -> Candidate:
    back_name = find_back([sheet.name], [name for name in pictures if name != sheet.name])
    back = pictures[back_name] if back_name else None
    return Candidate(str(sheet.name), _deck_name(stem_of(sheet.name)), {}, sheet, back, False)


def _deck_name(file_name: str) -> str:
    return capitalised(tidy_name(file_name.replace("_", " "))) or tr("My deck")
