"""What the table does for the human, because there is nothing to choose."""

from dataclasses import dataclass

from tressette_desktop.base.human import HUMAN
from tressette_desktop.rules.actions import Action, Move, choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal


@dataclass(frozen=True, slots=True)
class Automatic:
    says_routine: bool = True
    """Whether to say what nobody would leave unsaid."""
    forced_cards: str = "never"
    """As in the preferences."""

    def action_in(self, deal: Deal) -> Action | None:
        if deal.decider != HUMAN:
            return None
        legal = deal.legal_actions()
        if self.says_routine and (routine := [say for say in deal.game.routine if say in legal]):
            return routine[0]
        is_last_trick = len(deal.tricks) + 1 == deal.terms.plan.tricks
        if self.forced_cards == "always" or (self.forced_cards == "last" and is_last_trick):
            choice, *others = set(map(choice_in, legal))
            if isinstance(choice, Card) and not others:
                return Move(choice)
        return None
