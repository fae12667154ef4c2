"""Seating a regular at the club's small table changes the player's usual company."""

from dataclasses import replace

from tressette_desktop.base.human import HUMAN
from tressette_desktop.club.regulars import REGULARS
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.storage.preferences import Preferences


def open_seats(rules: Rules) -> list[int]:
    """Return the seats that a regular can take, the partner's first."""
    seats = [seat for seat in range(rules.players) if seat not in (HUMAN, rules.dummy)]
    return sorted(seats, key=lambda seat: not is_partners(rules, seat))


def is_partners(rules: Rules, seat: int) -> bool:
    return rules.side_of(seat) == rules.side_of(HUMAN)


def with_seated(preferences: Preferences, rules: Rules, seat: int, level: str) -> Preferences:
    """Put a regular in a seat. One who sits elsewhere changes places, and other regulars keep the first company."""
    seats = open_seats(rules)
    theirs = [each for each in seats if not is_partners(rules, each)]
    if seat in theirs and not preferences.opponent_regulars:
        partner = "" if preferences.partner_regular == level else preferences.partner_regular
        preferences = replace(preferences, partner_regular=partner, opponent_regulars=(level,))
    levels = list(preferences.lineup.levels(rules))
    if level in (levels[each] for each in seats):
        levels[next(each for each in seats if levels[each] == level)] = levels[seat]
    levels[seat] = level
    partner = preferences.partner_regular if seats == theirs else levels[seats[0]]
    opponents = [levels[each] for each in theirs if levels[each] in REGULARS]
    if partner not in REGULARS or partner in opponents:
        partner = ""
    return replace(preferences, partner_regular=partner, opponent_regulars=tuple(opponents))
