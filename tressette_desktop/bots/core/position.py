"""A position plays the cards of any game on bit masks. It is the fast twin of `rules.deal.Deal`, as a test checks."""

from collections.abc import Sequence

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.tells import Tells


class Position:
    def __init__(self) -> None:
        self.seats = 4
        self.has_partners = self.has_accusi = self.has_signals = self.has_heavy_ace = self.has_sola = False
        self.has_going_out = self.has_volo = self.is_avoidance = False
        self.teams = self.partners = 0
        """`teams` and `partners` have three bits a seat. A seat without a partner is its own."""
        self.announcers = 0  # A bit for each seat whose dealt accusi count.
        self.accusi_need_points = 0
        self.spare_thirds = 0  # A team may take so many thirds and still leave another its sola.
        self.has_monte = self.has_packets = False
        self.aside = 0  # The monte, which goes with the last trick.
        self.discarder = self.dummy = self.caller = self.called = codes.NOBODY
        """The discarder discarded to the monte. Until the called card falls, each seat is a team of its own."""
        self.top_cards = 0  # The cards of `hands` that lie on packets.
        self.tops = [codes.NOBODY] * 4
        self.beneath = [0] * 4
        """`tops` and `beneath` go by packet, two to a seat. The buried cards lie in `stock`, packet by packet."""
        self.needed = [0] * 2  # The points with which each of two teams goes out.
        self.hands = [0 for _ in range(codes.MOST_SEATS)]
        self.stock = [0 for _ in range(codes.MOST_STOCK)]  # The stock is drawn from its end.
        self.is_stock_sampled = False
        """A sampled stock is in random order, so it is as fair for seat 0 to draw first whoever took the trick. Rival
        lines then give each seat the same cards, and the luck of the draws drops out of their comparison."""
        self.table = [0 for _ in range(codes.MOST_SEATS)]  # The card that each seat played last.
        self.tells = Tells()
        self.thirds = [0 for _ in range(codes.MOST_SEATS)]
        self.accusi = [0 for _ in range(codes.MOST_SEATS)]
        self.begin(0, 0, 0, 0)

    def seat_teams(self, teams: Sequence[int]) -> None:
        """Set each seat's team. A team has the number of its first seat."""
        if not 2 <= len(teams) <= codes.MOST_SEATS:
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
        for index in range(codes.MOST_SEATS):
            self.thirds[index] = self.accusi[index] = 0

    def copy_from(self, other: "Position") -> None:
        self.seats = other.seats
        self.teams = other.teams
        self.partners = other.partners
        self.is_avoidance = other.is_avoidance
        self.announcers = other.announcers
        self.accusi_need_points = other.accusi_need_points
        self.spare_thirds = other.spare_thirds
        self.is_stock_sampled = other.is_stock_sampled
        self.has_volo = other.has_volo
        self.has_partners = other.has_partners
        self.has_accusi = other.has_accusi
        self.has_signals = other.has_signals
        self.has_heavy_ace = other.has_heavy_ace
        self.has_sola = other.has_sola
        self.has_going_out = other.has_going_out
        self.is_first_trick = other.is_first_trick
        self.has_monte = other.has_monte
        self.has_packets = other.has_packets
        self.aside = other.aside
        self.discarder = other.discarder
        self.dummy = other.dummy
        self.caller = other.caller
        self.called = other.called
        self.top_cards = other.top_cards
        for index in range(4):
            self.tops[index] = other.tops[index]
            self.beneath[index] = other.beneath[index]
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
        for index in range(codes.MOST_STOCK):
            self.stock[index] = other.stock[index]
        for index in range(codes.MOST_SEATS):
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
        return self.partners >> 3 * self.turn & 7

    def is_partner(self, seat: int) -> bool:
        return seat != self.turn and self.team_of(seat) == self.team_of(self.turn)

    def has_book(self) -> bool:
        """Tell whether the mover has a partner, known to both, who is not a dummy."""
        is_alone = self.partner() == self.turn or self.dummy == self.turn or self.dummy == self.partner()
        return not (is_alone or self.is_avoidance)

    def friend(self) -> int:
        """Return the mover's partner as far as the mover knows, or else the mover."""
        if self.called != codes.NOBODY and self.hands[self.turn] & native.bit(self.called):
            return self.caller
        return self.partner()

    def is_dummy_open(self) -> bool:
        return self.dummy != codes.NOBODY and (self.played > 0 or not self.is_first_trick or self.turn == self.dummy)

    def plays_both_hands(self) -> bool:
        return self.is_dummy_open() and self.team_of(self.turn) == self.team_of(self.dummy)

    def unseen(self) -> int:
        """Return the unplayed cards, less those that whoever chooses the next card holds or has put aside."""
        cards = self.live & ~self.hands[self.turn]
        if self.turn == self.discarder:
            return cards & ~self.aside
        return cards & ~self.hands[self.partner()] if self.plays_both_hands() else cards

    def covers(self) -> int:
        """Return the packets' top cards that have a card under them."""
        cards = 0
        for packet in range(4 * self.has_packets):
            if self.beneath[packet]:
                cards |= native.bit(self.tops[packet])
        return cards

    def depth_under(self, card: int) -> int:
        for packet in range(4):
            if self.tops[packet] == card:
                return self.beneath[packet]
        return 0

    def distinct(self, cards: int) -> int:
        """Return the lowest of each run of equivalent cards among these cards of the mover's."""
        others = self.live & ~self.hands[self.turn]
        if self.played:
            others |= native.bit(self.best)
        covers = self.covers()
        return tables.distinct(cards & ~covers, others | covers) | cards & covers

    def thirds_of(self, card: int) -> int:
        return codes.HEAVY_ACE_THIRDS if card == codes.HEAVY_ACE and self.has_heavy_ace else tables.THIRDS[card]

    def thirds_left(self) -> int:
        """Return the thirds not yet captured, with the table's and the last trick's point. No ace counts as heavy."""
        return 3 + self.pot + tables.worth(self.live)

    def deny(self, seat: int, cards: int) -> None:
        """Make it public that the seat holds none of these cards."""
        self.tells.doubts[seat] = self.tells.doubts[seat] | cards

    def turn_up(self) -> None:
        """Show the cards that are laid open before the first lead. The hands must be in place."""
        if self.turn == self.dummy:
            self.shown |= self.hands[self.dummy]
        if self.has_packets:
            for packet in range(4):
                self.beneath[packet] = codes.PACKET_SIZE
            for packet in range(4):
                self._uncover(packet)
            self._pluck()

    def pair_up(self) -> None:
        """Join the holder of the called card to the caller, and the other two, with what each has taken."""
        ours = 1 << self.caller
        for seat in range(4):
            ours |= (self.hands[seat] & native.bit(self.called) != 0) << seat
        self.teams = self.partners = takers = scorers = 0
        for seat in range(4):
            mates = ours if ours >> seat & 1 else 15 ^ ours
            team = tables.LOWEST[mates]
            self.teams |= team << 3 * seat
            self.partners |= tables.LOWEST[mates ^ 1 << seat] << 3 * seat
            takers |= (self.takers >> seat & 1) << team
            scorers |= (self.scorers >> seat & 1) << team
            if seat != team:
                self.thirds[team] += self.thirds[seat]
                self.thirds[seat] = 0
        self.takers = takers
        self.scorers = scorers
        self.has_partners = True
        self.called = codes.NOBODY

    def _uncover(self, packet: int) -> None:
        self.tops[packet] = codes.NOBODY
        if self.beneath[packet] == 0:
            return
        index = -1
        for earlier in range(packet + 1):
            index += self.beneath[earlier]
        card = self.stock[index]
        self.stock_size -= 1
        self.beneath[packet] -= 1
        for later in range(index, self.stock_size):
            self.stock[later] = self.stock[later + 1]
        self.tops[packet] = card
        self.top_cards |= native.bit(card)
        self.hands[packet >> 1] |= native.bit(card)
        self.shown |= native.bit(card) if self.stock_size else self.live

    def _pluck(self) -> None:
        """Take the honours that top the mover's packets into its hand, as its turn starts."""
        seat = self.turn
        if self.is_first_trick and self.has_accusi:
            self._announce(seat, self.hands[seat] & ~self.top_cards, self.live)
        for packet in range(2 * seat, 2 * seat + 2):
            while self.tops[packet] != codes.NOBODY and tables.RANK[self.tops[packet]] >= codes.ACE:
                card = self.tops[packet]
                self.top_cards &= ~native.bit(card)
                if self.has_accusi:
                    self._announce(seat, self.hands[seat] & ~self.top_cards, native.bit(card))
                self._uncover(packet)

    def may_go_out(self, team: int) -> bool:
        if not self.has_going_out:
            return False
        points = self.thirds[team] // 3
        return points + self.accusi[team] * (points >= self.accusi_need_points) >= self.needed[team]

    def play(self, move: int) -> None:
        """Play a legal move for the seat whose turn it is."""
        card = codes.card_of(move)
        seat = self.turn
        suit = tables.SUIT[card]
        if card == self.called:
            self.pair_up()
            if self.played and self.leader == self.caller and suit == tables.SUIT[self.best]:
                self.tells.ask(self.caller, suit, codes.KNOCKED)  # Leading to the called card stands for a busso.
        if self.dummy != codes.NOBODY:
            self.shown |= self.hands[self.dummy]
        self.hands[seat] &= ~native.bit(card)
        self.live &= ~native.bit(card)
        self.table[seat] = card
        if self.played == 0:
            self.best = card
            self.winner = self.leader = seat
            self.signal = codes.signal_of(move)
            is_telling = self.is_first_trick and not self.has_signals and self.has_book()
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
        self.pot += self.thirds_of(card)
        self.played += 1
        self.turn = self.seat_after(seat)
        if self.played == self.seats:
            self._finish_trick()
        if self.has_packets:
            self.top_cards &= ~native.bit(card)
            for packet in range(4):
                if self.tops[packet] == card:
                    self._uncover(packet)
            self._pluck()

    def _denied_in_capturing(self, card: int) -> int:
        """Return the cards that a seat following suit would rather have played than this one."""
        bottom = card - tables.RANK[card]
        beyond = native.bit(bottom + codes.RANKS)
        is_friendly = self.is_partner(self.winner)
        denied = 0
        is_settled = self.played == self.seats - 1 or self.live & beyond - native.bit(self.best) == 0
        if is_settled and (is_friendly or self.best < bottom + codes.ACE):
            denied = native.bit(bottom + codes.ACE)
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
        rank = tables.RANK[card]
        higher = native.bit(card - rank + codes.RANKS) - native.bit(card) if rank != codes.ACE else 0
        return higher | native.bit(codes.HEAVY_ACE) * self.has_heavy_ace

    def _finish_trick(self) -> None:
        team = self.team_of(self.winner)
        self.thirds[team] += self.pot
        self.takers |= 1 << team
        self.scorers |= (self.thirds[team] > self.spare_thirds) << team
        self.turn = self.winner
        self.played = self.pot = self.signal = 0
        self.tricks_left -= 1
        if self.is_first_trick and self.announcers:
            for seat in range(self.seats):
                dealt = self.hands[seat] | native.bit(self.table[seat])
                self._announce(seat, dealt, dealt * (self.announcers >> seat & 1))
        self.is_first_trick = False
        if self.has_monte and self.tricks_left == 0:
            self.thirds[team] += tables.worth(self.live)
        if self.stock_size and not self.has_packets:
            first = 0 if self.is_stock_sampled else self.winner
            self._draw(first)
            self._draw(1 - first)
        if self.tricks_left and self.may_go_out(team):
            self.went_out = team
            self.tricks_left = 0

    def _draw(self, seat: int) -> None:
        self.stock_size -= 1
        card = self.stock[self.stock_size]
        self.hands[seat] |= native.bit(card)
        self.shown |= native.bit(card)
        if self.has_accusi and tables.RANK[card] >= codes.ACE:
            self._announce(seat, self.hands[seat], native.bit(card))
        if self.stock_size == 0:
            self.shown = self.live

    def _announce(self, seat: int, hand: int, fresh: int) -> None:
        """Score and show each combination of `hand` that has a card of `fresh`."""
        for group in range(7):
            held = hand & tables.ACCUSI[group]
            if held & fresh and tables.count(held) >= 3:
                self.accusi[self.team_of(seat)] += tables.count(held)
                self.shown |= held
