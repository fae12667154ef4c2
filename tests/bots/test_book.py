"""Bots say what their hands hold, and act on what their partners say."""

import json
from pathlib import Path

import pytest

from tests.bots import book_referee as referee
from tests.bots.bot_tables import RULE_SETS, turns_of, view_of
from tests.bots.search_tables import network_of, played_at_random, situation_of
from tests.long_cases import long_except
from tressette_desktop.bots.api import choose_action
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.engine.protocol import request_from_json
from tressette_desktop.bots.heuristics.breaches import breach_of
from tressette_desktop.bots.heuristics.clues import capture_clues
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.bots.knowledge.book import Book
from tressette_desktop.bots.knowledge.encoding import decode_move
from tressette_desktop.bots.search.penalties import ConventionPenalties
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card, parse_cards
from tressette_desktop.rules.catalogue import rules_of

CLASSIC, SILENT = rules_of("classic", accusi=False), rules_of("classic", accusi=False, signals=False)
PARTNERSHIPS = ["classic", "classic-silent", "classic-house", "treseta"]
LEVELS = ["casual", "strong", "expert"]


def requests(name):
    lines = (Path(__file__).parents[1] / f"data/partnership/{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [request_from_json(json.loads(line)) for line in lines]


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_hand_decides_the_signal_at_the_table_and_in_the_playouts(name):
    for turn in turns_of(name):
        view, situation = turn.view, situation_of(turn.view)
        policy, book = Policy(network_of(situation.view)), Book(view)
        count = policy.score_moves(situation.root)
        imagined = list(map(decode_move, policy.features.moves[:count]))
        assert imagined == [book.move_with(move.card) for move in imagined]
        assert {move.card for move in imagined} <= set(book.cards)
        for card in view.legal_cards():
            assert book.move_with(card).signal in referee.signals_allowed(view, card), (card, view)


@pytest.mark.parametrize(
    ("hand", "plays", "move"),
    [
        ("4d 6d 7d Ad 3d 5c 7c Rs 4b Cb", "", "4d:busso"),
        ("4d 6d 7d 2d 4c 5c 7c Rs 4b Cb", "", "2d:busso"),
        ("4d Ad 3d 4c 5c 7c 5s Rs 4b Cb", "", "4d:busso"),
        ("4d 5d 6d 7d Ad 4c 5c Rs 4b Cb", "", "4d:busso"),
        ("4d 5d 6d Ad 4c 5c 7c Rs 4b Cb", "", "4d"),
        ("4d 5d 3d 4c 5c 7c 5s Rs 4b Cb", "", "4d"),
        ("4d Ad 2d 3d 4c 5c 7c Rs 4b Cb", "", "3d"),  # No honour is out.
        ("6d 7d Fd 2d 4c 5c Rs 4b Cb", "Rd 4d 5d Cd", "6d"),  # Not its first lead.
        ("4d Rd 4c 5c 7c Fc 5s Rs 4b Cb", "", "4d:striscio"),
        ("4d 4c 5c 7c Fc 5s 6s Rs 4b Cb", "", "4d:volo"),
        ("6d 4c 5c 7c Fc 6s Rs 4b Cb", "3d 4d 5s 5d", "6d"),  # Partner has shown out.
        ("4d 4c 5c 7c Fc 6s Rs 4b", "3d 5d 6d 7d / 2d Fd Cd Rd", "4d:volo"),
        ("4d 5d 4c 7c Fc 6s Rs 4b", "3d Ad 6d 7d / 2d Fd Cd Rd", "4d"),  # None is out.
    ],
)
def test_what_is_said_with_a_lead(hand, plays, move):
    assert Book(view_of(CLASSIC, hand, plays)).move_with(Move.parse(move).card).code == move


RUN = "3c 5c {} 6c / 2c 7c {} Fc"
"""Seat 0 wins twice, and its partner discards."""


@pytest.mark.parametrize(
    ("rules", "hand", "plays", "faithful"),
    [
        (CLASSIC, "7d 4c 5c 3c Fs 5s 6s 6b Cb", "4d:busso 5d 2d 6d", "7d 3c"),
        (SILENT, "7d 4c 5c 3c Fs 5s 6s 6b Cb", "4d 5d 2d 6d", "7d 3c"),
        (CLASSIC, "7d 4c 5c 3c Fs 5s 6s 6b Cb", "4d 5d 2d 6d", "7d 4c 5c 3c 5s 6s Fs 6b Cb"),
        (CLASSIC, "7d Fd 3d 4s 5s 6s 7b Fb", RUN.format("4d", "6d"), "7d Fd 3d"),
        (CLASSIC, "7d Fd 3d 4s 5s 6s 7b Fb", RUN.format("6d", "4d"), "3d 4s 5s 6s 7b Fb"),
        (CLASSIC, "7d Fd 3d 4s 5s 6s 7b Fb", RUN.format("4d", "4b"), "3d 4s 5s 6s 7b Fb"),
        (CLASSIC, "7d Fd 3d 4s 5s 6s 7b Fb", RUN.format("4d", "Ad"), "3d 4s 5s 6s 7b Fb"),
        (CLASSIC, "7d Fd 3d 4s 5s 6s 7b", "4c 3c 6d 5c / 2c 4d 6c 7c / 4b 5b 6b 3b", "7d Fd 3d"),
        (CLASSIC, "7d Fd 3d 4s 5s 6s 7b", "4c 3c 4d 5c / 2c 6d 6c 7c / 4b 5b 6b 3b", "3d 4s 5s 6s 7b"),
        (CLASSIC, "5d 6d 7d Fd Cd Rd As Ab", RUN.format("4d", "4b"), "5d 6d 7d Fd Cd Rd As Ab"),
        # The hand's own discards: low first to ask on partner's trick, high first to reject, and the reverse.
        (CLASSIC, "4d 6d 3d 4s 6s 7s Fs 5b Cb Rb", "3c 5c", "4d 3d 6s Fs 5b Cb Rb"),
        (CLASSIC, "4d 6d 3d 4s 6s 7s Fs 5b Cb Rb", "3c", "6d 3d 4s Fs 5b Cb Rb"),
        (CLASSIC, "4d 6d 3d 4s 7s Fs 5b Cb Rb", "3c 5c 6s 6c / 2c 7c", "4d 3d 4s Fs 5b Cb Rb"),
    ],
)
def test_the_cards_that_keep_to_the_book(rules, hand, plays, faithful):
    assert Book(view_of(rules, hand, plays)).cards == sorted(parse_cards(faithful))


@pytest.mark.parametrize("level", ["beginner", *LEVELS[:2]])
@pytest.mark.parametrize("name", PARTNERSHIPS)
def test_every_signal_can_be_acted_on(name, level):
    for turn in turns_of(name):
        if not turn.view.trick:
            move = choose_action(turn.view, level, 1).action
            assert move.signal in referee.signals_allowed(turn.view, move.card), (move, turn.view)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("thrown", "leads"), [(("4d", "6d"), "5d 7d Ad"), (("6d", "4d"), "4s 5s 6s 7b Fb")], ids=str)
