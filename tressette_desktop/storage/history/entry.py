"""What the history knows of a finished match without replaying it, from the player's side of the table."""

import hashlib
import json
from enum import StrEnum
from typing import NamedTuple

from tressette_desktop.human import HUMAN
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchNotes
from tressette_desktop.rules.record_format import record_to_json
from tressette_desktop.rules.scoring import Feat
from tressette_desktop.storage.plain_text import one_line

MIXED_LEVELS = "mixed"
UNKNOWN_LEVEL = ""


class Result(StrEnum):
    WON = "won"
    SHARED = "shared"
    LOST = "lost"


class Entry(NamedTuple):
    """A row of the database, in its own types: ten thousand are read at once. docs/history.md has the meanings."""

    match_id: str
    play_digest: str
    finished: int
    variant: str
    level: str
    players: int
    target: int
    names: str
    result: str
    score: int
    rival_score: int
    deals: int
    points: int
    accusi: int
    accusi_points: int
    sole: int
    cappotti: int
    used_undo: int
    used_hints: int
    reviewed_deals: int = 0
    decisions: int = 0
    cost: float = 0.0

    @property
    def is_win(self) -> bool:
        return self.result != Result.LOST

    @property
    def seat_names(self) -> list[str]:
        return self.names.split("\n")


def storable(key: str) -> str:
    """An id from outside may hold half a surrogate pair, which SQLite refuses. Stored, so it must not change."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in key)


def names_text(notes: MatchNotes) -> str:
    return "\n".join(map(one_line, notes.names))


def deal_digest(deal: DealRecord) -> str:
    """Tells two ways of playing one deal apart. Stored, so it must not change between releases."""
    cards = [[card.code for card in hand] for hand in deal.dealt.hands], [move.code for move in deal.moves]
    return hashlib.sha256(json.dumps(cards).encode()).hexdigest()[:16]


def entry_for(match: Match, finished: int) -> Entry:
    """`finished` is in seconds since 1970."""
    rules, notes = match.rules, match.notes
    side = rules.side_of(HUMAN)
    played = [score for score in match.scores if HUMAN in score.seats]
    accusi = [accuso for deal in match.deals for accuso in deal.accusi if rules.side_of(accuso.seat) == side]
    feats = [score.feat[1] for score in played if score.feat and score.feat[0] == side]
    digest = _play_digest(match)
    return Entry(
        match_id=storable(notes.match_id) or digest,
        play_digest=digest,
        finished=finished,
        variant=rules.variant.value,
        level=storable(_opponents_level(match, side)),
        players=rules.players,
        target=rules.target,
        names=names_text(notes),
        result=_result(match, side).value,
        score=match.totals[side],
        rival_score=_rival_score(match, side),
        deals=len(played),
        points=sum(score.points[side] for score in played),
        accusi=len(accusi),
        accusi_points=sum(accuso.points for accuso in accusi),
        sole=sum(score.sola is not None and score.sola[0] == HUMAN for score in played),
        cappotti=sum(feat is not Feat.STRAMAZZO for feat in feats),
        used_undo=int(notes.used_undo),
        used_hints=int(notes.used_hints),
    )


def _play_digest(match: Match) -> str:
    """Tells two endings of one match apart. Stored, so it must not change with the notes or between releases."""
    deals = [(deal["hands"], deal["plays"], deal.get("sola")) for deal in record_to_json(match.record)["deals"]]
    return hashlib.sha256(json.dumps([match.notes.match_id, deals]).encode()).hexdigest()[:32]


def _opponents_level(match: Match, side: int) -> str:
    seated = enumerate(match.notes.levels[: match.rules.players])
    levels = {level for seat, level in seated if match.rules.side_of(seat) != side}
    return MIXED_LEVELS if len(levels) > 1 else next(iter(levels), UNKNOWN_LEVEL)


def _result(match: Match, side: int) -> Result:
    if side not in match.winners:
        return Result.LOST
    return Result.SHARED if len(match.winners) > 1 else Result.WON


def _rival_score(match: Match, side: int) -> int:
    """The total of the best other side. Only Traversone has several, and there the lowest is best."""
    others = [other for other in match.winners if other != side] or set(range(match.rules.sides)) - {side}
    return min(match.totals[other] for other in others)
