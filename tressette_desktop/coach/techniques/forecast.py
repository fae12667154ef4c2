"""A forecast sums up how the sampled deals go on after one card."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import fsum
from statistics import fmean

from tressette_desktop.bots.analysis import Line
from tressette_desktop.bots.api import utility
from tressette_desktop.rules.cards import PACK, THIRDS_PER_POINT, Card, Rank, Suit
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.view import SeatView

_SUITS = [card.suit for card in PACK]
_IS_HONOUR = [card.rank >= Rank.ACE for card in PACK]


class Forecast:
    """Every figure is a mean over the lines. Points are utilities, so taking them counts as a loss where it is one."""

    def __init__(self, view: SeatView, lines: Sequence[Line]) -> None:
        self.lines, self._seat, rules = lines, view.seat, view.rules
        self._worth = [utility(rules, rules.thirds(card)) / THIRDS_PER_POINT for card in PACK]
        self.taken = [0.0] * len(PACK)
        """By card, this is the chance that our side takes it."""
        self.wins = [0.0] * len(PACK)
        """By card, this is the chance that it wins its trick."""
        self.haul = [0.0] * len(PACK)
        """By card, these are the points that it wins for our side."""
        self.falls_now = [0.0] * len(PACK)
        """By card, this is the chance that it is played to the trick in progress."""
        self.captures: defaultdict[tuple[Card, Card], float] = defaultdict(float)
        """This is the chance that the first card wins the trick to which the second, an honour, is played."""
        self.points_in, self.their_points_in = [0.0] * len(Suit), [0.0] * len(Suit)
        """By the suit led, these are the points that our side takes, and that the others take."""
        self.our_tricks, self.their_tricks, self.own_tricks = ([0.0] * len(Suit) for _ in range(3))
        self.discards_in = [0.0] * len(Suit)
        """By the suit led, the seat cannot follow to so many later tricks."""
        self.points_to = dict.fromkeys(view.seats, 0.0)
        self.stuck = 0.0
        """These points fall on the seat's later leads that no opponent follows."""
        for line in lines:
            self._add(line, 1 / len(lines))
        self._last_winners = Counter(winning_play(line.tricks[-1]).card for line in lines)
        self.this_trick = fmean([line.winners[0] in line.ours for line in lines])
        self.followed_now = fmean([len({_SUITS[play.card] for play in line.tricks[0]}) == 1 for line in lines])
        self.sweeps = fmean([line.ours.issuperset(line.winners) for line in lines])
        self.last_trick = fmean([line.winners[-1] in line.ours and not line.is_cut_short for line in lines])
        self.points_now = fmean(
            [fsum(self._worth[play.card] for play in line.tricks[0]) * (line.winners[0] in line.ours) for line in lines]
        )
        self.last_trick_points = self.last_trick * (
            utility(rules, rules.last_trick_thirds + fmean([line.aside for line in lines])) / THIRDS_PER_POINT
        )
        self.points = fsum(self.points_in) + self.last_trick_points

    def wins_now(self, seat: int | None) -> float:
        return fmean([line.winners[0] == seat for line in self.lines])

    def wins_with(self, card: Card) -> float:
        """Return the chance that this card wins the trick in progress."""
        return fmean([winning_play(line.tricks[0]).card == card for line in self.lines]) if self.falls_now[card] else 0

    @property
    def later_tricks(self) -> float:
        """Return how many tricks the seat wins after this one."""
        return fsum(self.own_tricks) - self.wins_now(self._seat)

    def next_leads(self, seat: int | None, suit: Suit) -> float:
        """Return the chance that this seat's next lead is in the suit."""
        firsts = (next((t[0].card for t in line.tricks[1:] if t[0].seat == seat), None) for line in self.lines)
        return fmean([card is not None and _SUITS[card] is suit for card in firsts])

    def wins_last_trick(self, card: Card) -> float:
        return self._last_winners[card] / len(self.lines)

    def _add(self, line: Line, share: float) -> None:
        for index, (trick, winner) in enumerate(zip(line.tricks, line.winners, strict=True)):
            led, is_ours = _SUITS[trick[0].card], winner in line.ours
            top = next(play.card for play in trick if play.seat == winner)
            points, is_followed = 0.0, False
            for play in trick:
                card = play.card
                if _IS_HONOUR[card]:
                    self.captures[top, card] += share
                if not index:
                    self.falls_now[card] += share
                self.taken[card] += share * is_ours
                points += self._worth[card] * share
                if _SUITS[card] is led:
                    is_followed = is_followed or play.seat not in line.ours
                elif play.seat == self._seat and index:
                    self.discards_in[led] += share
            self.wins[top] += share
            self.points_to[winner] += points
            self.haul[top] += points * is_ours
            (self.points_in if is_ours else self.their_points_in)[led] += points
            (self.our_tricks if is_ours else self.their_tricks)[led] += share
            if winner == self._seat:
                self.own_tricks[led] += share
                self.stuck += points * (index > 0 and not is_followed)
