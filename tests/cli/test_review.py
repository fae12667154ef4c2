"""`tressette review`, in a process of its own with no display."""

import json
import os
from dataclasses import replace

import pytest
from random_play import play_first_legal, prepared_match

from tests.cli.programs import run
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_text


def blunder():
    """Seat 0 could shed the ace of batons on the first trick, and does not."""
    match = play_first_legal(prepared_match(rules_of("traversone"), "Ab 2b 3b 4c 5c 6c 4s 5s 6s 7s", dealer=0), 3)
    match.deal.apply(Move.parse("4c"))
    return match


@pytest.fixture
def review(tmp_path):
    def review(match, *options):
        (tmp_path / "match.tressette").write_text(record_text(match.record), encoding="utf-8")
        bare = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "QT_QPA_PLATFORM")}
        return run("review", "match.tressette", *options, cwd=tmp_path, env=bare)

    return review


def test_a_json_line_for_each_choice(review):
    (line,) = map(json.loads, review(blunder(), "--json").stdout.splitlines())
    assert [line[key] for key in ("deal", "play", "played", "best", "grade")] == [1, 4, "4c", "Ab", "blunder"]
    assert min(line["values"], key=line["values"].get) == "Ab" and "convention" not in line
    assert line["cost"] == pytest.approx(line["values"]["4c"] - line["values"]["Ab"], abs=0.011)
    assert sum(cause["points"] for cause in line["causes"]) == pytest.approx(line["cost"])
    assert line["causes"][0]["cause"] == "ace-of-batons"
    assert line["holders"]["3c"][0] == 0 and sum(line["holders"]["3c"]) == pytest.approx(1, abs=0.01)
    assert line["text"].startswith("This is your chance to be rid of the ace of batons")


def test_nothing_depends_on_a_card_that_the_seat_could_not_see(review):
    match = blunder()
    hands, played = [list(hand) for hand in match.deal.dealt.hands], {play.card for play in match.deal.plays}
    one, other = (next(at for at, card in enumerate(hands[seat]) if card not in played) for seat in (1, 2))
    hands[1][one], hands[2][other] = hands[2][other], hands[1][one]
    changed = Match(MatchRecord(match.rules))
    changed.begin_deal(replace(match.deal.dealt, hands=tuple(map(tuple, hands))))
    for play in match.deal.plays:
        changed.deal.apply(play.move)
    assert review(changed, "--json").stdout == review(match, "--json").stdout != ""


def test_as_text_in_another_language(review):
    lines = review(blunder(), "--language", "it").stdout.splitlines()
    assert lines[0].startswith("Smazzata 1, presa 1 · 4 di coppe · ")
    assert lines[1].startswith("  È l’occasione per liberarti dell’asso di bastoni")
    assert lines[2].startswith("Fortuna a parte, 1 errore")


def test_another_seat_and_one_that_is_not_there(review):
    assert json.loads(review(blunder(), "--json", "--seat", 1).stdout)["play"] == 1
    refused = review(blunder(), "--seat", 4)
    assert (refused.returncode, refused.stderr) == (2, "tressette: match.tressette: --seat 4: the seats are 0 to 3\n")
