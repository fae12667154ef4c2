import json
import re

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match

from tests.cli.programs import run
from tests.long_cases import long_except
from tressette_desktop.cli.main import SUBCOMMANDS, main
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.record import MatchNotes, MatchRecord
from tressette_desktop.rules.record_format import record_text


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "più bella.tressette"
    match = play_first_legal(prepared_match(rules_of("traversone"), TOP_CARDS))
    path.write_text(record_text(match.record), encoding="utf-8")
    return str(path)


def test_score_prints_a_json_line_a_file(record, capsys):
    assert main(["score", record, record, "--json"]) == 0
    line = {"deals": [{"points": [0, 21, 21, 21], "totals": [0, 21, 21, 21]}], "winners": []}
    assert [json.loads(each) for each in capsys.readouterr().out.splitlines()] == [line, line]


def test_score_prints_a_sheet(record, capsys):
    assert main(["score", record]) == 0
    assert (
        capsys.readouterr().out.splitlines()[2]
        == "1         +0    0    +21   21    +21   21    +21   21  sola (add) by Seat 0"
    )


def test_a_bad_file_is_one_line_and_the_good_ones_are_still_scored(record, tmp_path, capsys):
    (tmp_path / "bad").write_text("{")
    assert main(["score", "--json", str(tmp_path / "bad"), record]) == 2
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == len(err.splitlines()) == 1
    assert "bad: line 1, column 2" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score"], "required: FILE"),
        (["score", "no-such-file"], "no-such-file: cannot be read"),
        (["score", "."], ".: cannot be read"),
        (["--variant", "scopa"], "invalid choice"),
        (["--size", "big"], "not a size"),
        (["--screenshots", "here"], "needs --autoplay"),
        (["--autoplay", "no-such-file"], "no-such-file: cannot be read"),
        (["--check-deck", "deck", "--autoplay"], "no option but --screenshots"),
        (["--check-deck", "deck", "--seed", "0"], "no option but --screenshots"),
        (["--check-deck", "deck", "another"], "one SOURCE"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, cause, capsys):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize("subcommand", SUBCOMMANDS)
def test_subcommands_never_import_qt(subcommand, tmp_path):
    result = run(subcommand, "--help", cwd=tmp_path, program=["-X", "importtime", "-m", "tressette_desktop"])
    assert result.returncode == 0
    assert "tressette_desktop.rules" in result.stderr
    assert "PySide6" not in result.stderr


BEFORE_THE_WINDOW = """
import sys, types
window = types.SimpleNamespace(run=lambda launch: print(*sys.modules))
sys.modules["tressette_desktop.app.application"] = window
from tressette_desktop.cli.main import main
main([])
"""


def test_the_way_to_the_window_imports_neither_the_parser_nor_the_rules(tmp_path):
    modules = run(cwd=tmp_path, program=["-c", BEFORE_THE_WINDOW]).stdout
    assert "tressette_desktop.cli.main" in modules
    assert not re.findall(r"\bargparse|tressette_desktop\.(?:rules|bots|storage)", modules)


@pytest.mark.parametrize("variant", long_except(GAMES, "classic", "traversone"))
def test_autoplay_plays_a_whole_match_and_leaves_the_profile_alone(variant, tmp_path, profile_folder):
    game = ["--variant", variant, "--seed", "2"]
    if variant not in ("classic", "col-morto"):  # The others take long with their usual rules.
        record = MatchRecord(rules_of(variant, deals=1), notes=MatchNotes(seed=2))
        (tmp_path / "short.tressette").write_text(record_text(record))
        game = ["short.tressette"]
    result = run("--autoplay", *game, "--screenshots", "shots", "--size", "900x600", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["winners"]
    shots = sorted((tmp_path / "shots").iterdir())
    assert [path.stem for path in shots] == ["1-fresh-deal", "2-mid-trick", "3-deal-score", "4-match-end"]
    assert len({path.read_bytes() for path in shots}) == 4
    assert not profile_folder.exists()
