"""The example game is held to all that the shipped games are, though no file of the package knows it."""

import inspect
import re
from pathlib import Path

import pytest

import tressette_desktop
from tests.games import example, test_invariants
from tressette_desktop.bots.knowledge.facts import deduce
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_to_json

NAME = example.Treasure.name
INVARIANTS = [
    test
    for name, test in vars(test_invariants).items()
    if name.startswith("test_") and list(inspect.signature(test).parameters) == ["table"]
]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    example.register(monkeypatch)


@pytest.mark.parametrize("seed", [None, 0, 1])
@pytest.mark.parametrize("invariant", INVARIANTS)
def test_the_invariants_hold(invariant, seed):
    invariant(test_invariants.short_match(NAME, seed))


def test_no_level_sees_hidden_cards():
    test_invariants.test_reshuffling_what_a_seat_cannot_see_changes_no_bots_choice(NAME, None)


def test_the_record_and_the_bots_know_the_pile():
    match = Match(MatchRecord(rules_of(NAME)))
    match.deal_next(1)
    assert record_to_json(match.record)["deals"][0]["chest"] == [
        card.code for card in match.deal.cards_in(example.CHEST)
    ]
    assert deduce(match.deal.view(0)).face_down == 4


def test_the_package_names_neither_the_game_nor_its_pile():
    sources = Path(tressette_desktop.__file__).parent.rglob("*.py")
    assert [path for path in sources if re.search(rb"(?i)\b(treasure|chest)\b", path.read_bytes())] == []


def test_the_guide_quotes_the_whole_example():
    guide = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    quoted = "".join(re.findall(r"```python\n(.*?)```", guide, re.DOTALL))
    source = inspect.getsource(example)
    assert quoted.split() == source[source.index("CHEST =") :].split()
