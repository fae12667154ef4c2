"""These functions make up endings of a deal, to ask the rules' scorer what they are worth."""

from functools import lru_cache

from tressette_desktop.rules.catalogue import game_of
from tressette_desktop.rules.events import Feat, Said
from tressette_desktop.rules.scoring import Haul
from tressette_desktop.rules.state import Terms


@lru_cache(maxsize=16)
def is_sweep_a_sola(terms: Terms, teams: tuple[int, ...]) -> bool:
    haul = hypothetical_haul(terms, teams, (), terms.seats[0], terms.rules.deal_worth, is_sweep=True)
    achieved = game_of(terms.rules).awards(haul)[0].achieved
    return achieved is not None and achieved.feat is Feat.SOLA


def hypothetical_haul(
    terms: Terms, teams: tuple[int, ...], said: tuple[Said, ...], team: int, points: int, *, is_sweep: bool
) -> Haul:
    rival = next(teams[seat] for seat in terms.seats if teams[seat] != team)
    shares = {team: points, rival: terms.rules.deal_worth - points}
    takers = frozenset([team] if is_sweep else [team, rival])
    return Haul(terms, teams, said, tuple(shares.get(each, 0) for each in range(terms.rules.sides)), takers)
