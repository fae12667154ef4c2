import pytest

from tressette_desktop.bots.levels import LEVELS, choose_sola
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.sola import Sola

CASES = {
    "adding wins at once": ({}, (25, 35, 10, 12), "add"),
    "adding would end the match in defeat": ({}, (45, 35, 10, 12), "subtract"),
    "adding takes the lead nearer the end": ({}, (22, 20, 10, 12), "add"),
    "still behind, so the match should last": ({}, (45, 20, 10, 12), "subtract"),
    "a shared win is taken": ({}, (31, 35, 10, 12), "add"),
    "adding eliminates everybody else": ({"ending": "elimination"}, (50, 30, 31, 32), "add"),
    "too low a total to subtract": ({}, (20, 0, 0, 0), "add"),
    "the rules impose subtracting": ({"sola": "subtract"}, (25, 35, 10, 12), "subtract"),
    "the rules impose adding": ({"sola": "add"}, (45, 35, 10, 12), "add"),
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", CASES)
def test_the_sola_option_follows_the_match_score(name, level):
    house_rules, totals, expected = CASES[name]
    assert choose_sola(Sola(Rules.of("traversone", **house_rules), 0, (0, 1, 2, 3), totals), level) == expected
