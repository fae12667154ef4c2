import io
import json
import os
import random
import subprocess
import sys

import pytest

from tests.bots.bot_tables import RULE_SETS, accuso, request_for, turns_of
from tressette_desktop.base.json_input import MAX_BYTES
from tressette_desktop.bots.api import choose_action
from tressette_desktop.bots.engine.protocol import reply_from_json, reply_to_json, request_from_json, request_to_json
from tressette_desktop.cli.engine import answer
from tressette_desktop.cli.main import main
from tressette_desktop.rules.catalogue import rules_of

CLASSIC, TWO_PLAYER = rules_of("classic"), rules_of("two-player")
NINE = "4c 5c 6c 4s 5s 6s 4b 5b 6b"
TEN = NINE + " 7b"
GOOD = request_for(CLASSIC, TEN, "3d")
ENGINE = [sys.executable, "-m", "tressette_desktop", "engine", "--level"]


def line(request):
    return json.dumps(request).encode()


@pytest.fixture
def serve(monkeypatch, capsys):
    def replies_to(data):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert main(["engine", "--level", "casual"]) == 0
        return [json.loads(reply) for reply in capsys.readouterr().out.splitlines()]

    return replies_to


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_full_request_gives_the_windows_view_and_move(name):
    for number, turn in enumerate(turns_of(name)):
        request = line(request_to_json(turn.view, number))
        assert request_from_json(json.loads(request)) == (turn.view, number)
        if number % 10 == 0:
            assert answer(request, "casual") == reply_to_json(choose_action(turn.view, "casual", number))


@pytest.mark.parametrize("name", ["classic", "classic-house", "two-player", "traversone-2", "traversone-7"])
def test_a_request_without_optional_fields_gets_a_legal_move(name):
    chance = random.Random(1)
    for turn in turns_of(name):
        view, request = turn.view, request_to_json(turn.view, 0)
        for field in ("seed", "totals", "accusi", "draws", "four_of_coins_holder"):
            if chance.random() < 0.7:
                request.pop(field, None)
        move = reply_from_json(answer(line(request), "casual"))
        assert move in view.actions


REFUSALS = [
    (b"{", "not valid JSON"),
    (b"\xff\x00\x81", "request:"),
    (b"[" * 100_000, "nested deeper"),
    (b"[]", "request: expected an object"),
    (b"{}", "rules: expected an object"),
    (GOOD | {"rules": {"variant": "poker"}}, "unknown variant"),
    (GOOD | {"seat": 4}, "seat: expected one of the seats"),
    (GOOD | {"seat": 2}, "it is seat 1's turn"),
    (GOOD | {"dealer": True}, "dealer: expected a whole number"),
    (GOOD | {"seed": "x"}, "seed: expected a whole number"),
    (GOOD | {"hand": ["9d"]}, 'hand: "9d" is not a card'),
    (GOOD | {"hand": ["4d"] * 41}, "hand: expected at most 40"),
    (GOOD | {"hand": NINE.split()}, "holds 10 cards, not 9"),
    (GOOD | {"plays": ["4c"]}, "4c appears twice"),
    (GOOD | {"plays": ["3d:hello"]}, "is not a signal"),
    (GOOD | {"totals": [0]}, "expected 2 totals"),
    (GOOD | {"totals": [-1, 0]}, "totals: each must be"),
    (GOOD | {"totals": [21, 0]}, "the match is already over"),
    (GOOD | {"eliminated": [2]}, "eliminate nobody"),
    (GOOD | {"draws": ["Ad"]}, "draws: expected 0"),
    (GOOD | {"four_of_coins_holder": 0}, "does not decide who opens"),
    (GOOD | {"accusi": [accuso(0, "Ad Ac As")]}, "before the first trick ends"),
    (request_for(rules_of("classic", signals=False), TEN, "3d:busso"), "signals are not allowed"),
    (request_for(rules_of("traversone", players=3), TEN + " Fb Cb Rb"), "4c is left out of the pack"),
    (request_for(CLASSIC, NINE, "3d 4d 5d 6d", accusi=[accuso(1, "Ad Ac 2s")]), "is not an accuso"),
    (request_for(CLASSIC, NINE, "3d 4d 5d 6d", accusi=[accuso(1, "3d 3c 3s")]), "3d cannot be seat 1's"),
    (request_for(CLASSIC, "3c 3s 4c 5c 6c 4s 5s 6s 4b", "3d 4d 5d 6d", accusi=[]), "which the list lacks"),
    (request_for(CLASSIC, NINE, "3d 7c 5d 6d / 2d 4d"), "seat 1 cannot have played 7c"),
    (request_for(CLASSIC, NINE, "3d:volo 4d 5d 6d / 2d"), "volo needs the last card"),
    (request_for(CLASSIC, NINE, "3d:striscio 4d 5d 6d"), "striscio needs another card"),
    (request_for(CLASSIC, NINE, "3d 7c 7s 7b"), "cannot be shared out"),
    (request_for(TWO_PLAYER, TEN, "3d 4d", draws=["7b", "7b"]), "7b cannot be seat 1's"),
    (request_for(TWO_PLAYER, TEN, "3d 4d", draws=["3d", "Ad"]), "cannot have played 3d"),
]


