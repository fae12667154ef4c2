"""The review screen steps through a match's finished deals on the table, with the analysis beside it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QKeySequence, QShortcut

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import solvable_variants
from tressette_desktop.coach.grading import Grade
from tressette_desktop.controller.deal_analysis import DealAnalysis, Finding
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.controller.timeline import Frame, frames_of
from tressette_desktop.controller.verdicts import record_in
from tressette_desktop.features.review import commentary
from tressette_desktop.features.review.panel import ReviewPanel
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import cards_for_says
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.stage.coach.advice import card_figures, say_figures, stage_name
from tressette_desktop.ui.stage.review_keys import review_keys
from tressette_desktop.ui.stage.screen import Context, Screen
from tressette_desktop.ui.stage.show_me import open_show_me
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.texts.cards import decimal


class ReviewScreen(Screen):
    def __init__(self, context: Context, match: Match, moment: tuple[int, int] | None, *, is_recorded: bool) -> None:
        """The match has been `seated`, and has a finished deal. `is_recorded` says whether the findings are stored."""
        super().__init__(context)
        self._context, self._match, self._is_recorded = context, match, is_recorded
        self._analyses: dict[int, DealAnalysis] = {}
        finished = sum(deal.is_over for deal in match.deals)
        self._deal_index, self._first_actions = moment or (finished - 1, 0)
        self._frames: list[Frame] = []
        self._shortcuts: list[QShortcut] = []
        self.panel = self.controls = ReviewPanel(finished)
        self.controls.all_open.setChecked(True)
        self.controls.deals.setCurrentIndex(self._deal_index)
        self._connect_controls()

    @property
    def match(self) -> Match:
        return self._match

    @property
    def deal(self) -> Deal:
        return self._match.deals[self._deal_index]

    @property
    def analysis(self) -> DealAnalysis:
        return self._analyses[self._deal_index]

    @property
    def frame(self) -> Frame:
        return self._frames[self.controls.slider.value()]

    @property
    def position(self) -> SeatView | None:
        view = self.deal.after(self.frame.actions).view(HUMAN) if self._frames else None
        return view if view and view.at_play().hand and self.frame.actions < len(self.deal.actions) else None

    @property
    def finding(self) -> Finding | None:
        """This is the coach's finding on the decision that is about to be taken."""
        if self.frame.is_own_decision:
            return self.analysis.findings.get(self.frame.actions)
        return self.analysis.asked.get(self.frame.actions) if self._is_anothers_turn else None

    @property
    def _is_anothers_turn(self) -> bool:
        frame = self.frame
        return (
            not frame.is_own_decision and frame.snapshot.trick_winner is None and frame.actions < len(self.deal.actions)
        )

    def enter(self) -> None:
        self._open_deal(self._deal_index)
        self._go_to_own_decision(lambda frame: frame.actions >= self._first_actions)
        self.refresh()
        QTimer.singleShot(0, self, self.controls.slider.setFocus)  # Once the panel is in the window.

    def leave(self) -> None:
        self.hold(True)
        for analysis in self._analyses.values():
            analysis.close()

    def refresh(self) -> None:
        titles = [commentary.deal_title(deal) for deal in self._match.deals if deal.is_over]
        self.controls.retranslate(titles, has_open_cards=self._match.rules.variant in solvable_variants())
        self._show_analysis()

    def hold(self, is_held: bool) -> None:
        for shortcut in self._shortcuts:
            shortcut.setEnabled(not is_held)

    def skip(self) -> None:
        self._step(1)

    def _connect_controls(self) -> None:
        controls = self.controls
        controls.deals.currentIndexChanged.connect(self._open_deal)
        controls.slider.valueChanged.connect(self._show_frame)
        controls.chart.frame_chosen.connect(controls.slider.setValue)
        controls.tricks.trick_chosen.connect(self._go_to_trick)
        controls.all_open.toggled.connect(self._lay_frames)
        controls.toggle_analysis.clicked.connect(
            lambda: self.analysis.cancel() if self.analysis.is_running else self.analysis.start()
        )
        controls.par.clicked.connect(lambda: self.analysis.find_par(self._match.notes.levels))
        controls.play_on.clicked.connect(self._play_on)
        keys = {name: keys for name, (keys, _) in review_keys().items()}
        for each, key, action in (
            (controls.back, keys["card"][0], lambda: self._step(-1)),
            (controls.forward, keys["card"][1], lambda: self._step(1)),
            (controls.previous_mistake, keys["previous_mistake"][0], lambda: self._go_to_mistake(-1)),
            (controls.next_mistake, keys["next_mistake"][0], lambda: self._go_to_mistake(1)),
            (controls.show_me, keys["show_me"][0], self._show_me),
            (controls.why, keys["ask"][0], self._ask),
            (controls.leave, keys["leave"][0], self.done.emit),
        ):
            each.clicked.connect(action)
            each.setToolTip(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText))
            self._add_shortcut(key, action)
        self._add_shortcut(keys["trick"][0], lambda: self._step(-controls.slider.pageStep()))
        self._add_shortcut(keys["trick"][1], lambda: self._step(controls.slider.pageStep()))

    def _add_shortcut(self, keys: str, action: Callable[[], object]) -> None:
        self._shortcuts.append(QShortcut(QKeySequence(keys), self.controls))
        self._shortcuts[-1].activated.connect(action)

    def _open_deal(self, index: int) -> None:
        if self._analyses:
            self.analysis.cancel()
        self._deal_index = index
        if index not in self._analyses:
            self._analyses[index] = DealAnalysis(self.deal, self)
            self.analysis.progressed.connect(self._on_progress)
            self.analysis.answered.connect(self._show_frame)
        self._lay_frames(from_start=True)
        self.analysis.start()

    def _lay_frames(self, *, from_start: bool = False) -> None:
        slider = self.controls.slider
        self._frames = frames_of(self.deal, all_open=self.controls.all_open.isChecked())
        with QSignalBlocker(slider):
            slider.setMaximum(len(self._frames) - 1)
            slider.setPageStep(len(self.deal.seats) + 1)
            if from_start:
                slider.setValue(next((index for index, frame in enumerate(self._frames) if frame.is_own_decision), 0))
        self._show_frame()

    def _step(self, frames: int) -> None:
        self.controls.slider.setValue(self.controls.slider.value() + frames)

    def _go_to_own_decision(self, fits: Callable[[Frame], bool]) -> None:
        places = (index for index, frame in enumerate(self._frames) if frame.is_own_decision and fits(frame))
        self.controls.slider.setValue(next(places, self.controls.slider.value()))

    def _go_to_trick(self, index: int) -> None:
        """Go to the player's card in this trick, or to the trick's start if they played none."""
        places = [at for at, frame in enumerate(self._frames) if len(frame.snapshot.tricks) == index]
        own = [at for at in places if self._frames[at].is_own_decision]
        self.controls.slider.setValue(own[-1] if own else places[0])

    def _ask(self) -> None:
        if self._is_anothers_turn and not self.finding:
            self.analysis.ask(self.frame.actions)

    def _show_me(self) -> None:
        open_show_me(self.stage, self.finding.verdict if self.finding else None, self.names)

    def _mistake_toward(self, direction: int) -> int | None:
        here, mistakes = self.controls.slider.value(), self.analysis.mistakes
        onward = range(here + direction, len(self._frames) if direction > 0 else -1, direction)
        return next(
            (at for at in onward if self._frames[at].is_own_decision and self._frames[at].actions in mistakes), None
        )

    def _go_to_mistake(self, direction: int) -> None:
        if (frame := self._mistake_toward(direction)) is not None:
            self.controls.slider.setValue(frame)

    def _play_on(self) -> None:
        """Play on in a match of its own, so that the one under review stays as it was."""
        record = rewound(self._match.record, self._deal_index, self.frame.actions)
        seed = None if record.notes.occasion else record.notes.seed  # The club's later deals must stay unseen.
        notes = replace(record.notes, match_id="", seed=seed, occasion="", used_undo=True)
        if self._context.matches.unfinished:
            self._context.profile.notify(
                lambda: tr("This is a separate match. Yours is kept under File > Unfinished Matches.")
            )
        self._context.matches.begin(Match(replace(record, notes=notes)))

    def _show_frame(self) -> None:
        step = self.step = Step(Beat.JUMP, self.frame.snapshot)
        company = Company(self.names, self._match.notes.levels, is_live=False)
        self.stage.show_step(step, company, Tempo.of(self.settings.now).travel_ms(step))
        self._show_analysis()
        announce(self.stage.view, f"{self.controls.heading.text()}. {self.controls.moment.text()}")
        self.state_changed.emit()

    def _on_progress(self) -> None:
        analysis = self.analysis
        if self._is_recorded and analysis.is_complete:
            record_in(self._context.session, self._match, self._deal_index, analysis.verdicts)
        self._show_analysis()

    def _show_analysis(self) -> None:
        controls, analysis, frame = self.controls, self.analysis, self.frame
        finding = self.finding
        self._mark_hand(finding if frame.is_own_decision else None)
        grades: dict[int, Grade] = {}
        in_tricks = (verdict for verdict in analysis.verdicts if not stage_name(verdict.played, self.deal.rules))
        for verdict in sorted(in_tricks, key=lambda verdict: verdict.grade):
            grades[len(verdict.view.tricks)] = verdict.grade
        controls.tricks.show_tricks(len(self.deal.tricks), grades, len(frame.snapshot.tricks))
        controls.tricks.setVisible(bool(self.deal.tricks))
        controls.heading.setText(commentary.moment_heading(frame, self.deal, finding))
        controls.moment.setText("\n".join(commentary.moment_lines(frame, analysis, finding, self.names)))
        controls.summary.setText("\n".join(commentary.deal_lines(analysis)))
        controls.chart.show_curves(commentary.curves(analysis, self._frames), controls.slider.value())
        controls.chart.setAccessibleDescription(controls.summary.text())
        controls.progress.setMaximum(len(analysis.decisions))
        controls.progress.setValue(len(analysis.findings))
        controls.toggle_analysis.setText(tr("Cancel") if analysis.is_running else tr("Analyse"))
        for each, is_of_use in (
            (controls.toggle_analysis, not analysis.is_complete),
            (controls.previous_mistake, self._mistake_toward(-1) is not None),
            (controls.next_mistake, self._mistake_toward(1) is not None),
            (
                controls.par,
                bool(analysis.decisions and self.deal.tricks) and analysis.par is None and not analysis.is_playing_par,
            ),
            (controls.show_me, bool(finding and finding.verdict.illustration)),
            (controls.why, self._is_anothers_turn and not finding),
            (controls.play_on, frame.actions < len(self.deal.actions)),
        ):
            if each.hasFocus() and not is_of_use:  # Qt would pass the focus on to whichever button comes next.
                controls.slider.setFocus()
            each.setEnabled(is_of_use)
        for each in (controls.show_me, controls.why):
            each.setVisible(each.isEnabled())
        controls.analysing.setVisible(not analysis.is_complete)
        controls.legend.setVisible(analysis.is_complete)

    def _mark_hand(self, finding: Finding | None) -> None:
        if finding is None:
            self.stage.hand.mark(None, {})
            self.stage.set_prompt("")
            return
        verdict = finding.verdict
        values, handled = verdict.analysis.values, cards_for_says(verdict.view)
        notes = card_figures(verdict.analysis) | {card: decimal(values[say].points) for say, card in handled.items()}
        played, best = (
            each if isinstance(each, Card) else handled.get(each) for each in (verdict.played, verdict.best)
        )
        if played is not None:
            notes[played] = f"● {notes[played]}"
        self.stage.hand.mark(best, notes)
        if not handled and (says := say_figures(verdict.analysis, verdict.view, verdict.played)):
            self.stage.set_prompt(f"{says}\n{tr('● is your card.')}" if isinstance(verdict.played, Card) else says)
        else:
            self.stage.set_prompt(
                tr("Expected points for each card.\n● is yours; the raised one is best.") if notes else ""
            )
