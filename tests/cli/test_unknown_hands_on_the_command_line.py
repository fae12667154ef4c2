"""What each command makes of a record that leaves hands out."""

import json

import pytest

from tests.cli.programs import run
from tests.long_cases import long_except
from tests.rules.test_unknown_hands import FIRST, GAMES, entered, real_deal, told
from tressette_desktop.rules.record_format import record_to_json


@pytest.fixture
def command(tmp_path):
    def command(name, data, *options):
        (tmp_path / "deal.tressette").write_text(json.dumps(data))
        return run(name, "deal.tressette", *options, cwd=tmp_path)

    return command


@pytest.mark.parametrize("game", long_except(GAMES, "classic"))
def test_a_review_is_word_for_word_that_of_the_whole_deal(command, game):
    _, match = real_deal(game, 3)
    partial, whole = told(match, 9, {1}), record_to_json(match.record)
    whole["deals"][0]["plays"] = partial["deals"][0]["plays"]
    of_partial, of_whole = (command("review", data, "--seat", 1, "--json") for data in (partial, whole))
    assert of_partial.stdout == of_whole.stdout != ""


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_a_deal_whose_accusi_are_forgotten_is_reviewed_too(command, seed):
    _, match = real_deal("classic", seed)
    done = command("review", told(match, min(17, len(match.deal.actions)), {0}, with_accusi=False))
    assert (done.returncode, done.stderr) == (0, "")


def test_a_deal_played_out_scores_as_the_whole_one(command):
    _, match = real_deal("classic", 3)
    done = command("score", told(match, len(match.deal.actions), set(), with_accusi=False), "--json")
    assert json.loads(done.stdout)["deals"] == [{"points": [*match.deal.score.points], "totals": [*match.totals]}]


@pytest.mark.parametrize(
    ("words", "cause"),
    [(("review", "--seat", "2"), "--seat 2: that seat's hand is not given in deal 1"), (("solve",), "deal 1, hands")],
)
def test_what_needs_an_unknown_hand_is_refused(command, words, cause):
    done = command(words[0], entered(FIRST), *words[1:])
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr
