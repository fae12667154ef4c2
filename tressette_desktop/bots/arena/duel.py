"""In a duplicate duel the same cards are played again with A in each position, so that luck cancels."""

import time
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from statistics import fmean

from tressette_desktop.base.levels import DEFAULT_LEVEL, LEVELS
from tressette_desktop.bots.api import Decision, choose_action, utility
from tressette_desktop.bots.arena.luck import draw_luck, has_draw_luck
from tressette_desktop.bots.engine.process import EngineError, EngineProcess
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.catalogue import keyed_words
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.loop import play_deals
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.view import SeatView


class DuelError(Exception):
    """The message names the player and what it did."""


@dataclass(frozen=True, slots=True)
class Roster:
    """A roster names the bots that need no engine, and says how to ask them. Worker processes receive it pickled."""

    names: tuple[str, ...] = LEVELS
    summary: str = ", ".join(LEVELS)
    ask: Callable[[SeatView, str, int], Decision] = choose_action


@dataclass(frozen=True, slots=True, kw_only=True)
class Duel:
    """`a` and `b` are each a level or an engine's command."""

    a: str
    b: str
    rules: Rules
    seed: int
    whole_matches: bool = False
    partner: str | None = None
    """This level partners both; without it each partners itself."""
    timeout: float = 60.0
    roster: Roster = field(default_factory=Roster)

    @property
    def measures_luck(self) -> bool:
        return not self.whole_matches and has_draw_luck(self.rules)

    @property
    def swing(self) -> int:
        """Return the margin of winning a match, or of taking all the cards of a deal."""
        return 1 if self.whole_matches else self.rules.deal_worth


@dataclass(frozen=True, slots=True)
class Round:
    """A round is one deal or match, played once for each position."""

    number: int
    margin: float  # A did so much better than the average B: in points for a deal, in wins for a match.
    seconds: tuple[list[float], list[float]]  # A's and B's think times over each card that was not forced.
    luck: float  # The draws gave A so much of its margin. It is 0 where that is not measured.

    @property
    def margin_without_luck(self) -> float:
        return self.margin - self.luck


class _Player:
    def __init__(self, label: str, name: str, duel: Duel) -> None:
        self._roster, is_bot = duel.roster, name in duel.roster.names
        self.title = f"{label} ({name})"
        self.level = name if is_bot else DEFAULT_LEVEL
        """For an engine, this level makes only the choice that closes a deal."""
        self.seconds: list[float] = []
        try:
            self._engine = None if is_bot else EngineProcess(name, duel.timeout)
        except EngineError as error:
            raise DuelError(f"{self.title} is not a level ({duel.roster.summary}) and {error}") from None
        self._is_starting = self._engine is not None

    def choose(self, view: SeatView, seed: int) -> Action:
        is_keyed = any(say.word in keyed_words() for say in view.says)  # The protocol has no such request.
        engine, started = None if is_keyed else self._engine, time.perf_counter()
        try:
            action = engine.ask(view, seed) if engine else self._roster.ask(view, self.level, seed).action
        except EngineError as error:
            raise DuelError(f"{self.title} {error}") from None
        if len(view.legal_cards()) > 1 and not view.says and not self._is_starting:
            self.seconds.append(time.perf_counter() - started)
        self._is_starting = False
        return action

    def close(self) -> None:
        if self._engine:
            self._engine.close()


def play_rounds(duel: Duel, numbers: Iterable[int]) -> Generator[Round, None, None]:
    """A round's margin depends on the duel and its number alone. Closing the generator ends the engines."""
    with ExitStack() as stack:
        a = stack.enter_context(closing(_Player("A", duel.a, duel)))
        b = stack.enter_context(closing(_Player("B", duel.b, duel)))
        for number in numbers:
            a.seconds, b.seconds = [], []
            matches = [_play_position(duel, number, side, a, b) for side in range(duel.rules.sides)]
            margin = fmean(_margin(duel, match, side) for side, match in enumerate(matches))
            luck = fmean(draw_luck(match.deal, side) for side, match in enumerate(matches)) if duel.measures_luck else 0
            yield Round(number, margin, (a.seconds, b.seconds), luck)


def _play_position(duel: Duel, number: int, a_side: int, a: _Player, b: _Player) -> Match:
    rules = duel.rules
    players = [a if rules.side_of(seat) == a_side else b for seat in range(rules.players)]
    if duel.partner:
        players[2:] = [_Player("the partner", duel.partner, duel)] * 2
    match = Match(MatchRecord(rules))

    def choose(view: SeatView) -> Action:
        player, seed = players[view.seat], derive_seed(duel.seed, "moves", number, len(match.deals))
        action = player.choose(view, derive_seed(seed, len(view.tricks), view.seat))
        if action not in view.actions:
            raise DuelError(f"{player.title} played {action.code} illegally: {match.deal.objection(action)}")
        return action

    for _ in play_deals(match, derive_seed(duel.seed, "cards", number), choose):
        if not duel.whole_matches:
            break
    return match


def _margin(duel: Duel, match: Match, a_side: int) -> float:
    rules = duel.rules
    if duel.whole_matches:
        results = [(side in match.winners) / len(match.winners) for side in range(rules.sides)]
    else:
        results = [utility(rules, points) for points in match.scores[0].points]
    return results.pop(a_side) - fmean(results)
