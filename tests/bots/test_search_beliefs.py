"""Guessed deals obey every certain fact, favour none without evidence, and follow the evidence there is."""

from collections import Counter
from itertools import permutations

import pytest

from tests.bots.bot_tables import RULE_SETS, turns_of, view_of
from tests.bots.search_tables import cards_of, fresh_deal, network_of, situation_of
from tressette_desktop.bots.core.beliefs import Beliefs
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.rng import RandomGenerator
from tressette_desktop.bots.knowledge.encoding import mask_of, opening_position
from tressette_desktop.bots.search.effort import STRONG
from tressette_desktop.rules.cards import PACK, parse_cards
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt, check_pack
from tressette_desktop.rules.games.classic import KEEP
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.zones import STOCK

CLASSIC = rules_of("classic")


def guesses(view, count):
    situation = situation_of(view)
    beliefs = situation.beliefs(situation.policy(STRONG), RandomGenerator(1))
    beliefs.settle(10)
    for _ in range(count):
        for _ in range(4):
            beliefs.step()
        position = Position()
        position.copy_from(situation.root)
        beliefs.deal_into(position)
        yield position


def replayed(view, position):
    """The view that the real rules give when the guessed cards are dealt and the same moves made."""
    plays = [play for trick in (*view.tricks, view.trick) for play in trick]
    drawn = [draw.card for draw in view.draws]
    hands = [()] * view.rules.players
    for seat, guessed in zip(view.seats, position.hands, strict=False):
        held = cards_of(guessed) + [play.card for play in plays if play.seat == seat]
        hands[seat] = tuple(card for card in held if card not in drawn)
    stock = (*drawn, *(PACK[card] for card in reversed(position.stock[: position.stock_size])))
    dealt = Dealt(view.terms.dealer, tuple(hands), ((STOCK, stock),) if stock else ())
    check_pack(dealt, view.terms.plan, view.rules.players, view.seats)
    deal = Deal(view.terms, dealt)
    for taken in (*view.history, None):
        while deal.decider != view.seat and KEEP in deal.legal_actions():
            deal.apply(KEEP)
        if taken:
            deal.apply(taken.move if isinstance(taken, Play) else taken.say)
    return deal.view(view.seat)


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_guess_would_have_given_the_same_view(name):
    for turn in turns_of(name)[::7]:
        for position in guesses(turn.view, 3):
            assert replayed(turn.view, position) == turn.view


@pytest.mark.parametrize(
    ("cards", "allowed"),
    [
        ("4d 5d 4c 5c 4s 5s", ("4d 5d 4c 5c", "4c 5c 4s 5s", "4s 5s 4d 5d")),  # No two cards can change hands.
        ("4d 5d 6d 4c 5c 4s", ("4d 5d 6d 4c 5c 4s", "4c 5c 4s", "4d 5d 6d 4s")),
        ("4d 5d 6d 4c 5c 4s", ("4d 5d 6d 4c 5c", "4d 4c 5c 4s", "4d 5d 6d 4s")),
    ],
)
def test_without_evidence_every_possible_deal_is_equally_likely(cards, allowed):
    cards, masks = parse_cards(cards), [mask_of(parse_cards(codes)) for codes in allowed]
    shares = {tuple(mask_of(order[start : start + 2]) for start in (0, 2, 4)) for order in permutations(cards)}
    possible = {hands for hands in shares if not any(hand & ~mask for hand, mask in zip(hands, masks, strict=True))}
    view = fresh_deal(CLASSIC, 0).view(0)
    opening = opening_position(view.terms, view.teams, [0] * 4, (), 0)
    beliefs = Beliefs(opening, 0, Policy(network_of(view)), RandomGenerator(1))
    beliefs.hide(cards, [0, 2, 2, 2, 0], [0, *masks, 0])
    beliefs.settle(30)
    seen = Counter()
    for _ in range(1000 * len(possible)):
        beliefs.step()
        seen[tuple(beliefs.guess[1:4])] += 1
    assert set(seen) == possible
    assert 850 < min(seen.values()) <= max(seen.values()) < 1150


def share_holding(view, seat, codes):
    """How often the seat is guessed to hold any of these cards."""
    return sum(bool(position.hands[seat] & mask_of(parse_cards(codes))) for position in guesses(view, 600)) / 600


def test_before_any_play_a_hidden_card_may_be_anywhere():
    view = fresh_deal(CLASSIC, 3).view(0)
    hidden = next(card for card in PACK if card not in view.hand)
    assert [share_holding(view, seat, hidden.code) for seat in (1, 2, 3)] == pytest.approx([1 / 3] * 3, abs=0.07)


def test_a_busso_points_to_the_top_cards_and_a_striscio_away_from_them():
    hand = "5d Ad 4c 7c Cc 5s Fs 6b Cb Rb"
    assert share_holding(view_of(CLASSIC, hand, "4d:busso"), 0, "3d 2d") > 0.8
    assert share_holding(view_of(CLASSIC, hand, "4d:striscio"), 0, "3d 2d") < 0.2


def test_whoever_kept_quiet_under_a_chance_to_shed_the_heavy_ace_is_unlikely_to_hold_it_but_may():
    view = view_of(rules_of("traversone"), "4d 5d 6d 4c 5c 4s 5s 6s 7s 5b", "3b 4b")
    assert 0 < share_holding(view, 1, "Ab") < 0.1