def test_partners_discards_are_acted_on(level, thrown, leads):
    view = view_of(CLASSIC, "5d 7d Ad 4s 5s 6s 7b Fb", RUN.format(*thrown))
    assert choose_action(view, level, 0).action.card in parse_cards(leads)


@pytest.mark.parametrize("level", LEVELS)
def test_without_signals_the_opening_lead_is_returned(level):
    for view, seed in requests("does-not-return-the-suit"):
        card = choose_action(view, level, seed).action.card
        assert referee.suit_to_return(view) in (card.suit, None) or referee.is_winner(view, card), view


@pytest.mark.parametrize("level", LEVELS)
def test_no_loser_is_led_in_the_suit_that_partner_threw(level):
    for view, seed in requests("leads-what-partner-threw"):
        card = choose_action(view, level, seed).action.card
        assert card.suit is not referee.first_thrown(view) or referee.is_winner(view, card), view


@pytest.mark.parametrize("level", LEVELS)
def test_a_card_that_wins_the_match_is_played(level):
    decisions = [choose_action(view, level, seed) for view, seed in requests("declines-to-go-out")]
    assert [decision.action.card.code for decision in decisions] == ["Ab", "Ab", "Ad", "Ad"]
    assert {decision.reason for decision in decisions} == {Reason.GO_OUT}


def match_winners_after(deal, card):
    """Who has won when this trick ends, in every way that the real hands can finish it. None stands for nobody."""
    after = deal.after(len(deal.history))
    after.apply(Move(card))
    if after.trick:
        return set().union(*(match_winners_after(after, reply) for reply in after.view(after.turn).legal_cards()))
    return {after.score.winners[0] if after.is_over and after.score.winners else None}


@pytest.mark.parametrize("level", LEVELS[:2])
@pytest.mark.parametrize("variant", long_except(["classic", "two-player"], "classic"))
def test_going_out_is_claimed_only_when_certain_and_never_passed_up_by_the_last_to_play(variant, level):
    rules, chances = rules_of(variant, going_out=True), 0
    for seed in range(240):
        deal = played_at_random(rules, seed, seed % 16, (18 + seed % 3, 18))
        if deal.is_over or len((view := deal.view(deal.turn)).legal_cards()) == 1:
            continue
        decision, ours = choose_action(view, level, seed), {rules.side_of(view.seat)}
        if decision.reason is Reason.GO_OUT:
            assert match_winners_after(deal, decision.action.card) == ours, view
        # In the first trick, and with a stock, accusi that nobody could foresee may also win.
        if variant == "classic" and view.tricks and len(view.trick) == 3:
            could = any(match_winners_after(deal, card) == ours for card in view.legal_cards())
            assert (decision.reason is Reason.GO_OUT) == could, view
        chances += decision.reason is Reason.GO_OUT
    assert chances > 10


@pytest.mark.parametrize(
    ("hand", "plays", "eyesores"),
    [
        ("4d 5c Rc 4s 2s As 3s 5b 6b Ab", "", "4d 5c Rc Ab"),
        ("2d 3d 5c Ac 6b 7b Rb 3b", "5b Cb Ab 2b / 5s As 7s Fs", "Ac 6b 7b"),
        ("4d Ad 2d 4c 5c 6c 4s 5s 4b 5b", "3d", "Ad 2d"),
        ("4d Ad 2d 4c 5c 6c 4s 5s 4b 5b", "3d 5d", ""),
        ("4c 5c 3c 4s 5s Rs 4b 5b 6b Ab", "7d", "4c 3c 5s 5b 6b Ab"),
    ],
)
def test_what_makes_a_partner_groan(hand, plays, eyesores):
    outlook = Outlook(view_of(CLASSIC, hand, plays), capture_clues)
    assert [card for card in outlook.legal if breach_of(outlook, card)] == sorted(parse_cards(eyesores))


def test_the_search_wants_more_for_ignoring_partner_than_for_an_eyesore():
    penalties = ConventionPenalties(
        view_of(CLASSIC, "7d Ad 4c 5c 3c Fs 5s 6s 6b", "4d:busso 5d Rd 6d"), Card.parse("3c")
    )
    returned, exposed, ignored = (penalties.bonus(card) for card in parse_cards("7d Ad 4c"))
    assert (returned, exposed, ignored) == pytest.approx((0, -0.25, -0.6), abs=0.02)
