from collections import Counter

import pytest
from random_play import play_first_legal

from tressette_desktop.controller.seating import new_match
from tressette_desktop.rules.cards import PACK
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.dealing import WITH_A_STOCK, batches, numbered_deal, shuffled
from tressette_desktop.rules.games.classic import Classic
from tressette_desktop.rules.games.traversone import Traversone
from tressette_desktop.rules.zones import STOCK
from tressette_desktop.storage.preferences import Preferences


def codes(cards):
    return " ".join(card.code for card in cards)


def test_a_number_gives_the_same_cards_in_every_release():
    dealt = numbered_deal(Classic().plan(4), 4, range(4), 123_456_789_012)
    assert dealt.dealer == 0
    assert [codes(hand) for hand in dealt.hands] == [
        "6c 2s 7s Ab Cb 5b 2b 3s Fb 2d",
        "2c Cd Ad 7b 3d Cs 5d Ac 5s 4d",
        "6d Rd 5c Rc Cc 3b 6b 4b 4c As",
        "Rb Fd 6s 3c 7c 4s Fs Fc Rs 7d",
    ]
    assert (
        codes(numbered_deal(WITH_A_STOCK, 2, range(2), 1).cards_in(STOCK))
        == "Cs Cc Rb 4b Ab 4s Fd Fb 3c Fc 6c 6b As Fs Rc Cd Ad Cb 2c 7b"
    )


def test_a_match_seed_gives_the_same_deals_in_every_release():
    match = play_first_legal(new_match(rules_of("traversone", target=99), Preferences(), seed=7))
    match.deal_next(7)
    assert [deal.dealt.number for deal in match.deals] == [720959075229, 467674758782]


def test_every_card_is_as_likely_in_every_place():
    shuffles = 2000
    seen = Counter(pair for seed in range(shuffles) for pair in enumerate(shuffled(PACK, seed)))
    expected = shuffles / 40
    chi_square = sum((seen[place, card] - expected) ** 2 / expected for place in range(40) for card in PACK)
    assert 1300 < chi_square < 1820  # The mean is 1560, with a standard deviation of 56.


def test_the_cards_owe_nothing_to_the_level_or_the_score():
    easy = new_match(rules_of("classic"), Preferences(opponent_level="beginner"), seed=5)
    hard = new_match(rules_of("classic", accusi=False, target=51), Preferences(opponent_level="expert"), seed=5)
    for match in (easy, hard):
        play_first_legal(match).deal_next(5)
    assert [deal.dealt for deal in easy.deals] == [deal.dealt for deal in hard.deals]


@pytest.mark.parametrize("players", range(2, 9))
def test_any_deal_of_a_match_can_be_had_again_by_its_number(players):
    rules = rules_of("traversone", players=players, target=999, sola="off")
    match = new_match(rules, Preferences(), seed=players)
    for _ in range(3):
        dealt = match.deal.dealt
        assert new_match(rules, Preferences(), number=dealt.number).deal.dealt == dealt
        play_first_legal(match).deal_next(players)


def test_cards_go_round_in_fives_from_the_dealers_right():
    assert list(batches(Traversone().plan(3), [0, 2, 3], dealer=2)) == [
        (seat, count) for count in (5, 5, 3) for seat in (3, 0, 2)
    ]
