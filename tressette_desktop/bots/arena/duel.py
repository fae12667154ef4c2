"""A duplicate duel: the same cards are played again with A in each position, so that luck cancels."""

import time
from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from statistics import fmean

from tressette_desktop.bots.engine.process import EngineError, EngineProcess
from tressette_desktop.bots.levels import DEFAULT_LEVEL, LEVELS, choose_move, choose_sola
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.tricks import Move, objection_to
from tressette_desktop.rules.view import SeatView


class DuelError(Exception):
    """The message names the player and what it did."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Duel:
    """`a` and `b` are each a level or an engine's command."""

    a: str
    b: str
    rules: Rules
    seed: int
    whole_matches: bool = False
    partner: str | None = None
    """The level that partners both; without it each partners itself."""
    timeout: float = 60.0


@dataclass(frozen=True, slots=True)
class Round:
    """One deal or match, played once for each position."""

    number: int
    margin: float
    """By how much A did better than the average B: in points for a deal, in wins for a match."""
    seconds: tuple[list[float], list[float]]
    """A's and B's think times, without forced moves."""


class _Player:
    def __init__(self, label: str, name: str, timeout: float) -> None:
        self._title = f"{label} ({name})"
        self.level = name if name in LEVELS else DEFAULT_LEVEL
        """For an engine, this only chooses its sola option, which the protocol does not ask for."""
        self.seconds: list[float] = []
        try:
            self._engine = None if name in LEVELS else EngineProcess(name, timeout)
        except EngineError as error:
            raise DuelError(f"{self._title} is not a level ({', '.join(LEVELS)}) and {error}") from None
        self._is_starting = self._engine is not None

    def move(self, view: SeatView, seed: int) -> Move:
        started = time.perf_counter()
        try:
            move = self._engine.ask(view, seed) if self._engine else choose_move(view, self.level, seed).move
        except EngineError as error:
            raise DuelError(f"{self._title} {error}") from None
        if len(view.legal_cards()) > 1 and not self._is_starting:
            self.seconds.append(time.perf_counter() - started)
        self._is_starting = False
        if objection := objection_to(move, view.rules, view.hand, view.trick):
            raise DuelError(f"{self._title} played {move.code} illegally: {objection}")
        return move

    def close(self) -> None:
        if self._engine:
            self._engine.close()


def play_rounds(duel: Duel, numbers: Iterable[int]) -> Generator[Round, None, None]:
    """A round's margin depends on the duel and its number alone. Closing the generator ends the engines."""
    with ExitStack() as stack:
        a = stack.enter_context(closing(_Player("A", duel.a, duel.timeout)))
        b = stack.enter_context(closing(_Player("B", duel.b, duel.timeout)))
        for number in numbers:
            a.seconds, b.seconds = [], []
            margins = [_play_position(duel, number, side, a, b) for side in range(duel.rules.sides)]
            yield Round(number, fmean(margins), (a.seconds, b.seconds))


def _play_position(duel: Duel, number: int, a_side: int, a: _Player, b: _Player) -> float:
    rules = duel.rules
    players = [a if rules.side_of(seat) == a_side else b for seat in range(rules.players)]
    if duel.partner:
        players[2:] = [_Player("the partner", duel.partner, duel.timeout)] * 2
    match = Match(MatchRecord(rules))
    while not match.winners and (duel.whole_matches or not match.deals):
        match.deal_next(derive_seed(duel.seed, "cards", number))
        _play_deal(match, players, derive_seed(duel.seed, "moves", number, len(match.deals)))
    if duel.whole_matches:
        results = [(side in match.winners) / len(match.winners) for side in range(rules.sides)]
    else:
        results = [-points if rules.is_avoidance else points for points in match.scores[0].points]
    return results.pop(a_side) - fmean(results)


def _play_deal(match: Match, players: list[_Player], seed: int) -> None:
    deal = match.deal
    while not deal.is_over:
        move_seed = derive_seed(seed, len(deal.tricks), deal.turn)
        match.play(players[deal.turn].move(deal.view(deal.turn), move_seed))
    if sola := match.pending_sola:
        match.choose_sola(choose_sola(sola, players[sola.seat].level))
