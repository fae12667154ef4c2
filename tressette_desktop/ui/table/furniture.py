"""Place the plates, tags and marks that a snapshot calls for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.cards import THIRDS_PER_POINT, Card
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.zones import Zone
from tressette_desktop.ui.table.geometry import FORWARD, LIFT, NOTE_HEIGHT, Geometry
from tressette_desktop.ui.table.labels import ALERT, BRIGHT, DARK, OURS, PAPER, QUIET, Mat, Tag, Tone
from tressette_desktop.ui.table.layout import Layer, Spot, pile_pose
from tressette_desktop.ui.table.marks import Badge, CardMark
from tressette_desktop.ui.table.plates import Medallion, Plate
from tressette_desktop.ui.table.portraits import Mood
from tressette_desktop.ui.table.reactions import Reaction
from tressette_desktop.ui.table.sprites import Placed, Sprite
from tressette_desktop.ui.table.stations import TAG_HEIGHT, centred
from tressette_desktop.ui.table.words import TableWords
from tressette_desktop.ui.texts.cards import thirds_text, whole
from tressette_desktop.ui.texts.players import Names, level_name

_BEHIND_FAN_Z, _PLATE_Z, _OVER_PLATE_Z = Layer.FAN - 1, Layer.FAN + 100, Layer.FAN + 110
_MAT_Z = Layer.PACK - 1
_NOTE_TONES: dict[CardMark | None, Tone] = {CardMark.BETTER: BRIGHT, CardMark.MINE: ALERT}
_PLAIN_WITHOUT_FACES = 4
"""Up to so many seats, a card's place in the trick tells whose it is."""


@dataclass(frozen=True, slots=True)
class Company:
    names: Names
    levels: Sequence[str] = ()
    is_live: bool = True
    """A review is not live, so nobody is shown as thinking."""
    games: tuple[int, ...] = ()
    """Each side has won so many games in a series of rematches."""
    occasion: str = ""
    """The occasion is shown in place of the game's name."""


def seat_status(snapshot: Snapshot, company: Company, seat: int) -> str:
    if seat not in snapshot.seats:
        return tr("Out", "eliminated")
    is_turn = snapshot.turn == seat and company.is_live
    if (player := snapshot.rules.player_of(seat)) == HUMAN and seat != HUMAN:
        return tr("Your turn") if is_turn else tr("Played by you")
    if player != seat and not is_turn:
        return tr("Played by {name}", name=company.names.seat(player))
    if seat == HUMAN:
        tricks = len(snapshot.tricks_won(seat))
        return tr("Your turn") if is_turn else trn("{n} trick", "{n} tricks", tricks)
    if is_turn and company.levels:  # A lesson's bots only follow their script.
        return tr("Thinking…")
    if seat in snapshot.partners:
        return tr("Partner", "on a name plate")
    if snapshot.called and not snapshot.partners and seat != snapshot.called.seat:  # The caller's partner knows it.
        return tr("Friend or foe?")
    has_teams = snapshot.called or len(set(snapshot.teams)) < len(snapshot.teams)
    return tr("Opponent") if has_teams or not company.levels else seat_level(snapshot, company, seat)


def seat_level(snapshot: Snapshot, company: Company, seat: int) -> str:
    is_a_bot = seat != HUMAN and snapshot.rules.player_of(seat) == seat
    return level_name(company.levels[seat]) if company.levels and is_a_bot else ""


def seat_tags(snapshot: Snapshot, seat: int, words: TableWords, height: float, *, show_points: bool) -> list[Tag]:
    tags, goal = [Tag(text, BRIGHT, height) for text in words.seat_marks(snapshot, seat)], words.goal(snapshot, seat)
    if seat == snapshot.terms.dealer and not (tags and (snapshot.open_seats or goal)):  # There is no room for all.
        tags.append(Tag(tr("Dealer"), PAPER, height))
    if points := sum(accuso.points for accuso in snapshot.accusi if accuso.seat == seat):
        tags.append(Tag(tr("Accusi +{points}", points=points), BRIGHT, height))
    is_counted = seat in snapshot.seats and not snapshot.rules.has_partners and (snapshot.tricks or not snapshot.said)
    if goal:
        thirds = snapshot.thirds(seat)
        text = tr("{points} of {goal}", points=thirds_text(thirds), goal=goal)
        tags.append(Tag(text, DARK, height, progress=min(1.0, thirds / (THIRDS_PER_POINT * goal))))
    elif show_points and is_counted:
        tags.append(Tag(f"+{thirds_text(snapshot.thirds(seat))}", DARK, height))
    return tags


