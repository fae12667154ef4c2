"""These playouts are recorded card by card, so that the coach can see what differs between two moves."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from tressette_desktop.bots.core import book, codes, tables
from tressette_desktop.bots.core.endgame import Endgame
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.rng import RandomGenerator
from tressette_desktop.bots.knowledge.encoding import cards_in, decode_move, encode_move
from tressette_desktop.bots.search.race import PLAYOUT_TEMPERATURE
from tressette_desktop.bots.search.searcher import Searcher
from tressette_desktop.bots.search.situation import Situation
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.tricks import Play, Trick
from tressette_desktop.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Line:
    """A line is the rest of a deal, from the trick in progress. Its figures are utilities for the viewer's side."""

    tricks: list[Trick]
    winners: list[int]
    margin: float  # The margin is on the scale of the side's own points.
    accusi: float
    worth: float  # The search ranks by `worth`, which is the margin unless the match is at stake.
    match_chance: float
    sola_maker: int | None  # A seat of the side that made a sola.
    is_cut_short: bool
    ours: frozenset[int]  # The seats of the viewer's team. With a secret partner they depend on the sample.
    aside: int  # The thirds in the cards that go with the last trick.


@dataclass(frozen=True, slots=True)
class Trial:
    hands: dict[int, int]  # The sampled deal, as a mask for each seat.
    lines: tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class Sample:
    """A sample is a trial without its cards: only the `margin` and the `worth` of each card's line."""

    hands: dict[int, int]
    margins: dict[Card, float]
    worths: dict[Card, float]


class PlayoutRecorder:
    def __init__(self, view: SeatView, searcher: Searcher) -> None:
        self._view, self._effort = view, searcher.effort
        situation = self._situation = Situation(view, searcher.strategy)
        self._policy, self._rng = situation.policy(self._effort), RandomGenerator(derive_seed(searcher.seed, "coach"))
        self._beliefs = searcher.beliefs(situation, self._policy, self._rng)
        self._by_points = situation.objective(plays_for_match=False)
        self._objective = situation.objective(plays_for_match=situation.plays_for_match)
        self._ahead = Position()
        self.is_exact = situation.is_solvable(searcher.effort.exact_cards)

    def trials(self, moves: Sequence[Move]) -> Iterator[Trial]:
        """Play each move out on one sampled deal after another, with the same luck."""
        line = Position()
        for guessed, luck in self._deals():
            lines = []
            for move in moves:
                line.copy_from(guessed)
                lines.append(self._play_out(line, encode_move(move), luck))
            yield Trial(self._hands(guessed), tuple(lines))

    def samples(self, moves: Sequence[Move], skipped: Container[Card]) -> Iterator[Sample]:
        """Give the results of the very same playouts as `trials`, several times as fast. `skipped` may grow."""
        line, coded = Position(), {move.card: encode_move(move) for move in moves}
        side, point = self._situation.side, self._situation.value_of_a_point
        for guessed, luck in self._deals():
            margins, worths = {}, {}
            for card, code in coded.items():
                if card in skipped:
                    continue
                line.copy_from(guessed)
                if self.is_exact:
                    self._play_out(line, code, luck)
                else:
                    line.play(code)
                    self._policy.play_out(line, PLAYOUT_TEMPERATURE, luck)
                margins[card] = self._by_points.value(line, side) / point
                worths[card] = self._objective.value(line, side) / point
            yield Sample(self._hands(guessed), margins, worths)

    def _deals(self) -> Iterator[tuple[Position, int]]:
        guessed = Position()
        for _ in range(1 if self.is_exact else self._effort.coach_samples):
            if self._policy.work() > self._effort.coach_evaluations:
                return
            for _ in range(self._effort.steps):
                self._beliefs.step()
            guessed.copy_from(self._situation.root)
            self._beliefs.deal_into(guessed)
            yield guessed, self._rng.below(codes.LUCKS)

    def _hands(self, position: Position) -> dict[int, int]:
        return dict(zip(self._view.seats, position.hands, strict=False))

    def _play_out(self, position: Position, first: int, luck: int) -> Line:
        seats = self._view.seats
        tricks, winners, trick = [], [], list(self._view.trick)
        for move in self._moves_from(position, first, luck):
            trick.append(_play(seats[position.turn], move))
            position.play(move)
            if not position.played:
                tricks.append(tuple(trick))
                winners.append(seats[position.winner])
                trick = []
        return self._ended(position, tricks, winners)

    def _moves_from(self, position: Position, first: int, luck: int) -> Iterator[int]:
        """Yield the moves to the end of the deal. The caller plays each on `position` before it takes the next."""
        yield first
        if self.is_exact:
            while position.tricks_left:
                yield self._perfect_card(position)
        else:
            self._ahead.copy_from(position)
            self._policy.play_out(self._ahead, PLAYOUT_TEMPERATURE, luck)
            yield from self._policy.last_line()

    def _perfect_card(self, position: Position) -> int:
        endgame = Endgame(position, self._objective)
        return max(cards_in(position.distinct(book.legal_cards(position))), key=endgame.result_after)

    def _ended(self, position: Position, tricks: list[Trick], winners: list[int]) -> Line:
        situation, objective = self._situation, self._objective
        margin = self._by_points.value(position, situation.side) / situation.value_of_a_point
        worth = objective.value(position, situation.side) / situation.value_of_a_point
        accusi, team = position.accusi, position.team_of(situation.side)
        return Line(
            tricks,
            winners,
            margin,
            accusi[team] - sum(accusi) / 2,
            worth,
            objective.chance,
            None if objective.achiever == codes.NOBODY else self._view.seats[objective.achiever],
            position.went_out != codes.NOBODY,
            frozenset(seat for place, seat in enumerate(self._view.seats) if position.team_of(place) == team),
            tables.worth(position.aside),
        )


@cache
def _play(seat: int, code: int) -> Play:
    move = decode_move(code)
    return Play(seat, move.card, move.signal)
