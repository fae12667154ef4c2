"""These functions put the review's choices, figures and grades in words."""

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import Analysis, utility
from tressette_desktop.coach.grading import Grade
from tressette_desktop.rules.actions import Choice, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.texts.cards import card_name, decimal

_MOST_FIGURES = 4


def choice_name(choice: Choice, rules: Rules) -> str:
    if isinstance(choice, Card):
        return card_name(choice)
    words = wording_of(rules).say_words(choice, rules)
    return card_name(words.card) if words.card else tr("“{words}”", words=words.button)


def card_figures(analysis: Analysis) -> dict[Card, str]:
    return {card: decimal(value.points) for card, value in analysis.values.items() if isinstance(card, Card)}


def say_figures(analysis: Analysis, view: SeatView, played: Choice | None = None) -> str:
    """List the figures of what can be said, which has no place in the hand. Of many, keep the best and the played."""
    says = {say: value for say, value in analysis.values.items() if isinstance(say, Say)}
    if len(says) > _MOST_FIGURES:
        best = sorted(says, key=lambda say: -utility(view.rules, says[say].points))[: _MOST_FIGURES - 1]
        says = {say: says[say] for say in (*best, *(say for say in says if say == played))}
    figures = ", ".join(
        tr("{points} with {choice}", points=decimal(value.points), choice=choice_name(say, view.rules))
        for say, value in says.items()
    )
    return (
        tr("The points to expect are {figures}.", figures=figures)
        if says and len(set(analysis.values.values())) > 1
        else ""
    )


def stage_name(choice: Choice, rules: Rules) -> str:
    """Name the stage of the deal that a choice belongs to, or nothing if it belongs to a trick."""
    return wording_of(rules).say_words(choice, rules).deal_part if isinstance(choice, Say) else ""


def figures_legend(rules: Rules) -> str:
    if rules.is_avoidance:
        return tr("The figures are the points that you can expect. Fewer is better.")
    if rules.accusi:
        return tr("The figures are the points that you can expect, accusi included.")
    return tr("The figures are the points that you can expect.")


def grade_name(grade: Grade) -> str:
    return {
        Grade.FORCED: tr("Forced"),
        Grade.BEST: tr("Best"),
        Grade.FINE: tr("Fine"),
        Grade.INACCURACY: tr("Inaccuracy"),
        Grade.MISTAKE: tr("Mistake"),
        Grade.BLUNDER: tr("Blunder"),
    }[grade]
