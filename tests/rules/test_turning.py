"""A match told from another seat is the same match."""

import random

import pytest

from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.loop import play_deals
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.turning import turned, turned_record

TABLES = [
    *(rules_of(name, deals=3) for name in GAMES),
    rules_of("classic", opening="four-of-coins", redeal=True, going_out=True),
    rules_of("col-morto", dummy=1, deals=2),
    rules_of("traversone", players=5, target=11, ending="elimination"),
]


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: rules.variant)
def test_every_seat_scores_the_same_after_the_table_is_turned(rules):
    match, chance = Match(MatchRecord(rules, start=tuple(range(rules.sides)))), random.Random(1)
    list(play_deals(match, 1, lambda view: chance.choice(view.actions)))
    for seat in (seat for seat in range(rules.players) if not rules.is_vacant(seat)):
        other = Match(turned_record(match.record, seat))
        assert [score.points for score in other.scores] == [turned(score.points, seat) for score in match.scores]
        assert other.deals[0].after(5).view(0).hand == match.deals[0].after(5).view(seat).hand
        deciders = [(each + seat) % rules.players for each, _ in other.deal.actions]
        assert deciders == [each for each, _ in match.deal.actions]
