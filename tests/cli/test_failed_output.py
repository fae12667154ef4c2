"""Output that cannot be written ends the command with one line and a status, never a traceback or a success."""

import json
import os
import sys
from pathlib import Path

import pytest
from random_play import POOR_CARDS, TOP_CARDS, play_first_legal, prepared_match

from tests.bots.bot_tables import request_for
from tests.cli.programs import run
from tressette_desktop.cli.main import SUBCOMMANDS, main
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.record_format import record_text

REQUEST = json.dumps(request_for(rules_of("classic"), TOP_CARDS)) + "\n"
COMMANDS = {
    "score": ["score", "late.tressette"],
    "solve": ["solve", "late.tressette", "--json"],
    "review": ["review", "late.tressette", "--json"],
    "profile": ["profile", "--json"],
    "engine": ["engine", "--level", "beginner"],
    "arena": ["arena", "beginner", "beginner", "--deals", "1"],
    "version": ["--version"],
    "help": ["--help"],
    "a subcommand's help": ["arena", "--help"],
}
FULL_DISK = Path("/dev/full")


@pytest.fixture
def folder(tmp_path):
    match = play_first_legal(prepared_match(rules_of("classic"), POOR_CARDS), 32)
    (tmp_path / "late.tressette").write_text(record_text(match.record), encoding="utf-8")
    return tmp_path


@pytest.fixture
def unwritable(folder):
    """A full disk where the system can pretend to be one, and elsewhere a file that is open only for reading."""
    with FULL_DISK.open("wb") if sys.platform == "linux" else (folder / "late.tressette").open("rb") as stream:
        yield stream


def assert_one_line(status, complaint):
    assert status == 1
    (line,) = complaint.splitlines()
    assert line.startswith("tressette: standard output cannot be written: ")


def test_every_subcommand_is_tried():
    assert set(SUBCOMMANDS) <= set(COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_full_disk(name, folder, unwritable):
    result = run(*COMMANDS[name], cwd=folder, input=REQUEST, stdout=unwritable)
    assert_one_line(result.returncode, result.stderr)


def test_autoplay_to_a_full_disk(folder, unwritable):
    match = play_first_legal(prepared_match(rules_of("classic", target=11), TOP_CARDS), 36)
    (folder / "ending.tressette").write_text(record_text(match.record), encoding="utf-8")
    result = run("--autoplay", "ending.tressette", cwd=folder, stdout=unwritable)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    assert "standard output cannot be written" in result.stderr.splitlines()[-1]


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.usefixtures("qapp")  # Or `review` would make a windowless application, which would outlive the test.
def test_a_closed_output(name, folder, capsys, monkeypatch):
    (folder / "request").write_text(REQUEST, encoding="utf-8")
    with (folder / "request").open(encoding="utf-8") as request, monkeypatch.context() as patch:
        patch.chdir(folder)
        patch.setattr(sys, "stdin", request)
        patch.setattr(sys, "stdout", None)  # As Python leaves it after `>&-`.
        status = main(COMMANDS[name])
    assert_one_line(status, capsys.readouterr().err)


def test_a_reader_that_has_left_is_not_complained_of(folder):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        result = run(*COMMANDS["score"], cwd=folder, stdout=pipe)
    assert (result.returncode, result.stderr) == (1, "")


def test_the_status_survives_a_complaint_that_cannot_be_written(folder, unwritable):
    assert run("score", "no-such-file", cwd=folder, stderr=unwritable).returncode == 2


def test_a_complaint_with_nowhere_to_go_stays_out_of_the_output(capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        assert main(["score", "no-such-file", "--json"]) == 2
    assert capsys.readouterr().out == ""
