"""Which faults the summaries put first, from verdicts whose costs are given."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from tests.bots.bot_tables import view_of
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.causes import Cause
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.verdict import verdict_on
from tressette_desktop.features.match.coach_report import MatchReport
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.stage.coach.report_texts import play_summary
from tressette_desktop.ui.texts.causes import cause_title


def faults(*costs):
    forced = verdict_on(view_of(rules_of("classic"), "4d 4c 5c 6c 7c 4s 5s 6s 7s 4b", "5d"), None)
    return [replace(forced, grade=Grade.MISTAKE, cost=cost, causes=(Cause(kind, cost),)) for kind, cost in costs]


class Judged(QObject):
    progressed = Signal()
    is_complete = True


def test_the_main_cause_is_the_one_that_cost_most_in_all():
    verdicts = faults((CauseKind.SUIT, 0.8), (CauseKind.ACE, 1.0), (CauseKind.LAST_TRICK, 1.5), (CauseKind.ACE, 0.9))
    assert play_summary(verdicts) == (
        f"Luck apart, 4 mistakes cost you about 4.2 points. The main cause was “{cause_title(CauseKind.ACE)}”."
    )


def test_the_three_costliest_moments_are_listed_the_worst_first(qtbot):
    judged, opened = Judged(), []
    first, second, third, fourth = faults(*((CauseKind.ACE, cost) for cost in (0.8, 2.5, 1.0, 1.5)))
    judged.by_deal = {0: {4: first, 8: second}, 1: {0: third, 12: fourth}}
    report = MatchReport(judged, lambda *place: opened.append(place))
    qtbot.addWidget(report)
    judged.progressed.emit()
    for moment in report.moments:
        moment.click()
    assert [moment.text().rpartition(" ")[2] for moment in report.moments] == ["−2.5", "−1.5", "−1.0"]
    assert opened == [(0, 8), (1, 12), (1, 0)]
