"""The coach's verdicts: built positions whose lesson is known, and what holds of every verdict."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from tests.bots.bot_tables import accuso, turns_of, view_of
from tests.bots.search_tables import cards_of
from tests.bots.test_search_beliefs import guesses, replayed
from tests.long_cases import long_except
from tressette_desktop.base.wording import phrase
from tressette_desktop.bots.api import Tell
from tressette_desktop.coach.grading import Grade, grade_of
from tressette_desktop.coach.measuring import locate
from tressette_desktop.coach.techniques.teaching import Argument
from tressette_desktop.coach.verdict import judge, verdict_on
from tressette_desktop.coach.whereabouts import Evidence, Whereabouts
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.ui.stage.coach.clue_texts import clue_sentences, holder_text
from tressette_desktop.ui.stage.coach.explanation import figures, hint_text, verdict_text
from tressette_desktop.ui.stage.coach.play_texts import meanings, messages
from tressette_desktop.ui.stage.coach.voice import Voice, odds, two_odds

CLASSIC, TRAVERSONE = rules_of("classic", accusi=False), rules_of("traversone")
NAMES = ("Anna", "Bruno", "Carla", "Dino", "Elsa", "Fabio", "Gina", "Ivo")
RUN = "3d 4d 5d 6d / 2d 7d Fd Cd / Ad Rd 4s 5s / 3c 4c 5c 6c / 2c 7c Fc Cc / Ac Rc 6s 7s / 3s Fs Cs Rs / 2s As 5b 6b"
SWEEP = "3d Ad 4d 5d / 2d Rd 6d 7d / 3b Ab 4b 5b / 2b Rb 6b 7b / 3s As 4s 5s / 2s Rs 6s 7s / "


def voice_of(view):
    return Voice(view, NAMES.__getitem__, view.seat)


def lesson(rules, hand, plays, card, **fields):
    view = view_of(rules, hand, plays, **fields)
    verdict = verdict_on(view, Card.parse(card))
    return verdict, verdict_text(verdict, voice_of(view))


@pytest.mark.parametrize(
    ("rules", "hand", "plays", "card", "cause"),
    [
        (CLASSIC, "6b Fb Ab 4c 7c 5s Fs 4d 6d Cd", "4b 5b 3b", "Ab", "ace:b"),
        (CLASSIC, "6d 2d 4c 7c 5s Fs 6b Cb Rb 4b", "4d 5d Ad", "6d", "ace:d"),
        (TRAVERSONE, "Ab 4b Ac 3c 4c 5c 5s 6s 2s 7s", "Rd", "4c", "ace-of-batons"),
        (TRAVERSONE, "4c Rc Fb Fd", SWEEP + "Cc 5c 6c", "4c", "sola"),
        (CLASSIC, "4b 3b", RUN, "3b", "last-trick"),
    ],
)
def test_the_main_cause_says_where_the_points_went(rules, hand, plays, card, cause):
    verdict, _ = lesson(rules, hand, plays, card)
    assert verdict.is_fault
    assert verdict.causes[0].code == cause


def test_the_whole_explanation_is_the_headline_then_the_figures():
    verdict, text = lesson(CLASSIC, "6d 2d 4c 7c 5s Fs 6b Cb Rb 4b", "4d 5d Ad", "6d")
    assert text.startswith(
        "The ace is on the table, a whole point. Go up with the 2 to win it. "
        f"On average the 2 of coins is better than the 6 of coins by {verdict.cost:.1f} points. "
        "With the 2 of coins your side takes the ace of coins every time; with the 6 of coins, never."
    )


def test_the_clue_that_was_there_to_see_is_named():
    hand, plays = "7b Cb Ab 4c 7c 5s Fs 4d 6d", "4b:busso 5b Rb Fb / 6b"
    verdict, text = lesson(CLASSIC, hand, plays, "Ab")
    assert verdict.comparison.causes[0].code == "ace:b"
    assert re.search(r"Anna knocked in batons, and so probably has the [23] of batons\.", text)


def test_the_match_score_is_named_when_it_decides():
    hand, plays = "Ab 4b 5b 6b 7b Fc 4c 5c 5s 6s", "3b Fb Cb"
    verdict, text = lesson(TRAVERSONE, hand, plays, "Ab", totals=[40, 10, 12, 20])
    assert verdict.is_fault
    assert verdict.causes[0].code == "match-score"
    assert re.search(r"^Mind the score: the ace would put a player out .* you win the match .*, hardly ever\.", text)


def test_a_card_that_is_no_worse_for_the_match_is_no_fault_whatever_it_costs_in_points():
    """Shedding the ace is best by points, but at these totals it ends the match, which the seat then loses."""
    hand, plays, low = "Ab 4b 5b Fc 4c 5c 5s 6s 4d 6d", "3b 2b Rb", Card.parse("4b")
    by_points = verdict_on(view_of(TRAVERSONE, hand, plays), low)
    assert by_points.best == Card.parse("Ab") and by_points.is_fault
    verdict = judge(view_of(TRAVERSONE, hand, plays, totals=[40, 10, 12, 20]), low, by_points.analysis)
    assert grade_of(verdict.comparison.gap.in_points, verdict.comparison.gap.error, TRAVERSONE) >= Grade.MISTAKE
    assert (verdict.grade, verdict.cost, verdict.causes) == (Grade.FINE, 0, ())


def test_a_card_that_lacks_the_top_figure_is_best_only_with_the_reason_given():
    view = view_of(TRAVERSONE, "Ab 4b 5b Fc 4c 5c 5s 6s 4d 6d", "3b 2b Rb", totals=[40, 10, 12, 20])
    hint = verdict_on(view, None)
    assert (hint.top.code, hint.convention) == ("Ab", "match-score")
    assert "The ace of batons has a better figure for this deal" in figures(hint, voice_of(view))


def test_the_book_is_named_when_it_decides():
    verdict, text = lesson(CLASSIC, "7d 4c 5c 6c 7c Fs 5s 6s 4b", "4d:busso 5d Rd 6d", "5s")
    assert verdict.best == Card.parse("7d")
    assert text.startswith("Partner asked for coins, and is waiting for the suit to come back. Lead the 7.")


def test_of_equal_cards_either_will_do():
    view = view_of(CLASSIC, "5d 6d 4c 7c 5s Fs 6b Cb Rb 4b", "3d")
    (other,) = set(view.legal_cards()) - {(hint := verdict_on(view, None)).best}
    assert "will do just as well" in hint_text(hint, voice_of(view))
    assert (verdict := verdict_on(view, other)).grade is Grade.FINE
    assert "are equal here: either will do." in verdict_text(verdict, voice_of(view))


@pytest.mark.parametrize(
    "name",
    long_except(
        ["classic", "classic-house", "two-player", "traversone", "traversone-pairs", "traversone-6"],
        "classic",
        "traversone",
    ),
)
def test_what_holds_of_every_verdict(name):
    views = [turn.view for turn in turns_of(name) if len(turn.view.legal_cards()) > 1]
    faults = 0
    for view in views[3 :: len(views) // 5]:
        hint = verdict_on(view, None)
        verdict = judge(view, max(view.legal_cards(), key=hint.loss_of), hint.analysis)
        faults += verdict.is_fault
        assert sum(cause.points for cause in verdict.causes) == pytest.approx(verdict.cost)
        assert bool(verdict.cost) == verdict.is_fault
        if verdict.is_fault and not verdict.comparison.gap.is_for_the_match:
            assert verdict.cost == pytest.approx(hint.loss_of(verdict.played))
        for each, text in ((hint, hint_text(hint, voice_of(view))), (verdict, verdict_text(verdict, voice_of(view)))):
            assert (min(map(each.loss_of, each.analysis.values)) < 0) == bool(each.convention)
            assert re.fullmatch(r"[A-Z].*[.]", text) and not re.search("search|playout|guess|[{}]", text, re.I), text
        for found in verdict.whereabouts.values():
            assert found.chances[view.seat] == 0
            assert sum(found.chances) == pytest.approx(1) or len(view.seats) == 2
        if shown := verdict.illustration:
            for card, tricks in ((verdict.comparison.other, shown.worse), (verdict.best, shown.better)):
                assert tricks[0][: len(view.trick) + 1][-1].card == card
                assert all(winning_play(a).seat == b[0].seat for a, b in pairwise(tricks))
    assert faults


@pytest.mark.parametrize("name", ["classic", "two-player", "traversone"])
def test_reshuffling_the_hidden_cards_changes_no_word(name):
    view = next(turn.view for turn in turns_of(name)[9:] if len(turn.view.legal_cards()) > 2)
    positions = list(guesses(view, 12))[::11]
    assert len({tuple(map(tuple, map(cards_of, position.hands))) for position in positions}) == 2
    verdicts = [verdict_on(replayed(view, position), view.legal_cards()[-1]) for position in positions]
    assert verdicts[0] == verdicts[1]
    assert len({verdict_text(verdict, voice_of(view)) for verdict in verdicts}) == 1


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (-0.5, 0.0, Grade.FINE),
        (0.1, 0.0, Grade.FINE),
        (1.0, 0.4, Grade.FINE),
        (0.4, 0.05, Grade.INACCURACY),
        (1.0, 0.1, Grade.MISTAKE),
        (2.0, 0.1, Grade.BLUNDER),
    ],
)
def test_a_loss_is_graded_by_its_size_unless_it_is_within_the_noise(loss, error, grade):
    assert grade_of(loss, error, CLASSIC) is grade


@pytest.mark.parametrize(
    ("plays", "card", "trace", "seat", "least", "most"),
    [
        ("4d:busso 6d Rd", "2d", Tell.KNOCK, 0, 0.55, 0.95),
        ("4d:striscio 6d Rd", "3d", Tell.NO_HONOUR, 0, 0, 0.1),
        ("4d:busso 6d Rd", "2d", Tell.ANSWER, 2, 0, 0.15),
        ("4d 6s 6d", "2d", Tell.VOID, 1, 0, 0),
    ],
)
def test_where_a_card_is_comes_with_its_clue(plays, card, trace, seat, least, most):
    found = locate(view_of(CLASSIC, "5d 7d 4c 7c Cc 5s Fs 6b Cb Rb", plays))[Card.parse(card)]
    assert Evidence(trace, seat) in found.evidence
    assert least <= found.chances[seat] <= most


def test_an_announced_card_is_certain():
    view = view_of(
        rules_of("classic"), "4d Ad 4c 7c 5s Fs 6b Cb Rb", "3s 4s 6s 7s / 5d 6d", accusi=[accuso(0, "3d 3c 3s")]
    )
    found = locate(view)[Card.parse("3c")]
    assert (found.chances, found.evidence, found.is_certain) == ((1, 0, 0, 0), (Evidence(Tell.ANNOUNCED, 0),), True)


def test_partners_cards_are_read_from_public_facts():
    view = view_of(CLASSIC, "7d Fd 3d 4s 5s 6s 7b Fb", "3c 5c 4d 6c / 2c 7c 6d Fc")
    first, second = (text for _, _, text in meanings(view, 2))
    assert first == "This discard asks partner not to lead coins. No cups left. It leaves partner on top."
    assert second.startswith("The order of the two discards asks for coins.")
    assert meanings(replace(view, hand=()), 2) == meanings(view, 2)


def test_only_the_cards_that_tell_something_are_partners_messages():
    view = view_of(CLASSIC, "7d Fd 3d 4s 5s 6s 7b Fb", "3c 5c 4c 6c / 2c 7c 6d Fc")
    assert [(number, play.card.code) for number, play, _ in messages(view, 2)] == [(2, "6d")]


def test_an_accuso_that_was_not_declared_is_a_clue():
    view = view_of(rules_of("classic"), "5d Ad 4c 7c 5s Fs 6b Cb", "3s 4s 6s 7s / 3c 5c 6c Fc / 4d", accusi=[])
    argument = Argument(0, phrase("{card}"), card=Card.parse("3d"))
    assert clue_sentences(argument, locate(view), voice_of(view))[0] == (
        "Anna did not declare three 3s, without batons, and so lacks the 3 of coins."
    )


@pytest.mark.parametrize(
    ("chances", "text"), [((0.7, 0, 0.2, 0.1), "Anna probably has the 2 of coins."), ((0.4, 0, 0.3, 0.3), "")]
)
def test_a_holder_is_named_only_if_more_likely_than_not(chances, text):
    voice = voice_of(view_of(CLASSIC, "5d 6d 4c 7c 5s Fs 6b Cb Rb 4b", "3d"))
    assert holder_text(Card.parse("2d"), Whereabouts(chances, (), is_certain=False), voice) == text


def test_odds_are_plain_and_two_that_differ_read_differently():
    assert [odds(chance) for chance in (0, 0.02, 0.1, 0.7, 0.97, 1)] == [
        "never",
        "hardly ever",
        "once in 10",
        "7 times in 10",
        "almost always",
        "every time",
    ]
    assert two_odds(0.34, 0.26) == ("34 times in 100", "26 times in 100")
    assert two_odds(0.03, 0) == ("3 times in 100", "never")


def test_what_partner_has_announced_is_not_said_to_threaten_partners_card():
    plays = "4d 5d 3d 6d / 3b 4b 5b 6b / Ab 7b"
    view = view_of(rules_of("classic"), "4c 5c 6c 7c 4s 5s 6s 7s", plays, accusi=[accuso(2, "Ab 2b 3b")])
    assert [text for _, _, text in meanings(view, 2)][1:] == [
        "Nothing still out beats it.",
        "No other hand can beat it.",
    ]
