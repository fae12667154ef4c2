"""`review --json` on records in which a grade or its reason is easy to get wrong."""

import json
from pathlib import Path

import pytest

from tressette_desktop.cli.main import main
from tressette_desktop.cli.records import open_match
from tressette_desktop.coach.choices import choices_of
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.verdict import judge, verdict_on
from tressette_desktop.rules.actions import Move, Say
from tressette_desktop.rules.claim import claimed_order
from tressette_desktop.ui.stage.coach.explanation import headline
from tressette_desktop.ui.stage.coach.voice import Voice

RECORDS = Path(__file__).parents[1] / "data/coach"
pytestmark = pytest.mark.usefixtures("qapp")


def reviewed(capsys, path, seat=0):
    assert main(["review", str(path), "--json", "--seat", str(seat)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def last_verdict(name, seat):
    deal = open_match(RECORDS / f"{name}.tressette").deal
    count, actions = list(choices_of(deal, seat).items())[-1]
    verdict = verdict_on(view := deal.after(count).view(seat), actions)
    return verdict, headline(verdict, Voice(view, str, seat))


@pytest.mark.parametrize(
    ("cards", "is_fault"), [pytest.param("As Rs Fb Fd", False, marks=pytest.mark.long), ("3d 3b 2c 4b", True)]
)
def test_four_discards_are_one_choice_whatever_their_order(capsys, tmp_path, cards, is_fault):
    record, lines = json.loads((RECORDS / "discards.tressette").read_text()), []
    for order in (cards.split(), cards.split()[::-1]):
        plays = record["deals"][0]["plays"]
        plays[3:] = [f"discard:{card}" for card in order]
        (path := tmp_path / "deal.tressette").write_text(json.dumps(record))
        _bid, line = reviewed(capsys, path, seat=1)
        assert plays[line.pop("play") - 1] == line["played"]
        lines.append(line)
    assert lines[0] == lines[1]
    assert sorted(lines[0]["played_together"]) == sorted(plays[3:])
    assert (lines[0]["grade"] not in ("best", "fine")) == (lines[0]["cost"] > 0) == is_fault


@pytest.mark.parametrize(("name", "technique"), [("signal-withheld", "knock"), ("signal-false", "false-signal")])
def test_a_signal_is_graded_and_never_charged_in_points(capsys, name, technique):
    first, line = reviewed(capsys, RECORDS / f"{name}.tressette")
    assert "signal_due" not in first
    assert (line["signal_due"], line["grade"], line["cost"], line["causes"]) == ("busso", "inaccuracy", 0, [])
    assert line["technique"] == technique and line["text"].startswith(line["headline"])


@pytest.mark.parametrize("seat", [1, 3])
def test_a_blank_under_an_opponents_card_on_partners_busso_is_no_fault(seat):
    verdict, _ = last_verdict(f"busso-beaten-seat{seat}", seat)
    assert (verdict.is_fault, verdict.cost) == (False, 0)


@pytest.mark.parametrize(
    ("name", "seat", "words"),
    [
        ("last-deal-bid", 0, "“Pass”"),
        ("last-deal-card", 0, "win the match for your partner, not for you"),
        ("last-deal-card-seat2", 2, "win the match for your partner, not for you"),
    ],
)
def test_the_match_is_named_when_it_decides(name, seat, words):
    verdict, text = last_verdict(name, seat)
    assert (verdict.is_fault, verdict.technique, verdict.convention) == (True, "match-score", "match-score")
    assert text.startswith("Mind the score: ") and words in text


def test_a_claim_is_no_choice_and_passing_up_the_match_is_a_fault():
    deal = open_match(RECORDS / "sola.tressette").deal
    grades = []
    while not (view := deal.view(deal.decider)).says:
        order = claimed_order(view) if view.seat == 0 else []
        card = order[0] if order else max(view.legal_cards(), key=lambda each: (each.rank, -each.suit))
        if order and len(view.hand) in (8, 3):
            grades.append(verdict_on(view, card).grade)
        deal.apply(Move(card))
    assert grades == [Grade.FORCED] * 2
    taking, passing = (verdict_on(view, Say("sola", about)) for about in ("add", "subtract"))
    assert taking.grade is Grade.BEST and passing.grade >= Grade.MISTAKE
    assert "wins the match at once" in headline(passing, Voice(view, str, 0))


def test_the_hint_and_the_tutor_give_one_figure():
    view = open_match(RECORDS / "sola.tressette").deal.view(0)
    hint = verdict_on(view, None)
    worst = max(view.legal_cards(), key=hint.loss_of)
    assert judge(view, worst, hint.analysis).cost == pytest.approx(hint.loss_of(worst))
