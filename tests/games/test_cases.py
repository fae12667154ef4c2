"""Worked records: of the house rules and the rest of the family, and those that must be refused."""

import json
from pathlib import Path

import pytest

from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import record_from_json, score_to_json

DATA = Path(__file__).parents[1] / "data"
CAUSES = {
    "a redeal without the rule": "deal 1, play 1: seat 3 cannot say redeal: these rules have no redeal",
    "declaring twice": "deal 1, play 4: seat 0 cannot say declare: that seat has already declared",
    "a volo where there is none": "deal 1, play 17: seat 1 cannot play 3s:volo: volo is not allowed in this match",
    "partners at a table of five": "rules: partners needs 4 players, not 5",
    "a bid that does not outbid": "deal 1, play 2: seat 0 cannot say chiamo: a bid must be higher than the last",
    "a pass after solissimo": "deal 1, play 2: seat 2 cannot say pass: the auction is over",
    "calling a card in hand": "deal 1, play 4: seat 2 cannot say call:Ab: the card called must not be in one’s own",
    "a discard before the gift": "deal 1, play 5: seat 1 cannot say discard:5d: a card must first be given",
    "calling a 2 while lacking a 3": "deal 1, play 1: seat 0 cannot say call:2c: a 2 may be called only with all",
    "the dummy's side signals": "deal 1, play 1: seat 0 cannot play 2s:busso: only the defenders may signal",
    "one packet picked twice": "deal 1, play 2: seat 0 cannot say pick:1: that packet has already been picked",
    "a buried card is played": "deal 1, play 5: seat 0 cannot play 3c: the card is neither in that hand nor on top",
}


def cases(name):
    found = [json.loads(line) for line in (DATA / name).read_bytes().splitlines()]
    return pytest.mark.parametrize("case", found, ids=[case["name"] for case in found])


@cases("house-rules.jsonl")
def test_a_house_rule_scores_as_worked(case):
    assert score_to_json(Match(record_from_json(case["record"]))) == case["result"]


@cases("family.jsonl")
def test_the_rest_of_the_family_scores_as_worked(case):
    assert score_to_json(Match(record_from_json(case["record"]))) == case["result"]


@cases("refused.jsonl")
def test_a_forbidden_record_is_refused_with_the_cause(case):
    with pytest.raises(IllegalError, match=f"^{CAUSES[case['name']]}"):
        Match(record_from_json(case["record"]))
