"""Who sits where, once regulars are invited to the table."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from tressette_desktop.base.human import HUMAN
from tressette_desktop.club.regulars import CLUB, REGULARS, Regular
from tressette_desktop.rules.house_rules import MAX_PLAYERS, Rules
from tressette_desktop.rules.record import MatchNotes

HUMAN_LEVEL = "human"
_USUAL = tuple(CLUB[rung - 1] for rung in (7, 6, 9, 8, 1, 4, 3))
"""From seat 1 on, whose name and face one of the four levels borrows."""
_SPREAD_COST = 0.1


@dataclass(frozen=True, slots=True)
class Lineup:
    """Levels. The opponents have one of the four for all, or those of some regulars in playing order."""

    partner: str
    opponents: tuple[str, ...]

    def levels(self, rules: Rules) -> tuple[str, ...]:
        """By seat. Where too few regulars are named, those nearest to them in strength join in."""
        ours, theirs = _others_at(rules)
        if self.opponents[0] in REGULARS:
            named = [REGULARS[level] for level in self.opponents]
            free = (each.level for each in nearest(_mean(each.rung for each in named)) if each not in named)
            opponents = [level for level in (*self.opponents, *free) if not ours or level != self.partner]
        else:
            opponents = [self.opponents[0]] * len(theirs)
        levels = {HUMAN: HUMAN_LEVEL, **dict.fromkeys(ours, self.partner), **dict(zip(theirs, opponents, strict=False))}
        return tuple(levels[rules.player_of(seat)] for seat in range(rules.players))


def nearest(rung: float) -> list[Regular]:
    """All ten. Of two equally near, the weaker comes first."""
    return sorted(CLUB, key=lambda regular: abs(regular.rung - rung))


def even_table(rung: float, rules: Rules) -> Lineup:
    """For a player of this strength. Where there is no partner, the lineup's is not seated."""
    ours, theirs = _others_at(rules)

    def unevenness(table: tuple[Regular, tuple[Regular, ...]]) -> float:
        partner, opponents = table
        own_side, others = [rung, *[partner.rung] * len(ours)], [each.rung for each in opponents]
        spread = _mean(abs(each - rung) for each in (*own_side, *others))
        return abs(_mean(own_side) - _mean(others)) + _SPREAD_COST * spread

    tables = (
        (partner, opponents)
        for partner in nearest(rung)
        for opponents in combinations([each for each in CLUB if each != partner], len(theirs))
    )
    partner, opponents = min(tables, key=unevenness)
    return Lineup(partner.level, tuple(each.level for each in opponents))


def sitters(levels: Sequence[str], names: Sequence[str] = ()) -> list[Regular | None]:
    """For all eight seats, whose face it has, and whose name unless given one. None for the player's seat.

    Nobody sits in two places, nor borrows a name that the player has given to another seat.
    """
    named = {regular.name: regular for regular in CLUB}
    claims = (
        *((seat, REGULARS.get(level)) for seat, level in enumerate(levels) if seat != HUMAN),
        *((seat, named.get(name.strip())) for seat, name in enumerate(names)),
        *enumerate(_USUAL, 1),
        *product(range(1, MAX_PLAYERS), CLUB),
    )
    found: dict[int, Regular] = {}
    for seat, regular in claims:
        if regular and seat not in found and regular not in found.values():
            found[seat] = regular
    return [None if seat == HUMAN else found[seat] for seat in range(MAX_PLAYERS)]


def seat_names(notes: MatchNotes) -> tuple[str, ...]:
    """The chosen names, but a regular goes by their own. An empty one is left to `sitters`."""
    names = dict(enumerate(notes.names))
    for seat, (level, sitter) in enumerate(zip(notes.levels, sitters(notes.levels), strict=False)):
        if sitter and level in REGULARS:
            names[seat] = sitter.name
    return tuple(names.get(seat, "") for seat in range(max(names, default=-1) + 1))


def _others_at(rules: Rules) -> tuple[list[int], list[int]]:
    """The seats of the player's partner, if any, and of the opponents."""
    people = [seat for seat in range(rules.players) if seat not in (HUMAN, rules.dummy)]
    ours = [seat for seat in people if rules.side_of(seat) == rules.side_of(HUMAN)]
    return ours, [seat for seat in people if seat not in ours]


def _mean(rungs: Iterable[float]) -> float:
    """Importing `statistics` would slow the start."""
    listed = list(rungs)
    return math.fsum(listed) / len(listed)
