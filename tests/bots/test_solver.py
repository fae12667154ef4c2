"""The open-card solver, its command, and the two-seat endgame."""

import json
import threading
from pathlib import Path

import pytest

from tests.bots.search_tables import minimax, played_at_random
from tests.long_cases import long_only
from tressette_desktop.bots.api import analyse, choose_action, solve
from tressette_desktop.bots.search import open_cards
from tressette_desktop.cli.main import main
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import record_from_json

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "data/solver.jsonl").read_bytes().splitlines()]
CLASSIC = rules_of("classic")
LATE = max(CASES, key=lambda case: len(case["record"]["deals"][-1]["plays"]))


@pytest.mark.parametrize("number", long_only(range(len(CASES)), 2))
def test_worked_case(number):
    points = solve(Match(record_from_json(CASES[number]["record"])).deal)
    assert {card.code: value for card, value in points.items()} == CASES[number]["result"]["points"]


def test_endings_agree_with_plain_minimax():
    for seed in range(48):
        deal = played_at_random(CLASSIC, seed, 28 + seed % 12)
        side = deal.turn % 2
        assert solve(deal) == minimax(deal, side, lambda end, side=side: end.score.card_points[side])


def test_pausing_changes_no_answer(monkeypatch):
    deals = [played_at_random(CLASSIC, seed, 17) for seed in range(3)]
    unhurried = list(map(solve, deals))
    monkeypatch.setattr(open_cards, "SOLVER_NODES", 400)
    assert list(map(solve, deals)) == unhurried


def test_stop_leaves_out_the_unsolved_cards():
    stop = threading.Event()
    stop.set()
    assert solve(played_at_random(CLASSIC, 1, 0), stop) == {}


@pytest.mark.parametrize("rules", [rules_of("two-player"), rules_of("traversone", players=2)])
def test_two_seats_play_perfectly_once_the_stock_is_gone(rules):
    sign = -1 if rules.is_avoidance else 1
    for seed in range(12):
        deal = played_at_random(rules, seed, 32 + seed % 2)
        seat, analysis = deal.turn, analyse(deal.view(deal.turn), 0)
        exact = minimax(deal, seat, lambda end, seat=seat: sign * end.score.points[seat])
        assert {card: sign * value.points for card, value in analysis.values.items()} == exact
        assert exact[analysis.decision.action.card] == max(exact.values())


@pytest.mark.long
def test_two_seats_race_to_go_out_and_win_whenever_it_can_be_forced():
    rules, decisive = rules_of("two-player", accusi=False, going_out=True, target=11), 0
    for seed in range(120):
        deal = played_at_random(rules, seed, 32, (5, 5))
        if not deal.is_over:
            seat = deal.turn
            wins = minimax(deal, seat, lambda end, seat=seat: end.score.winners == (seat,))
            assert wins[choose_action(deal.view(seat), "strong", 0).action.card] == max(wins.values())
            decisive += len(set(wins.values())) > 1
    assert decisive > 3


def saved(tmp_path, record):
    path = tmp_path / "deal.tressette"
    path.write_text(json.dumps(record))
    return str(path)


def test_the_command_prints_json_or_a_table(tmp_path, capsys):
    path = saved(tmp_path, LATE["record"])
    assert main(["solve", path, path, "--json"]) == 0
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [LATE["result"]] * 2
    assert main(["solve", path]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()[1:]]
    assert {code: int(value) for value, *codes in rows for code in codes} == LATE["result"]["points"]


def finished_record():
    plays = [play.card.code for play in played_at_random(CLASSIC, 0, 40).plays]
    hands = [[card.code for card in hand] for hand in played_at_random(CLASSIC, 0, 0).dealt.hands]
    return LATE["record"] | {"deals": [{"dealer": 0, "hands": hands, "plays": plays}]}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (LATE["record"] | {"rules": {"variant": "traversone"}}, "only classic"),
        (LATE["record"] | {"deals": []}, "no deal"),
        (finished_record(), "it is over"),
    ],
)
def test_the_command_refuses_a_record_with_nothing_to_solve(tmp_path, capsys, record, cause):
    path = saved(tmp_path, record)
    assert main(["solve", path]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert path in line
    assert cause in line
