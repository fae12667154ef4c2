"""A situation is a seat's view as the core sees it: the certain cards in place, and beliefs about the rest."""

from tressette_desktop.bots.core.beliefs import Beliefs
from tressette_desktop.bots.core.codes import MOST_SEATS
from tressette_desktop.bots.core.objective import Objective
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.rng import RandomGenerator
from tressette_desktop.bots.heuristics.clues import FACE_DOWN
from tressette_desktop.bots.knowledge.encoding import encode_move, mask_of
from tressette_desktop.bots.knowledge.facts import SUIT_CARDS, deduce, known_hands
from tressette_desktop.bots.knowledge.spread import spread_known
from tressette_desktop.bots.search.effort import Effort
from tressette_desktop.bots.search.payoffs import could_end_match, objective_for, pressure_in
from tressette_desktop.bots.search.strategy import Strategy
from tressette_desktop.rules.accusi import TOP_RANKS
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import STOCK

_ACCUSO_GROUPS = [mask_of(Card.of(rank, suit) for rank in TOP_RANKS) for suit in Suit]
_ACCUSO_GROUPS += [mask_of(Card.of(rank, suit) for suit in Suit) for rank in TOP_RANKS]
_HONOURS = sum(_ACCUSO_GROUPS[:4])
EARLY_TRICKS, LEAST_PRIOR_DEALS = 9, 2
LOOSENESS, STRAYING = 3.0, 1.3
"""The reading temperature is multiplied by these for a loose player, and for a sharp one who ignores the policy."""
HALVING_DEALS = 75  # A sharp player strays half as far when the policy's opinion is worth so many sampled deals.


class Situation:
    def __init__(self, view: SeatView, strategy: Strategy) -> None:
        self.view = view = view.at_play()
        self._strategy = strategy
        self._settings = strategy.training_for(view.terms)
        self.side = view.seats.index(view.rules.side_of(view.seat))
        self.knowledge = deduce(view)
        self.plays = view.plays
        # An engine request may leave the draws out, and then the earlier hands cannot be rebuilt.
        self.knows_history = bool(view.draws) or not (view.tricks and view.terms.plan.size_of(STOCK))
        self.opening = self._opening()
        self.root = self._root()
        self.pressure = pressure_in(view, strategy, self.root)

    def is_solvable(self, most_cards: int) -> bool:
        """Tell whether two seats know each other's hands, and hold no more cards than this."""
        is_settled = not self.knowledge.stock_size and not self.root.top_cards & _HONOURS
        return len(self.view.seats) == 2 and is_settled and len(self.view.hand) <= most_cards

    @property
    def could_end_match(self) -> bool:
        return could_end_match(self.view.terms, max(self.root.accusi))

    @property
    def prior_deals(self) -> float:
        """Return how many sampled deals the policy's opinion is worth here. Late playouts are far surer than it is."""
        return self._prior_deals_at(self.root.tricks_left)

    @property
    def plays_for_match(self) -> bool:
        return self.pressure is not None or self.could_end_match

    @property
    def value_of_a_point(self) -> float:
        return self._strategy.value_of_a_point(self.view.terms)

    def objective(self, *, plays_for_match: bool) -> Objective:
        view = self.view
        objective = objective_for(self._strategy, view.terms, view.teams, view.said, plays_for_match=plays_for_match)
        if self.pressure:
            # A point then counts about 1 at any score. Where it hardly moves the match, the deal makes up the rest.
            objective.match_weight = self.pressure.weight(self.side)
            if not self.could_end_match:
                objective.points_share = 1 - objective.match_weight * self.pressure.slopes[self.side]
        return objective

    def policy(self, effort: Effort) -> Policy:
        terms, tricks = self.view.terms, self.root.tricks_left
        return self._settings.policy(terms, tricks, self.pressure, has_long_endings=effort.has_long_endings)

    def beliefs(self, policy: Policy, rng: RandomGenerator) -> Beliefs:
        view, knowledge = self.view, self.knowledge
        unplaced = knowledge.hidden.difference(*knowledge.held)
        beliefs = Beliefs(self.opening, view.seats.index(view.seat), policy, rng)
        beliefs.hide(
            sorted(unplaced),
            [*(knowledge.hand_sizes[seat] - len(knowledge.held[seat]) for seat in view.seats), knowledge.face_down],
            [*(mask_of(knowledge.may_hold(seat)) for seat in view.seats), mask_of(unplaced)],
        )
        for holder, seat in enumerate(view.seats):
            if seat != view.seat:
                for cards, least, most in self._quotas(seat, mask_of(unplaced & knowledge.may_hold(seat))):
                    beliefs.require(holder, cards, least, most)
        for seat, likely, factor in self._strategy.early_clues(view):
            for card in unplaced.intersection(likely):
                beliefs.scale_prior(len(view.seats) if seat == FACE_DOWN else view.seats.index(seat), card, factor)
        if self.knows_history:
            moves, loose = [encode_move(play) for play in self.plays], LOOSENESS * self._settings.reading_temperature
            beliefs.observe(moves, loose, [self._sharp_temperature(left) for left in range(view.terms.plan.tricks + 1)])
        return beliefs

    def _prior_deals_at(self, tricks_left: int) -> float:
        share = min(tricks_left / EARLY_TRICKS, 1.0)
        return LEAST_PRIOR_DEALS + self._settings.prior_deals * share * share * share

    def _sharp_temperature(self, tricks_left: int) -> float:
        """The more a searching player trusts the policy, the closer it keeps to the policy's choice."""
        return self._settings.reading_temperature * STRAYING / (1 + self._prior_deals_at(tricks_left) / HALVING_DEALS)

    def _quotas(self, seat: int, possible: int) -> list[tuple[int, int, int]]:
        """List the facts that concern several cards at once: a striscio's other card, and no accuso unannounced."""
        held = self.knowledge.held[seat]
        promised = [SUIT_CARDS[suit] for suit in sorted(self.knowledge.suits_promised[seat])]
        quotas = [(mask_of(cards), 1, len(cards)) for cards in promised if not held & cards]
        if self.view.has_announced(seat) and self.knows_history:
            hands = list(map(mask_of, known_hands(self.view, seat, held)))
            for group in _ACCUSO_GROUPS:
                room = max(2 - max((hand & group).bit_count() for hand in hands), 0)
                if (possible & group).bit_count() > room:
                    quotas.append((group, 0, room))
        return quotas

    def _opening(self) -> Position:
        view = self.view
        opening = spread_known(view, self.knowledge).position(view.terms)
        if view.rules.accusi_need_declaring:
            # Whoever is still to come is expected to declare. We are asked for a card, so we are past that.
            past = {view.seat, *(play.seat for play in self.plays)}
            opening.announcers = mask_of(seat for seat in view.seats if view.has_announced(seat) or seat not in past)
        return opening

    def _root(self) -> Position:
        view, root = self.view, Position()
        root.copy_from(self.opening)
        root.has_going_out = False  # Nobody has, whatever the accusi of a history with gaps may add up to.
        for play in self.plays:
            root.play(encode_move(play))
        root.has_going_out = view.rules.going_out
        if view.rules.accusi_need_declaring:
            root.shown |= mask_of(card for accuso in view.accusi for card in accuso.cards)
        if not self.knows_history:
            root.hands = [*(mask_of(self.knowledge.held[seat]) for seat in view.seats), *[0] * (MOST_SEATS - 2)]
            root.shown = root.hands[1 - root.turn]
            root.tells.clear()
            root.accusi = [
                sum(accuso.points for accuso in view.accusi if accuso.seat == seat) for seat in range(MOST_SEATS)
            ]
        return root
