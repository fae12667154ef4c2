"""The computer players react with a look or a remark. They go by the snapshot, so they give nothing away."""

from dataclasses import dataclass

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.cards import Rank
from tressette_desktop.rules.events import Achieved
from tressette_desktop.ui.table.portraits import Mood

_RICH_TRICK = 0.18
"""A trick is rich with this share of the pack's points, or with two thirds a card."""
_RICH_TRICKS_TO_A_REMARK = 3


@dataclass(frozen=True, slots=True)
class Reaction:
    mood: Mood
    remark: str = ""


def reactions_to(step: Step) -> dict[int, Reaction]:
    """Map each seat that reacts to its reaction, which lasts for the one step."""
    snapshot, found = step.snapshot, {}
    if step.beat is Beat.FEAT and isinstance(step.subject, Achieved):
        makers = [seat for side in step.subject.sides for seat in snapshot.rules.seats_of(side)]
        found = {seat: Reaction(Mood.GLAD if seat in makers else Mood.VEXED) for seat in snapshot.seats}
    elif step.beat is Beat.REVEAL and snapshot.called:
        team = snapshot.teams[snapshot.called.seat]
        found = {seat: Reaction(Mood.GLAD) for seat in snapshot.seats if snapshot.teams[seat] == team}
    elif step.beat is Beat.HOLD and not (snapshot.called and len(set(snapshot.teams)) > 2):  # Else any may be a friend.
        found = _to_a_trick(snapshot)
    return {seat: reaction for seat, reaction in found.items() if seat != HUMAN and not snapshot.rules.is_vacant(seat)}


def _to_a_trick(snapshot: Snapshot) -> dict[int, Reaction]:
    rules, taker = snapshot.rules, snapshot.trick_winner
    if taker is None:
        return {}
    gift = max((play for play in snapshot.trick if play.seat != taker), key=lambda play: rules.thirds(play.card))
    giver, thirds = gift.seat, sum(rules.thirds(play.card) for play in snapshot.trick)
    is_rich = thirds >= min(_RICH_TRICK * sum(map(rules.thirds, snapshot.terms.plan.pack)), 2 * len(snapshot.trick))
    if gift.card.rank is not Rank.ACE or not is_rich:
        return {}
    is_spoken = (snapshot.deal_count + len(snapshot.tricks)) % _RICH_TRICKS_TO_A_REMARK == 0
    pleased, hurt = (giver, taker) if rules.is_avoidance else (taker, giver)
    if snapshot.teams[giver] == snapshot.teams[taker]:
        mood, remark = (Mood.VEXED, tr("Oh no!")) if rules.is_avoidance else (Mood.GLAD, tr("Lovely!"))
        speaker = giver if taker == HUMAN else taker
        return {giver: Reaction(mood), taker: Reaction(mood)} | {speaker: Reaction(mood, remark * is_spoken)}
    return {
        pleased: Reaction(Mood.GLAD, tr("Thank you!") * (is_spoken and hurt == HUMAN)),
        hurt: Reaction(Mood.VEXED, tr("Ouch!") * is_spoken),
    }
