import pytest

from tests.storage.history_matches import finished, noted, played_out
from tressette_desktop.rules.cards import PACK, Suit
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.events import Achieved, Feat
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchRecord
from tressette_desktop.storage.history import statistics as figures
from tressette_desktop.storage.history.entry import entry_for

BASE = entry_for(finished(0, target=11), 0)


def run_of(results):
    words = {"W": "won", "S": "shared", "L": "lost"}
    return [BASE._replace(result=words[letter], finished=time) for time, letter in enumerate(results)]


def swept_by(seat, variant):
    """Each seat holds one suit, so the leader takes every trick."""
    hands = tuple(tuple(card for card in PACK if card.suit is suit) for suit in Suit)
    record = MatchRecord(rules_of(variant, target=11), deals=(DealRecord(Dealt((seat - 1) % 4, hands, ())),))
    return entry_for(played_out(Match(record), 0), 0)


def test_an_entry_counts_for_the_players_side():
    # The deals went 10-7 and 7-7, with two napoletane and three 3s for the player.
    assert (BASE.result, BASE.score, BASE.rival_score, BASE.deals, BASE.points) == ("won", 17, 14, 2, 17)
    assert (BASE.accusi, BASE.accusi_points) == (3, 9)


@pytest.mark.parametrize(("seat", "cappotti", "result"), [(0, 1, "won"), (1, 0, "lost"), (2, 1, "won")])
def test_only_the_players_side_has_its_cappotti_and_accusi_counted(seat, cappotti, result):
    entry = swept_by(seat, "classic")
    assert (entry.cappotti, entry.accusi, entry.result) == (cappotti, 2, result)


def test_a_stramazzo_is_no_cappotto():
    match = finished(208, target=1)
    assert match.scores[0].achieved == Achieved(0, Feat.STRAMAZZO)
    assert entry_for(match, 0).cappotti == 0


@pytest.mark.parametrize(("seat", "expected"), [(0, (1, "won", 0, 21)), (2, (0, "lost", 21, 0))])
def test_only_the_players_own_sola_counts(seat, expected):
    entry = swept_by(seat, "traversone")
    assert (entry.sole, entry.result, entry.score, entry.rival_score) == expected


def test_deals_after_elimination_do_not_count():
    match = finished(1, "traversone", target=21, ending="elimination")
    entry = entry_for(match, 0)
    assert (len(match.deals), entry.deals, entry.points) == (5, 3, 30)


@pytest.mark.parametrize(
    ("levels", "level"),
    [(("human", "expert", "casual", "expert"), "expert"), (("human", "expert", "expert", "casual"), "mixed"), ((), "")],
)
def test_the_level_is_that_of_the_opponents(levels, level):
    assert entry_for(noted(finished(0, target=1), levels=levels), 0).level == level


@pytest.mark.parametrize(
    ("results", "expected"),
    [("", (0, 0, 0, 0, None)), ("LL", (0, 2, -2, 0, 0)), ("WSWLW", (4, 1, 1, 3, 0.8)), ("WLLL", (1, 3, -3, 1, 0.25))],
)
def test_results_and_streaks(results, expected):
    total = figures.statistics_of(run_of(results))
    assert (total.won, total.lost, total.streak, total.best_streak, total.win_rate) == expected


def test_averages_go_by_deals_and_keep_traversone_apart():
    entries = [
        BASE._replace(points=10, deals=1, reviewed_deals=1, cost=3.0),
        BASE._replace(points=10, deals=3),
        BASE._replace(variant="traversone", points=60, deals=5, reviewed_deals=3, cost=1.0),
    ]
    total = figures.statistics_of(entries)
    assert (total.points_a_deal, total.cost_a_deal, total.reviewed_deals) == (5, 1, 4)
    groups = figures.by_variant_and_level(entries)
    assert {key: group.points_a_deal for key, group in groups.items()} == {
        ("classic", "casual"): 5,
        ("traversone", "casual"): 12,
    }


def test_a_trend_forgets_old_matches_and_skips_those_without_the_measure():
    assert figures.trend(run_of("WLLW"), figures.wins).values == [(0, 1), (1, 0.5), (2, 1 / 3), (3, 0.5)]
    assert figures.trend(run_of("L" * 30 + "W" * 15), figures.wins).values[-1] == (44, 0.75)
    assert figures.trend(run_of("WLLW"), figures.mistake_cost).values == []


def test_a_long_trend_is_thinned_and_ends_with_the_latest_match():
    values = figures.trend(run_of("L" * 4500 + "W" * 501), figures.wins).values
    assert 100 < len(values) <= figures.TREND_POINTS
    assert values[-1] == (5000, 1)
