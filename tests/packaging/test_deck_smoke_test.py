"""The builds' check of picture formats, on the program as it is before freezing."""

import pytest
from installers import smoke_test
from installers.tools import BuildError

from tressette_desktop.cli.main import main


def tressette(*words):
    assert main([str(word) for word in words]) == 0


def test_every_sample_deck_is_read(qapp, tmp_path):
    smoke_test.check_decks(tressette, tmp_path)
    assert len(list(tmp_path.glob("faces of */*.png"))) == 9 * 40


def test_a_wrong_or_missing_face_fails_the_build(qapp, tmp_path):
    def careless(*words):
        tressette(*words)
        (words[-1] / "Ad.png").replace(words[-1] / "2d.png")

    with pytest.raises(BuildError, match="misread Ad, 2d from png"):
        smoke_test.check_decks(careless, tmp_path)
