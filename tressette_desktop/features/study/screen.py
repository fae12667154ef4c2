"""Study's screen steps through a line of play on the table, with the coach's verdicts beside it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer

from tressette_desktop.base.human import HUMAN
from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.controller.deal_analysis import DealAnalysis
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.controller.timeline import Frame
from tressette_desktop.controller.verdicts import record_in
from tressette_desktop.features.study import commentary
from tressette_desktop.features.study.cursor import FrameCursor
from tressette_desktop.features.study.keys import StudyKeys
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.features.study.panel import ReviewPanel
from tressette_desktop.features.study.second_try import FirstTry, SecondTry
from tressette_desktop.features.study.sending.sheet import SendSheet, kinds_for
from tressette_desktop.features.study.what_if import WhatIf
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.stage.coach.advice import figures_legend
from tressette_desktop.ui.stage.coach.marking import mark_verdict
from tressette_desktop.ui.stage.coach.verdict_view import VerdictView, has_room
from tressette_desktop.ui.stage.screen import Context, Screen
from tressette_desktop.ui.stage.show_me import open_show_me
from tressette_desktop.ui.table.furniture import Company


class StudyScreen(Screen):
    def __init__(
        self, context: Context, lines: Sequence[StudyLine], line: StudyLine | None = None, count: int | None = None
    ) -> None:
        """The player chooses among `lines`. The screen opens on `line`, which is the last by default or a what-if.

        It stands `count` actions into that line, or else at the player's first decision.
        """
        super().__init__(context)
        self._context, self._lines = context, lines
        self.line, self._first_count = line or lines[-1], count
        self._analyses: dict[StudyLine, DealAnalysis] = {}
        self._tries: dict[SeatView, SecondTry] = {}
        self._told: Verdict | None = None
        """This verdict is in the panel."""
        self._shows_figures = False
        self.panel = self.controls = ReviewPanel(len(lines))
        self.controls.deals.setCurrentIndex(lines.index(self._real_line))
        self._cursor, self._keys = FrameCursor(self.controls.slider), StudyKeys(self.controls, self.stage)
        self._connect_controls()

    @property
    def match(self) -> Match:
        return self.line.match

    @property
    def deal(self) -> Deal:
        return self.line.deal

    @property
    def can_be_saved(self) -> bool:
        return self.line.can_be_saved

    @property
    def analysis(self) -> DealAnalysis:
        return self._analyses[self.line]

    @property
    def frame(self) -> Frame:
        return self._cursor.frame

    @property
    def position(self) -> SeatView | None:
        moment = self.deal.after(self.frame.actions) if self._cursor.frames else None
        view = moment.view(HUMAN) if moment and not moment.is_over else None
        return view if view and view.at_play().hand else None

    @property
    def verdict(self) -> Verdict | None:
        """This is the coach's verdict on the decision that is about to be taken, or its advice at an open end."""
        if self._cursor.is_at_open_end:
            return (second.answer if (second := self._try) else None) or self.analysis.advice
        if self.frame.is_own_decision:
            return self.analysis.findings.get(self.frame.actions)
        return self.analysis.asked.get(self.frame.actions) if self._is_anothers_turn else None

    @property
    def is_asking(self) -> bool:
        """Tell whether the player may try a card, and has not yet seen the answer."""
        return (second := self._try) is not None and second.is_open

    @property
    def _try(self) -> SecondTry | None:
        line, frame = self.line, self.frame
        if self._cursor.is_at_open_end and line.is_a_question and (advice := self.analysis.advice):
            return self._tries.setdefault(advice.view, FirstTry(advice))
        verdict = self.analysis.findings.get(frame.actions) if frame.is_own_decision else None
        if verdict and verdict.is_fault and line.offers_second_tries and not line.player:
            return self._tries.setdefault(verdict.view, SecondTry(verdict))
        return None

    @property
    def _is_anothers_turn(self) -> bool:
        """Tell whether another seat, whose hand is known, is about to play."""
        frame, actions = self.frame, self.deal.actions
        is_card_due = not frame.is_own_decision and frame.snapshot.trick_winner is None and frame.actions < len(actions)
        return is_card_due and actions[frame.actions][0] in self.line.known

    @property
    def _real_line(self) -> StudyLine:
        return self.line.real if isinstance(self.line, WhatIf) else self.line

    def way_back(self) -> tuple[str, tuple[object, ...]]:
        line, count = self.line, self.frame.actions
        if isinstance(line, WhatIf):
            return "study_branch", (self._lines, line.branch, count)
        return "study_line", (self._lines, line, count)

    def enter(self) -> None:
        self.stage.view.installEventFilter(self._keys)
        self._open(self.line, self._first_count)
        QTimer.singleShot(0, self, self.controls.take_focus)  # Once the panel is in the window.

    def leave(self) -> None:
        self.stage.view.removeEventFilter(self._keys)
        self.hold(True)
        self._put_line_away()
        for analysis in self._analyses.values():
            analysis.close()

    def step_back(self) -> bool:
        if is_off_the_line := isinstance(self.line, WhatIf):
            self._toggle_what_if()
        return is_off_the_line

    def refresh(self) -> None:
        self._word()
        self._show_analysis()

    def hold(self, is_held: bool) -> None:
        self._keys.set_enabled(not is_held)
        if is_held:
            self._cursor.stop()
        elif self._cursor.frames:
            self._show_table()
            if self.line.controls and self.line.controls.focusProxy():  # The table would take what is typed for them.
                QTimer.singleShot(0, self, self.controls.take_focus)

    def skip(self) -> None:
        if self.stage.hand.offer is None:
            self._cursor.step(1)

    def act(self, *actions: Action) -> None:
        if (second := self._try) and second.is_open:
            self.analysis.try_instead(second.view, second.to_judge(actions))
        else:
            self.line.take(self.frame.actions, actions)

    def _connect_controls(self) -> None:
        controls, cursor, bind = self.controls, self._cursor, self._keys.bind
        controls.deals.currentIndexChanged.connect(lambda index: self._switch_to(self._lines[index]))
        controls.slider.valueChanged.connect(self._show_frame)
        controls.chart.frame_chosen.connect(controls.slider.setValue)
        controls.tricks.trick_chosen.connect(cursor.go_to_trick)
        controls.all_open.toggled.connect(self._show_frame)
        controls.more.handle.toggled.connect(self._show_analysis)
        controls.analyse.clicked.connect(lambda: self.analysis.start())
        controls.surprise.clicked.connect(self._go_to_surprise)
        bind("card", partial(cursor.step, -1), controls.back)
        bind("card", partial(cursor.step, 1), controls.forward, is_second=True)
        for name, step in (("card_anyway", cursor.step), ("trick", cursor.step_tricks)):
            bind(name, partial(step, -1))
            bind(name, partial(step, 1), is_second=True)
        bind("previous_mistake", partial(self._go_to_mistake, -1), controls.previous_mistake)
        bind("next_mistake", partial(self._go_to_mistake, 1), controls.next_mistake)
        bind("answer", self._answer, controls.answer)
        bind("ask", self._ask, controls.why)
        bind("show_me", self._show_me)
        bind("what_if", self._toggle_what_if, controls.what_if)
        bind("send", self._send, controls.send)
        bind("leave", self.done.emit)

    def _open(self, line: StudyLine, count: int | None) -> None:
        self.line = line
        if line not in self._analyses:
            self._analyses[line] = DealAnalysis(line.deal, self, line.known)
            self.analysis.progressed.connect(self._on_progress)
            self.analysis.answered.connect(self._show_analysis)
            self.analysis.tried.connect(self._on_tried)
        line.changed.connect(self._on_changed)
        self.controls.hold_controls(line.controls)
        self._word()
        self._load(count)

    def _put_line_away(self) -> None:
        self.line.changed.disconnect(self._on_changed)
        self.controls.hold_controls(None)
        self.line.close()
        self.analysis.cancel()
        if isinstance(self.line, WhatIf):
            self.analysis.close()
            self._analyses.pop(self.line).deleteLater()

    def _switch_to(self, line: StudyLine, count: int | None = None) -> None:
        self._put_line_away()
        self._open(line, count)

    def _load(self, count: int | None, hold_ms: int | None = None) -> None:
        if not self.line.is_a_branch:
            self._context.session.club.looks.note_hands_shown(self.deal.dealt, self.line.known)
        self._cursor.load(self.deal, self.analysis.decisions, count, hold_ms)
        self._show_frame()
        self.analysis.start()

    def _on_changed(self, count: int) -> None:
        self.analysis.follow(self.deal, self.line.known)
        tempo = Tempo.of(self.settings.now)
        self._load(count, tempo.hold_ms + tempo.travel_ms(self.step) if self.step else None)

    def _toggle_what_if(self) -> None:
        line, count = self.line, self.frame.actions
        if isinstance(line, WhatIf):
            self._switch_to(line.real, line.branch.real_moment(count))
            self.controls.slider.setFocus()
        elif line.is_whole:
            self._switch_to(WhatIf(self._context, self._lines, line), count)
            self.stage.view.setFocus()

    def _send(self) -> None:
        if kinds_for(self.line, self.frame.actions):
            self.stage.open_popup(partial(SendSheet, self._context, self.line, self.frame.actions))

    def _go_to_mistake(self, direction: int) -> None:
        if (place := self._cursor.next_of(self.analysis.mistakes, direction)) is not None:
            self.controls.slider.setValue(place)
            if self.stage.hand.offer:
                self.stage.view.setFocus()

    def _go_to_surprise(self) -> None:
        cursor, surprises = self._cursor, self.analysis.surprises
        self.controls.slider.setValue(cursor.next_of(surprises, 1) or cursor.places_of(surprises)[0])

    def _ask(self) -> None:
        if self._is_anothers_turn and not self.verdict:
            self.analysis.ask(self.frame.actions)

    def _answer(self) -> None:
        if (second := self._try) and second.is_open:
            second.is_open = False
            self._show_frame()

    def _show_me(self) -> None:
        self._answer()
        open_show_me(self.stage, self.verdict, self.names)

    def _on_tried(self, attempt: Verdict) -> None:
        if (second := self._try) and second.is_open and second.view == attempt.view:
            second.note(attempt)
            self._show_frame()

    def _on_progress(self) -> None:
        line, analysis = self.line, self.analysis
        if line.is_recorded and analysis.is_complete:
            record_in(self._context.session, line.match, line.index, analysis.verdicts)
        self._show_analysis()

    def _word(self) -> None:
        self.controls.retranslate(self.line, commentary.line_titles(self._lines))
        self.line.retranslate()
        self._tell(None)

    def _show_frame(self) -> None:
        self.stage.close_popup()
        if self.frame.actions in self.analysis.surprises:
            self._ask()
        controls = self.controls
        self.line.show_moment(self.frame.actions)
        self._show_analysis()
        controls.reading.verticalScrollBar().setValue(0)
        headline = controls.verdict.headline.text() if controls.verdict else ""
        announce(self.stage.view, f"{controls.heading.text()}. {controls.moment.text()} {headline}")

    def _show_analysis(self) -> None:
        controls, analysis, frame, verdict, line = self.controls, self.analysis, self.frame, self.verdict, self.line
        self._tell(None if self.is_asking else verdict)
        if not self.stage.popup.sheet:  # Show Me may have the table.
            self._show_table()
        if controls.more.is_open or self._shows_figures:
            analysis.solve_open_cards()
        second, solved = self._try, analysis.open_cards.get(frame.actions, {})
        controls.show_moment(
            commentary.moment_heading(frame, self.deal, None if self._cursor.is_at_open_end else verdict),
            second.text(commentary.voice_for(verdict, self.names))
            if second and verdict
            else commentary.moment_text(frame, line, verdict, self.names),
            commentary.open_cards_text(self._told, solved)
            if self._told and self._shows_figures and frame.is_own_decision
            else "",
        )
        controls.show_analysis(line, analysis, self._cursor, is_asking=self.is_asking)
        controls.offer_buttons(
            {
                controls.previous_mistake: self._cursor.next_of(analysis.mistakes, -1) is not None,
                controls.next_mistake: self._cursor.next_of(analysis.mistakes, 1) is not None,
                controls.send: bool(kinds_for(line, frame.actions)),
            },
            {
                controls.analyse: not analysis.is_complete and not analysis.is_running,
                controls.what_if: line.is_whole,
                controls.answer: self.is_asking,
                controls.why: self._is_anothers_turn and not verdict,
                controls.surprise: bool(analysis.surprises),
                controls.all_open: len(line.known) > 1 and not line.is_a_branch,
            },
        )

    def _tell(self, verdict: Verdict | None) -> None:
        if verdict is self._told:
            return
        self._told, view = verdict, None
        if verdict:
            voice, art = commentary.voice_for(verdict, self.names), self.stage.view.art
            is_advice = verdict is self.analysis.advice
            view = VerdictView(
                verdict,
                voice,
                art,
                has_figures_open=self._shows_figures,
                is_advice=is_advice,
                is_roomy=has_room(self.controls.reading),
            )
            view.connect_to(self._show_me, self._context.navigator.go)
            view.fold.handle.toggled.connect(self._fold_figures)
        self.controls.show_verdict(view)

    def _fold_figures(self, is_open: bool) -> None:
        self._shows_figures = is_open
        self._show_analysis()

    def _show_table(self) -> None:
        """A try is made with the hands hidden, and another seat's verdict needs that seat's cards in view."""
        stage, line, frame, verdict, second = self.stage, self.line, self.frame, self.verdict, self._try
        offer: Offer | None
        if second and second.is_open:
            offer, is_open = second.offer(self.deal.after(frame.actions)), False
        else:
            offer = line.offer(frame.actions) if frame.snapshot.trick_winner is None else None
            is_anothers = verdict is not None and self._is_anothers_turn
            is_open = is_anothers or line.is_a_branch or (self.controls.all_open.isChecked() and len(line.known) > 1)
        step = Step(Beat.JUMP, replace(self._cursor.snapshot(is_open=is_open), lent=offer.seat if offer else None))
        if step != self.step:
            levels = () if line.match.notes.is_study else line.match.notes.levels  # People sat at that table.
            self.step, company = step, Company(self.names, levels, is_live=False)
            stage.show_step(step, company, Tempo.of(self.settings.now).travel_ms(step))
            self.state_changed.emit()
        stage.hand.set_offer(offer)
        has_figures = self._shows_figures and not self._is_anothers_turn and not self.is_asking
        if verdict and not self.is_asking:
            mark_verdict(stage.hand, verdict, with_figures=has_figures)
        else:
            stage.hand.mark(None, {}, second.marks() if second else {})
        legend = figures_legend(self.deal.rules) if has_figures and stage.view.emphasis.notes else ""
        asking = line.prompt(frame.actions) if frame.snapshot.trick_winner is None else ""
        stage.set_prompt(second.prompt() if second and second.is_open else legend or asking)
