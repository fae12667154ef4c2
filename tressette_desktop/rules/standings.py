"""Rank the sides of a match, and keep the tally of a series of rematches."""

from tressette_desktop.rules.match import Match


def places(match: Match) -> dict[int, int]:
    """Map each side to its place, from 1. A side that stayed in longer is ahead, and equals share a place."""
    rules = match.rules

    def shortfall(side: int) -> tuple[bool, int, int]:
        deals = sum(side in score.sides for score in match.scores)
        return side not in match.winners, -deals, match.totals[side] * (1 if rules.is_avoidance else -1)

    shortfalls = sorted(map(shortfall, range(rules.sides)))
    return {side: shortfalls.index(shortfall(side)) + 1 for side in sorted(range(rules.sides), key=shortfall)}


def games_before(match: Match) -> tuple[int, ...]:
    series, sides = match.notes.series, match.rules.sides
    return series if len(series) == sides else (0,) * sides


def games_won(match: Match) -> tuple[int, ...]:
    """Return the games that each side has won, including this match if it is over."""
    return tuple(games + (side in match.winners) for side, games in enumerate(games_before(match)))


def calls_for_la_bella(games: tuple[int, ...]) -> bool:
    """Return whether the series stands at one all, so that the next game decides it."""
    return games == (1, 1)
