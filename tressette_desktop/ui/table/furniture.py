"""Which plates, tags and bubbles a picture calls for, and where."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmap

from tressette_desktop.controller.picture import Picture
from tressette_desktop.frozen import frozen
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.table.geometry import Geometry
from tressette_desktop.ui.table.labels import BRIGHT, DARK, PAPER, QUIET, Bubble, Note, Placard, Plate, Tag, Tone
from tressette_desktop.ui.table.layout import Layer, Spot
from tressette_desktop.ui.table.sprites import Placed
from tressette_desktop.ui.texts.cards import accuso_name, signal_name, thirds_text
from tressette_desktop.ui.texts.players import Names, level_name
from tressette_desktop.ui.theme import base_font_px
from tressette_desktop.wording import tr, trn

_PLATE_Z, _TAG_Z, _PROMPT_Z, _OVER_CARDS_Z = Layer.FAN + 100, Layer.FAN + 110, Layer.HAND - 1, 2000
ACCUSO_CARD_HEIGHT = 0.215


@frozen
class Company:
    """Who sits at the table."""

    names: Names
    levels: Sequence[str] = ()
    is_live: bool = True
    """False in a review, where nobody is thinking."""


def seat_status(picture: Picture, company: Company, seat: int) -> str:
    if seat not in picture.seats:
        return tr("Out", "eliminated")
    is_turn = picture.turn == seat and company.is_live
    if seat == HUMAN:
        tricks = len(picture.tricks_won(seat))
        return tr("Your turn") if is_turn else trn("{n} trick", "{n} tricks", tricks)
    is_thinking = is_turn and bool(company.levels)  # A lesson's bots only follow their script.
    if picture.teams[seat] == picture.teams[HUMAN]:
        return tr("Partner, thinking…") if is_thinking else tr("Partner", "on a name plate")
    if is_thinking:
        return tr("Thinking…")
    return level_name(company.levels[seat]) if company.levels else tr("Opponent")


def seat_tags(picture: Picture, seat: int, *, show_points: bool) -> list[tuple[str, Tone]]:
    tags = []
    if seat == picture.terms.dealer:
        tags.append((tr("Dealer"), PAPER))
    if points := sum(accuso.points for accuso in picture.accusi if accuso.seat == seat):
        tags.append((tr("Accusi +{points}", points=points), BRIGHT))
    if show_points and seat in picture.seats and not picture.rules.has_partners:
        tags.append((f"+{thirds_text(picture.thirds(seat))}", DARK))
    return tags


def seats(picture: Picture, geometry: Geometry, company: Company, *, show_points: bool) -> Iterator[Placed]:
    size, unit = geometry.plate_size, geometry.seat_unit
    for seat in range(picture.rules.players):
        centre = geometry.plate(seat)
        total = "" if picture.rules.has_partners else str(picture.totals[seat])
        plate = Plate(
            seat,
            company.names.seat(seat),
            seat_status(picture, company, seat),
            total,
            picture.turn == seat,
            seat not in picture.seats,
            size.width(),
            size.height(),
        )
        yield Placed.at(plate, centre, _PLATE_Z)
        tags = seat_tags(picture, seat, show_points=show_points)
        if picture.trick and (lead := picture.trick[0]).seat == seat and lead.signal:
            if company.is_live:
                yield speech(f"{signal_name(lead.signal)}!", seat, geometry)
            else:
                tags.append((f"{signal_name(lead.signal)}!", PAPER))
        yield from _tag_row(tags, centre + QPointF(0, size.height() * 0.66), size.height() * 0.41)
    if picture.stock:
        below = geometry.stock + QPointF(0, geometry.trick_height / 2 + unit * 0.03)
        yield Placed.at(Tag(trn("{n} card left", "{n} cards left", picture.stock), QUIET, unit * 0.036), below, _TAG_Z)


def speech(text: str, seat: int, geometry: Geometry) -> Placed:
    unit = geometry.seat_unit
    bubble = Bubble(text, unit * 0.066)
    corner = QPointF((bubble.size().width() - geometry.plate_size.width()) / 2 + unit * 0.03, -unit * 0.092)
    return Placed.at(bubble, geometry.plate(seat) + corner, _OVER_CARDS_Z)


def prompt(text: str, tone: Tone, geometry: Geometry) -> Placed:
    """It stands on the prompt's line and grows upward, clear of the hand."""
    size = max(geometry.unit * (0.022 if "\n" in text else 0.026), min(base_font_px() * 0.92, geometry.unit * 0.031))
    note = Note(text, tone, size, geometry.prompt_width)
    return Placed.at(note, geometry.prompt - QPointF(0, note.size().height() / 2), _PROMPT_Z)


def card_notes(notes: Mapping[Card, str], spots: Sequence[Spot], geometry: Geometry) -> Iterator[Placed]:
    """A tag at the foot of each noted card in the human's hand."""
    hand = [spot for spot in spots if spot.layer is Layer.HAND]
    room = min(geometry.hand_pitch(len(hand)), geometry.hand_height * geometry.aspect)
    for spot in hand:
        if spot.card is not None and spot.card in notes:
            box = spot.pose.rect(geometry.aspect)
            tag = Tag(notes[spot.card], BRIGHT if spot.is_ringed else DARK, geometry.unit * 0.042, room)
            yield Placed(tag, box.left() + room / 2, box.bottom() - tag.height * 0.3, _OVER_CARDS_Z)


def accuso_placard(accuso: Accuso, pictures: Sequence[QPixmap], geometry: Geometry, names: Names) -> Placed:
    """The announced cards, held out from their owner's seat."""
    unit = geometry.unit
    line = trn("{name} scores {n} point", "{name} scores {n} points", accuso.points, name=names.seat(accuso.seat))
    if accuso.seat == HUMAN:
        line = trn("You score {n} point", "You score {n} points", accuso.points)
    keys = tuple(picture.cacheKey() for picture in pictures)
    placard = Placard(
        accuso_name(accuso), line, unit * 0.036, unit * 0.75, keys, tuple(pictures), unit * ACCUSO_CARD_HEIGHT
    )
    toward = geometry.trick_card(accuso.seat) - geometry.centre
    return Placed.at(placard, geometry.centre + QPointF(toward.x() * 0.9, toward.y() * 0.45), _OVER_CARDS_Z)


def _tag_row(texts: list[tuple[str, Tone]], centre: QPointF, height: float) -> Iterator[Placed]:
    tags, gap = [Tag(text, tone, height) for text, tone in texts], height * 0.2
    left = centre.x() - (sum(tag.size().width() + gap for tag in tags) - gap) / 2
    for tag in tags:
        yield Placed(tag, left + tag.size().width() / 2, centre.y(), _TAG_Z)
        left += tag.size().width() + gap
