"""These lines head a verdict, and sum up how a deal was played."""

from collections.abc import Sequence

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.techniques.keys import Technique, technique_title
from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.ui.stage.coach.advice import choice_name, grade_name, stage_name
from tressette_desktop.ui.texts.cards import decimal


def remark_on(verdict: Verdict) -> str:
    return tr("Well found!") if verdict.is_hard else grade_name(verdict.grade)


def place_of(verdict: Verdict) -> str:
    view = verdict.view
    deal = view.terms.deals_played + 1
    if stage := stage_name(verdict.played, view.rules):
        return f"{tr('Deal {count}', count=deal)} · {stage}"
    return tr("Deal {deal}, trick {trick}", deal=deal, trick=min(len(view.tricks) + 1, view.terms.plan.tricks))


def verdict_heading(verdict: Verdict) -> str:
    return f"{place_of(verdict)} · {choice_name(verdict.played, verdict.view.rules)} · {grade_name(verdict.grade)}"


def play_summary(verdicts: Sequence[Verdict]) -> str:
    """Sum up the verdicts, or say nothing if there was nothing to decide."""
    choices = sum(verdict.grade is not Grade.FORCED for verdict in verdicts)
    faults, hard = [verdict for verdict in verdicts if verdict.is_fault], sum(each.is_hard for each in verdicts)
    if not choices:
        return ""
    if not faults:
        sound = trn(
            "Luck apart, your one choice was sound.", "Luck apart, all {n} of your choices were sound.", choices
        )
        return f"{sound} {trn('{n} was hard to find.', '{n} were hard to find.', hard)}" if hard else sound
    summary = trn("Luck apart, you made {n} small slip.", "Luck apart, you made {n} small slips.", len(faults))
    if any(fault.comparison and fault.comparison.gap.is_for_the_match for fault in faults):  # That cost is no points.
        summary = trn(
            "Luck apart, {n} mistake hurt your chances in the match.",
            "Luck apart, {n} mistakes hurt your chances in the match.",
            len(faults),
        )
    elif cost := round(sum(fault.cost for fault in faults), 1):
        summary = trn(
            "Luck apart, {n} mistake cost you about {points} points.",
            "Luck apart, {n} mistakes cost you about {points} points.",
            len(faults),
            points=decimal(cost),
        )
    costs: dict[Technique, float] = {}
    for fault in faults:
        if fault.technique:
            costs[fault.technique] = costs.get(fault.technique, 0) + fault.cost
    if not costs:
        return summary
    return f"{summary} {tr('To work on: “{idea}”.', idea=technique_title(max(costs, key=costs.__getitem__)))}"
