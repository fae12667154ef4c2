"""Positions in which a bot once played against the book or against common sense."""

import json
from pathlib import Path

import pytest

from tests.bots.bot_tables import view_of
from tressette_desktop.bots.api import choose_action
from tressette_desktop.bots.engine.protocol import request_from_json
from tressette_desktop.bots.knowledge.book import Book
from tressette_desktop.rules.cards import Suit, parse_cards
from tressette_desktop.rules.catalogue import rules_of

FAULTS = Path(__file__).parents[1] / "data/bot_faults"
LEVELS = ["casual", "strong", pytest.param("expert", marks=pytest.mark.long)]


def requests(name):
    return [request_from_json(json.loads(line)) for line in (FAULTS / name).read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "plays"),
    [("Rd 2d 7d 2s 7s Rc 3s Fb 7c 4d", "4c:busso 3c"), ("6s Cb 3c 2s 4d 4b Rc 2c 7s Cd", "6b:busso 2b")],
)
def test_once_an_opponent_has_beaten_the_best_card_a_busso_asks_nothing(hand, plays, level):
    view = view_of(rules_of("classic", accusi=False), hand, plays)
    assert Book(view).cards == view.legal_cards()
    assert choose_action(view, level, 1).action.card.thirds == 0


@pytest.mark.parametrize("level", LEVELS)
def test_the_called_partner_returns_the_suit_or_cashes_a_winner(level):
    for view, seed in requests("called-suit-not-returned.jsonl"):
        book = Book(view)
        assert book.asked_for is view.called.card.suit
        assert set(book.cards) < set(view.legal_cards())
        assert choose_action(view, level, seed).action.card in book.cards


def test_a_called_card_that_falls_to_somebody_elses_lead_asks_for_nothing():
    request = {
        "rules": {"variant": "a-chiamare"},
        "dealer": 3,
        "seat": 2,
        "hand": ["5d", "6d", "Ad", "2d", "5c", "Ac", "4s", "4b"],
        "plays": ["call:3s", "4c", "3c", "6c", "7c", "6s", "3s", "Fs", "5s"],
    }
    view, _ = request_from_json(request)
    assert (view.called.card.suit, Book(view).asked_for) == (Suit.SWORDS, None)


def test_second_hand_plays_the_king_from_ace_and_king_while_the_three_is_out():
    ((view, seed),) = requests("ace-second-hand.jsonl")
    assert (choose_action(view, "casual", seed).action.card,) == tuple(parse_cards("Rb"))
