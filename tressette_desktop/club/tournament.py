"""A tournament is three matches against the next rungs. Finishing ahead of the rival wins a round; two win a cup."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.json_input import expect, expect_choice, expect_count
from tressette_desktop.club.regulars import CLUB, REGULARS, Regular
from tressette_desktop.club.tables import Lineup, nearest
from tressette_desktop.rules.catalogue import rules_from_json
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord
from tressette_desktop.rules.standings import places

ROUNDS = 3
_DECISIVE = 2
_OCCASION = re.compile(r"tournament:[0-9]{1,9}:[0-9]{1,15}:[1-3]")


def is_round(match: Match) -> bool:
    return bool(_OCCASION.fullmatch(match.notes.occasion))


class Cup(Enum):
    SILVER = auto()
    GOLD = auto()


@dataclass(frozen=True, slots=True)
class RoundResult:
    occasion: str
    is_won: bool
    is_helped: bool

    @staticmethod
    def of(match: Match, *, is_helped: bool = False) -> "RoundResult | None":
        if not match.winners or not is_round(match):
            return None
        order, rules = places(match), match.rules
        is_won = order[rules.side_of(HUMAN)] < order[rules.side_of(HUMAN + 1)]  # The rival sits next.
        return RoundResult(match.notes.occasion, is_won, is_helped or match.notes.is_helped)

    def to_json(self) -> dict[str, Any]:
        return {"occasion": self.occasion, "won": self.is_won, "helped": self.is_helped}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "RoundResult":
        return RoundResult(
            expect(data.get("occasion"), str), expect(data.get("won"), bool), expect(data.get("helped"), bool)
        )


@dataclass(frozen=True, slots=True)
class Tournament:
    number: int
    """The number counts up, so that the latest tournament is known whatever the clock says."""
    seed: int
    rules: Rules
    partner: Regular
    rivals: tuple[Regular, ...]

    @staticmethod
    def above(rung: float | None, rules: Rules, number: int, seed: int) -> "Tournament":
        """Make a tournament against the rungs just above the player's rating, which is None if they have none."""
        first = min(max(math.floor(round(rung or 0, 1)), 0), len(CLUB) - ROUNDS)
        rivals = CLUB[first : first + ROUNDS]
        return Tournament(number, seed, rules, next(each for each in nearest(first) if each not in rivals), rivals)

    def occasion(self, index: int) -> str:
        return f"tournament:{self.number}:{self.seed}:{index + 1}"

    def record_for(self, index: int) -> MatchRecord:
        """Return a round's match before its first deal. A restarted round has the same cards."""
        levels = Lineup(self.partner.level, (self.rivals[index].level,)).levels(self.rules)
        notes = MatchNotes(seed=derive_seed(self.seed, index), levels=levels, occasion=self.occasion(index))
        return MatchRecord(self.rules, notes=notes)

    def to_json(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "seed": self.seed,
            "rules": self.rules.to_json(),
            "partner": self.partner.level,
            "rivals": [rival.level for rival in self.rivals],
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Tournament":
        levels = (data.get("partner"), *expect_count(data.get("rivals"), ROUNDS))
        partner, *rivals = (REGULARS[expect_choice(level, REGULARS)] for level in levels)
        number, seed = expect(data.get("number"), int), expect(data.get("seed"), int)
        return Tournament(number, seed, rules_from_json(data.get("rules")), partner, tuple(rivals))


@dataclass(frozen=True, slots=True)
class Standing:
    tournament: Tournament
    results: tuple[RoundResult | None, ...]
    """The results run up to the latest round played. One that was lost to damage is None."""

    @staticmethod
    def of(tournament: Tournament, results: Sequence[RoundResult]) -> "Standing":
        by_occasion = {result.occasion: result for result in results}
        found = [by_occasion.get(tournament.occasion(index)) for index in range(ROUNDS)]
        while found and found[-1] is None:
            found.pop()
        return Standing(tournament, tuple(found))

    @property
    def wins(self) -> int:
        return sum(result.is_won for result in self.results if result)

    @property
    def is_over(self) -> bool:
        return len(self.results) == ROUNDS or len(self.results) - self.wins >= _DECISIVE

    @property
    def cup(self) -> Cup | None:
        """Return the cup earned so far. Two wins secure the silver before the third round."""
        return Cup.GOLD if self.wins == ROUNDS else Cup.SILVER if self.wins >= _DECISIVE else None

    @property
    def is_helped(self) -> bool:
        return any(result.is_helped for result in self.results if result)
