"""The searching levels and their analysis, under every rule set."""

import json
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import pytest

import tressette_desktop
from tests.bots.bot_tables import RULE_SETS, turns_of
from tests.bots.search_tables import fresh_deal, needs_extension, played_at_random
from tests.bots.test_bot_properties import is_true
from tressette_desktop.bots.analysis import analyse
from tressette_desktop.bots.arena.duel import Duel, play_rounds
from tressette_desktop.bots.decision import Reason
from tressette_desktop.bots.engine.protocol import reply_from_json, request_from_json, request_to_json
from tressette_desktop.bots.levels import choose_move
from tressette_desktop.bots.search import thinking
from tressette_desktop.bots.search.effort import EXPERT, Effort
from tressette_desktop.rules.cards import Rank, of_suit
from tressette_desktop.rules.house_rules import Rules, Variant
from tressette_desktop.rules.scoring import score_deal
from tressette_desktop.rules.tricks import LeadSignal, objection_to

SLIGHT = Effort(evaluations=150, batch=2, warm_up=4, steps=1, prior_deals=5, exact_cards=4)


def is_legal(move, view):
    return objection_to(move, view.rules, view.hand, view.trick) is None


@pytest.mark.parametrize("name", RULE_SETS)
def test_moves_are_legal_and_signals_and_reasons_truthful(name):
    for turn in turns_of(name)[::3]:
        view = turn.view
        decision = thinking.choose(view, SLIGHT, 3)
        assert is_legal(decision.move, view)
        if decision.reason is not Reason.SEARCH:
            assert decision.move.card == choose_move(view, "casual", 0).move.card
            assert is_true(decision.reason, turn, decision.move), (decision, view)
        if decision.move.signal in (LeadSignal.BUSSO, LeadSignal.STRISCIO):
            best_of_suit = max(of_suit(view.hand, decision.move.card.suit))
            assert (best_of_suit.rank >= Rank.ACE) == (decision.move.signal is LeadSignal.BUSSO)


@pytest.mark.parametrize("name", ["two-player", "two-player-house", "traversone-2", "classic"])
@pytest.mark.parametrize("omitted", [("draws",), ("accusi",), ("draws", "accusi", "totals")])
def test_a_request_without_its_optional_fields_is_answered(name, omitted):
    for turn in turns_of(name)[::9]:
        request = {key: value for key, value in request_to_json(turn.view, 1).items() if key not in omitted}
        view, seed = request_from_json(request)
        assert is_legal(thinking.choose(view, SLIGHT, seed).move, view)


@needs_extension
@pytest.mark.parametrize("name", RULE_SETS)
def test_the_analysis_is_the_experts_decision_with_a_value_for_every_card(name):
    for seed, turn in enumerate(turns_of(name)[:40:13]):
        view = turn.view
        analysis = analyse(view, seed)
        assert analysis.decision == choose_move(view, "expert", seed)
        assert list(analysis.values) == view.legal_cards()
        assert analysis.values[analysis.decision.move.card].error == 0
        assert all(-22 < value.points < 40 and 0 <= value.error < 3 for value in analysis.values.values())


@pytest.mark.parametrize("variant", Variant)
def test_the_last_card_of_a_deal_is_valued_at_the_score_it_brings(variant):
    deal = played_at_random(Rules.of(variant), 4, 39)
    side, analysis = deal.rules.side_of(deal.turn), analyse(deal.view(deal.turn), 0)
    deal.play(analysis.decision.move)
    assert analysis.decision.reason is Reason.ONLY_CARD
    assert [value.points for value in analysis.values.values()] == [score_deal(deal).points[side]]


def test_a_forced_move_takes_no_thought(monkeypatch):
    monkeypatch.delattr(thinking, "Situation")
    forced = next(turn.view for turn in turns_of("classic") if len(turn.view.legal_cards()) == 1)
    assert choose_move(forced, "expert", 0).reason is Reason.ONLY_CARD


def test_stop_ends_a_search_after_the_batch_in_hand():
    view, stop = fresh_deal(Rules.of("classic"), 3).view(0), threading.Event()
    stop.set()
    assert thinking.analyse(view, EXPERT, 1, stop) == thinking.analyse(view, replace(EXPERT, evaluations=1), 1)


@needs_extension
def test_searches_on_two_threads_do_not_disturb_each_other():
    views = [turn.view for name in ("classic", "two-player") for turn in turns_of(name)[:30:4]]
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(analyse, views, range(99))) == list(map(analyse, views, range(99)))


@needs_extension
@pytest.mark.parametrize("variant", Variant)
def test_strong_beats_casual(variant):
    duel = Duel(a="strong", b="casual", rules=Rules.of(variant), seed=5)
    # One deal's margin varies by about two points, so a short duel can go either way.
    assert fmean(played.margin for played in play_rounds(duel, range(100))) > 0.25


INTERPRETED = f"""
import json, sys
from tressette_desktop.bots import analysis, levels
from tressette_desktop.bots.engine import protocol
from tressette_desktop.bots.search import thinking
from tressette_desktop.bots.search.effort import Effort
assert not analysis.IS_COMPILED
views = [protocol.request_from_json(request)[0] for request in json.load(sys.stdin)]
slight = [repr(thinking.analyse(view, {SLIGHT!r}, 1)) for view in views]
print(json.dumps([slight, [protocol.reply_to_json(levels.choose_move(view, "strong", 1)) for view in views]]))
"""


def test_without_the_extension_the_same_source_plays_and_thinks_alike(tmp_path):
    package = Path(tressette_desktop.__file__).parent
    shutil.copytree(package, tmp_path / package.name, ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__"))
    views = [turns_of(name)[turn].view for name in ("classic", "two-player", "traversone") for turn in (13, 33)]
    requests = json.dumps([request_to_json(view, 1) for view in views])
    run = subprocess.run(
        [sys.executable, "-S", "-c", INTERPRETED], input=requests, cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    slight, replies = json.loads(run.stdout)
    assert slight == [repr(thinking.analyse(view, SLIGHT, 1)) for view in views]
    assert all(map(is_legal, map(reply_from_json, replies), views))
