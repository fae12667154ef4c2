"""A seat's view as the core sees it: the certain cards in place, and beliefs about the rest."""

from tressette_desktop.bots.knowledge import SUIT_CARDS, deduce
from tressette_desktop.bots.search.core.beliefs import Beliefs
from tressette_desktop.bots.search.core.dice import Dice
from tressette_desktop.bots.search.core.objective import Objective
from tressette_desktop.bots.search.core.policy import Policy
from tressette_desktop.bots.search.core.position import Position
from tressette_desktop.bots.search.encoding import encode_move, mask_of, opening_position
from tressette_desktop.bots.search.networks import network_for
from tressette_desktop.bots.search.payoffs import objective_for
from tressette_desktop.bots.strategy import Strategy
from tressette_desktop.rules.accusi import TOP_RANKS
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.rules.events import Said
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import STOCK

_ACCUSO_GROUPS = [mask_of(Card.of(rank, suit) for rank in TOP_RANKS) for suit in Suit]
_ACCUSO_GROUPS += [mask_of(Card.of(rank, suit) for suit in Suit) for rank in TOP_RANKS]
USUAL_ACCUSI = 3


class Situation:
    def __init__(self, view: SeatView, strategy: Strategy) -> None:
        self.view, self._strategy = view, strategy
        schooling = strategy.schooling_for(view.terms)
        self.network = network_for(schooling.name, schooling.unit)
        self.side = view.seats.index(view.rules.side_of(view.seat))
        self.knowledge = deduce(view)
        self.plays = view.plays
        # An engine request may leave the draws out, and then the earlier hands cannot be rebuilt.
        self.knows_history = len(view.draws) == view.terms.plan.size_of(STOCK) - self.knowledge.stock_size
        self.opening = self._opening()
        self.root = self._root()

    def is_solvable(self, most_cards: int) -> bool:
        """Whether two seats know each other's hands, and hold no more cards than this."""
        return len(self.view.seats) == 2 and not self.knowledge.stock_size and len(self.view.hand) <= most_cards

    @property
    def could_end_match(self) -> bool:
        """Or put a player out."""
        view, rules = self.view, self.view.rules
        if rules.cappotto_wins or 0 < rules.deals <= view.terms.deals_played + 1:
            return True
        reach = rules.deal_worth + (max(*self.root.accusi, USUAL_ACCUSI) if rules.accusi else 0)
        return max(view.totals[side] for side in rules.sides_among(view.seats)) + reach >= rules.target

    @property
    def value_of_a_point(self) -> float:
        """The objective counts the gap to the other sides, which a point taken from them widens by more than one."""
        sides = len(self.view.rules.sides_among(self.view.seats))
        return sides / (sides - 1) if self.view.rules.is_avoidance else 1.0

    def objective(self, *, plays_for_match: bool) -> Objective:
        view = self.view
        said = tuple(each for each in view.history if isinstance(each, Said))
        return objective_for(self._strategy, view.terms, view.teams, said, plays_for_match=plays_for_match)

    def beliefs(self, policy: Policy, dice: Dice, temperature: float, oddness: float) -> Beliefs:
        view, knowledge = self.view, self.knowledge
        unplaced = knowledge.hidden.difference(*knowledge.held)
        beliefs = Beliefs(self.opening, view.seats.index(view.seat), policy, dice)
        beliefs.hide(
            sorted(unplaced),
            [*(knowledge.hand_sizes[seat] - len(knowledge.held[seat]) for seat in view.seats), knowledge.stock_size],
            [*(mask_of(knowledge.may_hold(seat)) for seat in view.seats), mask_of(unplaced)],
        )
        for holder, seat in enumerate(view.seats):
            if seat != view.seat:
                for cards, least, most in self._quotas(seat, mask_of(unplaced & knowledge.may_hold(seat))):
                    beliefs.require(holder, cards, least, most)
        if self.knows_history:
            beliefs.observe([encode_move(play) for play in self.plays], temperature, oddness)
        return beliefs

    def _quotas(self, seat: int, possible: int) -> list[tuple[int, int, int]]:
        """The facts that concern several cards at once: a striscio's other card, and no accuso unannounced."""
        held = self.knowledge.held[seat]
        promised = [SUIT_CARDS[suit] for suit in sorted(self.knowledge.suits_promised[seat])]
        quotas = [(mask_of(cards), 1, len(cards)) for cards in promised if not held & cards]
        if self.view.has_announced(seat) and self.knows_history:
            hands = self._known_hands(seat)
            for group in _ACCUSO_GROUPS:
                room = max(2 - max((hand & group).bit_count() for hand in hands), 0)
                if (possible & group).bit_count() > room:
                    quotas.append((group, 0, room))
        return quotas

    def _known_hands(self, seat: int) -> list[int]:
        """The certain part of a hand as dealt, then after each draw."""
        played = [play.card for play in self.plays if play.seat == seat]
        drawn = [draw.card for draw in self.view.draws if draw.seat == seat]
        hands = [mask_of(self.knowledge.held[seat].union(played).difference(drawn))]
        for gone, new in zip(played, drawn, strict=False):
            hands.append(hands[-1] & ~(1 << gone) | 1 << new)
        return hands

    def _opening(self) -> Position:
        view = self.view
        hands = [self._known_hands(seat)[0] for seat in view.seats]
        # What lies under the cards drawn so far is filled in with each guess.
        stock = [*(draw.card for draw in view.draws), *[0] * (view.terms.plan.size_of(STOCK) - len(view.draws))]
        leader = view.seats.index(self.plays[0].seat if self.plays else view.turn)
        opening = opening_position(view.terms, view.teams, hands, stock, leader)
        if view.opener and view.opener.card:
            opening.shown = 1 << view.opener.card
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
        root.shown |= mask_of(card for _, cards in view.open_cards for card in filter(None, cards))
        if not self.knows_history:
            root.hands = [*(mask_of(self.knowledge.held[seat]) for seat in view.seats), *[0] * 6]
            root.shown = root.hands[1 - root.turn]
            root.tells.clear()
            root.accusi = [sum(accuso.points for accuso in view.accusi if accuso.seat == seat) for seat in range(8)]
        return root
