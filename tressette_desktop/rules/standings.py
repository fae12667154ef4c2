"""How the sides finish a match, and where that leaves a series of rematches."""

from tressette_desktop.rules.match import Match


def places(match: Match) -> dict[int, int]:
    """By side, best first, from 1. Who stayed in longer is ahead, whatever the totals. Equals share a place."""
    rules = match.rules

    def shortfall(side: int) -> tuple[bool, int, int]:
        deals = sum(side in score.sides for score in match.scores)
        return side not in match.winners, -deals, match.totals[side] * (1 if rules.is_avoidance else -1)

    shortfalls = sorted(map(shortfall, range(rules.sides)))
    return {side: shortfalls.index(shortfall(side)) + 1 for side in sorted(range(rules.sides), key=shortfall)}


def games_before(match: Match) -> tuple[int, ...]:
    """Won by each side earlier in the series."""
    series, sides = match.notes.series, match.rules.sides
    return series if len(series) == sides else (0,) * sides


def games_won(match: Match) -> tuple[int, ...]:
    """With this match, if it is over."""
    return tuple(games + (side in match.winners) for side, games in enumerate(games_before(match)))


def calls_for_la_bella(games: tuple[int, ...]) -> bool:
    """The deciding game, at one all."""
    return games == (1, 1)
