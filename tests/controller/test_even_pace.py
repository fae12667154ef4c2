"""How long a bot thinks tells nothing of its hand, however slow the computer."""

from threading import Event

import pytest

from tressette_desktop.controller import bot_turns, even_pace
from tressette_desktop.controller.seating import new_match
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.storage.preferences import Preferences

RULES = rules_of("a-chiamare")


def times_seen(monkeypatch, trial, thoughts):
    clock, waiting, seen = [0.0], list(thoughts), []

    class Stop(Event):
        def wait(self, seconds):
            clock[0] += seconds

    def think(view, level, stop):
        clock[0] += waiting.pop(0)

    monkeypatch.setattr(even_pace, "monotonic", lambda: clock[0])
    play, view = even_pace.EvenPace(think, lambda *_: trial), new_match(RULES, Preferences(), seed=1).deal.view(1)
    while waiting:
        began = clock[0]
        play(view, "expert", Stop())
        seen.append(round(clock[0] - began, 6))
    return seen


@pytest.mark.parametrize("slowness", [0.1, 1, 30])
def test_a_forced_card_and_a_long_thought_take_equally_long(monkeypatch, slowness):
    assert len(set(times_seen(monkeypatch, 0.2 * slowness, [0, 0.3 * slowness, 0.1 * slowness]))) == 1


def test_after_an_overrun_every_card_takes_as_long(monkeypatch):
    assert times_seen(monkeypatch, 0.1, [5, 0, 1]) == [5, 5, 5]


def test_the_trial_is_always_the_same_opening_lead_at_the_attentive_level(monkeypatch):
    asked = []
    monkeypatch.setattr(bot_turns, "bot_action", lambda view, level, stop: asked.append((view.hand, level)))
    for level in ("club:7", "strong"):
        bot_turns.time_thought(RULES, level, Event())
    assert asked[0] == asked[1] and (len(asked[0][0]), asked[0][1]) == (10, "strong")
