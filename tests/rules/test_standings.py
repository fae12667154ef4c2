"""The order in which a match ends, and the games of a series."""

import json
import random
from dataclasses import replace

import pytest

from tests.random_play import random_actions
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_from_json, record_text
from tressette_desktop.rules.standings import games_before, games_won, places


def finished(seed, variant, **house):
    match = Match(MatchRecord(rules_of(variant, **house)))
    list(random_actions(random.Random(seed), match))
    return match


@pytest.mark.parametrize("seed", range(6))
def test_the_lowest_total_comes_first_and_equal_totals_share_a_place(seed):
    match = finished(seed, "traversone", players=8, target=11)
    assert places(match) == {
        side: 1 + sum(other < total for other in match.totals) for side, total in enumerate(match.totals)
    }
    assert list(places(match).values()) == sorted(places(match).values())


@pytest.mark.parametrize("seed", range(6))
def test_who_stays_in_longer_comes_before_who_went_out_with_less(seed):
    match = finished(seed, "traversone", players=5, target=21, ending="elimination")
    lasted = [sum(side in score.sides for score in match.scores) for side in places(match)]
    assert lasted == sorted(lasted, reverse=True)
    assert next(iter(places(match))) in match.winners


@pytest.mark.parametrize(
    ("stored", "before"),
    [([1, 0], (1, 0)), ([1, 0, 2], (0, 0)), ([-1, 0], (0, 0)), ([True, 0], (0, 0)), ("1-0", (0, 0))],
)
def test_a_series_is_kept_in_the_record_and_skipped_if_it_makes_no_sense(stored, before):
    match = finished(0, "classic", target=11)
    match.notes = replace(match.notes, series=(4, 4))
    data = json.loads(record_text(match.record))
    assert data["series"] == [4, 4]
    read = Match(record_from_json(data | {"series": stored}))
    assert games_before(read) == before
    assert [after - earlier for after, earlier in zip(games_won(read), before, strict=True)] == [
        side in match.winners for side in range(2)
    ]
