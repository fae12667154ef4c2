"""The slow steps of an import, run off the interface thread: find the decks, load one, store it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from statistics import median
from threading import Event

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from tressette_desktop.rules.cards import Card
from tressette_desktop.storage.deck_layout import Layout, cards_in_rows
from tressette_desktop.storage.deck_recognition import find_back, folder_of, recognise
from tressette_desktop.storage.deck_sources import SourcePicture, find_pictures
from tressette_desktop.storage.deck_words import back_words, stem_of
from tressette_desktop.storage.decks import DeckError, StoredDeck, store_deck, tidy_name
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.assets import read_image
from tressette_desktop.ui.deck_import.pictures import MAX_CARD_HEIGHT, as_card, decode, is_card_shape, png_bytes, scaled
from tressette_desktop.ui.deck_import.sheet import cut_sheet
from tressette_desktop.ui.decks import own_decks
from tressette_desktop.ui.texts.cards import capitalised
from tressette_desktop.wording import tr

_THUMBNAIL_HEIGHT = 320
_MAX_SHEETS = 5
_MAX_SHEET_SIDE = 10 * MAX_CARD_HEIGHT


@dataclass(frozen=True, slots=True)
class Candidate:
    """A deck that the source may hold: either `faces` or a `sheet`."""

    title: str
    name: str
    faces: dict[Card, SourcePicture]
    sheet: SourcePicture | None
    back: SourcePicture | None
    is_certain: bool


@dataclass(frozen=True, slots=True)
class Picture:
    image: QImage
    thumbnail: QImage
    origin: str


@dataclass(frozen=True, slots=True)
class Preview:
    pictures: dict[Card | None, Picture]
    """The back is under None."""
    aspect: float
    default_back: QImage
    unusable: list[str]
    """Files that are damaged or not the shape of a card."""


def find_candidates(source: Path) -> list[Candidate]:
    """At least one, the likeliest first."""
    pictures = {picture.name: picture for picture in find_pictures(source)}
    if not pictures:
        raise DeckError(
            tr("No pictures were found. Cards can be PNG, JPEG, GIF, BMP or SVG files; links are not followed.")
        )
    source_name = source.name if source.is_dir() else source.stem
    if layouts := recognise(list(pictures)):
        return [_from_layout(layout, pictures, source_name) for layout in layouts]
    sheets = [picture for picture in pictures.values() if len(pictures) == 1 or not back_words(stem_of(picture.name))]
    if not 1 <= len(sheets) <= _MAX_SHEETS:
        raise DeckError(
            tr("These pictures do not make a deck. Name them by rank and suit, such as 1d.png or re_di_coppe.jpg.")
        )
    return [_from_sheet(sheet, pictures) for sheet in sorted(sheets, key=lambda sheet: -sheet.size)]


def load_preview(candidate: Candidate, stop: Event) -> Preview:
    images: dict[Card | None, tuple[QImage, str]] = {}
    if candidate.sheet:
        images |= {card: (image, str(candidate.sheet.name)) for card, image in _cut(candidate.sheet).items()}
    unusable = []
    for card, picture in [*candidate.faces.items(), (None, candidate.back)]:
        _give_up_if(stop)
        if picture is None:
            continue
        image = decode(picture, MAX_CARD_HEIGHT)
        if is_card_shape(image.width(), image.height()):
            images[card] = image, str(picture.name)
        else:
            unusable.append(picture.name.name)
    faces = [image for card, (image, _) in images.items() if card is not None]
    if not faces:
        raise DeckError(tr("The pictures are damaged, or are not the shape of upright cards."))
    aspect = median(image.width() / image.height() for image in faces)
    height = min(max(image.height() for image in faces), MAX_CARD_HEIGHT)
    size, small = (QSize(max(1, round(each * aspect)), each) for each in (height, _THUMBNAIL_HEIGHT))
    pictures = {}
    for card, (image, origin) in images.items():
        _give_up_if(stop)
        finished = as_card(image, size)
        pictures[card] = Picture(finished, scaled(finished, small), origin)
    return Preview(pictures, aspect, read_image(own_decks()[0].back, small), unusable)


def store(profile: Profile, name: str, aspect: float, pictures: dict[Card | None, Picture], stop: Event) -> StoredDeck:
    def encoded() -> Iterator[tuple[Card | None, bytes]]:
        for card, picture in pictures.items():
            yield card, png_bytes(picture.image)
            _give_up_if(stop)

    return store_deck(profile, name, aspect, encoded())


def _give_up_if(stop: Event) -> None:
    if stop.is_set():
        raise DeckError(tr("The import was cancelled."))


def _cut(sheet: SourcePicture) -> dict[Card, QImage]:
    image = decode(sheet, _MAX_SHEET_SIDE // 2 if sheet.format == "svg" else _MAX_SHEET_SIDE)
    if image.isNull():
        raise DeckError(tr("{name} is damaged, or in a format that cannot be read here.", name=sheet.name))
    if not (rows := cut_sheet(image)):
        raise DeckError(
            tr(
                "{name} is not a sheet of 10 × 4 or 4 × 10 cards. If each card has its own file, choose the folder.",
                name=sheet.name,
            )
        )
    return cards_in_rows(rows)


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
