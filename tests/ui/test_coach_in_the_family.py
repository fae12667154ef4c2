"""The coach has a true sentence for any decision in the games with a contract, a secret partner, a dummy or packets."""

import random

import pytest

from tests.bots.family_tables import FAMILY, HASTY, moments
from tressette_desktop.bots import analysis
from tressette_desktop.bots.coach.verdict import verdict_on
from tressette_desktop.rules.actions import choice_in
from tressette_desktop.ui.coach.explanation import hint_text, verdict_text
from tressette_desktop.ui.coach.voice import Voice
from tressette_desktop.ui.texts.players import Names

DEALS = 2


@pytest.mark.parametrize("rules", FAMILY.values(), ids=FAMILY)
def test_every_fault_has_causes_that_add_up_and_words_for_them(rules, monkeypatch):
    monkeypatch.setattr(analysis, "EXPERT", HASTY)
    chance, faults = random.Random(0), 0
    for deal in (deal for seed in range(DEALS) for deal in moments(rules, seed, "casual") if not deal.is_over):
        view = deal.view(deal.decider)
        verdict, voice = (
            verdict_on(view, choice_in(chance.choice(view.actions))),
            Voice(view, Names(rules).seat, view.seat),
        )
        assert set(verdict.analysis.values) == set(map(choice_in, view.actions))
        assert sum(cause.points for cause in verdict.causes) == pytest.approx(verdict.cost)
        assert verdict_text(verdict, voice).endswith((".", "?")) and hint_text(verdict, voice).endswith(".")
        assert not set(verdict.whereabouts) & set(view.reaches[view.seat])
        faults += verdict.is_fault
    assert faults
