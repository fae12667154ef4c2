"""Which faults the summaries put first, from verdicts whose costs are given."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from tests.bots.bot_tables import view_of
from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.measuring import Gap
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.coach.techniques.teaching import Argument, Teaching
from tressette_desktop.coach.verdict import Comparison, verdict_on
from tressette_desktop.features.coaching.reports import MatchReport
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.stage.coach.report_texts import play_summary


def faults(*costs):
    forced = verdict_on(view_of(rules_of("classic"), "4d 4c 5c 6c 7c 4s 5s 6s 7s 4b", "5d"), None)
    return [
        replace(
            forced,
            grade=Grade.MISTAKE,
            cost=cost,
            comparison=Comparison(forced.played, Gap(cost, 0, cost), (), Teaching(technique, Argument(0, phrase("")))),
        )
        for technique, cost in costs
    ]


class Judged(QObject):
    progressed = Signal()
    is_complete = True


def test_the_technique_to_work_on_is_the_one_that_cost_most_in_all():
    verdicts = faults(
        (Technique.UNBLOCK, 0.8), (Technique.GUARD_ACE, 1.0), (Technique.DUCK, 1.5), (Technique.GUARD_ACE, 0.9)
    )
    assert play_summary(verdicts) == "Luck apart, 4 mistakes cost you about 4.2 points. To work on: “Guard your ace”."


def test_a_fault_that_cost_nothing_is_not_told_in_points():
    summary = play_summary(faults((Technique.KNOCK, 0.0)))
    assert summary == "Luck apart, you made 1 small slip. To work on: “Knock in your strong suit”."


def test_a_fault_against_the_match_is_not_told_in_points():
    (fault,) = faults((Technique.MATCH_SCORE, 1.9))
    comparison = replace(fault.comparison, gap=Gap(1.9, 0, -0.4, is_for_the_match=True))
    assert play_summary([replace(fault, comparison=comparison)]) == (
        "Luck apart, 1 mistake hurt your chances in the match. To work on: “Play for the match”."
    )


def test_the_three_costliest_moments_are_listed_the_worst_first(qtbot):
    judged, opened = Judged(), []
    first, second, third, fourth = faults(
        (Technique.KNOCK, 0.8), (Technique.UNBLOCK, 2.5), (Technique.HOLD_UP, 1.0), (Technique.DUCK, 1.5)
    )
    judged.by_deal = {0: {4: first, 8: second}, 1: {0: third, 12: fourth}}
    report = MatchReport(judged, lambda *place: opened.append(place))
    qtbot.addWidget(report)
    judged.progressed.emit()
    for moment in report.moments:
        moment.click()
    assert [moment.text().partition(" · ")[2] for moment in report.moments] == ["Unblock", "Stay under", "Hold up"]
    assert opened == [(0, 8), (1, 12), (1, 0)]
