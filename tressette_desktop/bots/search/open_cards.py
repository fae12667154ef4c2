"""This module values each card for two pairs when every hand is face up and everybody plays perfectly."""

import threading
from dataclasses import replace

from tressette_desktop.bots.core.solver import PAUSED, Solver
from tressette_desktop.bots.knowledge.encoding import encode_move, mask_of, opening_position
from tressette_desktop.bots.search.effort import SOLVER_NODES
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.tricks import legal_cards

_WORTH, _TRICKS = 11, 10
_CAPACITY = 262144


def solve(deal: Deal, stop: threading.Event | None = None) -> dict[Card, int]:
    """Return the whole card points, 0 to 11, with which the side to move ends the deal after each legal card.

    The deal is taken to run to its last trick, without accusi. Setting `stop` leaves out the unsolved cards.
    """
    if deal.rules.is_avoidance or deal.teams != (0, 1, 0, 1) or deal.terms.plan.tricks != _TRICKS:
        raise ValueError(f"a deal of {deal.rules.variant} cannot be solved")
    if deal.is_over:
        raise ValueError("the deal is over")
    plays = deal.plays
    hands = [mask_of(hand) for hand in deal.dealt.hands]
    plain = replace(deal.terms, rules=replace(deal.rules, accusi=False, going_out=False))
    root = opening_position(plain, deal.teams, hands, (), plays[0].seat if plays else deal.turn)
    for play in plays:
        root.play(encode_move(play))
    solver = Solver(_CAPACITY)
    solver.load(root)
    found: dict[Card, int] = {}
    guess = 5
    for card in sorted(legal_cards(deal.hand(deal.turn), deal.trick)):
        points = _points_of_side_zero(solver, card, deal.thirds(0), guess, stop)
        if points is None:
            break
        guess = points
        found[card] = _WORTH - points if deal.turn % 2 else points
    return found


def _points_of_side_zero(solver: Solver, card: Card, held: int, guess: int, stop: threading.Event | None) -> int | None:
    """Walk from the guess, a point at a time: the answer is usually next to it, and near questions share their work."""
    low, high = 0, _WORTH
    while low < high:
        if stop and stop.is_set():
            return None
        asked = min(max(guess, low + 1), high)
        answer = solver.can_take(card, 3 * asked - held, SOLVER_NODES)
        if answer != PAUSED:
            low, high = (asked, high) if answer else (low, asked - 1)
    return low
