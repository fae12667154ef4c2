"""Par holds each of the player's cards against those that three levels would have played from the same view."""

from statistics import fmean
from threading import Event

from tressette_desktop.base.human import HUMAN
from tressette_desktop.bots.api import analyse, choose_action, thinking_seed, utility
from tressette_desktop.club.looks import Look
from tressette_desktop.club.rating import RatedDeal, Shortfall
from tressette_desktop.rules.actions import Action, Move, choice_in
from tressette_desktop.rules.claim import claimed_order
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.view import SeatView

_MOST_LOSS = 0.06
"""No card loses more than this share of a deal's worth, or a few blunders would outweigh an evening's play."""
_BEGINNER_SAMPLES = 8
"""A beginner chooses by chance between cards that look alike, and is asked so many times."""


def rated(look: Look, earlier: RatedDeal | None, stop: Event) -> RatedDeal:
    """Rate the cards that the player chose in this look, beyond those that have been rated already."""
    first = max(look.brought, earlier.actions if earlier else 0)
    shortfalls = [_shortfall(view, move) for view, move in choices_in(look.replayed(), first) if not stop.is_set()]
    total = Shortfall.total([*([earlier.shortfall] if earlier else []), *shortfalls])
    return RatedDeal(total, len(look.line.actions), look.time)


def choices_in(deal: Deal, first: int = 0) -> list[tuple[SeatView, Move]]:
    """List the player's real choices of a card, from this many actions on. A trick that can be claimed is none."""
    replay, found = deal.after(first), []
    for seat, action in deal.actions[first:]:
        if seat == HUMAN and isinstance(action, Move):
            view = replay.view(seat)
            if len(view.legal_cards()) > 1 and not view.says and not claimed_order(view):
                found.append((view, action))
        replay.apply(action)
    return found


def _shortfall(view: SeatView, played: Move) -> Shortfall:
    # One search values the cards and another chooses the par, so that the luck of a search flatters nobody.
    seed = thinking_seed(view)
    values = analyse(view, derive_seed(seed, "worth"), level="strong").values
    utilities = {choice: utility(view.rules, estimate.points) for choice, estimate in values.items()}

    def loss(action: Action) -> float:
        return min(max(utilities.values()) - utilities[choice_in(action)], _MOST_LOSS * view.rules.deal_worth)

    def loss_at(level: str, tries: int = 1) -> float:
        return fmean(loss(choose_action(view, level, derive_seed(seed, "par", each)).action) for each in range(tries))

    par = loss_at("strong")
    return Shortfall(1, loss(played) - par, loss_at("beginner", _BEGINNER_SAMPLES) - par, loss_at("casual") - par)
