"""What each card is worth in a classic deal when every hand is face up and everybody plays perfectly."""

import threading

from tressette_desktop.bots.search.core.solver import PAUSED, Solver
from tressette_desktop.bots.search.effort import SOLVER_NODES
from tressette_desktop.bots.search.encoding import encode_move, mask_of, opening_position
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.house_rules import Rules, Variant
from tressette_desktop.rules.tricks import legal_cards

_PLAIN = Rules.of("classic", accusi=False, signals=False)


def solve(deal: Deal, stop: threading.Event | None = None) -> dict[Card, int]:
    """The whole card points, 0 to 11, with which the side to move ends the deal after each legal card.

    The deal is taken to run to its last trick, without accusi. Setting `stop` leaves out the unsolved cards.
    """
    if deal.rules.variant is not Variant.CLASSIC:
        raise ValueError(f"only classic deals can be solved, not {deal.rules.variant}")
    if deal.is_over:
        raise ValueError("the deal is over")
    plays = deal.plays
    hands = [mask_of(hand) for hand in deal.dealt.hands]
    root = opening_position(_PLAIN, (0, 0), hands, (), plays[0].seat if plays else deal.turn)
    for play in plays:
        root.play(encode_move(play))
    solver = Solver(root, mask_of(play.card for play in deal.trick))
    found: dict[Card, int] = {}
    guess = 5
    for card in sorted(legal_cards(deal.hands[deal.turn], deal.trick)):
        points = _points_of_side_zero(solver, card, deal.thirds[0], guess, stop)
        if points is None:
            break
        guess = points
        found[card] = _PLAIN.deal_worth - points if deal.turn % 2 else points
    return found


def _points_of_side_zero(solver: Solver, card: Card, held: int, guess: int, stop: threading.Event | None) -> int | None:
    """Walk from the guess, a point at a time: the answer is usually next to it, and near questions share their work."""
    low, high = 0, _PLAIN.deal_worth
    while low < high:
        if stop and stop.is_set():
            return None
        asked = min(max(guess, low + 1), high)
        answer = solver.can_take(card, 3 * asked - held, SOLVER_NODES)
        if answer != PAUSED:
            low, high = (asked, high) if answer else (low, asked - 1)
    return low
