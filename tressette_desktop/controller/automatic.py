"""The table acts for the human when there is nothing to choose."""

from dataclasses import dataclass

from tressette_desktop.base.human import HUMAN
from tressette_desktop.rules.actions import Action, Move, choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal


@dataclass(frozen=True, slots=True)
class Automatic:
    says_routine: bool = True
    """If true, the table says the game's routine words for the human."""
    forced_cards: str = "never"
    """The values are those of the preference of this name."""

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
