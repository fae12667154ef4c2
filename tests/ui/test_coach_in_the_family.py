"""In every game the coach has a short, true headline for any decision."""

import random
import re

import pytest

from tests.bots.family_tables import FAMILY, HASTY, moments
from tests.long_cases import long_except
from tests.ui.coach_claims import NAMES, check_teaching
from tressette_desktop.bots.search.effort import EFFORTS
from tressette_desktop.coach.verdict import judge, verdict_on
from tressette_desktop.rules.actions import choice_in
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.stage.coach.explanation import headline, hint_text, verdict_text
from tressette_desktop.ui.stage.coach.voice import Voice

TABLES = FAMILY | {name: rules_of(name) for name in ("classic", "traversone", "two-player", "traversone-pairs")}


@pytest.mark.parametrize("deals", long_except([1, 8], 1))
@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_every_fault_has_causes_that_add_up_and_every_claim_is_true(rules, deals, monkeypatch):
    monkeypatch.setitem(EFFORTS, "expert", HASTY)
    chance, faults, claimed = random.Random(0), 0, set()
    for deal in (deal for seed in range(deals) for deal in moments(rules, seed + 1, "casual") if not deal.is_over):
        view = deal.view(deal.decider)
        hint, voice = verdict_on(view, None), Voice(view, NAMES.__getitem__, view.seat)
        verdict = judge(view, choice_in(chance.choice(view.actions)), hint.analysis)
        assert set(verdict.analysis.values) == set(map(choice_in, view.actions))
        assert sum(cause.points for cause in verdict.causes) == pytest.approx(verdict.cost)
        for each, text in ((verdict, verdict_text(verdict, voice)), (hint, hint_text(hint, voice))):
            assert re.fullmatch(r"[A-Z“][^{}]*\.", text), text
            assert len((first := headline(each, voice)).split()) <= 30
            assert not re.search(r"\d\.\d|times in|average", first), first
            claimed |= check_teaching(deal, each)
        assert not set(verdict.whereabouts) & set(view.reaches[view.seat])
        faults += verdict.is_fault
    assert faults
    assert len(claimed) >= 3  # So that a change of wording cannot leave the sentences unread.