def roles_in_trick(snapshot: Snapshot, seat: int) -> list[CardMark]:
    """Return the marks for a seat's card. A card alone on the table has beaten nothing yet."""
    trick = snapshot.trick
    is_winning = len(trick) > 1 and winning_play(trick).seat == seat
    return [CardMark.LED] * (bool(trick) and trick[0].seat == seat) + [CardMark.TAKER] * is_winning


def seats(
    snapshot: Snapshot,
    geometry: Geometry,
    company: Company,
    words: TableWords,
    reactions: Mapping[int, Reaction],
    *,
    show_points: bool,
) -> Iterator[Placed]:
    for seat in range(snapshot.rules.players):
        station, is_turn, is_out = geometry.station(seat), snapshot.turn == seat, seat not in snapshot.seats
        face, box = station.face(has_cards=bool(snapshot.hands[seat])), station.plate
        sitter, mood = (
            None if snapshot.rules.is_vacant(seat) else company.names.face(seat),
            reactions[seat].mood if seat in reactions else Mood.CALM,
        )
        medallion = Medallion(sitter, face.width(), mood, is_turn, is_out)
        yield Placed.at(medallion, face.center(), _BEHIND_FAN_Z if station.is_upright else _OVER_PLATE_Z)
        if is_ours := bool(snapshot.partners) and seat in (HUMAN, *snapshot.partners):
            badge = Badge(CardMark.PARTNER, min(0.62 * box.height(), 0.45 * face.width()))
            corner = QPointF(-0.38, -0.3 if station.is_upright else 0.3) * face.width()
            yield Placed.at(badge, face.center() + corner, _OVER_PLATE_Z + 1)
        name, status = company.names.seat(seat), seat_status(snapshot, company, seat)
        level = "" if is_turn or (level := seat_level(snapshot, company, seat)) == status else level
        total = "" if snapshot.rules.has_partners else whole(snapshot.totals[seat])
        indent = 0 if station.is_upright else face.right() - box.left() - box.height() * 0.08
        plate = Plate(name, status, total, is_turn, is_out, box.width(), box.height(), indent, level, is_ours)
        yield Placed.at(plate, box.center(), _PLATE_Z)
        if tags := seat_tags(snapshot, seat, words, geometry.plate_height * TAG_HEIGHT, show_points=show_points):
            room, has_pile = station.tags, bool(snapshot.tricks_won(seat))
            if station.is_upright and not has_pile:
                below = QPointF(box.center().x(), box.bottom() + room.height() * 0.6)
                room = centred(below, max(room.width(), box.width()), room.height())
            elif seat == HUMAN and not has_pile:
                room = room | station.pile
            yield from _tags(tags, room, 0.5 if station.is_upright else float(seat == HUMAN))


def pile_tags(snapshot: Snapshot, geometry: Geometry, words: TableWords, names: Names) -> Iterator[Placed]:
    height = geometry.plate_height * TAG_HEIGHT
    for zone, cards in snapshot.piles:
        box = pile_pose(snapshot, geometry, zone).rect(geometry.aspect)
        if zone in snapshot.terms.plan.set_aside and not any(cards):
            yield Placed.at(Tag(words.pile_name(zone), DARK, height), box.center(), _OVER_PLATE_Z)
        elif zone in snapshot.terms.plan.set_aside and geometry.has_tray:
            tray = geometry.tray
            yield Placed.at(Mat(tray.width(), tray.height(), DARK.fill), tray.center(), _MAT_Z)
            name = Tag(words.pile_name(zone), DARK, height, 0.3 * tray.width())
            yield Placed(name, tray.left() + 0.17 * tray.width(), tray.center().y(), _OVER_PLATE_Z)
        elif zone.owner is not None:
            yield from _own_pile(zone, len(cards), snapshot, geometry, names)
    if snapshot.stock:
        below = geometry.shared_pile[0] + QPointF(0, geometry.trick_height * 0.53)
        count = Tag(trn("{n} card left", "{n} cards left", snapshot.stock), QUIET, geometry.plate_height * 0.55)
        yield Placed.at(count, below, _OVER_PLATE_Z)


