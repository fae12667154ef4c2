"""The engine protocol in the games with an auction, a secret partner, a dummy or packets."""

import copy
import json
import random

import pytest

from tests.bots.family_tables import FAMILY, moments
from tressette_desktop.bots.engine.protocol import request_from_json, request_to_json
from tressette_desktop.cli.engine import answer
from tressette_desktop.rules.cards import PACK

every_table = pytest.mark.parametrize("rules", FAMILY.values(), ids=FAMILY)
TWELVE = ["3d", "2d", "Ad", "4d", "3c", "2c", "5c", "6c", "Rs", "7s", "4b", "5b"]
MONTE = ["Ab", "Fb", "6s", "7d"]


def views(rules, seeds):
    return (deal.view(deal.decider) for seed in seeds for deal in moments(rules, seed) if not deal.is_over)


def ask(variant, seat, dealer, hand, plays, level="casual", **more):
    request = {"rules": {"variant": variant}, "seat": seat, "dealer": dealer, "hand": hand, "plays": plays, **more}
    return answer(json.dumps(request).encode(), level)


@every_table
def test_a_request_gives_back_the_very_view(rules):
    for view in views(rules, range(8)):
        assert request_from_json(json.loads(json.dumps(request_to_json(view, 5)))) == (view, 5)


@every_table
def test_a_request_with_a_card_changed_or_left_out_is_answered_or_refused(rules):
    chance, refused = random.Random(3), 0

    def lists_in(value):
        inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        return [value] * (isinstance(value, list) and bool(value)) + [each for item in inner for each in lists_in(item)]

    for view in views(rules, range(6)):
        request = copy.deepcopy(request_to_json(view, 0))
        cards = chance.choice(lists_in([request["hand"], request["plays"], request.get("seen")])[1:] or [[None]])
        place, card = chance.randrange(len(cards)), chance.choice(PACK).code
        cards[place : place + 1] = chance.choice([[], [card], [card], [cards[place], card]])
        reply = answer(json.dumps(request).encode(), chance.choice(["casual", "casual", "strong"]))
        assert {"error", "card", "action"} & reply.keys()
        refused += "error" in reply
    assert refused > 20


def test_a_bid_a_call_and_a_secret_partners_card_need_no_more_than_hand_and_plays():
    assert ask("terziglio", 0, 2, TWELVE, [])["action"] in ("chiamo", "solo", "solissimo")
    assert ask("terziglio", 0, 2, TWELVE, ["chiamo", "pass", "pass"])["action"].startswith("call:")
    assert ask("terziglio", 0, 2, TWELVE, ["solissimo"])["card"] in TWELVE
    assert ask("a-chiamare", 0, 3, TWELVE[:10], [])["action"] in ("call:3s", "call:3b")
    assert ask("a-chiamare", 1, 3, TWELVE[:10], ["call:3d", "5d"])["card"].endswith("d")


@pytest.mark.parametrize(
    ("plays", "seen", "cause"),
    [
        (["solo", "pass", "pass"], None, "seen: monte lacks a card that the seat has seen"),
        (["solo", "pass", "pass"], {"monte": MONTE[:3]}, "seen: monte lacks a card"),
        (["solo", "pass", "pass"], {"monte": [*MONTE, "4s"]}, "seen: monte was not dealt so many cards as 5"),
        (["solo", "pass", "pass"], {"monte": MONTE, "packets": []}, 'seen: this game has no "packets"'),
        (["solo", "pass", "pass"], {"monte": MONTE, "hands": [[], ["4s"]]}, "seen: hands[1] has a card that these"),
        (["chiamo", "pass", "pass", "call:3s"], {"monte": MONTE}, "seen: it does not say where 3s was"),
        (["solo", "chiamo"], None, "plays: seat 1 cannot have said chiamo: a bid must be higher than the last"),
        (["solo", "pass", "pass", "3d"], {"monte": MONTE}, "plays: seat 0 cannot have played 3d: there is a decision"),
    ],
)
def test_an_exchange_that_cannot_be_is_refused_with_the_cause(plays, seen, cause):
    assert ask("terziglio", 0, 2, TWELVE + MONTE, plays, seen=seen)["error"].startswith(cause)


def test_the_declarer_is_asked_for_the_dummys_card():
    dummy = ["3s", "2s", "As", "4s", "3b", "2b", "Ab", "6b", "7b", "7c"]
    reply = ask("col-morto", 0, 1, TWELVE[:10], [], seen={"hands": [[], [], dummy, []]})
    assert reply["card"] in dummy and "signal" not in reply
    assert ask("col-morto", 0, 1, TWELVE[:10], [])["error"].startswith("seen: hands[2] lacks a card")
