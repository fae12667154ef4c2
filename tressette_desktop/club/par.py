"""Holds each of the player's cards against those that three levels would have played from the very same view."""

from threading import Event

from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.levels import choose_action
from tressette_desktop.bots.search.effort import STRONG
from tressette_desktop.bots.search.thinking import Thinker
from tressette_desktop.bots.seeds import thinking_seed
from tressette_desktop.club.rating import Shortfall
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.actions import Move, choice_in
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.view import SeatView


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
    others = (choose_action(view, level, derive_seed(seed, "par")).action for level in ("beginner", "casual", "strong"))
    own, beginner, casual, par = (values[choice_in(action)].points for action in (played, *others))
    sign = -1 if view.rules.is_avoidance else 1
    return Shortfall(1, sign * (par - own), sign * (par - beginner), sign * (par - casual))
