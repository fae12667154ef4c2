"""That the bots play for the house rules, and not just legally under them."""

import pytest
from random_play import POOR_CARDS, TOP_CARDS, prepared_match

from tests.bots.bot_tables import accuso, turns_of, view_of
from tests.bots.search_tables import situation_of
from tressette_desktop.bots.api import LEVELS, analyse, choose_action
from tressette_desktop.bots.decisions.decision import Decision
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.engine.protocol import request_from_json
from tressette_desktop.bots.games.classic import ClassicStrategy
from tressette_desktop.bots.knowledge.facts import deduce
from tressette_desktop.bots.search.strategy import Prospects
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.verdict import judge
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import ACE_OF_BATONS, Card, of_suit, parse_cards
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.classic import DECLARE, KEEP, REDEAL


def test_silence_proves_nothing_where_accusi_are_declared():
    def may_hold_the_third_three(declaring):
        view = view_of(
            rules_of("classic", declaring=declaring), "5c 6c 4s 5s 6s 4b 5b 6b 7b", "3d 4d 5d 6d / 3c", accusi=[]
        )
        return Card.parse("3s") in deduce(view).may_hold(0)

    assert (may_hold_the_third_three("after-first-trick"), may_hold_the_third_three("own-turn")) == (False, True)


def test_a_declaration_tells_all_of_that_seats_accusi_at_once():
    request = {"rules": rules_of("treseta").to_json(), "seat": 1, "dealer": 3, "hand": POOR_CARDS.split()}
    view, _ = request_from_json(request | {"plays": ["declare", "3d"], "accusi": [accuso(0, "3d 3c 3s")]})
    knowledge = deduce(view)
    assert knowledge.held[0] == set(parse_cards("3c 3s"))
    assert Card.parse("3b") in knowledge.not_held[0] - knowledge.not_held[2]


def test_not_declaring_costs_the_accusi():
    view = prepared_match(rules_of("treseta"), TOP_CARDS).deal.view(0)
    verdict = judge(view, Card.parse("3d"), analyse(view, 1))
    assert (verdict.best, verdict.grade) == (DECLARE, Grade.BLUNDER)
    assert verdict.cost == pytest.approx(14, abs=0.5)


def test_keeping_a_hopeless_hand_is_a_mistake():
    view = prepared_match(rules_of("classic", redeal=True, accusi=False), POOR_CARDS).deal.view(0)
    verdict = judge(view, KEEP, analysis := analyse(view, 1))
    assert (verdict.best, verdict.grade) == (REDEAL, Grade.BLUNDER)
    assert analysis.values[REDEAL].points == pytest.approx(5.5)


def test_a_hand_that_does_better_than_even_is_kept():
    class Hopeful:
        def prospects(self, _view):
            return Prospects(6.0, 0.5, 0.1)

    view = prepared_match(rules_of("classic", redeal=True), POOR_CARDS).deal.view(0)
    assert ClassicStrategy().say(view, Hopeful()) == Decision(KEEP, Reason.KEEP_HAND)


def test_casual_takes_the_point_that_saves_its_accusi():
    def decision(**house_rules):
        view = view_of(
            rules_of("classic", **house_rules),
            "3c 3s 3b 4c 4s 5s 4b 5b 6b",
            "2d 7d 5d 6d / Rc Cc 5c",
            accusi=[accuso(3, "3c 3s 3b")],
        )
        return choose_action(view, "casual", 0)

    assert decision(accusi_need_point=True) == Decision(Move.parse("3c"), Reason.SAVE_ACCUSI)
    assert decision().reason is not Reason.SAVE_ACCUSI


@pytest.mark.parametrize(("deals_played", "is_for_match"), [(2, False), (3, True), (4, True)])
def test_the_last_deal_of_a_fixed_number_is_played_for_the_match(deals_played, is_for_match):
    view = view_of(rules_of("classic", deals=4), TOP_CARDS, totals=[30, 30], deals_played=deals_played)
    assert situation_of(view).could_end_match == is_for_match


@pytest.mark.parametrize("level", LEVELS)
def test_in_pairs_the_heavy_ace_goes_to_an_opponent_and_never_to_partner(level):
    def card(plays):
        view = view_of(rules_of("traversone", partners=True, sola="off"), "Ab 4b 5b 4c 5c 6c 4s 5s 6s 7s", plays)
        return choose_action(view, level, 1).action.card

    assert card("3d 4d 5d") == ACE_OF_BATONS
    assert card("4d 3d 5d") != ACE_OF_BATONS


@pytest.mark.parametrize("level", ["beginner", "casual", "strong"])
def test_without_volo_a_last_card_is_led_in_silence(level):
    leads = [turn.view for turn in turns_of("treseta") if not turn.view.trick and len(turn.view.hand) in (2, 3, 4)]
    moves = [(view, choose_action(view, level, 1).action) for view in leads]
    signals = [move.signal for view, move in moves if len(of_suit(view.hand, move.card.suit)) == 1]
    assert set(signals) == {None}
