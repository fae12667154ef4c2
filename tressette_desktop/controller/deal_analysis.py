"""A deal's analysis judges the human's decisions in a finished deal, one after another, in the background."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from threading import Event

from PySide6.QtCore import QObject, Signal

from tressette_desktop.base.human import HUMAN
from tressette_desktop.bots.api import solvable_variants, solve, utility
from tressette_desktop.coach.choices import choices_of
from tressette_desktop.coach.surprises import surprises_in
from tressette_desktop.coach.verdict import Taken, Verdict, verdict_on
from tressette_desktop.controller.bot_turns import bots_at
from tressette_desktop.controller.verdicts import verdict_at
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.actions import Move, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.events import Feat
from tressette_desktop.rules.loop import play_deal

PAR_LEVEL = "expert"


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


def play_for_par(deal: Deal, levels: Sequence[str], stop: Event) -> int:
    """Replay the deal with the computer in the human's seat, and the other seats at their own levels."""
    # What was settled before the first card stands, or it might be thrown in.
    opening = takewhile(lambda taken: isinstance(taken[1], Say) and taken[1] not in deal.game.routine, deal.actions)
    again = deal.after(len(list(opening)))
    play_deal(again, bots_at([PAR_LEVEL if seat == HUMAN else level for seat, level in enumerate(levels)], stop))
    return own_points(again)


class DealAnalysis(QObject):
    progressed = Signal()
    answered = Signal()
    tried = Signal(object)
    """The signal carries the verdict on what the player has tried instead."""

    def __init__(self, deal: Deal, parent: QObject) -> None:
        super().__init__(parent)
        self.deal = deal
        self.decisions = list(choices_of(deal, HUMAN))
        """A decision is known by the number of actions before it."""
        self.surprises = surprises_in(deal, HUMAN)
        self.findings: dict[int, Verdict] = {}
        self.asked: dict[int, Verdict] = {}
        """`asked` has the verdicts on the other seats' cards that the player has asked about."""
        self.open_cards: dict[int, dict[Card, int]] = {}
        self.par: int | None = None
        self._worker, self._par_worker, self._asking_worker, self._solver = (Worker(self) for _ in range(4))

    @property
    def is_running(self) -> bool:
        return self._worker.is_busy

    @property
    def is_playing_par(self) -> bool:
        return self._par_worker.is_busy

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
        """Start, or resume after `cancel`."""
        if not self.is_complete:
            count = self.decisions[len(self.findings)]
            self._worker.start(partial(verdict_at, self.deal, count), partial(self._keep, count), self.progressed.emit)
        self.progressed.emit()

    def cancel(self) -> None:
        for worker in (self._worker, self._par_worker, self._asking_worker, self._solver):
            worker.cancel()

    def ask(self, count: int) -> None:
        self._asking_worker.start(partial(verdict_at, self.deal, count), partial(self._keep_answer, count))

    def try_instead(self, count: int, taken: Taken) -> None:
        self._asking_worker.start(partial(verdict_on, self.findings[count].view, taken), self.tried.emit)

    def solve_open_cards(self) -> None:
        """Solving can take longer than all the verdicts, so it waits for them, and until it is wanted."""
        if self.is_complete and not self._solver.is_busy and len(self.open_cards) < len(self.decisions):
            count = self.decisions[-1 - len(self.open_cards)]
            self._solver.start(partial(open_cards_at, self.deal, count), partial(self._keep_solution, count))

    def find_par(self, levels: Sequence[str]) -> None:
        self._par_worker.start(partial(play_for_par, self.deal, levels), self._keep_par, self.progressed.emit)
        self.progressed.emit()

    def close(self) -> None:
        for worker in (self._worker, self._par_worker, self._asking_worker, self._solver):
            worker.close()

    def _keep(self, count: int, verdict: Verdict) -> None:
        self.findings[count] = verdict
        self.start()

    def _keep_answer(self, count: int, verdict: Verdict) -> None:
        self.asked[count] = verdict
        self.answered.emit()

    def _keep_solution(self, count: int, points: dict[Card, int]) -> None:
        self.open_cards[count] = points
        self.solve_open_cards()
        self.progressed.emit()

    def _keep_par(self, par: int) -> None:
        self.par = par
        self.progressed.emit()
