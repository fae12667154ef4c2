"""A seat's view as the core sees it: the certain cards in place, and beliefs about the rest."""

from tressette_desktop.bots.knowledge import SUIT_CARDS, deduce
from tressette_desktop.bots.search.core.beliefs import Beliefs
from tressette_desktop.bots.search.core.dice import Dice
from tressette_desktop.bots.search.core.objective import Objective
from tressette_desktop.bots.search.core.policy import Policy
from tressette_desktop.bots.search.core.position import Position
from tressette_desktop.bots.search.encoding import encode_move, mask_of, opening_position
from tressette_desktop.bots.search.networks import Game
from tressette_desktop.rules.accusi import TOP_RANKS
from tressette_desktop.rules.cards import FOUR_OF_COINS, Card, Suit
from tressette_desktop.rules.house_rules import stock_size
from tressette_desktop.rules.view import SeatView

_ACCUSO_GROUPS = [mask_of(Card.of(rank, suit) for rank in TOP_RANKS) for suit in Suit]
_ACCUSO_GROUPS += [mask_of(Card.of(rank, suit) for suit in Suit) for rank in TOP_RANKS]
USUAL_ACCUSI = 3


class Situation:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.game = Game.of(view.rules, len(view.seats))
        self.knowledge = deduce(view)
        self.plays = [play for trick in (*view.tricks, view.trick) for play in trick]
        self.totals = [view.totals[seat] for seat in view.seats] if view.rules.is_avoidance else list(view.totals)
        # An engine request may leave the draws out, and then the earlier hands cannot be rebuilt.
        self.knows_history = len(view.draws) == stock_size(len(view.seats)) - self.knowledge.stock_size
        self.opening = self._opening()
        self.root = self._root()

    @property
    def is_open_endgame(self) -> bool:
        return len(self.view.seats) == 2 and not self.knowledge.stock_size

    def objective(self) -> Objective:
        """Points, until this deal could end the match or put a player out."""
        rules = self.view.rules
        reach = rules.deal_worth + (max(*self.root.accusi, USUAL_ACCUSI) if rules.accusi else 0)
        return Objective(rules, self.totals, rules.cappotto_wins or max(self.totals) + reach >= rules.target)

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
        if self.view.rules.accusi and self.view.tricks and self.knows_history:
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
        stock = [*(draw.card for draw in view.draws), *[0] * (stock_size(len(view.seats)) - len(view.draws))]
        leader = view.seats.index(self.plays[0].seat if self.plays else view.seat)
        opening = opening_position(view.rules, self.totals, hands, stock, leader)
        if view.four_of_coins_holder is not None:
            opening.shown = 1 << FOUR_OF_COINS
        return opening

    def _root(self) -> Position:
        view, root = self.view, Position()
        root.copy_from(self.opening)
        root.has_going_out = False  # Nobody has, whatever the accusi of a history with gaps may add up to.
        for play in self.plays:
            root.play(encode_move(play))
        root.has_going_out = view.rules.going_out
        if not self.knows_history:
            root.hands = [*(mask_of(self.knowledge.held[seat]) for seat in view.seats), *[0] * 6]
            root.shown = root.hands[1 - root.turn]
            root.marks, root.voids = [0] * 32, [0] * 4
            root.accusi = [sum(accuso.points for accuso in view.accusi if accuso.seat == seat) for seat in view.seats]
        return root
