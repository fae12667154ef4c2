"""The coach has a true sentence for any decision in the games with a contract, a secret partner, a dummy or packets."""

import random

import pytest

from tests.bots.family_tables import FAMILY, HASTY, moments
from tests.ui.coach_claims import NAMES, check_text
from tressette_desktop.bots.search.effort import EFFORTS
from tressette_desktop.coach.verdict import verdict_on
from tressette_desktop.rules.actions import choice_in
from tressette_desktop.ui.stage.coach.explanation import hint_text, verdict_text
from tressette_desktop.ui.stage.coach.voice import Voice

DEALS = 2
# So that a change of wording cannot leave the sentences unread.
ALWAYS_CLAIMED = {"the_card_to_play", "no_choice", "the_better_card", "a_sure_trick", "the_odds_after_each_card"}


@pytest.mark.parametrize("rules", FAMILY.values(), ids=FAMILY)
def test_every_fault_has_causes_that_add_up_and_every_claim_is_true(rules, monkeypatch):
    monkeypatch.setitem(EFFORTS, "expert", HASTY)
    chance, faults, claimed = random.Random(0), 0, set()
    for deal in (deal for seed in range(DEALS) for deal in moments(rules, seed, "casual") if not deal.is_over):
        view = deal.view(deal.decider)
        verdict = verdict_on(view, choice_in(chance.choice(view.actions)))
        hint, voice = verdict_on(view, None), Voice(view, NAMES.__getitem__, view.seat)
        assert set(verdict.analysis.values) == set(map(choice_in, view.actions))
        assert sum(cause.points for cause in verdict.causes) == pytest.approx(verdict.cost)
        for each, text in ((verdict, verdict_text(verdict, voice)), (hint, hint_text(hint, voice))):
            assert text.endswith(".")
            claimed |= check_text(text, deal, each)
        assert not set(verdict.whereabouts) & set(view.reaches[view.seat])
        faults += verdict.is_fault
    assert faults
    assert claimed >= ALWAYS_CLAIMED
    assert ("the_odds_of_a_contract" in claimed) == rules.has_negative_totals
