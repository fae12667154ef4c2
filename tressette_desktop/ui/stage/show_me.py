"""Show Me plays both cards on, one line after the other, on the felt itself and in one likely deal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeySequence, QMouseEvent, QShortcut, QShowEvent

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.tricks import Play
from tressette_desktop.ui.games.narration import event_text
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.sheet import Cover
from tressette_desktop.ui.kit.theme import GAP, MARGIN
from tressette_desktop.ui.kit.widgets import button, column, holding, row
from tressette_desktop.ui.stage.coach.line_steps import steps_of, thirds_taken
from tressette_desktop.ui.stage.coach.marking import noted_marks
from tressette_desktop.ui.stage.stage import Stage
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.labels import PAPER, Tone
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.table.scenery import Emphasis
from tressette_desktop.ui.texts.cards import capitalised, card_name, the_card, thirds_text
from tressette_desktop.ui.texts.players import Names

_CARD_MS, _TRICK_MS, _LINE_MS = 650, 1400, 2600
"""The table rests so long after a card, after a whole trick, and at either end of a line."""


class ShowMe(Cover):
    """Its buttons stand in for the rail. When it closes, the table is as it was."""

    is_sheer = True

    def __init__(self, stage: Stage, verdict: Verdict, names: Names, close: Callable[[], None]) -> None:
        """The verdict must have an illustration."""
        super().__init__(tr("A likely deal"))
        table, comparison, shown = stage.view.snapshot, verdict.comparison, verdict.illustration
        assert table and comparison and shown and isinstance(verdict.best, Card) and isinstance(comparison.other, Card)
        self._stage, self._verdict, self._names, self._shown = stage, verdict, names, shown
        self._cards = comparison.other, verdict.best
        self.steps = [
            (line, step)
            for line, tricks in enumerate((shown.worse, shown.better))
            for step in steps_of(table, verdict.view, shown, tricks)
        ]
        self.place = 0
        self._restore: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        self.lines = [
            button(capitalised(card_name(card)), partial(self._play_line, line), "rail")
            for line, card in enumerate(self._cards)
        ]
        back, forward = button("‹", partial(self._turn, -1), "rail"), button("›", partial(self._turn, 1), "rail")
        back.setAccessibleName(tr("Previous card"))
        forward.setAccessibleName(tr("Next card"))
        self.first_focus = button(tr("Close"), close, "rail")
        self.buttons = [*self.lines, back, forward, self.first_focus]
        for each in self.lines:
            each.setCheckable(True)
        parts = row(*self.lines, None, back, forward, self.first_focus)
        parts.setSpacing(GAP // 2)
        parts.setContentsMargins(MARGIN, 2, MARGIN, 2)
        self._bar = holding(parts)
        self.setLayout(column(self._bar, None))
        for key, step in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._turn, step))

    def size_within(self, room: QSize) -> QSize:
        self._bar.setFixedHeight(self._stage.rail.height())
        return room

    def showEvent(self, event: QShowEvent) -> None:
        stage, view = self._stage, self._stage.view
        if view.step and view.company and not self._restore:
            self._restore = partial(_put_back, stage, view.step, view.company, view.emphasis, view.prompt)
            stage.rail.hide()
            self._show(self.place, goes_on=True)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._timer.stop()
            restore, self._restore = self._restore, None
            self._stage.rail.show()
            if restore and self._is_on_the_table:
                restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._turn(1)

    @property
    def _is_on_the_table(self) -> bool:
        """The screen beneath may have taken the table back, as on an undo."""
        return self._stage.view.step is self.steps[self.place][1]

    def _play_line(self, line: int) -> None:
        self._show([each for each, _ in self.steps].index(line), goes_on=True)

    def _play_on(self) -> None:
        if self._is_on_the_table:
            self._show(self.place + 1, goes_on=True)
        else:
            self._stage.close_popup()

    def _turn(self, steps: int) -> None:
        self._show(max(0, min(self.place + steps, len(self.steps) - 1)), goes_on=False)

    def _show(self, place: int, *, goes_on: bool) -> None:
        self.place, (line, step), view = place, self.steps[place], self._stage.view
        is_end = all(each != line for each, _ in self.steps[place + 1 : place + 2])
        for index, each in enumerate(self.lines):
            each.setChecked(index == line)
        travel_ms = Tempo.of(view.preferences).travel_ms(step)
        view.show_step(
            step, Company(self._names, view.company.levels if view.company else (), is_live=False), travel_ms
        )
        mark = CardMark.BETTER if line else CardMark.MINE
        view.set_emphasis(Emphasis(marks=noted_marks(self._verdict) | {self._cards[line]: mark}), travel_ms)
        view.set_prompt(caption := self._caption(line, step, is_end), PAPER)
        announce(
            self,
            f"{event_text(step.subject, self._names)} {caption * is_end}"
            if isinstance(step.subject, Play)
            else caption,
        )
        self._timer.stop()
        if goes_on and place + 1 < len(self.steps):
            is_whole = step.snapshot.trick_winner is not None
            self._timer.start(_LINE_MS if is_end or step.beat is Beat.JUMP else _TRICK_MS if is_whole else _CARD_MS)

    def _caption(self, line: int, step: Step, is_end: bool) -> str:
        card = the_card(self._cards[line])
        if step.beat is Beat.JUMP:
            first = tr("Suppose that the cards lie like this. First, {card}.", card=card)
            return tr("Now the same deal with {card}.", card=card) if line else first
        points = thirds_text(thirds_taken(step, self._verdict.view, self._shown))
        if not (is_end and line):
            return tr("Points taken after {card}: {points}", card=card, points=points)
        other = [each for worse, each in self.steps if not worse][-1]
        return tr(
            "Points taken after {card}: {points}. After {other}: {other_points}.",
            card=card,
            points=points,
            other=the_card(self._cards[0]),
            other_points=thirds_text(thirds_taken(other, self._verdict.view, self._shown)),
        )


def open_show_me(stage: Stage, verdict: Verdict | None, names: Names, then: Callable[[], None] | None = None) -> None:
    """`then` follows the button that closes it."""

    def close() -> None:
        stage.close_popup()
        if then:
            then()

    if verdict and verdict.illustration:
        stage.open_popup(partial(ShowMe, stage, verdict, names, close))


def _put_back(stage: Stage, step: Step, company: Company, emphasis: Emphasis, prompt: tuple[str, Tone]) -> None:
    back = replace(step, beat=Beat.JUMP, subject=None)
    stage.view.show_step(back, company, Tempo.of(stage.view.preferences).travel_ms(back))
    stage.view.set_emphasis(emphasis, 0)
    stage.view.set_prompt(*prompt)
