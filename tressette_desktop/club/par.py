"""Holds each of the player's cards against those that three levels would have played from the very same view."""

from statistics import fmean
from threading import Event

from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.levels import choose_action
from tressette_desktop.bots.search.effort import STRONG
from tressette_desktop.bots.search.thinking import Thinker
from tressette_desktop.bots.seeds import thinking_seed
from tressette_desktop.club.rating import Shortfall
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.actions import Action, Move, choice_in
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.view import SeatView

_DEAREST_CARD = 0.06
"""Of a deal's worth. No card counts for more, or a few chances to blunder would outweigh an evening's play."""
_WHIMS = 8
"""A beginner chooses by chance between cards that look alike, and is asked so many times."""


def shortfalls_in(match: Match, stop: Event) -> tuple[Shortfall, ...]:
    """For each deal in which the player had a card to choose."""
    deals = ([_shortfall(view, move) for view, move in _choices(deal) if not stop.is_set()] for deal in match.deals)
    return tuple(Shortfall.total(choices) for choices in deals if choices)


def _choices(deal: Deal) -> list[tuple[SeatView, Move]]:
    replay, found = deal.after(0), []
    for seat, action in deal.actions:
        if seat == HUMAN and isinstance(action, Move):
            view = replay.view(seat)
            if len(view.legal_cards()) > 1 and not view.says:
                found.append((view, action))
        replay.apply(action)
    return found


def _shortfall(view: SeatView, played: Move) -> Shortfall:
    # One search values the cards and another chooses the par, so that the luck of a search flatters nobody.
    seed = thinking_seed(view)
    values = Thinker(STRATEGIES[view.rules.variant], STRONG, derive_seed(seed, "worth")).analyse_cards(view).values
    sign, dearest = -1 if view.rules.is_avoidance else 1, _DEAREST_CARD * view.rules.deal_worth
    best = max(sign * estimate.points for estimate in values.values())

    def loss(action: Action) -> float:
        return min(best - sign * values[choice_in(action)].points, dearest)

    def loss_at(level: str, tries: int = 1) -> float:
        return fmean(loss(choose_action(view, level, derive_seed(seed, "par", each)).action) for each in range(tries))

    par = loss_at("strong")
    return Shortfall(1, loss(played) - par, loss_at("beginner", _WHIMS) - par, loss_at("casual") - par)
