"""These lines head a verdict, and sum up how a deal was played."""

from collections.abc import Sequence

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.verdict import Verdict, cost_by_cause
from tressette_desktop.ui.stage.coach.advice import choice_name, stage_name
from tressette_desktop.ui.texts.cards import decimal
from tressette_desktop.ui.texts.causes import cause_title


def verdict_heading(verdict: Verdict, remark: str) -> str:
    view = verdict.view
    place = tr(
        "Deal {deal}, trick {trick}",
        deal=view.terms.deals_played + 1,
        trick=min(len(view.tricks) + 1, view.terms.plan.tricks),
    )
    if stage := stage_name(verdict.played, view.rules):
        place = f"{tr('Deal {count}', count=view.terms.deals_played + 1)} · {stage}"
    return f"{place} · {choice_name(verdict.played, view.rules)} · {remark}"


def play_summary(verdicts: Sequence[Verdict]) -> str:
    """Sum up the verdicts, or say nothing if there was nothing to decide."""
    choices = sum(verdict.grade is not Grade.FORCED for verdict in verdicts)
    faults, costs = sum(verdict.is_fault for verdict in verdicts), cost_by_cause(verdicts)
    if not choices:
        return ""
    if not faults:
        return trn("Luck apart, your one choice was sound.", "Luck apart, all {n} of your choices were sound.", choices)
    return trn(
        "Luck apart, {n} mistake cost you about {points} points. The cause was “{cause}”.",
        "Luck apart, {n} mistakes cost you about {points} points. The main cause was “{cause}”.",
        faults,
        points=decimal(sum(costs.values())),
        cause=cause_title(max(costs, key=costs.__getitem__)),
    )
