"""Turn a played deal into frames for the review to step through."""

from dataclasses import dataclass, replace

from tressette_desktop.base.human import HUMAN
from tressette_desktop.controller.snapshot import Snapshot, snapshot_of_deal
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.tricks import Play


@dataclass(frozen=True, slots=True)
class Frame:
    snapshot: Snapshot
    actions: int
    """So many actions have been taken before this frame."""
    is_own_decision: bool = False


def frames_of(deal: Deal, *, all_open: bool) -> list[Frame]:
    """Make a frame before each card and each of the human's words, and one for each complete trick."""
    replay, frames = deal.after(0), []
    for count, (seat, action) in enumerate(deal.actions):
        before = snapshot_of_deal(replay, all_open=all_open)
        if seat == HUMAN or isinstance(action, Move):
            frames.append(
                Frame(replace(before, turn=replay.turn if isinstance(action, Move) else seat), count, seat == HUMAN)
            )
        first = replay.apply(action)[0]
        if isinstance(first, Play) and not replay.trick:
            frames.append(Frame(replace(before.after(first), turn=None), count + 1))
    return frames if deal.tricks else [*frames, Frame(snapshot_of_deal(replay, all_open=all_open), len(deal.actions))]
