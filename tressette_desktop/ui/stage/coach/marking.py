"""These functions say which cards a verdict marks on the table."""

from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.rules.actions import Choice
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import cards_for_says
from tressette_desktop.ui.stage.coach.advice import card_figures
from tressette_desktop.ui.table.hand_input import HandInput
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.texts.cards import decimal

_MOST_NOTED = 4  # More marks than this point at nothing.


def noted_marks(verdict: Verdict) -> dict[Card, CardMark]:
    """Mark the cards that the headline rests on, such as the ace that a small card guards."""
    is_crowded = len(verdict.analysis.plan) > 1  # A handful has marks enough of its own.
    noted = verdict.teaching.argument.noted if verdict.teaching and not is_crowded else ()
    return dict.fromkeys(noted[-_MOST_NOTED:], CardMark.NOTED)


def played_marks(verdict: Verdict) -> dict[Card, CardMark]:
    """Mark what was played, unless it is the best. Of a handful, mark the cards that are not in the best one."""
    wrong: list[Choice] = [
        each for each in verdict.handful or [verdict.played] if each not in (verdict.best, *verdict.analysis.plan)
    ]
    return dict.fromkeys(_on_the_table(verdict, wrong), CardMark.MINE)


def mark_verdict(hand: HandInput, verdict: Verdict, *, with_figures: bool = False) -> None:
    handled, values = cards_for_says(verdict.view), verdict.analysis.values
    figures = card_figures(verdict.analysis) | {card: decimal(values[say].points) for say, card in handled.items()}
    best = _on_the_table(verdict, [verdict.best])
    planned = dict.fromkeys(_on_the_table(verdict, list(verdict.analysis.plan)), CardMark.BETTER)
    marks = noted_marks(verdict) | planned | (played_marks(verdict) if verdict.is_fault else {})
    hand.mark(best[0] if best else None, figures if with_figures else {}, marks)


def _on_the_table(verdict: Verdict, choices: list[Choice]) -> list[Card]:
    handled = cards_for_says(verdict.view)
    cards = (choice if isinstance(choice, Card) else handled.get(choice) for choice in choices)
    return [card for card in cards if card is not None]
