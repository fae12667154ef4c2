"""The searching levels and their analysis, under every rule set."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from statistics import fmean

import pytest

from tests.bots.bot_tables import RULE_SETS, turns_of
from tests.bots.search_tables import fresh_deal, played_at_random, strategy_of
from tests.bots.test_bot_properties import is_true
from tests.long_cases import long_except
from tressette_desktop.bots.api import analyse, choose_action
from tressette_desktop.bots.arena.duel import Duel, play_rounds
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.engine.protocol import request_from_json, request_to_json
from tressette_desktop.bots.search.effort import EXPERT, Effort
from tressette_desktop.bots.search.searcher import Searcher
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Rank, of_suit
from tressette_desktop.rules.catalogue import game_modes, game_of, rules_of
from tressette_desktop.rules.games import GAMES

SLIGHT = Effort(evaluations=150, batch=2, warm_up=4, steps=1, say_samples=2, exact_cards=4)


def searcher(view, *arguments):
    return Searcher(strategy_of(view.rules), *arguments)


def is_legal(move, view):
    return move in view.actions


@pytest.mark.parametrize("name", RULE_SETS)
def test_moves_are_legal_and_signals_and_reasons_truthful(name):
    for turn in turns_of(name)[::3]:
        view = turn.view
        decision = searcher(view, SLIGHT, 3).choose_card(view)
        assert is_legal(decision.action, view)
        if decision.reason is not Reason.SEARCH:
            assert decision.action.card == choose_action(view, "casual", 0).action.card
            assert is_true(decision.reason, turn, decision.action), (decision, view)
        if decision.action.signal in (LeadSignal.BUSSO, LeadSignal.STRISCIO):
            best_of_suit = max(of_suit(view.hand, decision.action.card.suit))
            assert (best_of_suit.rank >= Rank.ACE) == (decision.action.signal is LeadSignal.BUSSO)


@pytest.mark.parametrize("name", ["two-player", "two-player-house", "traversone-2", "classic"])
@pytest.mark.parametrize("omitted", [("draws",), ("accusi",), ("draws", "accusi", "totals")])
def test_a_request_without_its_optional_fields_is_answered(name, omitted):
    for turn in turns_of(name)[::9]:
        request = {key: value for key, value in request_to_json(turn.view, 1).items() if key not in omitted}
        view, seed = request_from_json(request)
        assert is_legal(searcher(view, SLIGHT, seed).choose_card(view).action, view)


@pytest.mark.parametrize("name", long_except(RULE_SETS, "classic", "treseta", "two-player", "traversone"))
def test_the_analysis_is_the_experts_decision_with_a_value_for_every_card(name):
    for seed, turn in enumerate(turns_of(name)[:40:13]):
        view = turn.view
        analysis = analyse(view, seed)
        assert analysis.decision == choose_action(view, "expert", seed)
        assert list(analysis.values) == view.legal_cards()
        assert analysis.values[analysis.decision.action.card].error == 0
        assert all(-22 < value.points < 40 and 0 <= value.error < 3 for value in analysis.values.values())


@pytest.mark.parametrize("variant", game_modes())
def test_the_last_card_of_a_deal_is_valued_at_the_score_it_brings(variant):
    deal = played_at_random(
        rules := rules_of(variant), 4, game_of(rules).plan(rules.players).tricks * rules.players - 1
    )
    side, analysis = deal.rules.side_of(deal.turn), analyse(deal.view(deal.decider), 0)
    deal.apply(analysis.decision.action)
    assert analysis.decision.reason is Reason.ONLY_CARD
    assert [value.points for value in analysis.values.values()] == [deal.score.points[side]]


def test_a_forced_move_takes_no_thought(monkeypatch):
    monkeypatch.delattr("tressette_desktop.bots.search.searcher.Situation")
    forced = next(turn.view for turn in turns_of("classic") if len(turn.view.legal_cards()) == 1)
    assert choose_action(forced, "expert", 0).reason is Reason.ONLY_CARD


def test_stop_ends_a_search_after_the_batch_in_hand():
    view, stop = fresh_deal(rules_of("classic"), 3).view(0), threading.Event()
    stop.set()
    assert searcher(view, EXPERT, 1, stop).analyse_cards(view) == searcher(
        view, replace(EXPERT, evaluations=1), 1
    ).analyse_cards(view)


def test_searches_on_two_threads_do_not_disturb_each_other():
    views = [turn.view for name in ("classic", "two-player") for turn in turns_of(name)[:30:4]]
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(analyse, views, range(99))) == list(map(analyse, views, range(99)))


# One deal's margin varies by about two points, so the narrower the lead, the longer the duel must be.
DUEL_LENGTHS = {
    "spizzichino": 4,
    "two-player": 8,
    "traversone-pairs": 12,
    "classic": 12,
    "terziglio": 12,
    "a-chiamare": 80,
}


@pytest.mark.parametrize("variant", long_except([*GAMES, "traversone-pairs"], "classic", "two-player"))
def test_strong_beats_casual(variant):
    duel = Duel(a="strong", b="casual", rules=rules_of(variant), seed=5)
    assert fmean(played.margin for played in play_rounds(duel, range(DUEL_LENGTHS.get(variant, 20)))) > 0.25
