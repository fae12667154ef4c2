import io
import json
import sys

import pytest

from tests.cli.programs import python
from tressette_desktop.cli.main import main


def replying(expression):
    """An engine that prints this expression of `request` for each line."""
    return python("-c", f"import sys, json\nfor request in map(json.loads, sys.stdin): print({expression}, flush=True)")


@pytest.fixture
def arena(capsys):
    def result_of(*words):
        assert main(["arena", *words, "--json"]) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return json.loads(printed.out)

    return result_of


def score(result):
    return result["margin"], result["error"]


@pytest.mark.parametrize("variant", ["classic", "two-player", "traversone"])
def test_duplicate_play_cancels_the_luck_between_equals(arena, variant):
    assert score(arena("beginner", "beginner", "--variant", variant, "--deals", "4")) == (0, 0)


def test_swapping_the_players_negates_the_margin(arena):
    margin, error = score(arena("casual", "beginner", "--deals", "6"))
    assert margin > 0
    assert score(arena("beginner", "casual", "--deals", "6")) == (-margin, error)


def test_the_result_depends_on_the_seed_but_not_on_the_jobs(arena):
    duel = ("casual", "beginner", "--deals", "5")
    assert score(arena(*duel, "--jobs", "2")) == score(arena(*duel)) != score(arena(*duel, "--seed", "2"))


def test_an_engine_command_plays_like_its_level(arena):
    command = python("-m", "tressette_desktop", "engine", "--level", "casual")
    result = arena(command, "casual", "--deals", "3")
    assert score(result) == (0, 0)
    assert result["a_mean_ms"] > 0


def test_matches_under_house_rules(arena):
    rules = ["--rule", "players=3", "--rule", "ending=elimination", "--rule", "target=11"]
    result = arena("beginner", "beginner", "--variant", "traversone", "--matches", "2", *rules)
    assert (result["matches"], result["a_win_rate"]) == (2, 0.333)
    assert result["rules"].items() >= {"players": 3, "ending": "elimination", "target": 11}.items()


def test_a_partner_sits_with_both(arena):
    duel = ("casual", "beginner", "--deals", "6")
    assert score(arena(*duel, "--partner", "beginner")) != score(arena(*duel))
    assert score(arena("beginner", "beginner", "--deals", "2", "--partner", "casual")) == (0, 0)


def test_the_report_reads_even_for_one_deal(capsys):
    assert main(["arena", "beginner", "beginner", "--deals", "1"]) == 0
    assert "A's margin: +0.00 points a deal, standard error unknown" in capsys.readouterr().out


def test_a_terminal_gets_a_progress_bar(monkeypatch):
    terminal = io.StringIO()
    monkeypatch.setattr(terminal, "isatty", lambda: True)
    monkeypatch.setattr(sys, "stderr", terminal)
    assert main(["arena", "beginner", "beginner", "--deals", "2"]) == 0
    assert "] 50% of 2" in terminal.getvalue()


def untimed(result):
    return {key: value for key, value in result.items() if not key.endswith("_ms")}


def test_until_stops_at_the_same_deal_whatever_the_jobs(arena):
    duel = ("casual", "beginner", "--until", "2")
    result = untimed(arena(*duel, "--deals", "5000"))
    assert (result["decision"], result["until"]) == ("gains", 2)
    assert untimed(arena(*duel, "--deals", "5000", "--jobs", "3")) == result
    assert score(arena("casual", "beginner", "--deals", str(result["deals"]))) == score(result)
    assert arena(*duel, "--deals", str(result["deals"] - 1))["decision"] == "open"


def test_until_takes_matches(arena):
    result = arena("beginner", "beginner", "--until", "0.2", "--matches", "500", "--rule", "target=11")
    assert result["decision"] == "does-not"
    assert result["matches"] < 500


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (["casual", "beginner"], "Decision: A gains. The test favours 2 points a deal or more over nothing"),
        (["beginner", "beginner"], "Decision: A does not gain 2 points a deal."),
        (["casual", "beginner", "--deals", "3"], "Decision: open. The test needs more --deals"),
        (["casual", "beginner", "--deals", "1", "--variant", "two-player"], "Without the draws' luck: "),
    ],
)
def test_the_report_gives_the_decision(capsys, words, line):
    assert main(["arena", *words, "--until", "2"]) == 0
    assert f"\n{line}" in capsys.readouterr().out


def test_single_deals_of_two_player_also_give_the_margin_without_luck(arena):
    def steadier(*levels):
        result = arena(*levels, "--variant", "two-player", "--deals", "3")
        return result["margin_without_luck"], result["error_without_luck"], result["margin"]

    margin, error, plain = steadier("casual", "beginner")
    assert margin != plain
    assert steadier("beginner", "casual") == (-margin, error, -plain)
    assert steadier("beginner", "beginner") == (0, 0, 0)
    for words in (["--deals", "1"], ["--variant", "two-player", "--matches", "1"]):
        assert not arena("beginner", "beginner", *words).keys() & {"margin_without_luck", "decision"}


FAILURES = [
    (["no-such-engine-here", "casual"], "A (no-such-engine-here) is not a level"),
    (["casual", ""], "the command is empty"),
    (["casual", python("-c", "raise SystemExit('out of cheese')")], "status 1 without replying: out of cheese"),
    (["casual", python("-c", "import time; time.sleep(600)"), "--timeout", "0.1"], "no reply within 0.1 s"),
    (["casual", replying("'hello'")], "not valid JSON"),
    (["casual", replying("json.dumps({'error': 'tired'})")], 'reports the error "tired"'),
    (["casual", replying("json.dumps({'card': request['hand'][0]})")], "the suit led must be followed"),
    (["casual", replying("json.dumps({'card': 'Ab'})"), "--jobs", "2"], "played Ab illegally"),
    (["casual", "casual", "--deals", "0"], "not a whole number from 1"),
    (["casual", "casual", "--deals", "1", "--matches", "1"], "not allowed with"),
    (["casual", "casual", "--timeout", "nan"], "not a number of seconds"),
    *((["casual", "casual", "--until", bad], f'"{bad}" is not a margin') for bad in ("0", "-1", "nan", "inf", "x")),
    (["casual", "casual", "--until", "2", "--matches", "9"], "in wins a match, so at most 1"),
    (["casual", "casual", "--rule", "sola=off"], "a rule of classic"),
    (["casual", "casual", "--rule", "accusi=maybe"], "accusi must be one of true, false"),
    (["casual", "casual", "--variant", "traversone", "--partner", "casual"], "traversone has no partners"),
]


@pytest.mark.parametrize(("words", "cause"), FAILURES, ids=[cause for _, cause in FAILURES])
def test_a_failure_is_one_line_and_status_2(capfd, words, cause):
    assert main(["arena", *words]) == 2
    printed = capfd.readouterr()
    assert printed.out == ""
    assert len(printed.err.splitlines()) == 1
    assert cause in printed.err
