"""Worked records: those of the house rules, and those that only the unregistered games can read."""

import json
from pathlib import Path

import pytest

from tests.games.unregistered import UNREGISTERED
from tressette_desktop.refusals import IllegalError
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import record_from_json, score_to_json

DATA = Path(__file__).parents[1] / "data"
CAUSES = {
    "a redeal without the rule": "deal 1, play 1: seat 3 cannot say redeal: these rules have no redeal",
    "declaring twice": "deal 1, play 4: seat 0 cannot say declare: that seat has already declared",
    "a volo where there is none": "deal 1, play 17: seat 1 cannot play 3s:volo: volo is not allowed in this match",
    "partners at a table of five": "rules: partners needs 4 players, not 5",
}


def cases(name):
    found = [json.loads(line) for line in (DATA / name).read_bytes().splitlines()]
    return pytest.mark.parametrize("case", found, ids=[case["name"] for case in found])


@cases("house-rules.jsonl")
def test_a_house_rule_scores_as_worked(case):
    assert score_to_json(Match(record_from_json(case["record"]))) == case["result"]


@cases("family.jsonl")
def test_the_engine_can_express_the_rest_of_the_family(case, whole_family):
    assert score_to_json(Match(record_from_json(case["record"]))) == case["result"]


@cases("refused.jsonl")
def test_a_forbidden_record_is_refused_with_the_cause(case, whole_family):
    plays = sum(len(deal["plays"]) for deal in case["record"]["deals"])
    is_unregistered = case["record"]["rules"]["variant"] in UNREGISTERED
    cause = f"deal 1, play {plays}: seat" if is_unregistered else CAUSES[case["name"]]
    with pytest.raises(IllegalError, match=f"^{cause}"):
        Match(record_from_json(case["record"]))
