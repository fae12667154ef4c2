"""A puzzle is a position with one right card. It is mined in advance, or is one of the player's own mistakes."""

import hashlib
import json
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path
from typing import Any

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.json_input import expect, expect_choice, expect_number
from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.base.wording import tr
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord
from tressette_desktop.rules.record_format import plays_of, record_from_json, record_to_json

LEAST_GAP = 0.7
"""A mined puzzle's answer beats every other card by at least this many points."""


class Difficulty(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3


_FEWEST_SOLVERS = {Difficulty.EASY: 8, Difficulty.MEDIUM: 5, Difficulty.HARD: 0}


@dataclass(frozen=True, slots=True)
class Puzzle:
    record: MatchRecord
    """The record ends with the player to play."""
    answers: tuple[Card, ...]
    """There are several answers only if the cards are equivalent."""
    gap: float
    cause: CauseKind
    technique: str = ""
    """This is the key of the technique that explains the answer, if one does."""
    solvers: tuple[int, ...] = ()
    """These are the rungs of the regulars who find the answer."""

    @property
    def key(self) -> str:
        """Return a hash of the position. It is stored, so it must not change between releases."""
        deal = self.record.deals[-1]
        dealt = deal.dealt.hands if any(deal.dealt.hands) else [cards for _, cards in deal.dealt.piles]
        cards = [sorted(card.code for card in each) for each in dealt], plays_of(deal)
        return hashlib.sha256(json.dumps([self.record.rules.variant, cards]).encode()).hexdigest()[:16]

    @property
    def difficulty(self) -> Difficulty:
        return next(difficulty for difficulty, fewest in _FEWEST_SOLVERS.items() if len(self.solvers) >= fewest)

    def to_json(self) -> dict[str, Any]:
        notes = self.record.notes
        return {
            "answers": [card.code for card in self.answers],
            "gap": round(self.gap, 2),
            "cause": str(self.cause),
            **({"technique": str(self.technique)} if self.technique else {}),
            "solvers": list(self.solvers),
            "record": record_to_json(replace(self.record, notes=MatchNotes(names=notes.names, levels=notes.levels))),
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Puzzle":
        return Puzzle(
            record_from_json(data.get("record")),
            tuple(map(Card.parse, expect(data.get("answers"), list))),
            expect_number(data.get("gap")),
            expect_choice(data.get("cause"), CauseKind),
            expect(data.get("technique", ""), str),
            tuple(expect(rung, int) for rung in expect(data.get("solvers"), list)),
        )


def playable_puzzle(data: dict[str, Any]) -> Puzzle:
    """Parse a puzzle from the player's folder, and refuse it unless its answer is a legal card."""
    puzzle = Puzzle.from_json(data)
    match = Match(puzzle.record)
    legal = match.deal.view(HUMAN).legal_cards() if match.deals else []
    if not puzzle.answers or not set(puzzle.answers) <= set(legal):
        raise IllegalError(tr("its answer cannot be played"))
    return puzzle


def read_puzzles(folder: Path) -> list[Puzzle]:
    """Read the shipped puzzles. Each game has a file, with one puzzle a line."""
    lines = (line for path in sorted(folder.glob("*.jsonl")) for line in path.read_text(encoding="utf-8").splitlines())
    return [Puzzle.from_json(json.loads(line)) for line in lines]


@dataclass(frozen=True, slots=True)
class PuzzleSet:
    puzzles: tuple[Puzzle, ...]
    are_own_mistakes: bool = False
