"""The ten regulars: how they choose, and where they sit."""

import json
from collections import Counter, defaultdict
from itertools import product
from statistics import fmean

import pytest

from tests.storage.history_matches import finished
from tressette_desktop.bots.api import choose_action
from tressette_desktop.cli.main import main
from tressette_desktop.club.attention import level_now
from tressette_desktop.club.bots import ask_bot
from tressette_desktop.club.regulars import BOTS, CLUB, REGULARS, Habit
from tressette_desktop.club.tables import Lineup, even_table, seat_names, sitters
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.rules.record import MatchNotes
from tressette_desktop.ui.texts.players import Names

TABLES = [*map(rules_of, game_modes()), rules_of("traversone", players=8)]


@pytest.fixture(scope="module")
def views():
    deal = finished(3).deals[0]
    return [deal.after(count).view(seat) for count, (seat, _) in enumerate(deal.actions[:36])]


def attention(regular, views):
    return fmean(level_now(regular, view, seed) == regular.attentive for view in views for seed in range(60))


@pytest.mark.parametrize("regular", CLUB[:9], ids=lambda regular: regular.level)
def test_every_card_is_one_that_a_level_would_play(regular, views):
    for seed, view in enumerate(views[20::3]):
        levels = (regular.lapsing, regular.attentive)
        assert ask_bot(view, regular.level, seed) in [choose_action(view, level, seed) for level in levels]


@pytest.mark.parametrize("regular", CLUB, ids=lambda regular: regular.level)
def test_a_regular_attends_as_often_as_stated_and_when_the_habit_says(regular, views):
    assert attention(regular, views) == pytest.approx(regular.attention, abs=0.03)
    early, late, leads = views[:12], views[24:], views[::4]
    keener = {Habit.EARLY: early, Habit.LATE: late, Habit.ON_LEAD: leads}.get(regular.habit)
    if keener:
        assert attention(regular, keener) > regular.attention + 0.04


def test_the_arena_and_the_engine_know_the_rungs(capsys):
    assert main(["arena", "club:1", "beginner", "--deals", "2", "--partner", "club:4", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["margin"] == 0
    assert main(["engine", "--level", "club:11"]) == 2
    assert "club:10" in capsys.readouterr().err


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: f"{rules.variant}-{rules.players}")
def test_any_regular_can_be_partner_or_opponent_and_nobody_sits_twice(rules):
    has_partner = len(rules.people_of(0)) > 1
    for partner, opponent in zip(REGULARS, reversed(REGULARS), strict=True):
        levels = Lineup(partner, (opponent,)).levels(rules)
        people = [level for seat, level in enumerate(levels) if seat not in (0, rules.dummy)]
        assert levels[0] == "human" and opponent in people and len(set(people)) == len(people)
        assert set(people) <= set(REGULARS) and (not has_partner or levels[2] == partner)


def test_a_level_is_played_by_its_guests_and_a_regular_keeps_their_name():
    notes = MatchNotes(names=("Åse", "", "Nonna", "Zio"), levels=("human", "strong", "club:7", "strong"))
    names = Names(rules_of("classic"), seat_names(notes), notes.levels)
    assert [names.as_typed(seat) for seat in range(4)] == ["Åse", "Franco", "Gennaro", "Zio"]
    assert max(Counter(sitters(("human", *["club:6"] * 7))).values()) == 1


def test_one_face_has_one_strength():
    strengths = defaultdict(set)
    for partner, opponent, game in product(BOTS, BOTS, (rules_of("classic"), rules_of("traversone", players=8))):
        levels = Lineup(partner, (opponent,)).levels(game)
        for level, sitter in zip(levels[1:], sitters(levels, ("Bruno", "Totò", "Vito"))[1:], strict=False):
            strengths[sitter.portrait].add(level)
            strengths[sitter.name].add(level)
    assert len(strengths) == 2 * (10 + 4 * 7) and {len(levels) for levels in strengths.values()} == {1}


@pytest.mark.parametrize("game", ["classic", "traversone", "two-player"])
@pytest.mark.parametrize("rung", [2, 3.5, 6.2, 9])
def test_the_even_table_is_within_half_a_rung(game, rung):
    rules = rules_of(game)
    rungs = [rung, *(REGULARS[level].rung for level in even_table(rung, rules).levels(rules)[1:])]
    ours = [each for seat, each in enumerate(rungs) if rules.side_of(seat) == 0]
    assert abs(fmean(ours) - (sum(rungs) - sum(ours)) / (len(rungs) - len(ours))) <= 0.5


def test_no_seat_borrows_a_name_that_the_player_has_typed():
    names = Names(rules_of("traversone", players=8), ("", "", "", "Bruno"))
    assert len({names.as_typed(seat) for seat in range(8)}) == len({names.face(seat) for seat in range(8)}) == 8
    assert names.face(3) == "bruno"
    assert Names(rules_of("classic"), ("Elena",), ("human", *["casual"] * 3)).as_typed(2) == "Paola"
