"""A deal's analysis judges the human's decisions in a deal, one after another, in the background."""

from collections.abc import Collection
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal

from tressette_desktop.base.human import HUMAN
from tressette_desktop.bots.api import solvable_variants, solve, utility
from tressette_desktop.coach.choices import choices_of
from tressette_desktop.coach.surprises import surprises_in
from tressette_desktop.coach.verdict import Taken, Verdict, verdict_on
from tressette_desktop.controller.verdicts import verdict_at
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.actions import Action, Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.events import Feat
from tressette_desktop.rules.view import SeatView


def own_points(deal: Deal) -> int:
    """Return what a finished deal gave the human's side. As in the search, its own sola counts in its favour."""
    score, rules, side = deal.score, deal.rules, deal.rules.side_of(HUMAN)
    assert score
    if score.achieved and score.achieved.feat is Feat.SOLA:
        return utility(rules, rules.deal_worth if score.achieved.side == side else -rules.deal_worth)
    return score.points[side]


def open_cards_at(deal: Deal, count: int, stop: Event) -> dict[Card, int]:
    """Return the card points after each card in perfect open play, if the deal can be solved."""
    # The solver plays all ten tricks, which says little about a deal that ended early.
    can_solve = deal.rules.variant in solvable_variants() and isinstance(deal.actions[count][1], Move)
    return solve(deal.after(count), stop) if can_solve and not deal.cut_short else {}


class DealAnalysis(QObject):
    progressed = Signal()
    answered = Signal()
    tried = Signal(object)
    """The signal carries the verdict on what the player has tried instead."""

    def __init__(self, deal: Deal, parent: QObject, known: Collection[int] | None = None) -> None:
        """Only the hands of the `known` seats, by default all that the deal has, are looked at."""
        super().__init__(parent)
        self._workers = self._worker, self._asking_worker, self._solver = Worker(self), Worker(self), Worker(self)
        self.findings: dict[int, Verdict] = {}
        self._choices: dict[int, tuple[Action, ...]] = {}
        self.follow(deal, set(deal.seats) - deal.unknown if known is None else known)

    def follow(self, deal: Deal, known: Collection[int]) -> None:
        """Take up a deal that has been changed, keeping the verdicts on the decisions before the change."""
        self.cancel()
        choices, kept = choices_of(deal, HUMAN), dict[int, Verdict]()
        for count, verdict in self.findings.items():
            is_same = choices.get(count) == self._choices[count] and verdict.view == deal.after(count).view(HUMAN)
            if not is_same or count != [*choices][len(kept)]:
                break
            kept[count] = verdict
        self.deal, self._choices, self.findings = deal, choices, kept
        self.is_whole = all(seat in known for seat in deal.seats)
        self.decisions = list(choices)
        """A decision is known by the number of actions before it."""
        self.surprises = [count for count in surprises_in(deal, HUMAN) if deal.actions[count][0] in known]
        self.advice: Verdict | None = None
        """This is the best choice at the end of an unfinished deal, if it is the human's turn there."""
        self.asked: dict[int, Verdict] = {}
        """`asked` has the verdicts on the other seats' cards that the player has asked about."""
        self.open_cards: dict[int, dict[Card, int]] = {}

    @property
    def is_running(self) -> bool:
        return self._worker.is_busy

    @property
    def is_complete(self) -> bool:
        return len(self.findings) == len(self.decisions)

    @property
    def mistakes(self) -> list[int]:
        return [count for count, verdict in self.findings.items() if verdict.is_fault]

    @property
    def verdicts(self) -> list[Verdict]:
        return list(self.findings.values())

    def start(self) -> None:
        """Start, or resume after `cancel`. The advice comes first, since somebody is waiting for it."""
        if self.deal.decider == HUMAN and not self.advice:
            job = partial(verdict_on, self.deal.view(HUMAN), None)
            self._worker.start(job, self._keep_advice, self.progressed.emit)
        elif not self.is_complete:
            count = self.decisions[len(self.findings)]
            self._worker.start(partial(verdict_at, self.deal, count), partial(self._keep, count), self.progressed.emit)
        self.progressed.emit()

    def cancel(self) -> None:
        for worker in self._workers:
            worker.cancel()

    def ask(self, count: int) -> None:
        self._asking_worker.start(partial(verdict_at, self.deal, count), partial(self._keep_answer, count))

    def try_instead(self, view: SeatView, taken: Taken) -> None:
        self._asking_worker.start(partial(verdict_on, view, taken), self.tried.emit)

    def solve_open_cards(self) -> None:
        """Solving can take longer than all the verdicts, so it waits for them, and until it is wanted."""
        is_due = self.is_whole and self.is_complete and len(self.open_cards) < len(self.decisions)
        if is_due and not self._solver.is_busy:
            count = self.decisions[-1 - len(self.open_cards)]
            self._solver.start(partial(open_cards_at, self.deal, count), partial(self._keep_solution, count))

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def _keep(self, count: int, verdict: Verdict) -> None:
        self.findings[count] = verdict
        self.start()

    def _keep_advice(self, advice: Verdict) -> None:
        self.advice = advice
        self.start()

    def _keep_answer(self, count: int, verdict: Verdict) -> None:
        self.asked[count] = verdict
        self.answered.emit()

    def _keep_solution(self, count: int, points: dict[Card, int]) -> None:
        self.open_cards[count] = points
        self.solve_open_cards()
        self.progressed.emit()
