"""All that lies on the table at one step, as a function of what is to be shown. It needs no window."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmap

from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.frozen import frozen
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.events import Said
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.table import furniture
from tressette_desktop.ui.table.captions import Captions
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.geometry import FORWARD, LIFT, NOTE_HEIGHT, Geometry
from tressette_desktop.ui.table.labels import Tone
from tressette_desktop.ui.table.layout import Layer, Pose, Spot
from tressette_desktop.ui.table.reactions import reactions_to
from tressette_desktop.ui.table.sprites import Placed
from tressette_desktop.ui.texts.cards import signal_name
from tressette_desktop.ui.texts.house_rules import wording_of


@frozen
class Emphasis:
    """How the human's cards stand out from their plain layout."""

    playable: frozenset[Card] = frozenset()
    lifted: frozenset[Card] = frozenset()
    ringed: Card | None = None
    dragged: tuple[Card, QPointF] | None = None
    notes: Mapping[Card, str] = field(default_factory=dict)

    def rise(self, card: Card | None) -> float:
        """In card heights."""
        return FORWARD * (card in self.playable or card in self.notes) + LIFT * (card in self.lifted)

    def applied_to(self, spot: Spot) -> Spot:
        if spot.layer is not Layer.HAND:
            return spot
        pose, is_ringed = spot.pose, spot.card == self.ringed
        if self.dragged and self.dragged[0] == spot.card:
            pose = Pose(self.dragged[1].x(), self.dragged[1].y(), pose.height)
            return replace(spot, index=len(PACK), pose=pose, is_ringed=is_ringed)
        return replace(
            spot, pose=Pose(pose.x, pose.y - pose.height * self.rise(spot.card), pose.height), is_ringed=is_ringed
        )


@frozen
class Scenery:
    step: Step
    table: Geometry
    company: Company
    preferences: Preferences
    emphasis: Emphasis
    prompt: tuple[str, Tone]

    def sprites(self, spots: Sequence[Spot], face_of: Callable[[Card], QPixmap]) -> tuple[list[Placed], Captions]:
        """For cards at rest in these spots. The captions know what room is left."""
        step, table, picture, emphasis = self.step, self.table, self.step.picture, self.emphasis
        reactions = reactions_to(step) if self.preferences.reactions else {}
        sprites = [
            *furniture.seats(picture, table, self.company, reactions, show_points=self.preferences.show_points),
            *furniture.trick_marks(picture, table, spots),
            *furniture.card_notes(emphasis.notes, emphasis.ringed, spots, table),
        ]
        captions = Captions(table, spots, sprites, self._hand_top)
        if isinstance(accuso := step.subject, Accuso):
            sprites.append(captions.accuso(accuso, [face_of(card) for card in accuso.cards], self.company.names))
        if self.prompt[0] and emphasis.playable:
            sprites.append(captions.prompt(*self.prompt))
        speeches = {seat: reaction.remark for seat, reaction in reactions.items() if reaction.remark} | self._speeches
        sprites += [captions.speech(text, seat) for seat, text in speeches.items()]
        if self.prompt[0] and not emphasis.playable:  # Mere narration gives way to speech.
            sprites.append(captions.prompt(*self.prompt))
        return sprites, captions

    @property
    def _hand_top(self) -> float:
        table, emphasis = self.table, self.emphasis
        if emphasis.notes:
            return table.lifted_top - NOTE_HEIGHT * table.unit - 1
        return table.lifted_top if emphasis.playable or emphasis.lifted else table.hand_top

    @property
    def _speeches(self) -> dict[int, str]:
        picture, said = self.step.picture, self.step.subject
        speeches = {lead.seat: f"{signal_name(lead.signal)}!" for lead in picture.trick[:1] if lead.signal}
        if isinstance(said, Said) and self.step.beat is Beat.SAY:
            speeches[said.seat] = wording_of(picture.rules).say_words(said.say, picture.rules).aloud
        return speeches
