import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match

from tressette_desktop.bots.api import LEVELS, choose_action
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.loop import play_deal

CASES = {
    "adding wins at once": ({}, (25, 35, 10, 12), "add"),
    "adding would end the match in defeat": ({}, (45, 35, 10, 12), "subtract"),
    "adding takes the lead nearer the end": ({}, (22, 20, 10, 12), "add"),
    "still behind, so the match should last": ({}, (45, 20, 10, 12), "subtract"),
    "a shared win is taken": ({}, (31, 35, 10, 12), "add"),
    "adding eliminates everybody else": ({"ending": "elimination"}, (50, 30, 31, 32), "add"),
    "a pair that would then lead": ({"partners": True}, (25, 10), "add"),
    "a pair that would still be behind": ({"partners": True}, (45, 10), "subtract"),
    "too low a total to subtract": ({}, (20, 0, 0, 0), "add"),
    "the rules impose subtracting": ({"sola": "subtract"}, (25, 35, 10, 12), "subtract"),
    "the rules impose adding": ({"sola": "add"}, (45, 35, 10, 12), "add"),
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", CASES)
def test_the_sola_option_follows_the_match_score(name, level):
    house_rules, totals, expected = CASES[name]
    deal = play_first_legal(prepared_match(rules_of("traversone", **house_rules), TOP_CARDS, start=totals)).deal
    assert play_deal(deal, lambda view: choose_action(view, level, 0).action).say.about == expected
