"""The log tells the deal in words. A screen reader is told the same lines as they happen."""

from collections import deque

from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.events import seen_by
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.ui.games.narration import event_text, score_text
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.widgets import column, label
from tressette_desktop.ui.texts.events import celebration_text, deal_text
from tressette_desktop.ui.texts.players import Names

_LINES_KEPT = 400


class _Lines(QPlainTextEdit):
    """Qt follows new text only from the very end, and loses that place whenever a neighbour takes some room."""

    def add(self, text: str) -> None:
        self.appendPlainText(text)
        self._show_end()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_end()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_end()

    def _show_end(self) -> None:
        if self.isVisible():
            self.moveCursor(QtGui.QTextCursor.MoveOperation.End)
            self.ensureCursorVisible()


class GameLog(QWidget):
    def __init__(self, speaker: QWidget) -> None:
        """Announcements come from `speaker`, which stays visible when the log is not."""
        super().__init__()
        self._speaker = speaker
        self._steps: deque[Step] = deque(maxlen=_LINES_KEPT)
        self._heading = label(role="heading")
        self.lines = _Lines(readOnly=True, maximumBlockCount=_LINES_KEPT, tabChangesFocus=True)
        self.lines.setTextInteractionFlags(
            self.lines.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setLayout(column(self._heading, self.lines))

    def follow(self, step: Step, match: Match, names: Names) -> None:
        if step.beat is Beat.JUMP:
            self._steps = deque(
                (each for each in _steps_so_far(step.snapshot, match) if _step_text(each, names)), _LINES_KEPT
            )
            self.reword(names)
        elif text := _step_text(step, names):
            self._steps.append(step)
            self.lines.add(text)
            announce(self._speaker, text)

    def clear(self, names: Names) -> None:
        self._steps.clear()
        self.reword(names)

    def reword(self, names: Names) -> None:
        self._heading.setText(tr("Game log"))
        self.lines.setAccessibleName(tr("Game log"))
        self.lines.clear()
        if self._steps:
            self.lines.add("\n".join(_step_text(step, names) for step in self._steps))


def _steps_so_far(snapshot: Snapshot, match: Match) -> list[Step]:
    """Retell the deal from its start. The log reads only each step's event, so they share one snapshot."""
    deal = match.deal
    steps = [Step(Beat.GATHER, snapshot)]
    steps += [Step(Beat.REST, snapshot, event) for event in seen_by(HUMAN, deal.events)]
    return [*steps, Step(Beat.SCORE, snapshot, deal.score)] if deal.score else steps


def _step_text(step: Step, names: Names) -> str:
    subject = step.subject
    if step.beat is Beat.GATHER:
        return deal_text(step.snapshot.deal_count, step.snapshot.terms.dealer, names)
    if celebration := celebration_text(step, names):
        return f"{celebration[0]} {celebration[1]}."
    if isinstance(subject, DealScore):
        return score_text(subject, names)
    return "" if subject is None else event_text(subject, names)
