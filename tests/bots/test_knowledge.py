import pytest

from tests.bots.bot_tables import RULE_SETS, accuso, turns_of, view_of
from tressette_desktop.bots.games.traversone.clues import avoidance_clues
from tressette_desktop.bots.heuristics.clues import capture_clues
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.bots.knowledge.facts import SUIT_CARDS, deduce
from tressette_desktop.rules.cards import Card, Suit, parse_cards
from tressette_desktop.rules.catalogue import rules_of

CLASSIC, TWO_PLAYER = rules_of("classic"), rules_of("two-player")
HAND = "4c 5c 6c 4s 5s 6s 4b 5b 6b"


def cards(codes):
    return frozenset(parse_cards(codes))


@pytest.mark.parametrize("name", RULE_SETS)
def test_knowledge_never_contradicts_the_true_hands(name):
    for turn in turns_of(name):
        knowledge = deduce(turn.view)
        for seat, hand in enumerate(turn.hands):
            assert knowledge.held[seat] <= hand
            assert not knowledge.not_held[seat] & hand
            assert knowledge.hand_sizes[seat] == len(hand)
            assert knowledge.suits_promised[seat] <= {card.suit for card in hand}
        assert len(knowledge.hidden) == sum(map(len, turn.hands)) - len(turn.view.hand) + knowledge.stock_size


@pytest.mark.parametrize("name", ["classic", "two-player", "traversone-7"])
def test_the_odds_never_rule_out_the_truth(name):
    for turn in turns_of(name):
        position = Outlook(turn.view, avoidance_clues if turn.view.rules.is_avoidance else capture_clues)
        for seat in position.others:
            assert all(0 < position.odds.holds(seat, card) <= 1 for card in turn.hands[seat])


def test_failing_to_follow_shows_a_void():
    knowledge = deduce(view_of(CLASSIC, HAND, "3d 7c 5d 6d"))
    assert knowledge.not_held[1] == knowledge.hidden & SUIT_CARDS[Suit.COINS]
    assert not knowledge.not_held[2]


def test_two_voids_place_the_rest_of_the_suit():
    knowledge = deduce(view_of(CLASSIC, HAND, "3d 7c 5d 7s"))
    assert knowledge.held[2] == cards("4d 6d 7d Fd Cd Rd Ad 2d")


def test_volo_shows_a_void():
    assert not deduce(view_of(CLASSIC, HAND, "4d:volo 3d 5d 6d")).may_hold(0) & SUIT_CARDS[Suit.COINS]


def test_striscio_promises_one_more_card():
    hand = "7d Fd Cd Rd Ad 4c 5c 6c 4s"
    knowledge = deduce(view_of(CLASSIC, hand, "4d:striscio 3d 5d 6d"))
    assert knowledge.suits_promised[0] == {Suit.COINS}
    assert knowledge.held[0] == cards("2d")


def test_three_of_a_kind_shows_three_cards_and_the_lack_of_the_fourth():
    knowledge = deduce(view_of(CLASSIC, HAND, "3d 4d 5d 6d", accusi=[accuso(1, "Ad Ac As")]))
    assert knowledge.held[1] == cards("Ad Ac As")
    assert knowledge.not_held[1] == cards("Ab")
    assert cards("Ad Ac As") <= knowledge.not_held[2]


def test_the_lack_of_an_accuso_tells_but_not_being_told_does_not():
    hand, plays = "4c 5c 6c 4s 5s 6s 4b 5b", "3d 4d 5d 6d / 2d 7d Fd Cd / 7c"
    assert Card.parse("Ad") in deduce(view_of(CLASSIC, hand, plays, accusi=[])).not_held[0]
    assert Card.parse("Ad") not in deduce(view_of(CLASSIC, hand, plays)).not_held[0]


def test_the_opener_holds_the_four_of_coins():
    rules = rules_of("classic", opening="four-of-coins")
    assert deduce(view_of(rules, HAND + " 7b", "7c", four_of_coins_holder=0)).held[0] == cards("4d")


def test_a_void_outlasts_a_shown_draw_for_every_other_card_of_the_suit():
    knowledge = deduce(view_of(TWO_PLAYER, HAND + " 7b", "3d 7c", draws=["7b", "Ad"], accusi=[]))
    assert knowledge.may_hold(1) & SUIT_CARDS[Suit.COINS] == knowledge.held[1] == cards("Ad")
    assert knowledge.stock_size == 18


def test_a_void_is_forgotten_after_an_unseen_draw():
    assert not deduce(view_of(TWO_PLAYER, HAND + " 7b", "3d 7c")).not_held[1]


def test_once_the_stock_is_gone_the_other_hand_is_known():
    late = [turn for turn in turns_of("two-player") if len(turn.view.tricks) >= 10]
    assert late
    assert all(deduce(turn.view).held == turn.hands for turn in late)
