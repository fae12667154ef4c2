"""Pins one deal of every game at every level, with each decision's reason, and the coach's review of one deal.

After a deliberate change to a bot or the coach, `python -m tests.bots.test_pinned_play` rewrites the data.
"""

import contextlib
import io
import json
import tempfile
from pathlib import Path

import pytest

from tressette_desktop.bots.api import LEVELS, thinking_seed
from tressette_desktop.cli.main import main
from tressette_desktop.club.bots import ask_bot
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_text

FOLDER = Path(__file__).parents[1] / "data/pinned"
SEATINGS = (*LEVELS, "club:3", "club:8")


def played(game, level):
    """The match after its first deal, and a line for each decision. A deal that is thrown in is followed by another."""
    match, lines = Match(MatchRecord(rules_of(game))), []
    while not match.deals_played:
        match.deal_next(23)
        while (seat := match.deal.decider) is not None:
            view = match.deal.view(seat)
            decision = ask_bot(view, level, thinking_seed(view))
            match.deal.apply(decision.action)
            lines.append(f"{decision.action.code} {decision.reason}")
    return match, lines


def reviewed(game):
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()) as output:
        (path := Path(folder, "deal.tressette")).write_text(record_text(played(game, "beginner")[0].record))
        assert main(["review", str(path), "--json"]) == 0
    return [json.loads(line) for line in output.getvalue().splitlines()]


def pinned(game):
    return json.loads((FOLDER / f"{game}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "level", [pytest.param(each, marks=[pytest.mark.long] * (each == "expert")) for each in SEATINGS]
)
@pytest.mark.parametrize("game", game_modes())
def test_a_level_plays_a_deal_as_it_did(game, level):
    assert played(game, level)[1] == pinned(game)[level]


@pytest.mark.parametrize(
    "game", [pytest.param(each, marks=[pytest.mark.long] * (each != "traversone")) for each in game_modes()]
)
@pytest.mark.usefixtures("qapp")
def test_the_coach_reviews_a_deal_as_it_did(game):
    assert reviewed(game) == pinned(game)["review"]


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in game_modes():
        found = {level: played(name, level)[1] for level in SEATINGS} | {"review": reviewed(name)}
        text = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in found.items())
        (FOLDER / f"{name}.json").write_text(f"{{{text}}}\n", encoding="utf-8")
