"""Gather all the sprites that lie on the table at one step. This needs no window."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPixmap

from tressette_desktop.base.human import HUMAN
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.events import Said
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.table import furniture
from tressette_desktop.ui.table.called_card import called_card
from tressette_desktop.ui.table.captions import Captions
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.geometry import FORWARD, LIFT, Geometry
from tressette_desktop.ui.table.labels import Tone
from tressette_desktop.ui.table.layout import Layer, Pose, Spot
from tressette_desktop.ui.table.marks import CardMark, mark_name
from tressette_desktop.ui.table.reactions import reactions_to
from tressette_desktop.ui.table.sprites import Placed
from tressette_desktop.ui.table.words import TableWords
from tressette_desktop.ui.texts.cards import capitalised, card_name, signal_name, worth_text


@dataclass(frozen=True, slots=True)
class Emphasis:
    playable: frozenset[Card] = frozenset()
    lifted: frozenset[Card] = frozenset()
    focused: Card | None = None
    named: Card | None = None
    """This card is under the pointer or the keyboard, and shows its name."""
    dragged: tuple[Card, QPointF] | None = None
    notes: Mapping[Card, str] = field(default_factory=dict)
    marks: Mapping[Card, CardMark] = field(default_factory=dict)
    chosen: tuple[Card, ...] = ()
    resting: int | None = None
    """When the human plays two hands, it is not this seat's turn."""

    def rise(self, spot: Spot) -> float:
        """Return how far the card moves toward the top of the table, in card heights."""
        card = spot.card
        if spot.is_put_aside or spot.is_in_a_grid:
            return 0.0
        forward = FORWARD * (card in self.playable or card in self.notes)
        lift = LIFT * (card in self.lifted or (card in self.chosen and spot.layer is Layer.PACK))
        return (forward + lift) * spot.is_handled * (-1 if spot.layer is Layer.FAN else 1)

    def applied_to(self, spot: Spot) -> Spot:
        if spot.card is not None and spot.card in self.marks:
            spot = replace(spot, mark=self.marks[spot.card])
        if not spot.is_handled:
            return spot
        pose, is_focused = spot.pose, spot.card is not None and spot.card == self.focused
        if self.dragged and self.dragged[0] == spot.card:
            pose = Pose(self.dragged[1].x(), self.dragged[1].y(), pose.height)
            return replace(spot, index=Layer.HAND - spot.layer + len(PACK), pose=pose, is_focused=is_focused)
        pose = Pose(pose.x, pose.y - pose.height * self.rise(spot), pose.height)
        is_dimmed = spot.seat == self.resting or (spot.is_in_a_grid and spot.card not in self.playable)
        return replace(spot, pose=pose, is_focused=is_focused, is_dimmed=is_dimmed)


@dataclass(frozen=True, slots=True)
class Scenery:
    step: Step
    table: Geometry
    company: Company
    words: TableWords
    preferences: Preferences
    emphasis: Emphasis
    prompt: tuple[str, Tone]
    buttons: QSizeF = field(default_factory=QSizeF)
    """The action bar has this size, if it is shown. It has the first claim to a place."""

    def sprites(self, spots: Sequence[Spot], face_of: Callable[[Card], QPixmap]) -> tuple[list[Placed], QRectF]:
        """Return the sprites around cards at rest in these spots, and the action bar's place."""
        step, table, snapshot, emphasis = self.step, self.table, self.step.snapshot, self.emphasis
        reactions = reactions_to(step) if self.preferences.reactions else {}
        sprites = [
            *furniture.seats(
                snapshot, table, self.company, self.words, reactions, show_points=self.preferences.show_points
            ),
            *furniture.trick_marks(snapshot, table, spots, self.company.names),
            *furniture.card_notes(emphasis.notes, emphasis.marks, spots, table),
            *furniture.pile_tags(snapshot, table, self.words, self.company.names),
        ]
        if snapshot.called and not snapshot.open_seats and len(set(snapshot.teams)) == len(snapshot.teams):
            sprites.append(called_card(table, face_of(snapshot.called.card)))
        captions = Captions(table, spots, sprites, self._hand_top)
        buttons = QRectF() if self.buttons.isEmpty() else captions.place_for_buttons(self.buttons)
        if isinstance(accuso := step.subject, Accuso):
            sprites.append(captions.accuso(accuso, [face_of(card) for card in accuso.cards], self.company.names))
        if step.beat is Beat.REVEAL and snapshot.called:
            sprites.append(captions.partners(snapshot, self.company.names))
        if self.prompt[0]:
            sprites += captions.prompt(*self.prompt)
        speeches = {seat: reaction.remark for seat, reaction in reactions.items() if reaction.remark} | self._speeches
        sprites += [captions.speech(text, seat) for seat, text in speeches.items()]
        if spot := next((spot for spot in spots if spot.card is not None and spot.card == emphasis.named), None):
            sprites.append(captions.card_name(self._name_of(emphasis.applied_to(spot)), spot))
        return sprites, buttons

    def _name_of(self, spot: Spot) -> str:
        assert spot.card is not None
        parts = [capitalised(card_name(spot.card)), worth_text(self.step.snapshot.rules.thirds(spot.card))]
        marks = [spot.mark] if spot.mark else []
        if spot.layer is Layer.TRICK and spot.seat is not None:
            marks += furniture.roles_in_trick(self.step.snapshot, spot.seat)
        return " · ".join([*parts, *map(mark_name, dict.fromkeys(marks))])

    @property
    def _hand_top(self) -> float:
        table, emphasis = self.table, self.emphasis
        is_in_use = emphasis.notes or ((emphasis.playable or emphasis.lifted) and emphasis.resting != HUMAN)
        return table.lifted_top if is_in_use else table.hand_top

    @property
    def _speeches(self) -> dict[int, str]:
        snapshot, said = self.step.snapshot, self.step.subject
        speeches = {lead.seat: f"{signal_name(lead.signal)}!" for lead in snapshot.trick[:1] if lead.signal}
        if isinstance(said, Said) and self.step.beat is Beat.SAY:
            speeches[said.seat] = self.words.say_words(said.say, snapshot.rules).aloud
        return speeches
