"""The critic values a deal between tricks, with every hand open. It grades the policy's moves during training.

It has the policy's layers, with one "move" for each suit, and the sum of their scores is its estimate.
"""

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.objective as objective
import tressette_desktop.bots.core.tables as tables
import tressette_desktop.bots.core.vectors as vectors
from resources.weights.make_weights.optimiser import Optimiser
from tressette_desktop.bots.core.policy import Network, Policy
from tressette_desktop.bots.core.position import Position

# Each constant is a table's first row, as in `features`. Each of four stages of the deal has its own four matrices.
STAGE = 4 * 4 * vectors.WIDTH  # Tricks left (21); the leader's place (4).
TABLE = STAGE + 21 * 4  # Seats (9); house rules (8). Or the judged seat's role.
SCORERS = TABLE + 9 * 8  # Who has scored (6); tricks left (21).
FRACTION = SCORERS + 6 * 21  # Both sides' odd thirds (9); tricks left (21).
HAUL = FRACTION + 9 * 21  # The thirds of the only scorer, or of the cards set aside (64).
LATENESS = HAUL + 64  # Tricks left (21).
HOLDING = LATENESS + 21  # Place (4); honours (8); courts (4); blanks (5); heavy ace and lead (4).
PATTERN = HOLDING + 4 * 8 * 4 * 5 * 4  # A place, or the two sides (5); how the holdings interleave (512).
TOP = PATTERN + 5 * 512  # The owners of the five highest cards (5 each).
BOTTOM = TOP + 3125  # The owners of the four lowest cards (5 each); heavy ace (2).
CONTROL = BOTTOM + 625 * 2  # The owners of the three highest (125); the ace's standing (4); leader (4); heavy ace (2).
LENGTHS = CONTROL + 125 * 4 * 4 * 2  # Each place's length (5 each); leader (4).
MARKS = LENGTHS + 625 * 4  # Side (2); its two seats' marks (81); asked for (2).
DUEL = MARKS + 2 * 81 * 2  # Two rival places (3); which of them leads (3); how their holdings interleave (512).
# The second layer has its own copies of three tables.
MOVE_CONTROL = DUEL + 3 * 3 * 512
MOVE_LENGTHS = MOVE_CONTROL + LENGTHS - CONTROL
MOVE_HOLDING = MOVE_LENGTHS + MARKS - LENGTHS
ROWS = MOVE_HOLDING + PATTERN - HOLDING


def row_count() -> int:
    return ROWS


def matrix_rows() -> list[range]:
    return [range(STAGE)]


def symmetry_breaking_rows() -> list[range]:
    return [range(STAGE, TABLE), range(LENGTHS, MARKS)]


