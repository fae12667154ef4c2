"""What each cause costs, as it is stored and as it is summed up."""

import json
import shutil
from pathlib import Path

import pytest

from tressette_desktop.storage.history.causes import Change, cause_costs
from tressette_desktop.storage.history.reviews import Tally, reviews_in
from tressette_desktop.storage.session import Session

STORED = Path(__file__).parents[1] / "data/stored"


def opened(profile, version):
    path = shutil.copy(STORED / f"v{version}/history.sqlite3", profile.data_folder / "history.sqlite3")
    return Session(profile).history, path


def causes_in(history):
    return [review.causes for review in history.reviews_of(history.entries()) if review.causes is not None]


@pytest.mark.parametrize(("version", "causes"), [(1, []), (2, []), (3, [{"ace": 0.75, "last-trick": 0.5}])])
def test_older_reviews_keep_their_cost_and_have_no_causes(profile, version, causes):
    history, _ = opened(profile, version)
    assert causes_in(history) == causes
    assert history.reviews_of(history.entries()[1:]) == []


@pytest.mark.parametrize("damage", [[], {"duck": [1, 2]}, {"duck": ["x", 0, 0]}, {"duck": [1, 0, float("nan")]}])
def test_a_review_with_damaged_techniques_is_left_out(damage):
    line = {"match_id": "m", "deal_index": 0, "deal_digest": "a1", "decisions": 3, "cost": 0.5}
    assert len(reviews_in(json.dumps(line | {"techniques": {"duck": [1, 0, 0.5]}}).encode())) == 1
    assert reviews_in(json.dumps(line | {"techniques": damage}).encode()) == []


def test_causes_outlive_a_damaged_index(profile):
    history, path = opened(profile, 3)
    path.write_bytes(b"garbage!" + path.read_bytes()[8:])
    assert causes_in(history) == [{"ace": 0.75, "last-trick": 0.5}]


def test_a_trend_needs_enough_deals_and_a_clear_change():
    earlier, later = [{"ace": 1.0, "sola": 0.2}, {"ace": 1.2}] * 5, [{"ace": 0.1, "sola": 0.3}, {"suit": 0.5}] * 5
    found = {each.cause: each for each in cause_costs(earlier + later)}
    assert list(found) == ["ace", "sola", "suit"]
    assert [each.change for each in found.values()] == [Change.BETTER, Change.STEADY, Change.WORSE]
    assert (found["ace"].overall, found["ace"].earlier, found["ace"].lately) == pytest.approx((0.575, 1.1, 0.05))
    assert {each.change for each in cause_costs(earlier + later[1:])} == {Change.UNKNOWN}


def test_techniques_are_counted_once_a_deal_beside_reviews_that_have_none(profile):
    history, _ = opened(profile, 3)
    record = history.load(history.entries()[0]).record
    assert history.technique_tallies() == {}
    history.set_review_cost(record, 0, 7, 0.9, {"ace": 0.9}, {"unblock": Tally(0, 2, 0.9)})
    history.set_review_cost(record, 0, 7, 0.5, {"ace": 0.5}, {"unblock": Tally(1, 1, 0.5)})
    history.set_review_cost(record, 1, 7, 0.0, {}, {"unblock": Tally(2), "guard-ace": Tally(1)})
    again = Session(profile).history
    assert again.technique_tallies() == {"unblock": (3, 1, 0.5), "guard-ace": (1, 0, 0)}
    assert again.technique_tallies(last_deals=1) == {"unblock": (2, 0, 0), "guard-ace": (1, 0, 0)}
