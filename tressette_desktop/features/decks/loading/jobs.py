"""Loading a preview and storing a deck are slow, so these jobs run off the interface thread."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import median
from threading import Event

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.images.decoding import MAX_CARD_HEIGHT, as_card, is_card_shape, png_bytes, scaled
from tressette_desktop.features.decks.images.likeness import Likeness
from tressette_desktop.features.decks.images.padding import decode_card
from tressette_desktop.features.decks.loading.candidates import Candidate
from tressette_desktop.features.decks.montage.cells import Cut, Montage, open_montage, place_name
from tressette_desktop.features.decks.montage.search import even_grid, find_grid
from tressette_desktop.rules.cards import Card
from tressette_desktop.storage.imported_decks import MAX_ASPECT, MIN_ASPECT, DeckError, StoredDeck, store_deck
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.kit.assets import read_image
from tressette_desktop.ui.table.decks import own_decks

_THUMBNAIL_HEIGHT = 320
Originals = dict[Card | None, tuple[QImage, str]]
"""Each card's image comes with the name of the file or the cell that it came from."""


class NoGridError(DeckError):
    """No grid was found, but the image is large enough for the player to place one."""

    def __init__(self, message: str, montage: Montage) -> None:
        super().__init__(message)
        self.montage = montage


@dataclass(frozen=True, slots=True)
class ProposedFace:
    image: QImage
    thumbnail: QImage
    origin: str
    is_suspect: bool
    """A suspect image is truncated, or nearly the same as another."""


@dataclass(frozen=True, slots=True)
class Preview:
    pictures: dict[Card | None, ProposedFace]
    """The back has the key None."""
    aspect: float
    default_back: QImage
    is_certain: bool
    """This is true if the file names settle which card is which."""
    unusable: list[str]
    """These files are damaged or not the shape of a card."""
    truncated: list[str]
    twins: list[list[str]]
    montage: Montage | None = None
    cut: Cut | None = None


def load_preview(candidate: Candidate, stop: Event) -> Preview:
    if candidate.montage is None:
        return _preview(candidate, {}, stop)
    montage, name = open_montage(candidate.montage), candidate.montage.name
    if grid := find_grid(montage, stop):
        order = montage.orders(grid)[0]
        return cut_preview(candidate, montage, Cut(grid, order, None if candidate.back else order.back), stop)
    if montage.is_truncated:
        raise DeckError(tr("Truncated, so part of the picture is lost: {files}.", files=name))
    message = tr(
        "{name} does not look like a sheet of 40, 48 or 52 upright cards in even rows. "
        "If each card has its own file, choose the folder.",
        name=name,
    )
    raise NoGridError(message, montage) if even_grid(montage.image.size()) else DeckError(message)


def cut_preview(candidate: Candidate, montage: Montage, cut: Cut, stop: Event) -> Preview:
    cells = {card: place for card, place in [*cut.order.faces.items(), (None, cut.back)] if place}
    originals = {card: (montage.cell(cut.grid, place), place_name(place)) for card, place in cells.items()}
    preview = _preview(candidate, originals, stop)
    truncated = preview.truncated + [candidate.title] * montage.is_truncated
    return replace(preview, truncated=truncated, montage=montage, cut=cut)


def store(
    profile: Profile, name: str, aspect: float, pictures: dict[Card | None, ProposedFace], stop: Event
) -> StoredDeck:
    def encoded() -> Iterator[tuple[Card | None, bytes]]:
        for card, picture in pictures.items():
            yield card, png_bytes(picture.image)
            _give_up_if(stop)

    return store_deck(profile, name, aspect, encoded())


def _preview(candidate: Candidate, originals: Originals, stop: Event) -> Preview:
    """Build a preview from the candidate's files and from `originals`, the cells cut from a montage."""
    unusable, truncated = [], []
    for card, picture in [*candidate.faces.items(), (None, candidate.back)]:
        _give_up_if(stop)
        if picture is None or card in originals:
            continue
        decoded, name = decode_card(picture, MAX_CARD_HEIGHT), str(picture.name)
        if decoded.is_truncated:
            truncated.append(name)
        if is_card_shape(decoded.image.width(), decoded.image.height()):
            originals[card] = decoded.image, name
        elif not decoded.is_truncated:
            unusable.append(name)
    faces = [image for card, (image, _) in originals.items() if card is not None]
    if not faces:
        raise DeckError(tr("The pictures are damaged, or are not the shape of upright cards."))
    # The rounding of a montage's cells to whole pixels can cross the limit.
    aspect = min(max(median(image.width() / image.height() for image in faces), MIN_ASPECT), MAX_ASPECT)
    height = min(max(image.height() for image in faces), MAX_CARD_HEIGHT)
    size, small = (QSize(max(1, round(each * aspect)), each) for each in (height, _THUMBNAIL_HEIGHT))
    twins = Likeness({origin: image for image, origin in originals.values()}).twins()
    suspects = set(truncated).union(*twins)
    pictures = {}
    for card, (image, origin) in originals.items():
        _give_up_if(stop)
        finished = as_card(image, size)
        pictures[card] = ProposedFace(finished, scaled(finished, small), origin, origin in suspects)
    default_back = read_image(own_decks()[0].back, small)
    return Preview(pictures, aspect, default_back, candidate.is_certain, unusable, truncated, twins)


def _give_up_if(stop: Event) -> None:
    if stop.is_set():
        raise DeckError(tr("The import was cancelled."))
