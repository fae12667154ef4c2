"""This search chooses a bid, a call or a discard, by playing each out on the same sampled deals."""

import threading
from collections.abc import Iterator
from functools import cache
from itertools import islice
from statistics import fmean

from tressette_desktop.bots.core.codes import LUCKS
from tressette_desktop.bots.core.objective import Objective
from tressette_desktop.bots.decisions.decision import Estimate
from tressette_desktop.bots.decisions.utility import utility
from tressette_desktop.bots.knowledge.spread import Spread
from tressette_desktop.bots.search.payoffs import could_end_match, objective_for
from tressette_desktop.bots.search.race import PLAYOUT_TEMPERATURE, gap_error, joint_error
from tressette_desktop.bots.search.strategy import SampledDeal, Strategy
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.events import Said
from tressette_desktop.rules.view import SeatView

ROUNDS = 8
FINALISTS = 4  # After each round the worse half drop out, down to so many.
TYPICAL_DEVIATION = 1.0
"""Two says are assumed to differ so much on one deal, so that a few deals which agree by luck settle nothing."""


class SaySearch:
    def __init__(self, view: SeatView, strategy: Strategy, usual: Say) -> None:
        self._view, self._strategy, self._usual = view, strategy, usual
        # A say is tried from the first trick, where a long ending tells little and would keep the player waiting.
        self._policy = strategy.training_for(view.terms).policy(
            view.terms, view.terms.plan.tricks, has_long_endings=False
        )
        self._side = view.rules.side_of(view.seat)
        self._objective = cache(self._new_objective)
        self._values: dict[Say, list[float]] = {say: [] for say in view.says}
        self._points: dict[Say, list[float]] = {say: [] for say in view.says}
        self._chances: dict[Say, list[float]] = {say: [] for say in view.says}

    def run(self, deals: Iterator[SampledDeal], count: int, stop: threading.Event | None) -> dict[Say, Estimate]:
        running, rounds = list(self._values), min(ROUNDS, count)
        for _ in range(rounds):
            for sampled in islice(deals, count // rounds):
                self._try(sampled, running)
                if stop and stop.is_set():
                    return self._estimates(max(running, key=self._standing))
            running.sort(key=self._standing, reverse=True)
            kept = running[: max(len(running) // 2, FINALISTS)]
            running = kept if self._usual in kept else [*kept, self._usual]
        return self._estimates(running[0])

    def _try(self, sampled: SampledDeal, says: list[Say]) -> None:
        luck, results = 97 * len(self._values[self._usual]) % LUCKS, dict[Spread | None, tuple[float, float, float]]()
        for say in says:
            if (spread := sampled(say)) not in results:
                results[spread] = self._result(spread, luck)
            self._values[say].append(results[spread][0])
            self._points[say].append(results[spread][1])
            self._chances[say].append(results[spread][2])

    def _result(self, spread: Spread | None, luck: int) -> tuple[float, float, float]:
        """Return the deal's value, its points and the chance of winning the match."""
        if spread is None:
            objective = self._objective(self._view.teams, ())
            return objective.value_of_no_deal(self._side), 0.0, objective.chance
        position, objective = spread.position(self._view.terms), self._objective(spread.teams, spread.said)
        self._policy.play_out(position, PLAYOUT_TEMPERATURE, luck)
        return objective.value(position, self._side), objective.points_of(self._side), objective.chance

    def _new_objective(self, teams: tuple[int, ...], said: tuple[Said, ...]) -> Objective:
        terms = self._view.terms
        objective = objective_for(self._strategy, terms, teams, said, plays_for_match=could_end_match(terms))
        objective.points_share = 0.0  # Points would tempt a seat to stake a match that it has already won.
        return objective

    def _standing(self, say: Say) -> float:
        """Return the say's lead over the usual one, less the doubt about it."""
        own, usual = self._values[say], self._values[self._usual]
        doubt = joint_error(gap_error(own, usual), TYPICAL_DEVIATION / len(own))
        return fmean(own) - fmean(usual) - self._strategy.errors_to_overrule * doubt * (say != self._usual)

    def _estimates(self, best: Say) -> dict[Say, Estimate]:
        """A say dropped early is compared with the best on the deals that both were tried on."""
        top, rules, found = self._points[best], self._view.rules, {}
        for say in sorted(self._points, key=lambda say: say != best):
            own = self._points[say]
            gain, error = utility(rules, fmean(own) - fmean(top[: len(own)])), gap_error(own, top)
            is_given_up_for_match = could_end_match(self._view.terms) and gain > 2 * error
            gaining = fmean(points > 0 for points in own) if rules.has_negative_totals else None
            shown = gain if is_given_up_for_match else min(gain, 0.0)
            winning = fmean(self._chances[say]) if could_end_match(self._view.terms) else None
            found[say] = Estimate(fmean(top) + utility(rules, shown), error, None, gaining, winning)
        return found
