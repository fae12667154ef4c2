"""Which card each level calls in a chiamare."""

import pytest

from tests.benchmarks.before_play import fit
from tests.bots.bot_tables import view_of
from tressette_desktop.bots.api import choose_action
from tressette_desktop.rules.catalogue import rules_of


def card_called(level, hand):
    return choose_action(view_of(rules_of("a-chiamare"), hand), level, 0).action.about


@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
def test_the_call_protects_a_bare_ace_and_not_a_suit_that_is_strong_already(level):
    assert card_called(level, "2d Ad 7d 5d Ac 3s 6s 4s 3b 5b") == "3c"


def test_a_beginner_calls_in_the_longest_suit():
    assert card_called("beginner", "2d Ad 7d 5d Ac 3s 6s 4s 3b 5b") == "3d"


def test_a_short_ace_gains_more_by_the_call_than_a_strong_suit_when_the_deals_are_played_out():
    _, with_ace, _, with_ace_and_two = fit("calls", 10_000, seed=1)
    assert with_ace[:2].mean() > with_ace_and_two[1:4].mean() + 0.3
