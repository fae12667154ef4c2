"""An entry summarises a finished match from the player's side, so that listing it needs no replay."""

import hashlib
import json
import math
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple, get_type_hints

from tressette_desktop.base.human import HUMAN
from tressette_desktop.club.regulars import REGULARS
from tressette_desktop.club.tables import seat_names
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import game_modes, mode_of, rules_of
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.events import Feat
from tressette_desktop.rules.house_rules import MAX_PLAYERS, Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchNotes, MatchRecord
from tressette_desktop.rules.record_format import plays_of, record_to_json
from tressette_desktop.rules.scoring import accusi_that_count
from tressette_desktop.storage.plain_text import one_line

MIXED_LEVELS = "mixed"
REGULARS_LEVEL = "club"
UNKNOWN_LEVEL = ""


class Result(StrEnum):
    WON = "won"
    SHARED = "shared"
    LOST = "lost"


class Entry(NamedTuple):
    """An entry is a row of the index. It keeps SQLite's own types, since ten thousand are read at once."""

    match_id: str
    play_digest: str
    finished: int
    variant: str
    """The variant is the name of a game or a preset."""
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
    replay_of: str = ""
    """If this is another ending of an earlier entry's match, this is that entry's id."""
    file: str = ""
    reviewed_deals: int = 0
    decisions: int = 0
    cost: float = 0.0

    @property
    def is_win(self) -> bool:
        return self.result != Result.LOST

    @property
    def is_helped(self) -> bool:
        return bool(self.used_undo or self.used_hints)

    @property
    def seat_names(self) -> list[str]:
        return self.names.split("\n")


STORED_FIELDS = tuple(name for name in Entry._fields if name not in Entry._field_defaults)
"""These fields follow from a match's record and the time at which it ended."""
_TYPES = tuple(get_type_hints(Entry).values())
_RESULTS = frozenset(Result)
YEAR_3000 = 32_503_680_000


def is_sound(entry: Entry) -> bool:
    """Return whether every value is one that we could have written. SQLite has no checksums to show damage."""
    return (
        tuple(map(type, entry)) == _TYPES
        and entry.variant in game_modes()
        and entry.result in _RESULTS
        and 0 <= entry.finished < YEAR_3000
        and 2 <= entry.players <= MAX_PLAYERS
        and math.isfinite(entry.cost)
    )


def storable(key: str) -> str:
    """Escape what SQLite would refuse in an id, such as a lone surrogate. The result is stored: keep it stable."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in key)


def names_text(notes: MatchNotes) -> str:
    return "\n".join(map(one_line, seat_names(notes)))


def deal_digest(deal: DealRecord) -> str:
    """Return a hash of a deal's cards and plays. It is stored, so it must not change between releases."""
    cards = [[card.code for card in hand] for hand in deal.dealt.hands], plays_of(deal)
    return hashlib.sha256(json.dumps(cards).encode()).hexdigest()[:16]


def without_thrown_in(deals: Iterable[DealRecord]) -> list[DealRecord]:
    """Drop the deals in which no card was played. The history neither counts nor numbers them."""
    return [deal for deal in deals if any(isinstance(action, Move) for action in deal.actions)]


def entry_for(match: Match, finished: int) -> Entry:
    """Summarise a match that ended `finished` seconds after 1970."""
    rules, notes = match.rules, match.notes
    side = rules.side_of(HUMAN)
    played = [score for score in match.scores if side in score.sides and not score.is_thrown_in]
    accusi = [accuso for deal in match.deals for accuso in _accusi_scored(deal, side)]
    feats = [score.achieved.feat for score in played if score.achieved and side in score.achieved.sides]
    digest = play_digest(match.record)
    return Entry(
        match_id=storable(notes.match_id) or digest,
        play_digest=digest,
        finished=finished,
        variant=mode_of(rules),
        level=storable(_opponents_level(match, side)),
        players=rules.players,
        target=0 if rules.deals else rules.target,
        names=names_text(notes),
        result=_result(match, side).value,
        score=match.totals[side],
        rival_score=_rival_score(match, side),
        deals=len(played),
        points=sum(score.points[side] for score in played),
        accusi=len(accusi),
        accusi_points=sum(accuso.points for accuso in accusi),
        sole=feats.count(Feat.SOLA),
        cappotti=feats.count(Feat.CAPPOTTO) + feats.count(Feat.CAPPOTTONE),
        used_undo=int(notes.used_undo),
        used_hints=int(notes.used_hints),
    )


def is_avoidance(entry: Entry) -> bool:
    return _usual_rules(entry.variant).is_avoidance


def is_for_stakes(entry: Entry) -> bool:
    return _usual_rules(entry.variant).has_negative_totals


@cache
def _usual_rules(mode: str) -> Rules:
    return rules_of(mode)


def _accusi_scored(deal: Deal, side: int) -> list[Accuso]:
    if not deal.score or deal.score.is_thrown_in:
        return []
    rules, points = deal.rules, deal.score.card_points[side]
    own = (accuso for accuso in deal.accusi if rules.side_of(accuso.seat) == side)
    return [accuso for accuso in own if accusi_that_count(rules, accuso.points, points)]


def play_digest(record: MatchRecord) -> str:
    """Return a hash that tells two endings of a match apart. It is stored, so it must not change."""
    deals = [(deal.get("hands"), deal["plays"], deal.get("sola")) for deal in record_to_json(record)["deals"]]
    return hashlib.sha256(json.dumps([record.notes.match_id, deals]).encode()).hexdigest()[:32]


def _opponents_level(match: Match, side: int) -> str:
    seated = enumerate(match.notes.levels[: match.rules.players])
    levels = {level for seat, level in seated if match.rules.side_of(seat) != side}
    if levels and levels <= REGULARS.keys():
        return REGULARS_LEVEL
    return MIXED_LEVELS if len(levels) > 1 else next(iter(levels), UNKNOWN_LEVEL)


def _result(match: Match, side: int) -> Result:
    if side not in match.winners:
        return Result.LOST
    return Result.SHARED if len(match.winners) > 1 else Result.WON


def _rival_score(match: Match, side: int) -> int:
    others = [other for other in match.winners if other != side] or set(range(match.rules.sides)) - {side}
    return (min if match.rules.is_avoidance else max)(match.totals[other] for other in others)
