"""The coach's verdicts are cached, so that a summary, the review and the history pay for each only once."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal

from tressette_desktop.base.human import HUMAN
from tressette_desktop.club.looks import Look
from tressette_desktop.club.puzzles import Puzzle
from tressette_desktop.coach.choices import choices_of
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.verdict import Verdict, cost_by_cause, verdict_on
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.rules.view import SeatView
from tressette_desktop.storage.history.reviews import Tally, summed
from tressette_desktop.storage.session import Session

_MOST_KEPT = 400
_kept: dict[tuple[SeatView, tuple[Action, ...]], Verdict] = {}


def verdict_at(deal: Deal, count: int, stop: Event) -> Verdict:
    """Judge the choice that follows so many actions, from the view of whoever made it."""
    seat, action = deal.actions[count]
    key = deal.after(count).view(seat), choices_of(deal, seat).get(count, (action,))
    verdict = _kept.get(key) or verdict_on(*key, stop)
    if not stop.is_set():
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        _kept[key] = verdict
    return verdict


def record_in(session: Session, match: Match, deal_index: int, verdicts: Sequence[Verdict]) -> None:
    """Record a deal's mistakes and their cost, given all of the player's verdicts in that deal, in order."""
    if session.is_own(match):
        with contextlib.suppress(OSError):
            look = session.club.looks.look_at(match.deals[deal_index].dealt)
            for mistake in _mistakes(match, deal_index, verdicts, look):
                session.club.add_mistake(mistake)
    if choices := sum(verdict.grade is not Grade.FORCED for verdict in verdicts):
        costs = {str(kind): cost for kind, cost in cost_by_cause(verdicts).items()}
        tallies = summed(
            {str(verdict.technique): Tally(int(not verdict.is_fault), int(verdict.is_fault), verdict.cost)}
            for verdict in verdicts
            if verdict.technique and (verdict.is_fault or verdict.shows_technique)
        )
        session.history.set_review_cost(match.record, deal_index, choices, sum(costs.values()), costs, tallies)


class MatchVerdicts(QObject):
    """This object judges the player's finished deals in the background, the latest first."""

    progressed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._worker = session, Worker(self)
        self._wanted: Sequence[int] = ()
        self.by_deal: dict[int, dict[int, Verdict]] = {}
        """The verdicts go by the deal's index, then by the number of actions before each."""

    @property
    def is_complete(self) -> bool:
        return len(self.by_deal) == len(self._wanted)

    def start(self, match: Match, deal_indices: Sequence[int]) -> None:
        self._wanted, self.by_deal = deal_indices, {}
        self._go_on(Match(match.record))  # The player's own may change meanwhile.

    def cancel(self) -> None:
        self._worker.cancel()

    def close(self) -> None:
        self._worker.close()

    def _go_on(self, match: Match) -> None:
        if not self.is_complete:
            index = self._wanted[-1 - len(self.by_deal)]
            self._worker.start(partial(_judge_all, match.deals[index]), partial(self._keep, match, index))

    def _keep(self, match: Match, index: int, verdicts: dict[int, Verdict]) -> None:
        self.by_deal[index] = verdicts
        record_in(self._session, match, index, list(verdicts.values()))
        self._go_on(match)
        self.progressed.emit()


def _mistakes(match: Match, deal_index: int, verdicts: Sequence[Verdict], look: Look | None) -> Iterator[Puzzle]:
    """Yield the mistakes that can be practised: those with a card, and made here rather than in an opened record."""
    deal = match.deals[deal_index]
    for count, verdict in zip(choices_of(deal, HUMAN), verdicts, strict=True):
        if verdict.grade >= Grade.MISTAKE and not verdict.view.says and not (look and look.was_brought(deal, count)):
            position = rewound(match.record, deal_index, count)
            answers, cause = verdict.analysis.equals_of_best, verdict.causes[0].kind
            yield Puzzle(position, answers, verdict.cost, cause, technique=str(verdict.technique or ""))


def _judge_all(deal: Deal, stop: Event) -> dict[int, Verdict]:
    return {count: verdict_at(deal, count, stop) for count in choices_of(deal, HUMAN) if not stop.is_set()}
