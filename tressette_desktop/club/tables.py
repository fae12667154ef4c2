"""This module decides which regular or guest sits in each seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from tressette_desktop.base.human import HUMAN
from tressette_desktop.club.guests import GUESTS, Guest
from tressette_desktop.club.regulars import CLUB, REGULARS, Regular
from tressette_desktop.rules.house_rules import MAX_PLAYERS, Rules
from tressette_desktop.rules.record import MatchNotes

HUMAN_LEVEL = "human"
_UNKNOWN_LEVEL = "casual"
"""This level's guests take the seats that have no level, as in a lesson."""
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


def sitters(levels: Sequence[str], names: Sequence[str] = ()) -> list[Regular | Guest | None]:
    """Return whose face and default name each of the eight seats has, and None for the player's.

    A guest whose name the player has typed for another seat moves there or, at another level, stays away.
    """
    typed, seats = [name.strip() for name in names], range(1, MAX_PLAYERS)
    level_at = dict.fromkeys(seats, _UNKNOWN_LEVEL) | dict(enumerate(levels))
    guests = {seat: _guests_for(level_at[seat]) for seat in seats}
    claims: list[tuple[int, Regular | Guest | None]] = [
        *((seat, REGULARS.get(level_at[seat])) for seat in seats),
        *((seat, guest) for seat in seats for guest in guests[seat] if guest.name in typed[seat : seat + 1]),
        *((seat, guests[seat][seat - 1]) for seat in seats if guests[seat][seat - 1].name not in typed),
        *((seat, guest) for seat in seats for guest in guests[seat] if guest.name not in typed),
        *((seat, guest) for seat in seats for guest in guests[seat]),
    ]
    # Only the seats in play may claim a guest first, since the others are never shown.
    claims.sort(key=lambda claim: bool(levels) and claim[0] >= len(levels))
    found: dict[int, Regular | Guest] = {}
    for seat, sitter in claims:
        if sitter and seat not in found and sitter not in found.values():
            found[seat] = sitter
    return [None if seat == HUMAN else found[seat] for seat in range(MAX_PLAYERS)]


def _guests_for(level: str) -> tuple[Guest, ...]:
    """A file may seat a regular twice. A guest of about that strength then takes the second seat."""
    return GUESTS.get(REGULARS[level].attentive if level in REGULARS else level, GUESTS[_UNKNOWN_LEVEL])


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
