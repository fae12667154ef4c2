"""The review screen steps through a match's finished deals on the table, with the coach's verdicts beside it."""

from collections.abc import Callable, Collection
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import solvable_variants
from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.controller.deal_analysis import DealAnalysis
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.controller.timeline import Frame, frames_of
from tressette_desktop.controller.verdicts import record_in
from tressette_desktop.features.study import commentary
from tressette_desktop.features.study.panel import ReviewPanel
from tressette_desktop.features.study.second_try import SecondTry
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.stage.coach.advice import figures_legend, stage_name
from tressette_desktop.ui.stage.coach.marking import mark_verdict, played_marks
from tressette_desktop.ui.stage.coach.verdict_view import VerdictView
from tressette_desktop.ui.stage.review_keys import review_keys
from tressette_desktop.ui.stage.screen import Context, Screen
from tressette_desktop.ui.stage.show_me import open_show_me
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.texts.cards import signal_keys


class ReviewScreen(Screen):
    def __init__(self, context: Context, match: Match, moment: tuple[int, int] | None, *, is_recorded: bool) -> None:
        """The match has been `seated`, and has a finished deal. `is_recorded` says whether the findings are stored."""
        super().__init__(context)
        self._context, self._match, self._is_recorded = context, match, is_recorded
        self._analyses: dict[int, DealAnalysis] = {}
        self._tries: dict[tuple[int, int], SecondTry] = {}
        finished = sum(deal.is_over for deal in match.deals)
        self._deal_index, self._first_actions = moment or (finished - 1, 0)
        self._frames: list[Frame] = []
        self._open_frames: list[Frame] = []
        self._shortcuts: list[QShortcut] = []
        self._told: Verdict | None = None
        """This verdict is in the panel."""
        self._shows_figures = False
        self.panel = self.controls = ReviewPanel(finished)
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
    def verdict(self) -> Verdict | None:
        """This is the coach's verdict on the decision that is about to be taken."""
        if self.frame.is_own_decision:
            return self.analysis.findings.get(self.frame.actions)
        return self.analysis.asked.get(self.frame.actions) if self._is_anothers_turn else None

    @property
    def is_asking(self) -> bool:
        """Tell whether the player may try again, and has not yet seen the answer."""
        return (second := self._second_try) is not None and second.is_open

    @property
    def _second_try(self) -> SecondTry | None:
        if not (self.frame.is_own_decision and (verdict := self.verdict) and verdict.is_fault):
            return None
        return self._tries.setdefault((self._deal_index, self.frame.actions), SecondTry(verdict))

    @property
    def _is_anothers_turn(self) -> bool:
        frame = self.frame
        return (
            not frame.is_own_decision and frame.snapshot.trick_winner is None and frame.actions < len(self.deal.actions)
        )

    def enter(self) -> None:
        self.stage.view.installEventFilter(self)
        self._open_deal(self._deal_index)
        self._go_to_own_decision(lambda frame: frame.actions >= self._first_actions)
        self.refresh()
        QTimer.singleShot(0, self, self.controls.slider.setFocus)  # Once the panel is in the window.

    def leave(self) -> None:
        self.stage.view.removeEventFilter(self)
        self.hold(True)
        for analysis in self._analyses.values():
            analysis.close()

    def refresh(self) -> None:
        titles = [commentary.deal_title(deal) for deal in self._match.deals if deal.is_over]
        self.controls.retranslate(titles, has_open_cards=self._match.rules.variant in solvable_variants())
        self._tell(None)
        self._show_analysis()

    def hold(self, is_held: bool) -> None:
        for shortcut in self._shortcuts:
            shortcut.setEnabled(not is_held)
        if not is_held and self._frames:
            self._show_table()

    def skip(self) -> None:
        if not self.is_asking:
            self._step(1)

    def act(self, *actions: Action) -> None:
        if (second := self._second_try) and second.is_open:
            self.analysis.try_instead(self.frame.actions, second.to_judge(actions))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While a card is being chosen on the table, the keys that choose one come before the review's own."""
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride and self.is_asking:
            offer = self.stage.hand.offer
            signals = [ord(key) for signal in (offer.signals if offer else ()) for key in signal_keys(signal)]
            if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right, *signals) and not event.modifiers():
                event.accept()
        return False

    def _connect_controls(self) -> None:
        controls = self.controls
        controls.deals.currentIndexChanged.connect(self._open_deal)
        controls.slider.valueChanged.connect(self._show_frame)
        controls.chart.frame_chosen.connect(controls.slider.setValue)
        controls.tricks.trick_chosen.connect(self._go_to_trick)
        controls.all_open.toggled.connect(self._show_frame)
        controls.more.handle.toggled.connect(self._show_analysis)
        controls.analyse.clicked.connect(lambda: self.analysis.start())
        controls.surprise.clicked.connect(self._go_to_surprise)
        controls.par.clicked.connect(lambda: self.analysis.find_par(self._match.notes.levels))
        controls.play_on.clicked.connect(self._play_on)
        keys = {name: keys for name, (keys, _) in review_keys().items()}
        for each, key, action in (
            (controls.back, keys["card"][0], lambda: self._step(-1)),
            (controls.forward, keys["card"][1], lambda: self._step(1)),
            (controls.previous_mistake, keys["previous_mistake"][0], lambda: self._go_to_mistake(-1)),
            (controls.next_mistake, keys["next_mistake"][0], lambda: self._go_to_mistake(1)),
            (controls.answer, keys["answer"][0], self._answer),
            (controls.why, keys["ask"][0], self._ask),
        ):
            each.clicked.connect(action)
            each.setToolTip(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText))
            self._add_shortcut(key, action)
        self._add_shortcut(keys["show_me"][0], self._show_me)
        self._add_shortcut(keys["leave"][0], self.done.emit)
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
            self.analysis.answered.connect(self._show_analysis)
            self.analysis.tried.connect(self._on_tried)
        self._frames, self._open_frames = (self._frames_of(is_open) for is_open in (False, True))
        slider = self.controls.slider
        with QSignalBlocker(slider):
            slider.setMaximum(len(self._frames) - 1)
            slider.setPageStep(len(self.deal.seats) + 1)
            slider.setValue(next((index for index, frame in enumerate(self._frames) if frame.is_own_decision), 0))
        self._show_frame()
        self.analysis.start()

    def _frames_of(self, is_open: bool) -> list[Frame]:
        """A handful is one choice, so only its first say has a frame."""
        frames = frames_of(self.deal, all_open=is_open)
        return [frame for frame in frames if not frame.is_own_decision or frame.actions in self.analysis.decisions]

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

    def _frames_before(self, counts: Collection[int]) -> list[int]:
        """List the frames in which these actions are about to be taken."""
        waiting = ((at, frame) for at, frame in enumerate(self._frames) if frame.snapshot.trick_winner is None)
        return [at for at, frame in waiting if frame.actions in counts]

    def _mistake_toward(self, direction: int) -> int | None:
        here, places = self.controls.slider.value(), self._frames_before(self.analysis.mistakes)
        return next((at for at in places[::direction] if (at - here) * direction > 0), None)

    def _go_to_mistake(self, direction: int) -> None:
        if (frame := self._mistake_toward(direction)) is not None:
            self.controls.slider.setValue(frame)
            if self.is_asking:
                self.stage.view.setFocus()

    def _go_to_surprise(self) -> None:
        slider, places = self.controls.slider, self._frames_before(self.analysis.surprises)
        slider.setValue(next((at for at in places if at > slider.value()), places[0]))

    def _ask(self) -> None:
        if self._is_anothers_turn and not self.verdict:
            self.analysis.ask(self.frame.actions)

    def _answer(self) -> None:
        if (second := self._second_try) and second.is_open:
            second.is_open = False
            self._show_frame()

    def _show_me(self) -> None:
        self._answer()
        open_show_me(self.stage, self.verdict, self.names)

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

    def _on_tried(self, attempt: Verdict) -> None:
        second, verdict = self._second_try, self.verdict
        if second and second.is_open and verdict and verdict.view == attempt.view:
            second.note(attempt)
            self._show_frame()

    def _on_progress(self) -> None:
        analysis = self.analysis
        if self._is_recorded and analysis.is_complete:
            record_in(self._context.session, self._match, self._deal_index, analysis.verdicts)
        self._show_analysis()

    def _show_frame(self) -> None:
        self.stage.close_popup()
        if self.frame.actions in self.analysis.surprises:
            self._ask()
        controls = self.controls
        self._show_analysis()
        controls.reading.verticalScrollBar().setValue(0)
        headline = controls.verdict.headline.text() if controls.verdict else ""
        announce(self.stage.view, f"{controls.heading.text()}. {controls.moment.text()} {headline}")

    def _show_analysis(self) -> None:
        controls, analysis, frame, verdict = self.controls, self.analysis, self.frame, self.verdict
        second = self._second_try
        self._tell(None if self.is_asking else verdict)
        if not self.stage.popup.sheet:  # Show Me may have the table.
            self._show_table()
        if controls.more.is_open or self._shows_figures:
            analysis.solve_open_cards()
        in_tricks = (each for each in analysis.verdicts if not stage_name(each.played, self.deal.rules))
        worst = {len(each.view.tricks): each for each in sorted(in_tricks, key=lambda each: each.grade)}
        controls.tricks.show_tricks(len(self.deal.tricks), worst, len(frame.snapshot.tricks))
        controls.tricks.setVisible(bool(self.deal.tricks))
        solved = analysis.open_cards.get(frame.actions, {}) if self._shows_figures and frame.is_own_decision else {}
        for each, text in (
            (controls.heading, commentary.moment_heading(frame, self.deal, verdict)),
            (
                controls.moment,
                second.text(commentary.voice_for(verdict, self.names))
                if second and verdict
                else commentary.moment_text(frame, self.deal, verdict, self.names),
            ),
            (controls.open_cards, commentary.open_cards_text(self._told, solved) if self._told else ""),
            (controls.summary, "" if self.is_asking else commentary.summary_text(analysis)),  # It names the idea.
            (controls.whole_deal, commentary.whole_deal_text(analysis)),
        ):
            each.setText(text)
            each.setVisible(bool(text))
        controls.chart.show_curves(commentary.curves(analysis, self._frames), controls.slider.value())
        controls.chart.setAccessibleDescription(controls.summary.text())
        controls.progress.setMaximum(len(analysis.decisions))
        controls.progress.setValue(len(analysis.findings))
        controls.progress.setVisible(not analysis.is_complete)
        self._offer_buttons()

    def _offer_buttons(self) -> None:
        controls, analysis = self.controls, self.analysis
        may_play_par = bool(analysis.decisions and self.deal.tricks) and analysis.par is None
        for each, is_of_use in (
            (controls.analyse, not analysis.is_complete and not analysis.is_running),
            (controls.previous_mistake, self._mistake_toward(-1) is not None),
            (controls.next_mistake, self._mistake_toward(1) is not None),
            (controls.par, may_play_par and not analysis.is_playing_par),
            (controls.answer, self.is_asking),
            (controls.why, self._is_anothers_turn and not self.verdict),
            (controls.surprise, bool(analysis.surprises)),
            (controls.play_on, self.frame.actions < len(self.deal.actions)),
        ):
            if each.hasFocus() and not is_of_use:  # Qt would pass the focus on to whichever button comes next.
                controls.slider.setFocus()
            each.setEnabled(is_of_use)
        for each in (controls.analyse, controls.answer, controls.why, controls.surprise):
            each.setVisible(each.isEnabled())

    def _tell(self, verdict: Verdict | None) -> None:
        if verdict is self._told:
            return
        self._told, view = verdict, None
        if verdict:
            voice = commentary.voice_for(verdict, self.names)
            view = VerdictView(verdict, voice, self.stage.view.art, has_figures_open=self._shows_figures)
            view.connect_to(self._show_me, self._context.navigator.go)
            view.fold.handle.toggled.connect(self._fold_figures)
        self.controls.show_verdict(view)

    def _fold_figures(self, is_open: bool) -> None:
        self._shows_figures = is_open
        self._show_analysis()

    def _show_table(self) -> None:
        """A second try is made with the hands hidden, and another seat's verdict needs that seat's cards in view."""
        stage, frame, verdict, second = self.stage, self.frame, self.verdict, self._second_try
        is_anothers = verdict is not None and not frame.is_own_decision
        is_open = is_anothers or (self.controls.all_open.isChecked() and not self.is_asking)
        step = Step(Beat.JUMP, (self._open_frames[self.controls.slider.value()] if is_open else frame).snapshot)
        if step != self.step:
            self.step, company = step, Company(self.names, self._match.notes.levels, is_live=False)
            stage.show_step(step, company, Tempo.of(self.settings.now).travel_ms(step))
            self.state_changed.emit()
        stage.hand.set_offer(second.offer(self.deal.after(frame.actions)) if second and second.is_open else None)
        has_figures = self._shows_figures and frame.is_own_decision and not self.is_asking
        if verdict and not self.is_asking:
            mark_verdict(stage.hand, verdict, with_figures=has_figures)
        else:
            stage.hand.mark(None, {}, played_marks(verdict) if verdict else {})
        legend = figures_legend(self.deal.rules) if has_figures and stage.view.emphasis.notes else ""
        stage.set_prompt(tr("Try again") if self.is_asking else legend)
