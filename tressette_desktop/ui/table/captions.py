"""Captions come and go on the felt: the prompt, speech, announced cards and a card's name. None covers a face."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPixmap

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.ui.kit.theme import base_font_px
from tressette_desktop.ui.table.clearing import Clearing
from tressette_desktop.ui.table.geometry import FORWARD, LIFT, NOTE_HEIGHT, Geometry
from tressette_desktop.ui.table.labels import DARK, TAIL, Bubble, Exhibit, Note, Placard, PromptBar, Tag, Tone
from tressette_desktop.ui.table.layout import Layer, Spot
from tressette_desktop.ui.table.sprites import Placed, Sprite
from tressette_desktop.ui.texts.cards import accuso_name
from tressette_desktop.ui.texts.players import Names

_PROMPT_Z, _SPEECH_Z, _NAME_Z = Layer.TRICK - 1, Layer.HAND - 1, Layer.HAND + 100
_LEAST_NAME_PX = 19
_GAP = 0.008


class Captions:
    """Captions are made afresh for each snapshot. The one that is asked for first gets the best place."""

    def __init__(self, geometry: Geometry, spots: Sequence[Spot], fixtures: Iterable[Placed], hand_top: float) -> None:
        """`hand_top` allows for cards that may be lifted. Above it, room is left for a note or a name."""
        self._geometry = geometry
        self._name_height = max(NOTE_HEIGHT * geometry.unit, _LEAST_NAME_PX)
        self._foot = QPointF(geometry.centre.x(), hand_top - self._name_height - 2 * _GAP * geometry.unit)
        hand, furniture = QRectF(), list[QRectF]()
        faces: list[QRectF] = []
        for spot in spots:
            if spot.layer is Layer.HAND:
                hand |= spot.pose.rect(geometry.aspect)
            elif spot.layer is Layer.TRICK or (spot.layer is Layer.PACK and spot.card is not None):
                lift = (FORWARD + LIFT) * spot.pose.height * (spot.is_handled and not spot.is_put_aside)
                faces.append(spot.pose.bounds(geometry.aspect).adjusted(0, -lift, 0, 0))
            elif spot.layer is Layer.FAN and spot.is_handled:
                faces.append(spot.pose.rect(geometry.aspect).adjusted(0, 0, 0, (FORWARD + LIFT) * spot.pose.height))
            elif spot.layer is Layer.PACK and spot.has_shadow:
                furniture.append(spot.pose.rect(geometry.aspect))
        for each in fixtures:
            (faces if isinstance(each.sprite, Exhibit) else furniture).append(each.rect())
        for layer, seat in {(spot.layer, spot.seat) for spot in spots if spot.layer in (Layer.FAN, Layer.WON)}:
            station = geometry.station(seat or HUMAN)
            is_open = layer is Layer.FAN and seat in geometry.open_seats
            (faces if is_open else furniture).append(station.cards if layer is Layer.FAN else station.pile)
        if not hand.isNull():
            hand.setTop(hand_top)
        self._for_names = Clearing(geometry.area, 1, [*faces, hand], [])
        if not hand.isNull():
            faces.append(hand.adjusted(0, -self._name_height - 1, 0, 0))
        faces.append(geometry.station(HUMAN).prompt)
        self._clearing = Clearing(geometry.area, _GAP * geometry.unit, faces, furniture)

    def prompt(self, text: str, tone: Tone) -> list[Placed]:
        """Put the prompt in its bar. If it is too long, all but its first line goes on a note above the hand.

        Where no note has room, the bar widens over the human's plate, and shows as many sentences as it can.
        """
        station, line = self._geometry.station(HUMAN), self._geometry.plate_height
        room, (first, _, rest) = station.prompt, text.partition("\n")
        if bar := PromptBar.fitted(text, tone, room.size(), line):
            return [Placed.at(bar, room.center(), _PROMPT_Z)]
        bar = PromptBar.fitted(first, tone, room.size(), line)
        notes, strip = self._notes(rest if bar else text, tone), room | station.tags
        if not self._clearing.has_room([note.size() for note in notes]):
            sentences = re.split(r"(?<=[.?!]) |\n", text)
            for count in range(len(sentences), 0, -1):
                if wide := PromptBar.fitted(" ".join(sentences[:count]), tone, strip.size(), line):
                    return [Placed.at(wide, strip.center(), _PROMPT_Z)]
        note = self._placed(notes, self._foot, _PROMPT_Z)
        return [Placed.at(bar, room.center(), _PROMPT_Z), note] if bar else [note]

    def card_name(self, text: str, spot: Spot) -> Placed:
        """Place a card's name above the human's hand, or under any other card. It keeps no room from other captions."""
        tag, box = Tag(text, DARK, self._name_height), spot.pose.rect(self._geometry.aspect)
        y = box.top() if spot.layer is Layer.HAND else box.bottom() + tag.height
        return Placed.at(tag, self._for_names.find([tag.size()], QPointF(box.center().x(), y))[1].center(), _NAME_Z)

    def _notes(self, text: str, tone: Tone) -> list[Note]:
        table, unit = self._geometry, self._geometry.unit
        size = max(unit * (0.022 if "\n" in text else 0.026), min(base_font_px() * 0.92, unit * 0.036))
        shapes = [(size, table.middle.width()), (size, table.area.width()), (size * 0.88, table.area.width())]
        shapes += [(size * 0.88, unit * share) for share in (0.62, 0.42, 0.3)]
        return [Note(text, tone, *shape) for shape in shapes]

    def place_for_buttons(self, size: QSizeF) -> QRectF:
        return self._clearing.take([size], self._foot)[1]

    def speech(self, text: str, seat: int) -> Placed:
        """Place a bubble beside the speaker's face, or beside the card of a seat at the top or bottom."""
        table, bubble = self._geometry, Bubble(text, self._geometry.plate_height * 0.95)
        face, card = table.station(seat).portrait, table.trick_card(seat)
        size, mouth = bubble.size(), card if seat == HUMAN else face.center()
        if table.middle.left() <= mouth.x() <= table.middle.right():
            wanted = card + QPointF(-size.width(), size.height() - table.trick_height / 2 * (seat != HUMAN))
        else:
            inward = 1 if mouth.x() < table.centre.x() else -1
            wanted = mouth + QPointF(inward * (face.width() + size.width()), size.height()) / 2
        bubbles = [replace(bubble, height=bubble.height * share) for share in (1, 0.8, 0.65)]
        index, box = self._clearing.take([each.size() + QSizeF(2, 2) * TAIL * each.height for each in bubbles], wanted)
        middle = box.center()
        return Placed.at(
            replace(bubbles[index], speaker=((mouth - middle).x(), (mouth - middle).y())), middle, _SPEECH_Z
        )

    def accuso(self, accuso: Accuso, pixmaps: Sequence[QPixmap], names: Names) -> Placed:
        line = trn("{name} scores {n} point", "{name} scores {n} points", accuso.points, name=names.seat(accuso.seat))
        if accuso.seat == HUMAN:
            line = trn("You score {n} point", "You score {n} points", accuso.points)
        keys, unit = tuple(pixmap.cacheKey() for pixmap in pixmaps), self._geometry.unit
        placards = [
            Placard(accuso_name(accuso), line, size * 0.036, size * 0.75, keys, tuple(pixmaps), size * 0.235)
            for size in (unit, unit * 0.8, unit * 0.6)
        ]
        return self._held_out(accuso.seat, placards)

    def partners(self, snapshot: Snapshot, names: Names) -> Placed:
        """Place a placard by the seat that has just played the called card."""
        assert snapshot.called
        caller = snapshot.called.seat
        holder = next(
            seat for seat in snapshot.seats if seat != caller and snapshot.teams[seat] == snapshot.teams[caller]
        )
        pair, unit = names.listed(sorted((caller, holder))), self._geometry.unit
        return self._held_out(
            holder, [Placard(tr("Partners!"), pair, unit * size, unit * 10 * size) for size in (0.07, 0.05)]
        )

    def _held_out(self, seat: int, placards: Sequence[Placard]) -> Placed:
        foot = self._geometry.trick_card(seat) + QPointF(0, placards[0].size().height() / 2)
        return self._placed(placards, foot, _SPEECH_Z)

    def _placed(self, sprites: Sequence[Sprite], foot: QPointF, z: float) -> Placed:
        index, box = self._clearing.take([sprite.size() for sprite in sprites], foot)
        return Placed.at(sprites[index], box.center(), z)
