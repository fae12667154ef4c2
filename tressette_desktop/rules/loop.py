"""Play without a window. The window takes the same two steps, `view` and `apply`, between animations."""

from collections.abc import Callable, Iterator

from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.view import SeatView

Chooser = Callable[[SeatView], Action]


def play_deal(deal: Deal, choose: Chooser) -> DealScore:
    while (seat := deal.decider) is not None:
        deal.apply(choose(deal.view(seat)))
    assert deal.score
    return deal.score


def play_deals(match: Match, seed: int, choose: Chooser) -> Iterator[DealScore]:
    """Play the match on to its end, giving each deal's score."""
    while not match.winners:
        if match.is_between_deals:
            match.deal_next(seed)
        yield play_deal(match.deal, choose)
