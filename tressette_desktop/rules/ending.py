"""Work out who is still in a match, and who has won it."""

from collections.abc import Iterable, Sequence

from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.state import Terms


def seats_still_in(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat in range(rules.players) if not rules.eliminates or totals[seat] < rules.target)


def fewest_to_play_on(rules: Rules, sides: int) -> int:
    """Return how many of these sides must be short of the target for the match to go on."""
    return 2 if rules.eliminates else sides


def winners_by_totals(rules: Rules, seats: Sequence[int], totals: Sequence[int], deals_played: int) -> tuple[int, ...]:
    """Return the winning sides once `seats` have played a deal that left these totals, or () if play goes on."""
    sides = rules.sides_among(seats)
    if rules.deals:
        is_at_end = deals_played >= rules.deals
    else:
        is_at_end = sum(totals[side] < rules.target for side in sides) < fewest_to_play_on(rules, len(sides))
    if not is_at_end:
        return ()
    best = (min if rules.is_avoidance else max)(totals[side] for side in sides)
    leaders = tuple(side for side in sides if totals[side] == best)
    return leaders if rules.is_avoidance or len(leaders) == 1 else ()


def added(totals: Iterable[int], points: Iterable[int]) -> tuple[int, ...]:
    return tuple(total + change for total, change in zip(totals, points, strict=True))


def winners_after(terms: Terms, points: Iterable[int]) -> tuple[int, ...]:
    """Return the sides that would win the match if the deal scored these points."""
    return winners_by_totals(terms.rules, terms.seats, added(terms.totals, points), terms.deals_played + 1)
