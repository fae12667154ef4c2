"""The policy is a small network that scores each move, and plays deals out by those scores.

All four suits are read by the same weights, and their mean, with the state of the deal, is the context. Each move then
has two layers of its own, fed by the context and by its suit. Half of their units add to its score and half subtract.
Sixteen-bit integers give the same result on every processor.
"""

import tressette_desktop.bots.core.book as book
import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables
import tressette_desktop.bots.core.vectors as vectors
from tressette_desktop.bots.core.ending import Ending
from tressette_desktop.bots.core.features import Features
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.pressure import Pressure


def _gumbel_noise() -> list[int]:
    """Return a fixed sample of Gumbel noise. Adding it to scores and taking the best samples their softmax."""
    fractions = [(native.scramble(index + 1) + 0.5) / 2147483648.0 for index in range(codes.LUCKS)]
    return [round(-codes.NOISE_UNIT * native.log(-native.log(fraction))) for fraction in fractions]


NOISE = _gumbel_noise()
STAYS_AHEAD = 0.6  # A card that could be beaten takes its trick about this often, where all would rather duck.
LOOSENESS = 4  # A loose seat plays at so many times the usual temperature.


class Network:
    """A network is read-only outside training, so searches on several threads share one."""

    def __init__(self, weights: bytes, unit: int) -> None:
        """`weights` are 16-bit, in this machine's byte order."""
        self.rows = len(weights) // (2 * vectors.WIDTH)
        self.buffer = bytearray(len(weights) + codes.CACHE_LINE)
        start = vectors.to_cache_line(self.buffer)
        self.buffer[start : start + len(weights)] = weights
        self.weights = vectors.shorts(self.buffer)
        self.unit = unit  # The score that stands for one point.

    def to_bytes(self) -> bytes:
        start = vectors.to_cache_line(self.buffer)
        return bytes(self.buffer[start : start + len(self.buffer) - codes.CACHE_LINE])


class Policy:
    units: list[int]
    line: list[int]

    def __init__(self, network: Network, pressure: Pressure | None = None, ending: Ending | None = None) -> None:
        """With `pressure`, every seat minds whom it gives points to. An `ending` takes over late in each playout."""
        self.network = network
        self.pressure = pressure
        self.ending = ending
        self.plies = 0
        self.features = Features()
        self.scores = [0 for _ in range(codes.MOST_MOVES)]
        self.evaluations = 0
        self.loose_seats = 0  # A bit for each seat that `pick` plays loosely.

    def work(self) -> int:
        """Count the evaluations so far, and the ending's work in the same unit."""
        return self.evaluations + (0 if self.ending is None else self.ending.work())

    def score_moves(self, position: Position) -> int:
        """Fill `features.moves` with those that keep to the book, and their `scores`. Return their number."""
        return self.score_cards(position, book.faithful_cards(position))

    def score_cards(self, position: Position, cards: int) -> int:
        count = self.features.list_moves(position, cards)
        if count == 1:
            self.scores[0] = 0
            return count
        self.evaluations += 1
        self.features.describe(position)
        self.run(count)
        if position.played and self.pressure is not None:
            self._press(position, self.pressure)
        return count

    def _press(self, position: Position, pressure: Pressure) -> None:
        """The network scores a trick left to another as if every rival were alike, so add what this one is worth."""
        is_settled = self.features.after == 0 or self.features.threats == 0
        unit = self.network.unit * (1.0 if is_settled else STAYS_AHEAD)
        for index in range(self.features.count):
            card = codes.card_of(self.features.moves[index])
            if self.features.phase == codes.DISCARDING or card < position.best:
                thirds = position.pot + position.thirds_of(card)
                favour = pressure.favour(position.turn, position.winner, thirds)
                self.scores[index] += native.truncated(unit * favour)

    def run(self, count: int) -> None:
        """Score so many moves from the rows in `features`."""
        self._read_context()
        summed = -1
        for index in range(count):
            suit = tables.SUIT[codes.card_of(self.features.moves[index])]
            if suit != summed:
                self._mix(codes.BY_SUIT + suit, codes.SHARED, codes.SUIT_MATRIX, codes.SUITS + suit)
                summed = suit
            self.scores[index] = self._score(index, suit)

    def matrix(self, number: int) -> int:
        return self.features.base + number * vectors.WIDTH

    def _mix(self, target: int, start: int, matrix: int, source: int) -> None:
        vectors.mix(self.units, target, start, self.network.weights, self.matrix(matrix), source)

    def _read_context(self) -> None:
        weights = self.network.weights
        for suit in range(4):
            first = suit * codes.SUIT_ROWS
            vectors.activate(
                self.units, codes.SUITS + suit, codes.ZEROS, weights, self.features.suit_rows, first, codes.SUIT_ROWS
            )
        for unit in range(vectors.WIDTH):
            total = 0
            for suit in range(4):
                total += self.units[(codes.SUITS + suit) * vectors.WIDTH + unit]
            self.units[codes.POOL * vectors.WIDTH + unit] = total >> 2
        self._mix(codes.CONTEXT, codes.ZEROS, codes.POOL_MATRIX, codes.POOL)
        vectors.activate(self.units, codes.CONTEXT, codes.CONTEXT, weights, self.features.deal_rows, 0, codes.DEAL_ROWS)
        self._mix(codes.SHARED, codes.ZEROS, codes.CONTEXT_MATRIX, codes.CONTEXT)

    def _score(self, index: int, suit: int) -> int:
        weights = self.network.weights
        first = codes.FIRST + index
        second = codes.SECOND + index
        rows = index * codes.MOVE_ROWS
        score = vectors.activate(
            self.units, first, codes.BY_SUIT + suit, weights, self.features.move_rows, rows, codes.MOVE_ROWS
        )
        self._mix(second, codes.ZEROS, codes.MOVE_MATRIX, first)
        score += vectors.activate(self.units, second, second, weights, self.features.deal_rows, codes.DEAL_ROWS, 1)
        return score >> 3

    def pick(self, position: Position, temperature: int, luck: int) -> int:
        """Draw a move's index from the scores' softmax. Playouts with the same `luck` share their noise."""
        if self.score_moves(position) == 1:
            return 0
        luck += 41 * position.tricks_left
        if self.loose_seats >> position.turn & 1:
            temperature *= LOOSENESS
        best = 0
        best_score = -(1 << 30)
        for index in range(self.features.count):
            noise = NOISE[luck + 7 * self.features.moves[index] & codes.LUCKS - 1]
            score = self.scores[index] * codes.NOISE_UNIT + temperature * noise
            best = index if score > best_score else best
            best_score = max(score, best_score)
        return best

    def play_out(self, position: Position, temperature: int, luck: int) -> None:
        """Play to the end of the deal, and keep the moves for `last_line`."""
        self.plies = 0
        while position.tricks_left and (self.ending is None or not self.ending.has_begun(position, luck)):
            index = self.pick(position, temperature, luck)
            self._play(position, self.features.moves[index])
        if position.tricks_left and self.ending is not None:
            self.ending.solve(position)
            while position.tricks_left:
                self._play(position, self.ending.best_card(position))

    def _play(self, position: Position, move: int) -> None:
        self.line[self.plies] = move
        self.plies += 1
        position.play(move)

    def last_line(self) -> list[int]:
        return [self.line[ply] for ply in range(self.plies)]
