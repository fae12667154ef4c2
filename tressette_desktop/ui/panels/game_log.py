"""The deal in words. A screen reader is told the same lines as they happen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.sola import Sola
from tressette_desktop.ui.table.access import announce
from tressette_desktop.ui.texts.events import deal_text, event_text, moment_text, score_text
from tressette_desktop.ui.texts.players import Names
from tressette_desktop.ui.widgets import column, label
from tressette_desktop.wording import tr

_LINES_KEPT = 400


class GameLog(QWidget):
    def __init__(self, speaker: QWidget) -> None:
        """Announcements come from `speaker`, which stays visible when the log is not."""
        super().__init__()
        self._speaker = speaker
        self._heading = label(role="heading")
        self.lines = QPlainTextEdit(readOnly=True, maximumBlockCount=_LINES_KEPT, tabChangesFocus=True)
        self.lines.setTextInteractionFlags(
            self.lines.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setLayout(column(self._heading, self.lines))

    def follow(self, step: Step, match: Match, names: Names) -> None:
        if step.beat is Beat.JUMP:
            self.retell(match, names)
        elif text := _step_text(step, names):
            self.lines.appendPlainText(text)
            announce(self._speaker, text)

    def start_afresh(self) -> None:
        self._heading.setText(tr("Game log"))
        self.lines.setAccessibleName(tr("Game log"))
        self.lines.clear()

    def retell(self, match: Match, names: Names) -> None:
        """Start again with the deal in progress."""
        deal = match.deal.restarted()
        lines = [deal_text(len(match.deals), deal.dealt.dealer, names)]
        lines += [event_text(event, names) for play in match.deal.plays for event in deal.play(play.move)]
        if match.is_between_deals:
            lines.append(score_text(match.scores[-1], names))
        self.start_afresh()
        self.lines.appendPlainText("\n".join(lines))


def _step_text(step: Step, names: Names) -> str:
    subject = step.subject
    if step.beat is Beat.GATHER:
        return deal_text(step.picture.deal_count, step.picture.dealer, names)
    if moment := moment_text(step, names):
        return f"{moment[0]} {moment[1]}."
    if isinstance(subject, DealScore):
        return score_text(subject, names)
    return "" if subject is None or isinstance(subject, Sola) else event_text(subject, names)
