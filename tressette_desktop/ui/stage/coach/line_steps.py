"""This module turns one line of an illustration into the steps that play it on the table."""

from collections.abc import Iterator
from dataclasses import replace

from tressette_desktop.base.human import HUMAN
from tressette_desktop.coach.illustration import Illustration
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.tricks import Trick, winning_play
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import STOCK, Cards, Zone


def steps_of(table: Snapshot, view: SeatView, shown: Illustration, tricks: tuple[Trick, ...]) -> Iterator[Step]:
    """Begin at the view's position with every hand open. `table` shows any moment of the same deal."""
    hands = tuple(shown.hands.get(seat, ()) for seat in range(view.rules.players))
    aside = tuple((zone, (None,) * len(cards)) for zone, cards in table.piles if zone not in view.terms.plan.seat_piles)
    now = replace(
        table,
        hands=hands,
        piles=aside,
        tricks=view.tricks,
        trick=view.trick,
        turn=view.turn,
        draws=(),
        passages=(),
        shown=None,
        open_seats=frozenset(view.seats) - {HUMAN},
    )
    for index, trick in enumerate(tricks):
        now = _with_cards_for(now, trick)
        yield Step(Beat.COLLECT if index else Beat.JUMP, now)
        for play in trick[len(now.trick) :]:
            now = replace(now.after(play), turn=None)
            yield Step(Beat.PLAY, now, play)
        now = replace(now, tricks=(*now.tricks, trick), trick=(), piles=_after_draws(now))


def thirds_taken(step: Step, view: SeatView, shown: Illustration) -> int:
    """Count what the side has taken since the view's position."""
    now, rules = step.snapshot, view.rules
    complete = (*now.tricks, *[now.trick] * (now.trick_winner is not None))
    ours = [trick for trick in complete[len(view.tricks) :] if winning_play(trick).seat in shown.ours]
    has_last = len(complete) == view.terms.plan.tricks and complete[-1] in ours
    return sum(rules.thirds(play.card) for trick in ours for play in trick) + rules.last_trick_thirds * has_last


def _with_cards_for(now: Snapshot, trick: Trick) -> Snapshot:
    """A card that had yet to be drawn joins its hand just before it is played."""
    hands = list(now.hands)
    for play in trick[len(now.trick) :]:
        if play.card not in hands[play.seat]:
            hands[play.seat] = (*hands[play.seat], play.card)
    return replace(now, hands=tuple(hands))


def _after_draws(now: Snapshot) -> tuple[tuple[Zone, Cards], ...]:
    piles = ((zone, cards[len(now.seats) :] if zone == STOCK else cards) for zone, cards in now.piles)
    return tuple((zone, cards) for zone, cards in piles if cards)
