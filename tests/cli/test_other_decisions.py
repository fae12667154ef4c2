"""The decisions that are not cards, through `engine` and `arena`."""

import json
import random
import sys

import pytest
from random_play import POOR_CARDS, TOP_CARDS, play_first_legal, prepared_match, random_actions, random_rules

from tests.bots.bot_tables import accuso
from tressette_desktop.bots.api import LEVELS
from tressette_desktop.bots.engine.protocol import reply_from_json, request_from_json, request_to_json
from tressette_desktop.cli.engine import answer
from tressette_desktop.cli.main import main
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.classic import REDEAL
from tressette_desktop.rules.games.traversone import SUBTRACT
from tressette_desktop.rules.record_format import record_text

OWN_TURN, WITH_REDEAL = {"declaring": "own-turn"}, {"redeal": True}
ENGINE = f'"{sys.executable}" -m tressette_desktop engine --level casual'


def ask(house_rules, hand, plays="", seat=0, level="casual", **fields):
    request = {"rules": {"variant": "classic", **house_rules}, "seat": seat, "dealer": 3, "hand": hand.split()}
    return answer(json.dumps(request | {"plays": plays.split(), **fields}).encode(), level)


@pytest.mark.parametrize("level", LEVELS)
def test_a_poor_hand_is_thrown_in_from_any_seat_and_once_kept_is_played(level):
    for seat in range(4):
        assert ask(WITH_REDEAL | {"opening": "four-of-coins"}, POOR_CARDS, "", seat, level)["action"] == "redeal"
    assert "card" in ask(WITH_REDEAL, POOR_CARDS, "keep", 0, level)
    assert "card" in ask(WITH_REDEAL, POOR_CARDS, "keep 3d", 1, level)


@pytest.mark.parametrize("level", LEVELS)
def test_accusi_are_declared_and_then_a_card_is_played(level):
    assert ask(OWN_TURN, TOP_CARDS, level=level) == {"action": "declare", "reason": "declare"}
    assert "card" in ask(OWN_TURN, TOP_CARDS, "declare", level=level)
    assert "card" in ask(OWN_TURN, POOR_CARDS, "declare 3d", 1, level)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (lambda: ask({}, POOR_CARDS, "keep"), "plays: seat 0 cannot have said keep: these rules have no redeal"),
        (lambda: ask(WITH_REDEAL, POOR_CARDS, "redeal"), "plays: the deal is over"),
        (lambda: ask(WITH_REDEAL, TOP_CARDS, "keep"), "plays: seat 0 cannot have said keep: only a hand of less"),
        (lambda: ask(OWN_TURN, POOR_CARDS, "declare"), "plays: seat 0 cannot have said declare: that hand has no"),
        (lambda: ask(OWN_TURN, TOP_CARDS, "declare declare"), "has already declared"),
        (lambda: ask(OWN_TURN, POOR_CARDS, "declare 3d", 1, accusi=[]), "accusi: seat 0 has declared, but has none"),
        (lambda: ask(OWN_TURN, POOR_CARDS, "3d", 1, accusi=[accuso(0, "3d 3c 3s")]), "seat 0 has not declared"),
        (lambda: ask({"volo": False}, POOR_CARDS, "3d:volo", 1), "volo is not allowed"),
        (
            lambda: ask({"deals": 2}, POOR_CARDS, totals=[9, 13], deals_played=2),
            "deals_played: the match is already over",
        ),
        (lambda: ask({"deals": 2}, POOR_CARDS, deals_played=-1), "deals_played: must be from 0"),
    ],
)
def test_an_impossible_request_is_refused_with_the_cause(reply, cause):
    assert cause in reply()["error"]


@pytest.mark.parametrize("level", LEVELS)
def test_totals_far_apart_and_past_the_target_are_played_from(level):
    assert "card" in ask({"deals": 3}, POOR_CARDS, level=level, totals=[0, 9999], deals_played=2)
    assert "card" in ask({"variant": "traversone", "deals": 3}, POOR_CARDS, level=level, totals=[9999, 0, 5, 60])


def test_the_sola_is_asked_for_like_any_other_decision():
    deal = play_first_legal(prepared_match(rules_of("traversone"), TOP_CARDS, start=(45, 20, 10, 12))).deal
    reply = answer(json.dumps(request_to_json(deal.view(0), 0)).encode(), "expert")
    assert reply_from_json(reply) == SUBTRACT


@pytest.mark.parametrize("hand", [POOR_CARDS, TOP_CARDS])
@pytest.mark.parametrize("seed", range(8))
def test_every_view_survives_being_sent_as_a_request(hand, seed):
    chance = random.Random(seed)
    rules = random_rules(chance, "classic", redeal=True, declaring="own-turn", deals=1)
    match = prepared_match(rules, hand, dealer=seed % 4)
    for _ in random_actions(chance, match):
        if not match.deal.is_over:
            view = match.deal.view(match.deal.decider)
            assert request_from_json(request_to_json(view, seed)) == (view, seed)


@pytest.mark.parametrize(
    "table",
    [
        "--variant treseta --rule redeal=true --rule accusi_need_point=true --deals 25",
        "--variant traversone --rule partners=true --rule deals=4 --partner beginner --matches 2",
        "--variant two-player --rule deals=2 --rule direction=clockwise --matches 1",
    ],
)
def test_an_engine_in_the_arena_is_the_very_bot_that_it_serves(table, capsys):
    assert main(["arena", ENGINE, "casual", *table.split(), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["margin"], result["error"] or 0) == (0, 0)


def test_the_score_sheet_shows_a_thrown_in_deal(tmp_path, capsys):
    match = prepared_match(rules_of("classic", redeal=True, deals=4), POOR_CARDS)
    match.deal.apply(REDEAL)
    (path := tmp_path / "a.tressette").write_text(record_text(match.record))
    assert main(["score", str(path)]) == 0
    heading, _, deal, _ = capsys.readouterr().out.splitlines()
    assert heading.endswith("classic over 4 deals")
    assert deal.split() == ["1", "+0", "0", "+0", "0", "thrown", "in"]
