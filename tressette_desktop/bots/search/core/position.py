"""The card play of any game on bit masks: the fast twin of `rules.deal.Deal`, which a test holds it to.

A move is a card plus 64 times a signal.
"""

from collections.abc import Sequence

import tressette_desktop.bots.search.core.codes as codes
import tressette_desktop.bots.search.core.native as native
import tressette_desktop.bots.search.core.tables as tables
from tressette_desktop.bots.search.core.tells import Tells


class Position:
    def __init__(self) -> None:
        self.seats = 4
        self.has_partners = self.has_accusi = self.has_signals = self.has_heavy_ace = self.has_sola = False
        self.has_going_out = self.has_volo = self.is_avoidance = False
        self.teams = self.partners = 0
        """Three bits a seat. One without a partner has itself."""
        self.announcers = 0
        """A bit for each seat whose dealt accusi count."""
        self.accusi_need_points = 0
        self.needed = [0] * 2
        """The points with which each of two teams goes out."""
        self.hands = [0] * 8
        self.stock = [0] * 20
        """Drawn from the end."""
        self.table = [0] * 8
        """The card that each seat played last."""
        self.tells = Tells()
        self.thirds = [0] * 8
        self.accusi = [0] * 8
        self.begin(0, 0, 0, 0)

    def seat_teams(self, teams: Sequence[int]) -> None:
        """Each seat's team, numbered by its first seat."""
        if not 2 <= len(teams) <= 8:
            raise ValueError("a table has two to eight seats")
        self.seats = len(teams)
        self.has_partners = len(set(teams)) < len(teams)
        self.teams = sum([team << 3 * seat for seat, team in enumerate(teams)])
        self.partners = 0
        for seat, team in enumerate(teams):
            mates = [other for other in range(len(teams)) if other != seat and teams[other] == team]
            self.partners |= (mates[0] if mates else seat) << 3 * seat

    def begin(self, pack: int, leader: int, tricks: int, stock_size: int) -> None:
        """Start a deal of the cards already put in `hands` and `stock`."""
        self.live = pack
        self.shown = 0
        self.turn = self.winner = self.leader = leader
        self.tricks_left = tricks
        self.stock_size = stock_size
        self.is_first_trick = True
        self.played = self.best = self.pot = self.signal = self.takers = self.scorers = 0
        self.went_out = codes.NOBODY
        self.tells.clear()
        for index in range(8):
            self.thirds[index] = self.accusi[index] = 0

    def copy_from(self, other: "Position") -> None:
        self.seats = other.seats
        self.teams = other.teams
        self.partners = other.partners
        self.is_avoidance = other.is_avoidance
        self.announcers = other.announcers
        self.accusi_need_points = other.accusi_need_points
        self.has_volo = other.has_volo
        self.has_partners = other.has_partners
        self.has_accusi = other.has_accusi
        self.has_signals = other.has_signals
        self.has_heavy_ace = other.has_heavy_ace
        self.has_sola = other.has_sola
        self.has_going_out = other.has_going_out
        self.is_first_trick = other.is_first_trick
        self.live = other.live
        self.shown = other.shown
        self.turn = other.turn
        self.winner = other.winner
        self.leader = other.leader
        self.tricks_left = other.tricks_left
        self.stock_size = other.stock_size
        self.played = other.played
        self.best = other.best
        self.pot = other.pot
        self.signal = other.signal
        self.takers = other.takers
        self.scorers = other.scorers
        self.went_out = other.went_out
        self.tells.copy_from(other.tells)
        for index in range(20):
            self.stock[index] = other.stock[index]
        for index in range(8):
            self.hands[index] = other.hands[index]
            self.table[index] = other.table[index]
            self.thirds[index] = other.thirds[index]
            self.accusi[index] = other.accusi[index]
        for index in range(2):
            self.needed[index] = other.needed[index]

    def team_of(self, seat: int) -> int:
        return self.teams >> 3 * seat & 7

    def seat_after(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.seats else 0

    def partner(self) -> int:
        """Of the seat whose turn it is."""
        return self.partners >> 3 * self.turn & 7

    def is_partner(self, seat: int) -> bool:
        """Of the seat whose turn it is."""
        return seat != self.turn and self.team_of(seat) == self.team_of(self.turn)

    def may_go_out(self, team: int) -> bool:
        if not self.has_going_out:
            return False
        points = self.thirds[team] // 3
        return points + self.accusi[team] * (points >= self.accusi_need_points) >= self.needed[team]

    def play(self, move: int) -> None:
        """Play a legal move for the seat whose turn it is."""
        card = move & 63
        seat = self.turn
        suit = tables.SUIT[card]
        self.hands[seat] &= ~native.bit(card)
        self.live &= ~native.bit(card)
        self.table[seat] = card
        if self.played == 0:
            self.best = card
            self.winner = self.leader = seat
            self.signal = move >> 6
            is_telling = self.is_first_trick and self.has_partners and not (self.has_signals or self.is_avoidance)
            self.tells.played(seat, card, codes.AS_LEAD, 0)
            self.tells.led(seat, suit, self.signal, is_telling)
        elif suit == tables.SUIT[self.best]:
            role = codes.UNDER_FRIEND if self.is_partner(self.winner) else codes.UNDER_FOE
            denied = self._denied_in_avoiding(card) if self.is_avoidance else self._denied_in_capturing(card)
            self.tells.played(seat, card, codes.AS_WINNER if card > self.best else role, denied)
            self.winner = seat if card > self.best else self.winner
            self.best = max(card, self.best)
        else:
            self.tells.played(seat, card, codes.AS_DISCARD, self._denied_by_discard(card))
            self.tells.shown_out(seat, tables.SUIT[self.best])
            self.tells.discarded(seat, card, self.is_partner(self.winner))
        self.pot += 33 if card == codes.HEAVY_ACE and self.has_heavy_ace else tables.THIRDS[card]
        self.played += 1
        self.turn = self.seat_after(seat)
        if self.played == self.seats:
            self._finish_trick()

    def _denied_in_capturing(self, card: int) -> int:
        """The cards that a seat following suit would rather have played than this one."""
        bottom = card - tables.RANK[card]
        beyond = native.bit(bottom + 10)
        is_friendly = self.is_partner(self.winner)
        denied = 0
        is_settled = self.played == self.seats - 1 or self.live & beyond - native.bit(self.best) == 0
        if is_settled and (is_friendly or self.best < bottom + 7):
            denied = native.bit(bottom + 7)
        if self.signal == codes.BUSSO and self.is_partner(self.leader):
            denied |= beyond - native.bit(card if is_friendly else max(card, self.best))
        if card < self.best and not is_friendly:
            denied |= beyond - native.bit(self.best) if self.pot >= 3 else 0
            denied |= native.bit(card) - native.bit(bottom) if tables.THIRDS[card] else 0
        return denied

    def _denied_in_avoiding(self, card: int) -> int:
        if self.is_partner(self.winner):
            return 0
        if card < self.best:
            return native.bit(self.best) - native.bit(card)
        if self.played < self.seats - 1 or self.pot >= 3:
            return native.bit(self.best) - native.bit(card - tables.RANK[card])
        return 0

    def _denied_by_discard(self, card: int) -> int:
        if not self.is_avoidance or self.is_partner(self.winner):
            return 0
        higher = native.bit(card - tables.RANK[card] + 10) - native.bit(card) if tables.RANK[card] != 7 else 0
        return higher | native.bit(codes.HEAVY_ACE) * self.has_heavy_ace

    def _finish_trick(self) -> None:
        team = self.team_of(self.winner)
        self.thirds[team] += self.pot
        self.takers |= 1 << team
        self.scorers |= (self.pot > 0) << team
        self.turn = self.winner
        self.played = self.pot = self.signal = 0
        self.tricks_left -= 1
        if self.is_first_trick and self.announcers:
            for seat in range(self.seats):
                dealt = self.hands[seat] | native.bit(self.table[seat])
                self._announce(seat, dealt, dealt * (self.announcers >> seat & 1))
        self.is_first_trick = False
        if self.stock_size:
            self._draw(self.winner)
            self._draw(1 - self.winner)
        if self.tricks_left and self.may_go_out(team):
            self.went_out = team
            self.tricks_left = 0

    def _draw(self, seat: int) -> None:
        self.stock_size -= 1
        card = self.stock[self.stock_size]
        self.hands[seat] |= native.bit(card)
        self.shown |= native.bit(card)
        if self.has_accusi and tables.RANK[card] >= 7:
            self._announce(seat, self.hands[seat], native.bit(card))
        if self.stock_size == 0:
            self.shown = self.live

    def _announce(self, seat: int, hand: int, fresh: int) -> None:
        """Score and show each combination of `hand` that has a card of `fresh`."""
        for group in range(7):
            if group < 4:
                held = hand & native.bit(10 * group + 7) * 7
            else:
                held = hand & native.bit(group + 3) * tables.EVERY_SUIT
            if held & fresh and tables.count(held) >= 3:
                self.accusi[self.team_of(seat)] += tables.count(held)
                self.shown |= held
