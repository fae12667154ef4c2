"""The puzzle screen asks for a card, plays on while there is another to find, and gives the coach's verdict."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club import days
from tressette_desktop.club.puzzles import PuzzleSet, Sequel
from tressette_desktop.coach.techniques.keys import Technique, technique_title
from tressette_desktop.coach.verdict import Verdict, verdict_on
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.pacer import Pacer
from tressette_desktop.controller.snapshot import Snapshot, snapshot_of_deal
from tressette_desktop.controller.storyboard import Beat, Step, action_steps
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.controller.timeline import frames_of
from tressette_desktop.controller.worker import Worker
from tressette_desktop.features.puzzle.panel import PuzzlePanel
from tressette_desktop.rules.actions import Action, Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.course import lesson_teaching, lesson_title
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.stage.coach.marking import noted_marks
from tressette_desktop.ui.stage.coach.verdict_view import VerdictView, has_room
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.stage.puzzle_book import difficulty_name
from tressette_desktop.ui.stage.screen import Context, Screen
from tressette_desktop.ui.stage.show_me import open_show_me
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.texts.cards import capitalised, listed, the_card, thirds_text
from tressette_desktop.ui.texts.players import Names


class PuzzleScreen(Screen):
    onward_asked = Signal()

    def __init__(self, context: Context, puzzles: PuzzleSet, index: int) -> None:
        super().__init__(context)
        self._set, self._index, self._progress = puzzles, index, context.session.club
        self.puzzle, self._go = puzzles.puzzles[index], context.navigator.go
        self._match = Match(self.puzzle.record)
        self.answers, self._sequels = self.puzzle.answers, list(self.puzzle.sequels)
        self._played: Card | None = None
        self.verdict: Verdict | None = None
        self.is_right = self._is_playing_on = False
        self._worker, self._pacer = Worker(self), Pacer(self)
        self._pacer.stepped.connect(self._show_step)
        self._pacer.drained.connect(self._ask_again)
        self.panel = self.controls = controls = PuzzlePanel()
        self._take_position()
        controls.slider.valueChanged.connect(self._show_table)
        for each, step in ((controls.back, -1), (controls.forward, 1)):
            each.clicked.connect(partial(self._step, step))
        controls.lesson.clicked.connect(lambda: self._go("lesson", self._lesson))
        controls.skip.clicked.connect(self.onward_asked)
        controls.onward.clicked.connect(self.onward_asked)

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

    @property
    def _has_gone_on(self) -> bool:
        return len(self._sequels) < len(self.puzzle.sequels)

    @property
    def _technique(self) -> Technique | None:
        """Return the technique that explains the verdict. A mistake stored by an earlier release names none itself."""
        own = next((each for each in Technique if each == self.puzzle.technique), None)
        verdict = self._agreeing_verdict
        told = verdict.technique if verdict else None
        return (own or told) if self.is_right else (told or own)

    @property
    def _lesson(self) -> str | None:
        return lesson_teaching(technique) if self.verdict and (technique := self._technique) else None

    def way_back(self) -> tuple[str, tuple[object, ...]]:
        return "puzzle", (self._set, self._index + (self.verdict is not None))

    def enter(self) -> None:
        self.refresh()
        self._announce()

    def leave(self) -> None:
        for each in self.controls.findChildren(QWidget):
            each.blockSignals(True)
        self._pacer.stop()
        self._worker.close()

    def refresh(self) -> None:
        self._pacer.tempo = Tempo.of(self.settings.now)
        self.controls.retranslate()
        self.controls.counter.show_view(self._view, self.names)
        self._show_words()
        self._show_table()

    def act(self, *actions: Action) -> None:
        if not isinstance(move := actions[0], Move) or self._played is not None or self._is_playing_on:
            return
        if move.card in self.answers and self._sequels:
            self._play_on(self._sequels.pop(0))
            return
        self._played, self.is_right = move.card, move.card in self.answers
        if self.is_right or not self._set.are_own_mistakes:
            self._record()
        self._worker.start(partial(verdict_on, self._view, move.card), self._keep_verdict)
        self.refresh()

    def skip(self) -> None:
        if not self._pacer.skip():
            self._step(1)

    def hold(self, is_held: bool) -> None:
        if self._is_playing_on:
            self._pacer.hold(is_held)

    def _take_position(self) -> None:
        """Make the deal as it now stands the question, with all the play so far to look back at."""
        self._view = self.deal.view(HUMAN)
        earlier = frames_of(self.deal, all_open=False) if self.deal.plays else []
        self._pictures: list[Snapshot] = [frame.snapshot for frame in earlier]
        if self._pictures[-1:] != [now := snapshot_of_deal(self.deal)]:
            self._pictures.append(now)
        slider = self.controls.slider
        slider.setMaximum(len(self._pictures) - 1)
        slider.setPageStep(len(self.deal.seats) + 1)
        slider.setValue(slider.maximum())

    def _play_on(self, sequel: Sequel) -> None:
        self.answers, self._is_playing_on = sequel.answers, True
        self.stage.hand.set_offer(None)
        self.stage.set_prompt("")
        self._show_words()
        self._pacer.show([step for move in sequel.plays for step in action_steps(self._match, self.deal.apply(move))])

    def _ask_again(self) -> None:
        self._take_position()
        self._is_playing_on = False
        self.refresh()
        self._announce()

    def _keep_verdict(self, verdict: Verdict) -> None:
        self.verdict = verdict
        if self._set.are_own_mistakes and not self.is_right:
            self.is_right = not verdict.is_fault  # Unlike a mined puzzle, it may have several good cards.
            self._record()
        self.refresh()
        if not self.stage.is_covered:
            self.controls.onward.setFocus()
        self._announce()

    def _announce(self) -> None:
        told = self.controls.verdict.headline if self.controls.verdict else self.controls.text
        announce(self.stage.view, f"{self.controls.title.text()}\n{told.text()}")

    def _record(self) -> None:
        self._progress.add_attempt(self._progress.practice().attempt(self.puzzle, days.today(), is_right=self.is_right))

    def _step(self, frames: int) -> None:
        self.controls.slider.setValue(self.controls.slider.value() + frames)

    @property
    def _agreeing_verdict(self) -> Verdict | None:
        """Return the verdict only if it names the answer. The coach's one search may miss it, and must not argue."""
        verdict = self.verdict
        return verdict if verdict and (self._set.are_own_mistakes or verdict.best in self.answers) else None

    def _show_step(self, step: Step) -> None:
        self.step = step
        self.stage.show_step(step, Company(self.names, is_live=False), self._pacer.tempo.travel_ms(step))

    def _show_table(self) -> None:
        if self._is_playing_on:
            return
        self._show_step(Step(Beat.JUMP, self._pictures[self.controls.slider.value()]))
        is_asking, verdict = self._is_at_the_puzzle and self._played is None, self._agreeing_verdict
        self.stage.hand.set_offer(Offer.of(self.deal).cards_only() if is_asking else None)
        if self._is_at_the_puzzle and self._played is not None and self.verdict:
            best = verdict.best if verdict and isinstance(verdict.best, Card) else self.answers[0]
            noted = noted_marks(verdict) if verdict else {}
            if self.is_right:
                self.stage.hand.mark(self._played, {}, noted)
            else:
                self.stage.hand.mark(best, {}, noted | {self._played: CardMark.MINE})
        else:
            self.stage.hand.mark(None, {})
        self.stage.set_prompt(tr("Which card?") if is_asking else "")
        self.state_changed.emit()

    def _show_words(self) -> None:
        controls, verdict, lesson = self.controls, self._agreeing_verdict, self._lesson
        place = tr("{number} of {count}", number=self._index + 1, count=len(self._set.puzzles))
        kind = tr("My mistakes") if self._set.are_own_mistakes else difficulty_name(self.puzzle.difficulty)
        controls.place.setText(f"{kind} · {place}")
        is_last = self._index + 1 == len(self._set.puzzles)
        controls.onward.setText(tr("Finish") if is_last else tr("Next"))
        controls.onward.setVisible(self.verdict is not None)
        controls.skip.setVisible(self.verdict is None)
        controls.show_verdict(self._view_of(verdict) if verdict else None)
        controls.lesson.setVisible(lesson is not None and not verdict)
        controls.lesson.setToolTip(lesson_title(lesson) if lesson else "")
        controls.steps.setEnabled(not self._is_playing_on)
        controls.remark.setText(self._afterword() if self.verdict else self._points_so_far())
        if self.verdict is None:
            right = f"✓ {tr('Right!')}"
            controls.title.setText(right if self._has_gone_on and self._played is None else self._heading())
            controls.text.setText(self._task() if self._played is None else tr("Going over your play…"))
            return
        controls.title.setText(f"✓ {tr('Solved!')}" if self.is_right else tr("Not this time"))
        better = tr("{choice} was better.", choice=capitalised(the_card(self.answers[0])))
        controls.text.setText("" if self.is_right or verdict else better)

    def _view_of(self, verdict: Verdict) -> VerdictView:
        voice, is_roomy = Voice(self._view, self.names.seat, HUMAN), has_room(self.controls.scroller)
        view = VerdictView(verdict, voice, self.stage.view.art, lesson=self._lesson, is_roomy=is_roomy)
        return view.connect_to(self._show_me, self._go)

    def _heading(self) -> str:
        return self._set.title or tr("Find the best card")

    def _task(self) -> str:
        if self._set.are_own_mistakes:
            return tr("You went wrong here once. Find a better card.")
        if self._has_gone_on:
            return tr("Keep going: your next card has one clear answer too.")
        return tr("One card is clearly the best, given all that you can know. Play it.")

    def _points_so_far(self) -> str:
        """Say how many points each side has taken, since a third can decide the answer."""
        snapshot, sides = self._pictures[-1], self._match.rules.sides_among(self.deal.seats)
        points = listed([f"{self.names.side(side)} {thirds_text(snapshot.thirds(side))}" for side in sides])
        return tr("Points taken so far: {points}.", points=points)

    def _afterword(self) -> str:
        if not self._set.are_own_mistakes:
            technique = self._technique
            return tr("Technique: {title}", title=technique_title(technique)) if technique else ""
        wait = self._progress.practice().days_to_wait(self.puzzle.key, days.today())
        if wait is None:
            return tr("You know this one now, so it will not come back.")
        return trn("It comes back in {n} day.", "It comes back in {n} days.", wait)

    def _show_me(self) -> None:
        open_show_me(self.stage, self._agreeing_verdict, self.names)
