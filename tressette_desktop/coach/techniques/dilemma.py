"""A dilemma is the choice between two cards. It holds all that a technique's condition may ask about."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import fsum
from statistics import fmean

from tressette_desktop.bots.analysis import Trial, suit_asked_for
from tressette_desktop.bots.api import Breach, deduce, utility
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.causes import Cause
from tressette_desktop.coach.techniques.forecast import Forecast
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import ACE_OF_BATONS, THIRDS_PER_POINT, Card, Rank, Suit, of_suit
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.view import SeatView

# A condition uses these to ask whether the sampled deals bear it out. They are chances, or differences between two.
SURE = 0.97
USUALLY = 0.7
OFTEN = 0.3
SOMETIMES = 0.12

FEW = 4  # With more cards of a suit out, an honour among them is probably guarded.
LONG = 4  # So many cards of a suit in one hand make it long.
ENDING = 4  # With so many tricks left, a player can plan them all.


def ace_of(suit: Suit) -> Card:
    return Card.of(Rank.ACE, suit)


def is_honour(card: Card) -> bool:
    return card.rank >= Rank.ACE


class Dilemma:
    def __init__(
        self,
        view: SeatView,
        cards: tuple[Card, Card],
        trials: Sequence[Trial],
        causes: Sequence[Cause],
        breach: Breach | None,
    ) -> None:
        """The cards, and each trial's lines, are the other card and then the best. `breach` is the other card's."""
        self.view = view = view.at_play()
        self.rules, self.causes, self.breach, self._trials = view.rules, causes, breach, trials
        self.other, self.best = cards
        self.after_other, self.after_best = (
            Forecast(view, [trial.lines[index] for trial in trials]) for index in (0, 1)
        )
        self.knowledge = deduce(view)
        here = view.seats.index(view.seat)
        self.others = [*view.seats[here + 1 :], *view.seats[:here]]
        self.later = self.others[: len(self.others) - len(view.trick)]
        """These seats have yet to play to the trick."""
        self.partner = next(filter(view.is_ours, self.others), None)
        self.opponents = [seat for seat in self.others if seat != self.partner]
        self.top = winning_play(view.trick) if view.trick else None
        self.is_lead = not view.trick
        self.is_following = self.top is not None and self.top.card.suit is self.best.suit
        self.is_discard = not self.is_lead and not self.is_following
        self.is_ace_on_table = any(play.card.rank is Rank.ACE for play in view.trick)
        self.is_one_suit = self.best.suit is self.other.suit
        self.is_partner_winning = self.top is not None and self.top.seat == self.partner
        self.tricks_left = view.terms.plan.tricks - len(view.tricks)
        self.is_drawing = self.knowledge.stock_size > 0

    # What the seat can see.

    def mine(self, suit: Suit) -> list[Card]:
        return of_suit(self.view.hand, suit)

    def out(self, suit: Suit) -> list[Card]:
        """List the suit's cards that are neither played nor the seat's own, weakest first."""
        return sorted(of_suit(self.knowledge.hidden, suit))

    def above(self, card: Card, seats: Iterable[int] | None = None) -> list[Card]:
        """List the higher cards that are out, or only those that one of these seats may hold."""
        higher = [each for each in self.out(card.suit) if each > card]
        return higher if seats is None else [each for each in higher if each in self.may_hold(seats)]

    def may_hold(self, seats: Iterable[int]) -> set[Card]:
        return {card for seat in seats for card in self.knowledge.may_hold(seat)}

    def is_master(self, card: Card) -> bool:
        return not self.above(card, self.opponents)

    def between(self, low: Card, high: Card) -> list[Card]:
        """List the cards still out that beat the one card and not the other."""
        return [each for each in self.above(low) if each < high]

    def plays_like(self, card: Card) -> list[Card]:
        """List the hand's other cards that no card still out can tell from this one."""
        return [each for each in self.mine(card.suit) if each != card and self.above(each) == self.above(card)]

    def beats(self, card: Card) -> bool:
        """Tell whether the card would be on top of the trick so far."""
        return self.top is None or (card.suit is self.top.card.suit and card > self.top.card)

    def is_safe(self, card: Card) -> bool:
        """Tell whether the card beats the table, and whatever an opponent may still play."""
        return self.beats(card) and not self.threats(card)

    def threats(self, card: Card) -> list[Card]:
        """List the higher cards that an opponent may still play to this trick."""
        return self.above(card, [seat for seat in self.later if seat != self.partner])

    @property
    def is_surely_partners(self) -> bool:
        return self.top is not None and self.is_partner_winning and not self.threats(self.top.card)

    @property
    def is_surely_theirs(self) -> bool:
        """Tell whether an opponent is on top, and no partner can change that."""
        partners = [seat for seat in self.later if seat == self.partner]
        return self.top is not None and not self.is_partner_winning and not self.above(self.top.card, partners)

    def is_known_with(self, seat: int | None, card: Card) -> bool:
        """Tell whether the card can be nowhere else."""
        is_dealt_out = not self.is_drawing and not self.knowledge.monte_size
        holders = [each for each in self.others if card in self.may_hold([each])]
        return holders == [seat] and (is_dealt_out or any(card in each.cards for each in self.view.accusi))

    def lacks(self, seat: int, suit: Suit) -> bool:
        return not of_suit(self.knowledge.may_hold(seat), suit)

    def all_lack(self, seats: Iterable[int], suit: Suit) -> bool:
        return all(self.lacks(seat, suit) for seat in seats)

    def is_unopened(self, suit: Suit) -> bool:
        return all(trick[0].card.suit is not suit for trick in self.view.tricks)

    def has_shown(self, seat: int, suit: Suit) -> bool:
        """Tell whether the seat has led the suit, or is known to hold an honour in it."""
        has_led = any(trick[0].seat == seat and trick[0].card.suit is suit for trick in self.view.tricks)
        return has_led or any(is_honour(card) and self.is_known_with(seat, card) for card in self.out(suit))

    def has_knocked(self, seats: Sequence[int | None], suit: Suit) -> bool:
        knocks = (play for play in self.view.plays if play.signal is LeadSignal.BUSSO and play.card.suit is suit)
        return any(play.seat in seats and not self.lacks(play.seat, suit) for play in knocks)

    @cached_property
    def asked_for(self) -> Suit | None:
        return suit_asked_for(self.view)

    @cached_property
    def heavy_ace(self) -> Card | None:
        """Return the ace of batons if it counts for more than the others and has not been played."""
        is_live = ACE_OF_BATONS in self.view.hand or ACE_OF_BATONS in self.knowledge.hidden
        return ACE_OF_BATONS if is_live and self.rules.ace_of_batons > 1 else None

    # What the sampled deals say.

    def holds(self, seats: Iterable[int | None], card: Card) -> float:
        """Return the chance that one of these seats has the card."""
        known = [seat for seat in seats if seat is not None]
        return fmean([any(trial.hands[seat] >> card & 1 for seat in known) for trial in self._trials])

    def they_hold(self, card: Card) -> float:
        """Return the chance that an opponent has the card, whoever a secret partner turns out to be."""
        return fmean(
            [
                any(hand >> card & 1 for seat, hand in trial.hands.items() if seat not in trial.lines[0].ours)
                for trial in self._trials
            ]
        )

    def length(self, seat: int, suit: Suit) -> float:
        return fsum(self.holds([seat], card) for card in self.out(suit))

    def gain(self, measure: Callable[[Forecast], float]) -> float:
        """Return how much greater a figure is after the best card than after the other."""
        return measure(self.after_best) - measure(self.after_other)

    def gain_on(self, card: Card) -> float:
        """Return the points gained through who takes this card."""
        return (
            self.gain(lambda after: after.taken[card]) * utility(self.rules, self.rules.thirds(card)) / THIRDS_PER_POINT
        )

    def gain_in(self, suit: Suit) -> float:
        """Return the points gained on the tricks that are led in this suit."""
        return self.gain(lambda after: after.points_in[suit])

    def denied_in(self, suit: Suit) -> float:
        """Return the points that the opponents lose on the tricks that are led in this suit."""
        return -self.gain(lambda after: after.their_points_in[suit])

    def gain_by(self, *cards: Card) -> float:
        """Return the points gained on the tricks that these cards win."""
        return self.gain(lambda after: fsum(after.haul[card] for card in cards))

    def more_wins(self, *cards: Card) -> float:
        return self.gain(lambda after: fsum(after.wins[card] for card in cards))

    def more_tricks(self, suit: Suit) -> float:
        return self.gain(lambda after: after.our_tricks[suit])

    @property
    def best_suit_runs(self) -> bool:
        """Tell whether the seat holds several cards of the best card's suit, and nearly always wins with them all."""
        held = len(self.mine(self.best.suit))
        return held > 1 and self.after_best.own_tricks[self.best.suit] > held - OFTEN

    def gain_from(self, kind: CauseKind) -> float:
        return fsum(cause.points for cause in self.causes if cause.kind is kind)

    @cached_property
    def card_gain(self) -> float:
        """Return the whole gain in card points, before any rounding, stakes or match score."""
        return self.gain(lambda after: after.points)
