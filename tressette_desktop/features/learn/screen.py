"""The lesson screen turns a lesson's pages as its deal goes on, and keeps the game waiting while one is read."""

from dataclasses import dataclass
from threading import Event

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.controller import Phase
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.seating import seated
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.features.learn.panel import LessonPanel
from tressette_desktop.rules.actions import Action, Move
from tressette_desktop.rules.tricks import Objection
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.course import lesson_after, topics
from tressette_desktop.ui.games.guides import LESSONS
from tressette_desktop.ui.games.lesson_script import Cue, Page, Scene, Task
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.stage.game_screen import GameScreen
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.labels import QUIET, Tone
from tressette_desktop.ui.texts.events import objection_text
from tressette_desktop.ui.texts.players import Names


@dataclass(frozen=True, slots=True)
class _Sight:
    """A sight is the table as it was when a page came up."""

    step: Step
    view: SeatView


class LessonScreen(GameScreen):
    lesson_asked = Signal(str)
    match_asked = Signal(str)

    is_an_aside = True
    shows_arithmetic = True
    allows_any_lead = False

    def __init__(self, context: Context, key: str) -> None:
        self.key, self._lesson = key, LESSONS[key]()
        super().__init__(context, seated(self._lesson.scenes[0].match(), context.settings.now), self._scripted_move)
        self.page_index = 0
        self.is_page_open = False
        """This is false from the moment a page is done with until the table reaches the cue of the next."""
        self.looking_back_at: int | None = None
        """The learner has turned back to the page of this index. The game waits where it was."""
        self._sights: list[_Sight] = []
        self._wrong_move: Action | None = None
        self._is_covered = False
        self.panel = self.guide = LessonPanel(self.stage.view.art)
        self.guide.appeared.connect(self._place_focus)
        self.guide.onward_asked.connect(self._go_onward)
        self.guide.restart_asked.connect(lambda: self.lesson_asked.emit(key))
        self.guide.previous_asked.connect(self._go_back)

    @property
    def names(self) -> Names:
        return Names(self.match.rules, self.settings.now.names)

    @property
    def page(self) -> Page:
        return self._lesson.pages[self.page_index][1]

    @property
    def task(self) -> Task | None:
        return self.page.task if self.is_page_open and self.looking_back_at is None else None

    @property
    def is_reading(self) -> bool:
        """This is true if the page in view only asks to be read."""
        asks_nothing = not self.page.task and self.page.cue is not Cue.QUESTION
        return self.is_page_open and (asks_nothing or self.looking_back_at is not None)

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
        if self.looking_back_at is not None:
            self._show_sight()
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
            self._show_page()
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
        return []  # The way on is in the panel.

    def company(self) -> Company:
        return Company(self.names)  # The bots follow a script, so they have no level.

    def prompt(self) -> tuple[str, Tone]:
        if self.is_reading and not self.is_finished and self.page.cue is Cue.START:
            return tr("Read the page, then continue"), QUIET  # A newcomer looks at the table, not beside it.
        is_turn_put_off = self.looking_back_at is not None or (self.controller.is_asking and not self.task)
        return ("", QUIET) if is_turn_put_off else super().prompt()

    @property
    def _scene(self) -> Scene:
        return self._lesson.pages[self.page_index][0]

    @property
    def _index_in_view(self) -> int:
        """Between two pages, the one just done stays to be read. A new scene's first page comes ahead of its cue."""
        if self.looking_back_at is not None:
            return self.looking_back_at
        is_scene_begun = self.page is not self._scene.pages[0]
        return self.page_index - (is_scene_begun and not self.is_page_open)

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
        elif not self.is_page_open and not self._is_covered and self._awaits_a_card:
            self.controller.act(self._scene.action(self.deal.view(HUMAN)))
        else:
            self._offer_hand()

    @property
    def _awaits_a_card(self) -> bool:
        return self.controller.phase is Phase.CARD and self.controller.is_waiting

    def _open_page(self) -> None:
        assert self.step
        self.is_page_open = True
        self._sights.append(_Sight(self.step, self.deal.view(HUMAN)))
        if self.is_finished and self.key not in (done := self.settings.now.lessons_done):
            self.settings.update(lessons_done=(*done, self.key))
        self._present_page()

    def _present_page(self) -> None:
        self._offer_hand()
        self._show_page()
        self._place_focus()
        page = self._lesson.pages[self._index_in_view][1]
        announce(self.stage.view, f"{page.caption} {page.text} {self._instruction()}".strip())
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
            self._hold_game()
        else:
            self._follow_table()
            self._hold_game()

    def _go_onward(self) -> None:
        if self.looking_back_at is not None:
            self._look_at(self.looking_back_at + 1)
        elif not self.is_finished:
            if self.is_reading:
                self._turn_page()
        elif game := topics()[self.key].leads_to:
            self.match_asked.emit(game)
        elif following := lesson_after(self.key):
            self.lesson_asked.emit(following)
        else:
            self.done.emit()

    def _go_back(self) -> None:
        if self.is_page_open and self._index_in_view:
            self._look_at(self._index_in_view - 1)
            if self.guide.previous.isEnabled():
                self.guide.previous.setFocus()

    def _look_at(self, index: int) -> None:
        self.looking_back_at = index if index < self.page_index else None
        super().refresh()
        self._show_sight()
        self._present_page()

    def _show_sight(self) -> None:
        """Show the table as it was for the page in view."""
        step = self._sights[self._index_in_view].step
        self.stage.show_step(step, self.company(), 0)
        if step is not self._sights[-1].step:
            self.stage.await_sheet(None)

    def _on_refused(self, reason: str) -> None:
        led = self.offer.led if self.offer else None
        if self.task and self.task.wants_refusal and reason == objection_text(Objection.MUST_FOLLOW, led):
            self._turn_page()

    def _hold_game(self) -> None:
        self.controller.hold(self._is_covered or self.is_reading)

    def _offer_hand(self) -> None:
        """Let the learner play only when the page sets a task, and not merely because it is their turn."""
        offer, page = Offer.of(self.deal) if self.task else None, self._lesson.pages[self._index_in_view][1]
        self.make_offer(offer.cards_only() if offer and self.task and not self.task.offers_signals else offer)
        self.stage.hand.mark(page.marked_card if self.is_page_open else None, {})
        self.show_prompt()

    def _show_page(self) -> None:
        index, task, wrong = self._index_in_view, self.task, self._wrong_move
        shown = self._lesson.pages[index][1]
        self.guide.show_heading(self.key, is_finished=self.is_finished)
        self.guide.progress.setRange(0, len(self._lesson.pages) - 1)
        self.guide.progress.setValue(self.page_index if self.looking_back_at is None else index)
        self.guide.show_page(shown, self._instruction(), is_indexed=self.settings.now.indices == "always")
        is_held_back = shown.asks_to_count and index == self.page_index and not wrong
        has_counter = shown.has_counter and index < len(self._sights) and not is_held_back
        self.guide.show_counter(self._sights[index].view if has_counter else None, self.names)
        self.guide.show_correction((task.correction(wrong) or "") if task and wrong else "")
        self._show_controls()

    def _show_controls(self) -> None:
        self.guide.show_onward(self._onward_text())
        self.guide.onward.setEnabled(self.is_reading and not self._is_covered)
        self.guide.previous.setEnabled(self.is_page_open and self._index_in_view > 0 and not self._is_covered)

    def _instruction(self) -> str:
        if self.is_page_open and self.page.asking and self.looking_back_at is None:
            return self.page.asking
        return self.task.instruction if self.task else ""

    def _onward_text(self) -> str:
        if not self.is_finished or self.looking_back_at is not None:
            return tr("Continue")
        if topics()[self.key].leads_to:
            return tr("Play a Match")
        return tr("Next Lesson") if lesson_after(self.key) else tr("Finish")

    def _place_focus(self) -> None:
        if self._is_covered:
            return
        sheet = self.stage.awaited.sheet
        (self.guide.onward if self.is_reading else sheet.first_focus if sheet else self.stage.view).setFocus()