class Critic:
    def __init__(self, network: Network) -> None:
        self.layers = Policy(network)
        self.optimiser = Optimiser(self.layers)
        self.held = [0] * 4
        """`held` goes by place: the judged seat, the next, all those between or else the stock, and the one before."""
        self.seats = [0] * 4
        self.leader = 0  # A place, not a seat.
        self.paired = Position()

    def value(self, position: Position, seat: int) -> float:
        """Estimate the deal for a seat, on the scale of `Objective.value`."""
        if position.called != codes.NOBODY:
            self.paired.copy_from(position)
            self.paired.pair_up()
            return self.value(self.paired, seat)
        self._place(position, seat)
        self._describe_deal(position, seat)
        for suit in range(4):
            self._describe_suit(position, suit)
        self.layers.run(4)
        total = 0.0
        for suit in range(4):
            total += self.layers.scores[suit]
        return total / self.layers.network.unit + self._margin_so_far(position, seat)

    def learn(self, position: Position, seat: int, target: float) -> None:
        error = (target - self.value(position, seat)) * self.layers.network.unit / 1024.0
        for suit in range(4):
            self.optimiser.raise_score(suit, error)
        self.optimiser.finish()

    def _margin_so_far(self, position: Position, seat: int) -> float:
        ours = position.thirds[position.team_of(seat)] + 3 * position.accusi[position.team_of(seat)]
        theirs = -ours
        for team in range(position.seats):
            theirs += position.thirds[team] + 3 * position.accusi[team]
        lead = (ours - theirs / (1.0 if position.has_partners else position.seats - 1.0)) / 3
        return objective.lead_utility(lead, position.is_avoidance)

    def _place(self, position: Position, seat: int) -> None:
        self.seats[0] = seat
        self.seats[1] = position.seat_after(seat)
        self.seats[2] = position.seat_after(self.seats[1])
        self.seats[3] = seat - 1 if seat else position.seats - 1
        self.held[0] = position.hands[seat]
        self.held[1] = position.hands[self.seats[1]]
        self.held[3] = position.hands[self.seats[3]] & ~self.held[1]
        self.held[2] = position.live & ~(self.held[0] | self.held[1] | self.held[3])
        self._rearrange(position, seat)
        self.leader = self._place_of(position.turn)

    def _rearrange(self, position: Position, seat: int) -> None:
        """A partner takes the middle place wherever it sits. With packets, the last two are the seats' buried cards."""
        if position.has_monte:
            self.seats[2] = 7
            self.held[2] = 0
        partner = position.partners >> 3 * seat & 7
        for place in range(1, 4, 2):
            if self.seats[place] == partner:
                self.seats[place] = self.seats[2]
                self.held[place] = self.held[2]
                self.seats[2] = partner
                self.held[2] = position.hands[partner]
        if position.has_packets:
            first = position.beneath[0] + position.beneath[1]
            self.held[2] = 0
            for index in range(position.stock_size):
                self.held[2 + ((index < first) == seat)] |= native.bit(position.stock[index])

    def _place_of(self, seat: int) -> int:
        return 0 if seat == self.seats[0] else 1 if seat == self.seats[1] else 3 if seat == self.seats[3] else 2

    def _describe_deal(self, position: Position, seat: int) -> None:
        team = position.team_of(seat)
        left = position.tricks_left
        scorers = 5
        if position.scorers & (position.scorers - 1) == 0:
            scorers = 4 if position.scorers == 0 else self._place_of(tables.LOWEST[position.scorers])
        rival = self.seats[3] if self.seats[1] == 7 and position.has_monte else self.seats[1]
        fractions = position.thirds[team] % 3 * 3 + position.thirds[position.team_of(rival)] % 3
        rules = (position.has_heavy_ace * 2 + position.has_sola) * 2 + (position.has_signals or position.has_accusi)
        stage = (left > 4) + (left > 7) + (left > 10)
        self.layers.features.base = stage * 4 * vectors.WIDTH
        self.layers.features.deal_rows[0] = STAGE + left * 4 + self.leader
        role = position.seats * 8 + rules
        if position.dummy != codes.NOBODY:
            role = (position.dummy + 4 - seat) % 4
        elif position.has_monte or position.caller != codes.NOBODY:
            role = ((position.partners >> 3 * seat & 7) + position.seats - seat) % position.seats
        self.layers.features.deal_rows[1] = TABLE + role
        self.layers.features.deal_rows[2] = SCORERS + scorers * 21 + left
        self.layers.features.deal_rows[3] = FRACTION + fractions * 21 + left
        self.layers.features.deal_rows[4] = HAUL + (
            position.thirds[tables.LOWEST[position.scorers]] if scorers < 4 else 0
        )
        if position.has_monte:
            self.layers.features.deal_rows[4] = HAUL + tables.worth(position.aside)
        self.layers.features.deal_rows[codes.DEAL_ROWS] = LATENESS + left

    def _describe_suit(self, position: Position, suit: int) -> None:
        rows = self.layers.features.suit_rows
        move_rows = self.layers.features.move_rows
        first = suit * codes.SUIT_ROWS
        live = native.holding(position.live & ~position.aside, suit)
        is_heavy = position.has_heavy_ace and suit == codes.BATONS and live & codes.ACE_BIT != 0
        lengths = self.leader
        for place in range(4):
            held = native.holding(self.held[place], suit)
            lengths = lengths * 5 + min(tables.COUNT[held], 4)
            holding = (place * 8 + (held >> codes.ACE)) * 4 + tables.COUNT[held & codes.COURT_BITS]
            holding = holding * 5 + tables.COUNT[held & codes.BLANK_BITS]
            rows[first + place] = HOLDING + (holding * 2 + is_heavy) * 2 + (place == self.leader)
            rows[first + 4 + place] = PATTERN + place * 512 + tables.pattern(held, live - held, position.is_avoidance)
        ace = 1 + tables.COUNT[live >> codes.TWO] if live & codes.ACE_BIT else 0
        top = self._owners(suit, live, 5, True)
        control = ((top // 25 * 4 + ace) * 4 + self.leader) * 2 + is_heavy
        ours = native.holding(self.held[0] | self.held[2] * position.has_partners, suit)
        theirs = native.holding(self.held[1] | self.held[3], suit)
        rows[first + 8] = (
            BOTTOM + self._owners(suit, live, 4, False) * 2 + is_heavy if position.is_avoidance else TOP + top
        )
        rows[first + 9] = CONTROL + control
        rows[first + 10] = LENGTHS + lengths
        rows[first + 11] = PATTERN + 4 * 512 + tables.pattern(ours, theirs, position.is_avoidance)
        for place in range(3):
            rival = 1 if place == 0 else 3 if place == 1 else 2
            own = 0 if place < 2 else 1
            lead = (self.leader == own) + 2 * (self.leader == rival)
            held = native.holding(self.held[own], suit)
            pattern = tables.pattern(held, native.holding(self.held[rival], suit), position.is_avoidance)
            rows[first + 12 + place] = DUEL + (place * 3 + lead) * 512 + pattern
        first = suit * codes.MOVE_ROWS
        for side in range(2):
            marks = position.tells.marks[self.seats[side] * 4 + suit] * 9
            marks += position.tells.marks[self.seats[side + 2] * 4 + suit]
            asks = position.tells.asks[self.seats[side]] | position.tells.asks[self.seats[side + 2]]
            move_rows[first + side] = MARKS + (side * 81 + marks) * 2 + (asks >> suit & 1)
        move_rows[first + 2] = MOVE_CONTROL + control
        move_rows[first + 3] = MOVE_LENGTHS + lengths
        move_rows[first + 4] = MOVE_HOLDING + rows[suit * codes.SUIT_ROWS + self.leader] - HOLDING
        self.layers.features.moves[suit] = codes.RANKS * suit

    def _owners(self, suit: int, live: int, count: int, from_top: bool) -> int:
        """Return the places that hold so many live cards from one end, as digits in base five."""
        odd = native.holding(self.held[1] | self.held[3], suit)
        late = native.holding(self.held[2] | self.held[3], suit)
        owners = 0
        for _ in range(count):
            rank = tables.HIGHEST[live] if from_top else tables.LOWEST[live]
            owners = owners * 5 + (live != 0) * (1 + (odd >> rank & 1) + 2 * (late >> rank & 1))
            live &= ~(1 << rank)
        return owners
