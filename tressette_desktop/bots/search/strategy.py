"""How the bots play one game: as plain Tressette, with a hook wherever a game needs its own judgement."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import Protocol

from tressette_desktop.bots.decisions.decision import Analysis, CardChoice, Decision, Estimate
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.heuristics import beginner, capture
from tressette_desktop.bots.heuristics.clues import Clue, capture_clues
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.bots.knowledge.spread import Spread, spread_at_random
from tressette_desktop.rules.actions import Say, choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.scoring import Award
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class TrainingSettings:
    """One file of learned weights, and where it is learned."""

    name: str
    unit: int
    """The network's score for one point. It is smaller where results swing more widely."""
    rule_sets: tuple[Rules, ...]
    """Trained at in turn. Progress is reported on the first."""


@dataclass(frozen=True, slots=True)
class Prospects:
    points: float
    """What the seat's side can expect from the deal."""
    over_even: float
    """By how much that is better than an even share."""
    error: float


SampledDeal = Callable[[Say], Spread | None]
"""One guess at the hidden cards: how the deal would lie after each word, or None if it would be thrown in."""


class Search(Protocol):
    """What a searching level can find out for a strategy that has something to say."""

    def analyse_cards(self, view: SeatView) -> Analysis: ...

    def prospects(self, view: SeatView) -> Prospects: ...

    def evaluate_says(self, view: SeatView, usual: Say, sample: Callable[[Random], SampledDeal]) -> dict[Say, Estimate]:
        """For each that the seat may say, the best first. `usual` is kept unless another is clearly better."""


class Strategy:
    training: tuple[TrainingSettings, ...]
    is_solvable = False
    """Whether the open-card solver applies: two pairs who want points, and ten tricks."""

    def training_for(self, terms: Terms) -> TrainingSettings:
        return self.training[0]

    def training_deal(self, terms: Terms, chance: Random) -> Spread:
        """A deal to train on."""
        return spread_at_random(terms, chance, terms.plan.hand_size)

    def value_of_a_point(self, terms: Terms) -> float:
        """To the search, which counts the gap to the other sides: a point that they are given instead widens it."""
        sides = len(terms.rules.sides_among(terms.seats))
        return sides / (sides - 1) if terms.rules.is_avoidance else 1.0

    def emphasis(self, view: SeatView) -> tuple[float, float]:
        """The weights of that gap and of the card points, such that a card point counts about 1 in choosing a card."""
        return 1.0, 0.0

    def early_clues(self, view: SeatView) -> Iterable[Clue]:
        """From what was said before the play."""
        return ()

    def beginners_card(self, view: SeatView, cards: list[Card]) -> CardChoice:
        """`cards` are the legal ones, at least two, in the order in which ties are broken."""
        return beginner.lead(view, cards) if not view.trick else beginner.follow(view, cards)

    def casual_card(self, view: SeatView) -> CardChoice:
        """Among at least two."""
        return capture.choose_card(Outlook(view, lambda view: chain(self.early_clues(view), capture_clues(view))))

    def beginners_say(self, view: SeatView) -> Decision | None:
        return self.say(view, None)

    def say(self, view: SeatView, search: Search | None) -> Decision | None:
        """For a view in which something may be said; None to play a card instead. Only some levels have a search."""
        return None if view.legal_cards() else Decision(view.says[0], Reason.RULE_OF_THUMB)

    def weigh(self, view: SeatView, search: Search) -> Analysis:
        """The decision of `say`, with a figure for every choice. Without better judgement, all get the same."""
        decision = self.say(view, search)
        if decision is None:
            return search.analyse_cards(view)
        estimate = Estimate(search.prospects(view).points, 0.0)
        return Analysis(decision, dict.fromkeys(map(choice_in, view.actions), estimate))

    def pick_award(self, terms: Terms, awards: Sequence[Award]) -> Award:
        """The one that a bot would choose, and that the search expects of anybody."""
        return awards[0]