@pytest.mark.parametrize(("bad", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_bad_request_names_its_cause_and_serving_continues(serve, bad, cause):
    refusal, reply = serve((bad if isinstance(bad, bytes) else line(bad)) + b"\n" + line(GOOD))
    assert cause in refusal["error"]
    assert reply["card"] in TEN.split()


def test_an_oversized_request_gets_one_error(serve):
    refusal, reply = serve(b"x" * (2 * MAX_BYTES + 10) + b"\n" + line(GOOD))
    assert "larger than the limit" in refusal["error"]
    assert "card" in reply


def test_a_finished_deal_is_refused():
    view = next(turn.view for turn in turns_of("classic") if len(turn.view.tricks) == 9 and len(turn.view.trick) == 3)
    request = request_to_json(view, 0)
    request |= {"plays": request["plays"] + request["hand"], "hand": []}
    errors = [answer(line(request | {"seat": seat}), "casual")["error"] for seat in range(4)]
    assert "plays: the deal is over" in errors


def test_damaged_requests_never_raise():
    chance = random.Random(2)
    junk = [None, True, -1, 0, 1, 3, 1.5, 10**30, "", "Ab", "3d:volo", [], [[]], {}, {"seat": 0}, accuso(1, "Ad 2d 3d")]
    turns = [turn for name in ("classic-house", "two-player", "traversone-elimination") for turn in turns_of(name)]
    kinds = set()
    for turn in chance.choices(turns, k=1500):
        request = request_to_json(turn.view, 0)
        field = chance.choice([*request, "draws", "eliminated", "four_of_coins_holder"])
        items = request.get(field)
        if isinstance(items, list) and items and chance.random() < 0.7:
            items.insert(chance.randrange(len(items)), chance.choice([items.pop(), chance.choice(junk)]))
        else:
            request[field] = chance.choice(junk)
        kinds.add(next(iter(answer(line(request), "casual"))))
    assert kinds == {"card", "error"}


def test_byte_order_marks_line_endings_blank_lines_and_extra_fields_are_tolerated(serve):
    extra = json.dumps(GOOD | {"note": "perché"}, ensure_ascii=False).encode()
    first, second = serve(b"\xef\xbb\xbf" + line(GOOD) + b"\r\n\r\n \n" + extra)
    assert first == second
    assert first["reason"] == "throw-blank"


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_another_process_replies_at_once_and_alike(level):
    requests = [line(request_to_json(turn.view, 9)) for turn in turns_of("classic")[-40:]]
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    with subprocess.Popen([*ENGINE, level], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as engine:
        for request in requests:
            engine.stdin.write(request + b"\n")
            engine.stdin.flush()
            assert json.loads(engine.stdout.readline()) == answer(request, level)
    assert engine.returncode == 0


def test_only_real_levels_are_offered(capsys):
    assert main(["engine", "--level", "wizard"]) == 2
    assert "casual" in capsys.readouterr().err
