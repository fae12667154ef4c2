"""Captions come and go on the felt: the prompt, speech and announced cards. None covers a card's face."""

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
from tressette_desktop.ui.table.geometry import FORWARD, LIFT, Geometry
from tressette_desktop.ui.table.labels import TAIL, Bubble, Note, Placard, Tone
from tressette_desktop.ui.table.layout import Layer, Spot
from tressette_desktop.ui.table.sprites import Placed, Sprite
from tressette_desktop.ui.texts.cards import accuso_name
from tressette_desktop.ui.texts.players import Names

_PROMPT_Z, _SPEECH_Z = Layer.TRICK - 1, Layer.HAND - 1
_GAP = 0.008


class Captions:
    """Captions are made afresh for each snapshot. The one that is asked for first gets the best place."""

    def __init__(self, geometry: Geometry, spots: Sequence[Spot], fixtures: Iterable[Placed], hand_top: float) -> None:
        """`hand_top` allows for cards that may be lifted, and for their notes, so that nothing jumps when one is."""
        self._geometry = geometry
        self._foot = QPointF(geometry.centre.x(), hand_top - _GAP * geometry.unit)
        hand, piles = QRectF(), list[QRectF]()
        faces: list[QRectF] = []
        for spot in spots:
            if spot.layer is Layer.HAND:
                hand |= spot.pose.rect(geometry.aspect)
            elif spot.layer is Layer.TRICK or (spot.layer is Layer.PACK and spot.card is not None):
                lift = (FORWARD + LIFT) * spot.pose.height * (spot.is_handled and not spot.is_put_aside)
                faces.append(spot.pose.bounds(geometry.aspect).adjusted(0, -lift, 0, 0))
            elif spot.layer is Layer.PACK and spot.has_shadow:
                piles.append(spot.pose.rect(geometry.aspect))
        furniture = [*piles, *(each.rect() for each in fixtures)]
        for layer, seat in {(spot.layer, spot.seat) for spot in spots if spot.layer in (Layer.FAN, Layer.WON)}:
            station = geometry.station(seat or HUMAN)
            is_open = layer is Layer.FAN and seat in geometry.open_seats
            (faces if is_open else furniture).append(station.cards if layer is Layer.FAN else station.pile)
        if not hand.isNull():
            hand.setTop(hand_top)
            faces.append(hand)
        self._clearing = Clearing(geometry.area, _GAP * geometry.unit, faces, furniture)

    def prompt(self, text: str, tone: Tone) -> Placed:
        table, unit = self._geometry, self._geometry.unit
        size = max(unit * (0.022 if "\n" in text else 0.026), min(base_font_px() * 0.92, unit * 0.031))
        shapes = [(size, table.middle.width()), (size, table.area.width()), (size * 0.88, table.area.width())]
        shapes += [(size * 0.88, unit * share) for share in (0.62, 0.42, 0.3)]
        return self._placed([Note(text, tone, *shape) for shape in shapes], self._foot, _PROMPT_Z)

    def place_for_buttons(self, size: QSizeF) -> QRectF:
        return self._clearing.find([size], self._foot)[1]

    def speech(self, text: str, seat: int) -> Placed:
        """Place a bubble beside the speaker's face, or beside the card of a seat at the top or bottom."""
        table, bubble = self._geometry, Bubble(text, self._geometry.plate_height * 0.95)
        face, card = table.station(seat).portrait, table.trick_card(seat)
        tail, size, mouth = TAIL * bubble.height, bubble.size(), card if seat == HUMAN else face.center()
        if table.middle.left() <= mouth.x() <= table.middle.right():
            wanted = card + QPointF(-size.width(), size.height() - table.trick_height / 2 * (seat != HUMAN))
        else:
            inward = 1 if mouth.x() < table.centre.x() else -1
            wanted = mouth + QPointF(inward * (face.width() + size.width()), size.height()) / 2
        middle = self._clearing.take([size + QSizeF(2 * tail, 2 * tail)], wanted)[1].center()
        return Placed.at(replace(bubble, speaker=((mouth - middle).x(), (mouth - middle).y())), middle, _SPEECH_Z)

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
