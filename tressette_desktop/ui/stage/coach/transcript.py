"""A transcript gives the review of one seat as lines of text, with no window."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.rules.match import Match
from tressette_desktop.ui.kit.language import install_language
from tressette_desktop.ui.stage.coach.explanation import headline, verdict_text
from tressette_desktop.ui.stage.coach.report_texts import play_summary, verdict_heading
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.texts.players import Names, usual_name


class Transcript:
    def __init__(self, match: Match, seat: int, language: str) -> None:
        self._application = QCoreApplication.instance() or QCoreApplication()
        install_language(language)
        self._names, self._seat = Names.at(match), seat

    def text(self, verdict: Verdict) -> str:
        return verdict_text(verdict, Voice(verdict.view, self._name, self._seat))

    def headline(self, verdict: Verdict) -> str:
        return headline(verdict, Voice(verdict.view, self._name, self._seat))

    def entry(self, verdict: Verdict) -> str:
        return f"{verdict_heading(verdict)}\n  {self.text(verdict)}"

    def summary(self, verdicts: Sequence[Verdict]) -> str:
        return play_summary(verdicts)

    def _name(self, seat: int) -> str:
        """The usual name of the first seat is "You", which is now another's."""
        is_unnamed = seat == HUMAN and self._names.as_typed(seat) == usual_name(seat)
        return tr("Seat {number}", number=seat) if is_unnamed else self._names.seat(seat)
