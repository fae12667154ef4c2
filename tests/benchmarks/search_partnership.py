"""How a level keeps the conventions, and what signals are worth: `python -m tests.benchmarks.search_partnership`."""

import argparse
import statistics
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from tests.bots.search_tables import fresh_deal
from tressette_desktop.bots.levels import choose_action
from tressette_desktop.bots.search.manners import busso_answer, is_sure_winner, suit_to_return
from tressette_desktop.rules.actions import LeadSignal, Move
from tressette_desktop.rules.cards import of_suit
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.view import SeatView

CLASSIC = rules_of("classic")


def play(seed: int, player: Callable[[SeatView, int], Move]) -> tuple[int, ...]:
    deal = fresh_deal(CLASSIC, seed)
    while not deal.is_over:
        deal.apply(player(deal.view(deal.turn), derive_seed(seed, len(deal.plays))))
    return deal.score.points


def conventions(level: str, seeds: range) -> None:
    """Seats 0 and 1 play at the level, partnered by `casual`, which knocks as people do. Forced cards do not count."""
    chances, kept = Counter(), Counter()

    def note(name: str, is_kept: bool) -> None:
        chances[name] += 1
        kept[name] += is_kept

    def player(view: SeatView, seed: int) -> Move:
        move = choose_action(view, level if view.seat < 2 else "casual", seed).action
        if view.seat >= 2 or len(view.legal_cards()) == 1:
            return move
        if (best := busso_answer(view)) is not None:
            note("busso answered with the best card", move.card == best)
            if best > (top := winning_play(view.trick)).card or top is view.trick[0]:
                note("  when no opponent has already beaten it", move.card == best)
        if (suit := suit_to_return(view)) is not None and 0 < len(of_suit(view.hand, suit)) < len(view.hand):
            note("suit returned at once", move.card.suit is suit)
            note("  or a sure winner cashed first", move.card.suit is suit or is_sure_winner(view, move.card))
        if not view.tricks and not view.trick:
            note("opening leads that knock", move.signal is LeadSignal.BUSSO)
        return move

    for seed in seeds:
        play(seed, player)
    for name, count in chances.items():
        print(f"{name}: {kept[name]} of {count}, {kept[name] / count:.1%}")


def signals(level: str, seeds: range) -> None:
    """A duplicate duel. The silent pair hears everything, but leads as if signals were off."""

    def margin(seed: int, speaking: int) -> int:
        def player(view: SeatView, seed: int) -> Move:
            if view.seat % 2 != speaking and not view.trick:
                view = replace(
                    view,
                    terms=replace(view.terms, rules=replace(view.rules, signals=())),
                    actions=tuple(map(Move, view.legal_cards())),
                )
            return choose_action(view, level, seed).action

        points = play(seed, player)
        return points[speaking] - points[1 - speaking]

    margins = [(margin(seed, 0) + margin(seed, 1)) / 2 for seed in seeds]
    error = statistics.stdev(margins) / len(margins) ** 0.5
    print(f"signalling against silent: {statistics.fmean(margins):+.3f} ± {error:.3f} points a deal")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["conventions", "signals"])
    parser.add_argument("level", choices=["strong", "expert"])
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    first = arguments.seed * 1_000_000
    measure = conventions if arguments.measure == "conventions" else signals
    measure(arguments.level, range(first, first + arguments.deals))