def _own_pile(zone: Zone, size: int, snapshot: Snapshot, geometry: Geometry, names: Names) -> Iterator[Placed]:
    """Lay a mat under a seat's pile. The outermost piles have the owner's name beside them."""
    assert zone.owner is not None
    box, piles = pile_pose(snapshot, geometry, zone).rect(geometry.aspect), snapshot.piles_of(zone.owner)
    text, tone = (tr("Yours", "a pile of cards"), OURS) if zone.owner == HUMAN else (names.seat(zone.owner), DARK)
    edge, height = box.height() * 0.045, geometry.plate_height * TAG_HEIGHT
    mat = box.adjusted(-1.5 * edge, -2 * edge, edge, edge)
    yield Placed.at(Mat(mat.width(), mat.height(), tone.fill), mat.center(), _MAT_Z)
    if zone in (piles[0], piles[-1]):
        tags = [(Tag(text, tone, height, 3 * geometry.plate_height), box.top() + height / 2)]
        tags += [(Tag(str(size), QUIET, height), box.bottom() - height / 2)] * (len(piles) == 2)
        for tag, y in tags:
            across = (mat.width() + tag.size().width() + height / 2) / 2
            yield Placed(tag, mat.center().x() + across * (-1 if zone == piles[0] else 1), y, _OVER_PLATE_Z)


def room_for_marks(spot: Spot, geometry: Geometry) -> QRectF:
    """Return the strip beside a card of the trick in which its marks stand."""
    box, width = spot.pose.bounds(geometry.aspect), geometry.mark_size * 1.2
    left = box.right() if _has_marks_on_right(spot, geometry) else box.left() - width
    return QRectF(left, box.top(), width, box.height())


def _has_marks_on_right(spot: Spot, geometry: Geometry) -> bool:
    return spot.pose.x > geometry.centre.x() - 1


def trick_marks(snapshot: Snapshot, geometry: Geometry, spots: Sequence[Spot], names: Names) -> Iterator[Placed]:
    size = geometry.mark_size
    for spot in (spot for spot in spots if spot.layer is Layer.TRICK and spot.seat is not None):
        assert spot.seat is not None
        box, is_on_right = spot.pose.bounds(geometry.aspect), _has_marks_on_right(spot, geometry)
        marks: list[Sprite] = [Badge(role, size, is_on_right) for role in roles_in_trick(snapshot, spot.seat)]
        if geometry.players > _PLAIN_WITHOUT_FACES:
            marks.insert(0, Medallion(names.face(spot.seat), size * 1.12))
        for place, mark in enumerate(marks):
            out = mark.size().width() / 2 + size * 0.08
            x = box.right() + out if is_on_right else box.left() - out
            yield Placed(mark, x, box.top() + size * (0.7 + 1.2 * place), _OVER_PLATE_Z)


def card_notes(
    notes: Mapping[Card, str], marks: Mapping[Card, CardMark], spots: Sequence[Spot], geometry: Geometry
) -> Iterator[Placed]:
    """Place each card's note: above the human's hand, under an open hand, or beside a pile."""
    hand, height = [spot for spot in spots if spot.layer is Layer.HAND], geometry.unit * NOTE_HEIGHT
    for spot in spots:
        if spot.card is None or spot.card not in notes or not spot.is_handled:
            continue
        box, tone = spot.pose.rect(geometry.aspect), _NOTE_TONES.get(marks.get(spot.card), DARK)
        room = min(geometry.hand_pitch(len(hand)), box.width()) if spot.layer is Layer.HAND else box.width()
        tag, x, y = (
            Tag(notes[spot.card], tone, height, room),
            box.left() + room / 2,
            geometry.lifted_top - height / 2 - 1,
        )
        if spot.layer is Layer.FAN:
            y = box.bottom() + (FORWARD + LIFT) * box.height() + height * 0.55
        elif box.bottom() < geometry.hand_top:
            x += (box.width() + tag.size().width() + height / 4) / 2 * (1 if x > geometry.centre.x() else -1)
            y = box.center().y()
        yield Placed(tag, x, y, _OVER_PLATE_Z)


def _tags(tags: list[Tag], room: QRectF, leaning: float) -> Iterator[Placed]:
    """Place the tags in a line if they fit, or else one under another, or else squeezed into the line.

    They lean to the room's left at 0, and to its right at 1.
    """
    height, tags = tags[0].height, [replace(tag, max_width=room.width()) for tag in tags]
    gap = height * 0.2
    excess = sum(tag.size().width() for tag in tags) / (room.width() - gap * (len(tags) - 1))
    if excess > 1 and len(tags) * height <= room.height():
        for place, tag in enumerate(tags):
            x = room.left() + tag.size().width() / 2 + leaning * (room.width() - tag.size().width())
            yield Placed(tag, x, room.center().y() + (place - (len(tags) - 1) / 2) * height, _OVER_PLATE_Z)
        return
    if excess > 1:
        tags = [replace(tag, max_width=tag.size().width() / excess) for tag in tags]
    left = room.left() + leaning * (room.width() - sum(tag.size().width() + gap for tag in tags) + gap)
    for tag in tags:
        yield Placed(tag, left + tag.size().width() / 2, room.center().y(), _OVER_PLATE_Z)
        left += tag.size().width() + gap
