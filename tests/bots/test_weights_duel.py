"""The duel of two files of weights is fair, is on the arena's scale, and reaches the error asked for."""

import math
import random
import re
from itertools import count, islice, repeat
from pathlib import Path
from statistics import fmean, stdev

import pytest

from resources.weights.make_weights.duel import FEWEST_DEALS, main, margins, sample_to
from resources.weights.make_weights.self_play import TRAININGS, random_weights
from tressette_desktop.bots.search.networks import HEADER, unpack_weights

FOLDER = Path(__file__).parents[2] / "resources/weights"
CLASSIC, OTHER = (str(FOLDER / f"{name}.weights") for name in ("classic", "two-player"))


def first_margins(name, rival=None):
    shipped = unpack_weights((FOLDER / f"{name}.weights").read_bytes())
    return list(islice(margins(*TRAININGS[name], shipped, rival or shipped, 1), 300))


@pytest.mark.parametrize("name", TRAININGS)
def test_the_shipped_weights_tie_with_themselves_and_beat_noise(name):
    assert first_margins(name) == pytest.approx([0] * 300)
    assert fmean(first_margins(name, random_weights(1))) > 0.5


def test_the_margin_is_the_lead_in_points_as_in_the_arena():
    """Eleven points are shared, so each lead is odd, and the mean of two is whole and as often odd as even."""
    assert {margin % 2 for margin in first_margins("classic", random_weights(1))} == {0, 1}


def test_it_plays_until_the_error_is_reached_and_little_longer():
    chance = random.Random(1)
    sample = sample_to(0.02, (chance.gauss(1, 3) for _ in count()))
    assert 0.018 < stdev(sample) / math.sqrt(len(sample)) <= 0.02
    assert len(sample_to(0.02, repeat(0.0))) == FEWEST_DEALS


def test_swapping_the_files_negates_the_margin_and_the_seed_changes_it(capsys):
    def printed(*words):
        main(["classic", *words, "--error", "0.1"])
        found = re.search(r"A's margin: (\S+) points a deal, standard error (\S+)", capsys.readouterr().out)
        return float(found[1]), float(found[2])

    margin, error = printed(CLASSIC, OTHER)
    assert margin > 3 * error > 0
    assert printed(OTHER, CLASSIC) == (-margin, error)
    assert printed(CLASSIC, OTHER, "--seed", "2")[0] != margin


@pytest.mark.parametrize("content", [None, b"hello", HEADER + b"cut short"])
def test_a_file_that_holds_no_weights_is_refused(tmp_path, capsys, content):
    path = tmp_path / "new.weights"
    if content:
        path.write_bytes(content)
    with pytest.raises(SystemExit, match="2"):
        main(["classic", CLASSIC, str(path)])
    assert "new.weights cannot be read as weights" in capsys.readouterr().err


@pytest.mark.parametrize("error", ["0", "-1", "nan"])
def test_an_error_out_of_reach_is_refused(capsys, error):
    with pytest.raises(SystemExit, match="2"):
        main(["classic", CLASSIC, OTHER, "--error", error])
    assert "--error must be at least" in capsys.readouterr().err
