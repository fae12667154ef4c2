"""This module decides which regular or level sits in each seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from statistics import fmean

from tressette_desktop.base.human import HUMAN
from tressette_desktop.club.regulars import CLUB, REGULARS, Regular
from tressette_desktop.rules.house_rules import MAX_PLAYERS, Rules
from tressette_desktop.rules.record import MatchNotes

HUMAN_LEVEL = "human"
_USUAL = tuple(CLUB[rung - 1] for rung in (7, 6, 9, 8, 1, 4, 3))
"""From seat 1 on, a bot of one of the four plain levels borrows these regulars' names and faces."""
_SPREAD_COST = 0.1


@dataclass(frozen=True, slots=True)
class Lineup:
    """A lineup names levels. The opponents share one plain level, or are regulars in playing order."""

    partner: str
    opponents: tuple[str, ...]

    def levels(self, rules: Rules) -> tuple[str, ...]:
        """Return each seat's level. If too few regulars are named, those nearest to them in strength join in."""
        ours, theirs = _others_at(rules)
        if self.opponents[0] in REGULARS:
            named = [REGULARS[level] for level in self.opponents]
            free = (each.level for each in nearest(fmean(each.rung for each in named)) if each not in named)
            opponents = [level for level in (*self.opponents, *free) if not ours or level != self.partner]
        else:
            opponents = [self.opponents[0]] * len(theirs)
        levels = {HUMAN: HUMAN_LEVEL, **dict.fromkeys(ours, self.partner), **dict(zip(theirs, opponents, strict=False))}
        return tuple(levels[rules.player_of(seat)] for seat in range(rules.players))


def nearest(rung: float) -> list[Regular]:
    """Return all the regulars, the nearest to this rung first. Of two equally near, the weaker comes first."""
    return sorted(CLUB, key=lambda regular: abs(regular.rung - rung))


def even_table(rung: float, rules: Rules) -> Lineup:
    """Choose the fairest lineup for a player at this rung. In a game without partners, its partner is unused."""
    ours, theirs = _others_at(rules)

    def unevenness(table: tuple[Regular, tuple[Regular, ...]]) -> float:
        partner, opponents = table
        own_side, others = [rung, *[partner.rung] * len(ours)], [each.rung for each in opponents]
        spread = fmean(abs(each - rung) for each in (*own_side, *others))
        return abs(fmean(own_side) - fmean(others)) + _SPREAD_COST * spread

    tables = (
        (partner, opponents)
        for partner in nearest(rung)
        for opponents in combinations([each for each in CLUB if each != partner], len(theirs))
    )
    partner, opponents = min(tables, key=unevenness)
    return Lineup(partner.level, tuple(each.level for each in opponents))


def sitters(levels: Sequence[str], names: Sequence[str] = ()) -> list[Regular | None]:
    """Return the regular whose face and default name each of the eight seats has, and None for the player's.

    Nobody sits in two places, or lends a name that the player has given to another seat.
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
    """Return the seats' chosen names. A regular keeps their own, and `sitters` supplies any empty one."""
    names = dict(enumerate(notes.names))
    for seat, (level, sitter) in enumerate(zip(notes.levels, sitters(notes.levels), strict=False)):
        if sitter and level in REGULARS:
            names[seat] = sitter.name
    return tuple(names.get(seat, "") for seat in range(max(names, default=-1) + 1))


def _others_at(rules: Rules) -> tuple[list[int], list[int]]:
    """Return the seats of the player's partner, if any, and of the opponents."""
    people = [seat for seat in range(rules.players) if seat not in (HUMAN, rules.dummy)]
    ours = [seat for seat in people if rules.side_of(seat) == rules.side_of(HUMAN)]
    return ours, [seat for seat in people if seat not in ours]
