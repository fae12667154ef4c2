"""These functions fill the core's tables of what each ending is worth, from the rules' own counting and scorer."""

from functools import lru_cache

from tressette_desktop.bots.core.codes import MOST_POINTS, MOST_THIRDS, NOBODY
from tressette_desktop.bots.core.objective import Objective
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.pressure import Pressure
from tressette_desktop.bots.knowledge.hauls import hypothetical_haul
from tressette_desktop.bots.search.strategy import Strategy
from tressette_desktop.rules.catalogue import game_of
from tressette_desktop.rules.ending import fewest_to_play_on
from tressette_desktop.rules.events import Said
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.scoring import Award, accusi_that_count, thirds_passed_on, whole_points
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.view import SeatView

USUAL_ACCUSI = 3
_Special = tuple[int, int, bool, Award]
"""A special ending has the last trick's team, its card points, whether it took every trick, and the award."""


def could_end_match(terms: Terms, accusi: int = 0) -> bool:
    """Tell whether the deal could end the match or put a player out. `accusi` is the most that a side has."""
    rules = terms.rules
    if rules.cappotto_wins or 0 < rules.deals <= terms.deals_played + 1:
        return True
    reach = rules.deal_worth + (max(accusi, USUAL_ACCUSI) if rules.accusi else 0)
    return max(terms.totals[side] for side in rules.sides_among(terms.seats)) + reach >= rules.target


def has_pecking_order(terms: Terms) -> bool:
    """Tell whether it matters which rival gets the points: they are shunned, and the score or the end is in sight."""
    totals = [terms.totals[side] for side in terms.rules.sides_among(terms.seats)]
    return terms.rules.is_avoidance and len(totals) > 2 and (len(set(totals)) > 1 or could_end_match(terms))


def objective_for(
    strategy: Strategy, terms: Terms, teams: tuple[int, ...], said: tuple[Said, ...] = (), *, plays_for_match: bool
) -> Objective:
    """Build the objective of a deal. The core numbers the sides dealt in from 0."""
    rules, sides = terms.rules, terms.rules.sides_among(terms.seats)
    objective = Objective([terms.totals[side] for side in sides], rules.deal_worth, rules.is_avoidance)
    objective.count_by(*_counting(rules))
    for team, points, is_sweep, award in _specials(strategy, terms, teams, said):
        objective.award(
            sides.index(team),
            points,
            is_sweep,
            [award.points[side] for side in sides],
            NOBODY if award.winner is None else sides.index(award.winner),
            sides.index(award.achieved.side) if rules.is_avoidance and award.achieved else NOBODY,
        )
    if plays_for_match:
        deals_left = max(rules.deals - terms.deals_played - 1, 0) if rules.deals else -1
        objective.play_for_match(rules.target, deals_left, fewest_to_play_on(rules, len(sides)), rules.eliminates)
    return objective


def pressure_in(view: SeatView, strategy: Strategy, position: Position) -> Pressure | None:
    """Work out whom each side would rather give points to from this position, if that matters."""
    if not has_pecking_order(view.terms):
        return None
    return Pressure(objective_for(strategy, view.terms, view.teams, plays_for_match=True), position)


@lru_cache(maxsize=16)
def _counting(rules: Rules) -> tuple[list[int], list[int], list[int], list[int]]:
    thirds = range(MOST_THIRDS)
    return (
        [whole_points(rules, each, has_last_trick=False) for each in thirds],
        [whole_points(rules, each, has_last_trick=True) for each in thirds],
        [thirds_passed_on(rules, each) for each in thirds],
        [accusi_that_count(rules, 1, points) for points in range(MOST_POINTS)],
    )


@lru_cache(maxsize=16)
def _specials(strategy: Strategy, terms: Terms, teams: tuple[int, ...], said: tuple[Said, ...]) -> list[_Special]:
    game, worth, found = game_of(terms.rules), terms.rules.deal_worth, []
    for team in dict.fromkeys(teams[seat] for seat in terms.seats):
        # From 1: the last trick counts for something, so its taker cannot have left the whole deal to another.
        for points, is_sweep in (*((points, False) for points in range(1, worth + 1)), (worth, True)):
            haul = hypothetical_haul(terms, teams, said, team, points, is_sweep=is_sweep)
            award = strategy.pick_award(terms, game.awards(haul))
            if award.points != haul.points_by_side or award.winner is not None:
                found.append((team, points, is_sweep, award))
    return found
