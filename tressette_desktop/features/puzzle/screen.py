"""The puzzle screen lets the player play one card at the real table, and then gives the coach's verdict."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club import days
from tressette_desktop.club.puzzles import PuzzleSet
from tressette_desktop.coach.verdict import Verdict, verdict_on
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.snapshot import Snapshot, snapshot_of_deal
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.controller.timeline import frames_of
from tressette_desktop.controller.worker import Worker
from tressette_desktop.features.puzzle.panel import PuzzlePanel
from tressette_desktop.rules.actions import Action, Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.stage.coach.advice import card_figures
from tressette_desktop.ui.stage.coach.explanation import verdict_text
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.stage.screen import Context, Screen
from tressette_desktop.ui.stage.show_me import open_show_me
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.texts.cards import capitalised, decimal, listed, the_card, thirds_text
from tressette_desktop.ui.texts.causes import cause_title
from tressette_desktop.ui.texts.club import difficulty_name, solvers_text
from tressette_desktop.ui.texts.players import Names


class PuzzleScreen(Screen):
    onward_asked = Signal()

    def __init__(self, context: Context, puzzles: PuzzleSet, index: int) -> None:
        super().__init__(context)
        self._set, self._index, self._progress = puzzles, index, context.session.club
        self.puzzle = puzzles.puzzles[index]
        self._match = Match(self.puzzle.record)
        self._view = self.deal.view(HUMAN)
        earlier = frames_of(self.deal, all_open=False) if self.deal.plays else []
        self._pictures: list[Snapshot] = [frame.snapshot for frame in earlier]
        if self._pictures[-1:] != [now := snapshot_of_deal(self.deal)]:
            self._pictures.append(now)
        self._played: Card | None = None
        self.verdict: Verdict | None = None
        self.is_right = False
        self._worker = Worker(self)
        self.panel = self.controls = controls = PuzzlePanel()
        controls.slider.setMaximum(len(self._pictures) - 1)
        controls.slider.setPageStep(len(self.deal.seats) + 1)
        controls.slider.setValue(controls.slider.maximum())
        controls.slider.valueChanged.connect(self._show_table)
        for each, step in ((controls.back, -1), (controls.forward, 1)):
            each.clicked.connect(partial(self._step, step))
        controls.show_me.clicked.connect(self._show_me)
        controls.skip.clicked.connect(self.onward_asked)
        controls.onward.clicked.connect(self.onward_asked)
        controls.leave.clicked.connect(self.done)

    @property
    def match(self) -> Match:
        return self._match

    @property
    def names(self) -> Names:
        return (
            Names.at(self._match) if self._set.are_own_mistakes else Names(self._match.rules, self.settings.now.names)
        )

    @property
    def position(self) -> SeatView | None:
        return self._view if self.verdict and self._is_at_the_puzzle else None

    @property
    def _is_at_the_puzzle(self) -> bool:
        return self.controls.slider.value() == self.controls.slider.maximum()

    def enter(self) -> None:
        self.refresh()
        announce(self.stage.view, f"{self.controls.title.text()}. {self.controls.text.text()}")

    def leave(self) -> None:
        for each in self.controls.findChildren(QWidget):
            each.blockSignals(True)
        self._worker.close()

    def refresh(self) -> None:
        self.controls.retranslate()
        self.controls.counter.show_view(self._view, self.names)
        self._show_words()
        self._show_table()

    def act(self, *actions: Action) -> None:
        if isinstance(move := actions[0], Move) and self._played is None:
            self._played, self.is_right = move.card, move.card in self.puzzle.answers
            if self.is_right or not self._set.are_own_mistakes:
                self._record()
            self._worker.start(partial(verdict_on, self._view, move.card), self._keep_verdict)
            self.refresh()

    def skip(self) -> None:
        self._step(1)

    def _keep_verdict(self, verdict: Verdict) -> None:
        self.verdict = verdict
        if self._set.are_own_mistakes and not self.is_right:
            self.is_right = not verdict.is_fault  # Unlike a mined puzzle, it may have several good cards.
            self._record()
        self.refresh()
        if not self.stage.is_covered:
            self.controls.onward.setFocus()
        announce(self.stage.view, f"{self.controls.title.text()} {self.controls.text.text()}")

    def _record(self) -> None:
        self._progress.add_attempt(self._progress.practice().attempt(self.puzzle, days.today(), is_right=self.is_right))

    def _step(self, frames: int) -> None:
        self.controls.slider.setValue(self.controls.slider.value() + frames)

    @property
    def _agreeing_verdict(self) -> Verdict | None:
        """Return the verdict only if it names the answer. The coach's one search may miss it, and must not argue."""
        verdict = self.verdict
        return verdict if verdict and (self._set.are_own_mistakes or verdict.best in self.puzzle.answers) else None

    def _show_table(self) -> None:
        step = self.step = Step(Beat.JUMP, self._pictures[self.controls.slider.value()])
        self.stage.show_step(step, Company(self.names, is_live=False), Tempo.of(self.settings.now).travel_ms(step))
        is_asking, verdict = self._is_at_the_puzzle and self._played is None, self._agreeing_verdict
        self.stage.hand.set_offer(_cards_only(Offer.of(self.deal)) if is_asking else None)
        if self._is_at_the_puzzle and self._played is not None and self.verdict:
            notes = card_figures(verdict.analysis) if verdict else {}
            notes[self._played] = f"● {notes.get(self._played, '')}".strip()
            self.stage.hand.mark(self.puzzle.answers[0] if verdict is None else _best_card(verdict), notes)
            self.stage.set_prompt(
                tr("Expected points for each card.\n● is yours; the raised one is best.") * bool(verdict)
            )
        else:
            self.stage.hand.mark(None, {})
            self.stage.set_prompt(tr("Which card?") if is_asking else "")
        self.state_changed.emit()

    def _show_words(self) -> None:
        controls, puzzle, verdict = self.controls, self.puzzle, self._agreeing_verdict
        place = tr("{number} of {count}", number=self._index + 1, count=len(self._set.puzzles))
        kind = tr("My mistakes") if self._set.are_own_mistakes else difficulty_name(puzzle.difficulty)
        controls.place.setText(f"{kind} · {place}")
        is_last = self._index + 1 == len(self._set.puzzles)
        controls.onward.setText(tr("Finish") if is_last else tr("Next"))
        controls.onward.setVisible(self.verdict is not None)
        controls.skip.setVisible(self.verdict is None)
        controls.show_me.setVisible(bool(verdict and verdict.illustration))
        controls.remark.setText(self._afterword() if self.verdict else self._points_so_far())
        if self.verdict is None:
            controls.title.setText(cause_title(puzzle.cause))
            controls.text.setText(self._task() if self._played is None else tr("Going over your play…"))
            return
        controls.title.setText(f"✓ {tr('Right!')}" if self.is_right else tr("Not this time"))
        if verdict:
            controls.text.setText(verdict_text(verdict, Voice(self._view, self.names.seat, HUMAN)))
        else:
            better = tr(
                "{choice} was better (+{points}).",
                choice=capitalised(the_card(puzzle.answers[0])),
                points=decimal(puzzle.gap),
            )
            controls.text.setText("" if self.is_right else better)

    def _task(self) -> str:
        if self._set.are_own_mistakes:
            return tr("You went wrong here once. Find a better card.")
        return tr("One card is clearly the best, given all that you can know. Play it.")

    def _points_so_far(self) -> str:
        """Say how many points each side has taken, since a third can decide the answer."""
        snapshot, sides = self._pictures[-1], self._match.rules.sides_among(self.deal.seats)
        points = listed([f"{self.names.side(side)} {thirds_text(snapshot.thirds(side))}" for side in sides])
        return tr("The points taken so far are {points}.", points=points)

    def _afterword(self) -> str:
        if not self._set.are_own_mistakes:
            return solvers_text(self.puzzle)
        wait = self._progress.practice().days_to_wait(self.puzzle.key, days.today())
        if wait is None:
            return tr("You know this one now, so it will not come back.")
        return trn("It comes back in {n} day.", "It comes back in {n} days.", wait)

    def _show_me(self) -> None:
        open_show_me(self.stage, self._agreeing_verdict, self.names)


def _cards_only(offer: Offer) -> Offer:
    """Leave out the signals and words, which are no part of the question."""
    return replace(offer, cards=dict.fromkeys(offer.cards, ()), says=())


def _best_card(verdict: Verdict) -> Card | None:
    return verdict.best if isinstance(verdict.best, Card) else None
