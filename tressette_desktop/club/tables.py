"""Who sits where, once regulars are invited to the table."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from tressette_desktop.bots.regulars import CLUB, REGULARS, Regular
from tressette_desktop.frozen import frozen
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.record import MatchNotes

HUMAN_LEVEL = "human"
_USUAL = tuple(CLUB[rung - 1] for rung in (7, 6, 9, 8, 1, 4, 3))
"""From seat 1 on, whose name and face one of the four levels borrows."""
_SPREAD_COST = 0.1


@frozen
class Lineup:
    """Levels: one for the partner, and one or more for the opponents in playing order."""

    partner: str
    opponents: tuple[str, ...]

    def levels(self, rules: Rules) -> tuple[str, ...]:
        """By seat. Where too few regulars are named, those nearest to them in strength join in."""
        ours, theirs = _others_at(rules)
        opponents = [*self.opponents, *[self.opponents[0]] * len(theirs)]
        if self.opponents[0] in REGULARS:
            named = [REGULARS[level] for level in self.opponents]
            free = (each.level for each in nearest(fmean(each.rung for each in named)) if each not in named)
            opponents = [level for level in (*self.opponents, *free) if not ours or level != self.partner]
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
        spread = fmean(abs(each - rung) for each in (*own_side, *others))
        return abs(fmean(own_side) - fmean(others)) + _SPREAD_COST * spread

    tables = (
        (partner, opponents)
        for partner in nearest(rung)
        for opponents in combinations([each for each in CLUB if each != partner], len(theirs))
    )
    partner, opponents = min(tables, key=unevenness)
    return Lineup(partner.level, tuple(each.level for each in opponents))


def sitters(levels: Sequence[str], players: int) -> list[Regular | None]:
    """By seat, whose name and face it has; None for the player's. Nobody sits in two places."""
    found: dict[int, Regular] = {}
    for seat, level in enumerate(levels[:players]):
        if seat != HUMAN and level in REGULARS and REGULARS[level] not in found.values():
            found[seat] = REGULARS[level]
    for seat, usual in enumerate(_USUAL[: players - 1], 1):
        if seat not in found and usual not in found.values():
            found[seat] = usual
    spare = (regular for regular in CLUB if regular not in found.values())
    return [None if seat == HUMAN else found.get(seat) or next(spare) for seat in range(players)]


def seat_names(notes: MatchNotes) -> tuple[str, ...]:
    """The chosen names, but a regular goes by their own. An empty one is the seat's usual name."""
    if not any(level in REGULARS for level in notes.levels):
        return notes.names
    chosen = (*notes.names, *[""] * len(notes.levels))
    seated = zip(sitters(notes.levels, len(notes.levels)), notes.levels, chosen, strict=False)
    return tuple(sitter.name if sitter and (level in REGULARS or not name) else name for sitter, level, name in seated)


def _others_at(rules: Rules) -> tuple[list[int], list[int]]:
    """The seats of the player's partner, if any, and of the opponents."""
    people = [seat for seat in range(rules.players) if seat not in (HUMAN, rules.dummy)]
    ours = [seat for seat in people if rules.side_of(seat) == rules.side_of(HUMAN)]
    return ours, [seat for seat in people if seat not in ours]
