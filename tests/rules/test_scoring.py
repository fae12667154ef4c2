import json
from pathlib import Path

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match

from tressette_desktop.rules.accusi import find_accusi
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Suit, parse_cards
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.events import Achieved, Feat
from tressette_desktop.rules.games.traversone import SUBTRACT
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import record_from_json, score_to_json
from tressette_desktop.rules.scoring import card_points

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "data/scoring.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_case(case):
    assert score_to_json(Match(record_from_json(case["record"]))) == case["result"]


def test_one_card_serves_in_two_accusi():
    accusi = find_accusi(0, parse_cards("Ad 2d 3d 3c 3s Ac As Ab"))
    found = [(each.is_napoletana, each.points, each.missing_suit) for each in accusi]
    assert found == [(True, 3, None), (False, 4, None), (False, 3, Suit.BATONS)]


def test_accusi_are_announced_when_the_first_trick_ends_and_count_the_card_played():
    match = play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS), 3)
    assert match.deal.accusi == []
    play_first_legal(match, 1)
    assert match.deal.accusi_points(0) == 3 + 3 + 4 + 4


@pytest.mark.parametrize(("last_trick", "points"), [("third", [20, 0, 0, 0]), ("remainder", [21, 0, 0, 0])])
def test_a_single_third_stops_a_sola_only_when_fractions_are_dropped(last_trick, points):
    assert card_points(rules_of("traversone", last_trick=last_trick), [61, 1, 0, 0], 0) == tuple(points)


def test_every_trick_to_one_player_is_a_cappottone_and_changes_no_score():
    score = play_first_legal(prepared_match(rules_of("classic", accusi=False), TOP_CARDS)).scores[0]
    assert (score.achieved, score.points) == (Achieved(0, Feat.CAPPOTTONE), (11, 0))


def test_a_trick_worth_under_a_point_is_a_stramazzo():
    match = prepared_match(rules_of("classic", accusi=False), "4d 3d 2d Ad 3c 2c 3s 2s 3b 2b")
    for code in ["4d", "5d", "6d", "7d"]:
        match.deal.apply(Move.parse(code))
    assert play_first_legal(match).scores[0].achieved == Achieved(0, Feat.STRAMAZZO)


def test_a_deal_that_awaits_the_sola_choice_is_unfinished():
    match = play_first_legal(prepared_match(rules_of("traversone"), TOP_CARDS, start=(21, 0, 0, 0)))
    assert match.scores == []
    match.deal.apply(SUBTRACT)
    assert match.totals == (0, 0, 0, 0)
