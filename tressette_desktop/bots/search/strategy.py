"""A strategy plays one game as plain Tressette, with a hook wherever a game needs its own judgement."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import Protocol

from tressette_desktop.bots.core.ducking import Ducking
from tressette_desktop.bots.core.ending import Ending
from tressette_desktop.bots.core.policy import Network, Policy
from tressette_desktop.bots.core.pressure import Pressure
from tressette_desktop.bots.core.solver import Solver
from tressette_desktop.bots.core.two_seats import TwoSeatSolver
from tressette_desktop.bots.decisions.decision import Analysis, CardChoice, Decision, Estimate
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.heuristics import beginner, capture
from tressette_desktop.bots.heuristics.clues import Clue, capture_clues
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.bots.knowledge.spread import Spread, spread_at_random
from tressette_desktop.bots.search.networks import network_for
from tressette_desktop.rules.actions import Say, choice_in
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.scoring import Award
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.view import SeatView

PAIR = 2
SOLVER_CAPACITY = 16384  # All the playouts of one decision share a table of so many bounds.


@dataclass(frozen=True, slots=True)
class TrainingSettings:
    """These settings name one file of learned weights, and say how it is trained, trusted and helped by search."""

    name: str
    unit: int  # The network's score for one point. It is smaller where results swing more widely.
    rule_sets: tuple[Rules, ...]  # The training takes these in turn, and reports its progress on the first.
    prior_deals: int = 170
    """Early in a deal, the policy's opinion of a card is as good as playing it out on so many sampled deals."""
    reading_temperature: float = 64.0  # A searching player strays from the policy's scores by about so much.
    endings: tuple[int, ...] = ()
    """Each playout draws one of these, and its last so many cards are played by search with every hand open."""
    long_endings: tuple[int, ...] = ()  # Only a level with time to spare adds these to `endings`.
    endings_within: int = len(PACK)  # With more cards than this still to play, a decision's playouts have no ending.
    long_endings_within: int = len(PACK)  # This takes its place for a level with time to spare.

    @property
    def network(self) -> Network:
        return network_for(self.name, self.unit)

    def policy(self, terms: Terms, tricks: int, pressure: Pressure | None = None, *, has_long_endings: bool) -> Policy:
        """Return the policy for a decision with so many tricks left."""
        is_near = tricks * len(terms.seats) <= (self.long_endings_within if has_long_endings else self.endings_within)
        sizes = self.endings + self.long_endings * has_long_endings if is_near else ()
        ending = Ending(sizes, search_for_endings(terms, pressure), terms.rules.cappotto_wins) if sizes else None
        return Policy(self.network, pressure, ending)


def search_for_endings(terms: Terms, pressure: Pressure | None) -> Solver | Ducking | TwoSeatSolver:
    rules = terms.rules
    if not rules.is_avoidance and len(terms.seats) == PAIR:
        return TwoSeatSolver()
    if not rules.is_avoidance and len(terms.seats) == 2 * PAIR:
        return Solver(SOLVER_CAPACITY)
    if rules.is_avoidance and not rules.has_partners and len(terms.seats) > PAIR:
        return Ducking(pressure)
    raise ValueError(f"there is no search for the endings of {rules.variant}")


@dataclass(frozen=True, slots=True)
class Prospects:
    points: float
    over_even: float  # The lead of the expected points over an even share.
    error: float


SampledDeal = Callable[[Say], Spread | None]
"""A sampled deal fixes the hidden cards, and gives the spread after each say, or None if the deal is thrown in."""


class Search(Protocol):
    """A searching level finds these things out for a strategy that has something to say."""

    def analyse_cards(self, view: SeatView) -> Analysis: ...

    def prospects(self, view: SeatView) -> Prospects: ...

    def evaluate_says(self, view: SeatView, usual: Say, sample: Callable[[Random], SampledDeal]) -> dict[Say, Estimate]:
        """Estimate each legal say, the best first. `usual` stays first unless another is clearly better."""


class Strategy:
    training: tuple[TrainingSettings, ...]
    is_solvable = False  # The open-card solver applies only to two pairs who want points, over ten tricks.
    errors_to_overrule = 0.7
    """The search's say must beat the usual one by so many standard errors. A better rule of thumb needs more."""

    def training_for(self, terms: Terms) -> TrainingSettings:
        return self.training[0]

    def training_deal(self, terms: Terms, chance: Random) -> Spread:
        return spread_at_random(terms, chance, terms.plan.hand_size)

    def value_of_a_point(self, terms: Terms) -> float:
        """Return how much a point widens the gap to the other sides, which is what the search counts."""
        sides = len(terms.rules.sides_among(terms.seats))
        return sides / (sides - 1) if terms.rules.is_avoidance else 1.0

    def emphasis(self, view: SeatView) -> tuple[float, float]:
        """Weigh that gap and the card points, such that a card point counts about 1 in choosing a card."""
        return 1.0, 0.0

    def early_clues(self, view: SeatView) -> Iterable[Clue]:
        return ()

    def beginners_card(self, view: SeatView, cards: list[Card]) -> CardChoice:
        """Choose among `cards`: the legal ones, at least two, in the order in which ties are broken."""
        return beginner.lead(view, cards) if not view.trick else beginner.follow(view, cards)

    def casual_card(self, view: SeatView) -> CardChoice:
        return capture.choose_card(Outlook(view, lambda view: chain(self.early_clues(view), capture_clues(view))))

    def beginners_say(self, view: SeatView) -> Decision | None:
        return self.say(view, None)

    def say(self, view: SeatView, search: Search | None) -> Decision | None:
        """Choose what to say, or None to play a card instead. Only the levels that search pass a `search`."""
        return None if view.legal_cards() else Decision(view.says[0], Reason.RULE_OF_THUMB)

    def weigh(self, view: SeatView, search: Search) -> Analysis:
        """Decide as `say` does, with a figure for every choice. Without better judgement, all get the same."""
        decision = self.say(view, search)
        if decision is None:
            return search.analyse_cards(view)
        estimate = Estimate(search.prospects(view).points, 0.0)
        return Analysis(decision, dict.fromkeys(map(choice_in, view.actions), estimate))

    def sampler_of_handfuls(self, view: SeatView) -> Callable[[Random], SampledDeal]:
        """Return a sampler that takes says which are confirmed together as one, about all that they are about."""
        raise NotImplementedError

    def pick_award(self, terms: Terms, awards: Sequence[Award]) -> Award:
        """Pick the award that a bot would choose, and that the search expects of anybody."""
        return awards[0]
