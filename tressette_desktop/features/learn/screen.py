"""The lesson screen turns a lesson's pages as its deal goes on, and keeps the game waiting while one is read."""

from threading import Event

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.controller import Phase
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.seating import seated
from tressette_desktop.controller.storyboard import Beat
from tressette_desktop.features.learn.catalogue import lesson_number
from tressette_desktop.features.learn.panel import LessonPanel
from tressette_desktop.rules.actions import Action, Move
from tressette_desktop.rules.tricks import Objection
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.course import lesson_after, lesson_title
from tressette_desktop.ui.games.guides import LESSONS
from tressette_desktop.ui.games.lesson_script import Cue, Page, Scene, Task
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.widgets import button
from tressette_desktop.ui.stage.game_screen import GameScreen
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.labels import QUIET, Tone
from tressette_desktop.ui.texts.events import objection_text
from tressette_desktop.ui.texts.players import Names


class LessonScreen(GameScreen):
    lesson_asked = Signal(str)

    shows_arithmetic = True

    def __init__(self, context: Context, key: str) -> None:
        self.key, self._lesson = key, LESSONS[key]()
        super().__init__(context, seated(self._lesson.scenes[0].match(), context.settings.now), self._scripted_move)
        self.page_index = 0
        self.is_page_open = False
        """This is false from the moment a page is done with until the table reaches the cue of the next."""
        self._wrong_move: Action | None = None
        self._is_covered = False
        self.panel = self.guide = LessonPanel(self.stage.view.art)
        self.guide.appeared.connect(self._place_focus)
        self.guide.onward_asked.connect(self._go_onward)
        self.guide.restart_asked.connect(lambda: self.lesson_asked.emit(key))
        self.guide.leave_asked.connect(self.done)

    @property
    def names(self) -> Names:
        return Names(self.match.rules, self.settings.now.names)

    @property
    def page(self) -> Page:
        return self._lesson.pages[self.page_index][1]

    @property
    def task(self) -> Task | None:
        return self.page.task if self.is_page_open else None

    @property
    def is_reading(self) -> bool:
        """This is true if the open page only asks to be read."""
        return self.is_page_open and not self.page.task and self.page.cue is not Cue.QUESTION

    @property
    def is_finished(self) -> bool:
        return self.is_page_open and self.page_index == len(self._lesson.pages) - 1

    def enter(self) -> None:
        self.controller.phase_changed.connect(self._follow_table)
        self.stage.hand.refused.connect(self._on_refused)
        super().enter()

    def leave(self) -> None:
        self.stage.hand.refused.disconnect(self._on_refused)
        self.guide.blockSignals(True)
        super().leave()

    def refresh(self) -> None:
        self._lesson = LESSONS[self.key]()
        super().refresh()
        self._show_page()
        if self.stage.awaited.sheet:  # It has been built again, and has taken the focus.
            self._place_focus()

    def act(self, *actions: Action) -> None:
        if (task := self.task) is None:
            return
        action = next(filter(task.correction, actions), actions[0])
        if correction := task.correction(action):
            self._wrong_move = action
            if isinstance(action, Move) and any(each.card == action.card for each in task.moves):
                self.stage.hand.arm(None)
            self.guide.show_correction(correction)
            self.stage.flash(tr("Have another try"))
            announce(self.guide, correction)
        else:
            self._close_page()
            super().act(*actions)

    def skip(self) -> None:
        if self.is_reading:
            self._place_focus()
        else:
            super().skip()

    def hold(self, is_held: bool) -> None:
        self._is_covered = is_held
        self._show_controls()
        self._place_focus()
        self._hold_game()

    def sheet_buttons(self) -> list[QPushButton | None]:
        return [button(self._onward_text(), self._go_onward)]

    def company(self) -> Company:
        return Company(self.names)  # The bots follow a script, so they have no level.

    def prompt(self) -> tuple[str, Tone]:
        is_turn_put_off = self.controller.is_asking and not self.task
        return ("", QUIET) if is_turn_put_off else super().prompt()

    @property
    def _scene(self) -> Scene:
        return self._lesson.pages[self.page_index][0]

    def _scripted_move(self, view: SeatView, _level: str, _stop: Event) -> Action:
        return self._scene.action(view)

    def _is_due(self, page: Page) -> bool:
        step, phase = self.step, self.controller.phase
        assert step
        trick = len(step.snapshot.tricks) + 1
        return {
            Cue.START: step.beat is Beat.JUMP,
            Cue.TURN: phase is Phase.CARD and trick == page.count,
            Cue.DECISION: self.controller.is_asking and len(self.deal.actions) + 1 == page.count,
            Cue.REVEAL: step.beat is Beat.REVEAL,
            Cue.TRICK: step.beat is Beat.HOLD and trick == page.count,
            Cue.ACCUSO: step.beat is Beat.ACCUSO and len(step.snapshot.accusi) == page.count,
            Cue.QUESTION: phase is Phase.QUESTION,
            Cue.SUMMARY: phase is Phase.NEXT_DEAL,
        }[page.cue]

    def _follow_table(self) -> None:
        if self.is_page_open and self.page.cue is Cue.QUESTION and self.deal.decider != HUMAN:
            self._close_page()
        if not self.is_page_open and self._is_due(self.page):
            self._open_page()
        else:
            self._offer_hand()

    def _open_page(self) -> None:
        self.is_page_open = True
        if self.is_finished and self.key not in (done := self.settings.now.lessons_done):
            self.settings.update(lessons_done=(*done, self.key))
        self._offer_hand()
        self._show_page()
        self._place_focus()
        announce(self.stage.view, f"{self.page.text} {self._instruction()}".strip())
        self._hold_game()

    def _close_page(self) -> None:
        self.page_index += 1
        self.is_page_open, self._wrong_move = False, None
        self._place_focus()
        self._show_page()

    def _turn_page(self) -> None:
        scene = self._scene
        self._close_page()
        if self._scene is not scene:
            self.controller.match = seated(self._scene.match(), self.settings.now)
            self.controller.run()
        else:
            self._follow_table()
            self._hold_game()

    def _go_onward(self) -> None:
        if not self.is_finished:
            if self.is_reading:
                self._turn_page()
        elif following := lesson_after(self.key):
            self.lesson_asked.emit(following)
        else:
            self.done.emit()

    def _on_refused(self, reason: str) -> None:
        led = self.offer.led if self.offer else None
        if self.task and self.task.wants_refusal and reason == objection_text(Objection.MUST_FOLLOW, led):
            self._turn_page()

    def _hold_game(self) -> None:
        self.controller.hold(self._is_covered or self.is_reading)

    def _offer_hand(self) -> None:
        """Let the learner play only when the page sets a task, and not merely because it is their turn."""
        self.make_offer(Offer.of(self.deal) if self.task else None)
        self.stage.hand.mark(self.page.marked_card if self.is_page_open else None, {})

    def _show_page(self) -> None:
        """Show the open page. Between pages, the one just done stays to be read."""
        shown = self._lesson.pages[self.page_index if self.is_page_open else self.page_index - 1][1]
        task, wrong = self.task, self._wrong_move
        self.guide.show_heading(lesson_number(self.key), lesson_title(self.key), is_finished=self.is_finished)
        self.guide.progress.setRange(0, len(self._lesson.pages) - 1)
        self.guide.progress.setValue(self.page_index)
        self.guide.show_correction((task.correction(wrong) or "") if task and wrong else "")
        self.guide.show_page(shown, self._instruction())
        self._show_controls()

    def _show_controls(self) -> None:
        self.guide.onward.setText(self._onward_text())
        self.guide.onward.setEnabled(self.is_reading and not self._is_covered)
        if self.controller.phase is Phase.NEXT_DEAL and (summary := self.stage.awaited.sheet):
            summary.buttons[-1].setText(self._onward_text())

    def _instruction(self) -> str:
        if self.is_page_open and self.page.asking:
            return self.page.asking
        return self.task.instruction if self.task else ""

    def _onward_text(self) -> str:
        if not self.is_finished:
            return tr("Continue")
        return tr("Next Lesson") if lesson_after(self.key) else tr("Play a Match")

    def _place_focus(self) -> None:
        if self._is_covered:
            return
        sheet = self.stage.awaited.sheet
        (self.guide.onward if self.is_reading else sheet.first_focus if sheet else self.stage.view).setFocus()
