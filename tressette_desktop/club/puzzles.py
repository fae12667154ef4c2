"""A puzzle is a position with one right card. It is mined in advance, or is one of the player's own mistakes."""

import hashlib
import json
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.json_input import expect, expect_choice, expect_number
from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.base.wording import tr
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord
from tressette_desktop.rules.record_format import plays_of, record_from_json, record_to_json

LEAST_GAP = 0.7
"""A mined puzzle's answer beats every other card by at least this many points."""


class Difficulty(IntEnum):
    EASY = 1
    """One card is asked for, and even a beginner plays it."""
    MEDIUM = 2
    HARD = 3
    """The natural card, which `casual` plays, is wrong at some point."""


@dataclass(frozen=True, slots=True)
class Sequel:
    """A sequel is a further question, which follows when the one before is answered."""

    plays: tuple[Move, ...]
    """These lead up to it: the answer before, the other players' cards, and any forced cards of the player's."""
    answers: tuple[Card, ...]

    def to_json(self) -> dict[str, Any]:
        return {"plays": [move.code for move in self.plays], "answers": [card.code for card in self.answers]}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Sequel":
        return Sequel(tuple(map(Move.parse, expect(data.get("plays"), list))), _answers_in(data))


@dataclass(frozen=True)
class Puzzle:
    record: MatchRecord
    """The record ends with the player to play."""
    answers: tuple[Card, ...]
    """There are several answers only if the cards are equivalent."""
    gap: float
    cause: CauseKind
    technique: str = ""
    """This is the key of the technique that explains the answer, if one does."""
    difficulty: Difficulty = Difficulty.MEDIUM
    sequels: tuple[Sequel, ...] = ()

    @cached_property
    def key(self) -> str:
        """Return a hash of the position. It is stored, so it must not change between releases."""
        deal = self.record.deals[-1]
        dealt = deal.dealt.hands if any(deal.dealt.hands) else [cards for _, cards in deal.dealt.piles]
        cards = [sorted(card.code for card in each) for each in dealt], plays_of(deal)
        return hashlib.sha256(json.dumps([self.record.rules.variant, cards]).encode()).hexdigest()[:16]

    def to_json(self) -> dict[str, Any]:
        notes = self.record.notes
        return {
            "answers": [card.code for card in self.answers],
            "gap": round(self.gap, 2),
            "cause": str(self.cause),
            "technique": str(self.technique),
            "difficulty": int(self.difficulty),
            "sequels": [sequel.to_json() for sequel in self.sequels],
            "solvers": [],  # Version 1 of the format requires this field, which nothing reads any more.
            "record": record_to_json(replace(self.record, notes=MatchNotes(names=notes.names, levels=notes.levels))),
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Puzzle":
        return Puzzle(
            record_from_json(data.get("record")),
            _answers_in(data),
            expect_number(data.get("gap")),
            expect_choice(data.get("cause"), CauseKind),
            expect(data.get("technique", ""), str),
            next((level for level in Difficulty if level == data.get("difficulty")), Difficulty.MEDIUM),
            tuple(Sequel.from_json(expect(each, dict)) for each in expect(data.get("sequels", []), list)),
        )


def _answers_in(data: dict[str, Any]) -> tuple[Card, ...]:
    return tuple(map(Card.parse, expect(data.get("answers"), list)))


def playable_puzzle(data: dict[str, Any]) -> Puzzle:
    """Parse a puzzle from the player's folder, and refuse it unless its answer is a legal card."""
    puzzle = replace(Puzzle.from_json(data), sequels=())  # A mistake is one card.
    match = Match(puzzle.record)
    legal = match.deal.view(HUMAN).legal_cards() if match.deals and not match.deal.unknown else []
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
    title: str = ""
    """This names the technique that the player chose. Without it, a puzzle keeps its technique to itself."""
