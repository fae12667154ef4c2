"""The daily deals and the tournament."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.club.club_matches import play_here, play_on, played
from tests.storage.history_matches import noted
from tressette_desktop.club import daily
from tressette_desktop.club.tournament import Cup, RoundResult, Standing, Tournament
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.rules.standings import places
from tressette_desktop.storage.session import Session

DAY = date(2026, 12, 29)


def days(*offsets):
    return {DAY + timedelta(offset) for offset in offsets}


def test_a_date_gives_the_same_cards_in_every_release_however_they_are_played():
    numbers = [
        [deal.dealt.number for deal in played(daily.record_for(DAY), level).deals[:4]]
        for level in ("casual", "beginner")
    ]
    assert numbers[0] == numbers[1] == [504765112992, 65928136265, 990646941098, 178718347339]
    assert played(daily.record_for(DAY + timedelta(1)), deals=1).deal.dealt.number not in numbers[0]


def test_the_day_is_done_after_four_deals_even_with_a_tie_to_break(profile):
    session, day = Session(profile), DAY + timedelta(22)
    tied = played(daily.record_for(day), deals=4)
    play_here(session, rewound(tied.record, 2, 40))
    assert not tied.winners and not session.club.days_played()
    play_on(session, tied.record)
    assert session.club.days_played() == {
        day: daily.DayResult(day, tuple(each.points[0] for each in tied.scores), False)
    }


@pytest.mark.parametrize(
    "change",
    [{"seed": 1}, {"levels": ("human", "beginner", "expert", "beginner")}, {"occasion": "daily:2026-13-01"}],
)
def test_other_cards_or_another_table_are_not_the_days(change):
    assert daily.day_of(noted(played(daily.record_for(DAY)), **change)) is None


@pytest.mark.parametrize(
    ("played_days", "current", "longest"),
    [
        (days(), 0, 0),
        (days(0, -1, -2), 3, 3),
        (days(-1, -2), 2, 2),
        (days(-2, -3, -4, -5), 0, 4),
        (days(0, -2, -3), 1, 2),
        (days(1, 0, -1), 3, 3),  # Flown west, across the date line.
        (days(400, -1), 1, 1),  # The clock was once wrong.
    ],
)
def test_streaks(played_days, current, longest):
    assert (daily.streak_at(DAY, played_days), daily.longest_streak(played_days)) == (current, longest)


def test_only_those_with_fewer_points_so_far_are_beaten():
    field = daily.DayField(DAY, ((5, 9, 0, 0), (6, 0, 9, 9), (7, 0, 0, 0)))
    assert [field.beaten_by(points) for points in ((6,), (6, 2), (6, 2, 6, 1))] == [1, 2, 2]


@pytest.mark.parametrize(
    ("rung", "rivals", "partner"),
    [(None, [1, 2, 3], 4), (0.4, [1, 2, 3], 4), (4.6, [5, 6, 7], 4), (11, [8, 9, 10], 7)],
)
def test_the_rivals_are_the_next_rungs(rung, rivals, partner):
    tournament = Tournament.above(rung, rules_of("classic"), 1, 7)
    assert ([rival.rung for rival in tournament.rivals], tournament.partner.rung) == (rivals, partner)
    assert [tournament.record_for(index).notes.levels[1] for index in range(3)] == [f"club:{each}" for each in rivals]


@pytest.mark.parametrize(
    ("wins", "is_over", "cup"),
    [
        ("", False, None),
        ("W", False, None),
        ("LL", True, None),
        ("WW", False, Cup.SILVER),
        ("WLL", True, None),
        ("LWW", True, Cup.SILVER),
        ("WWW", True, Cup.GOLD),
    ],
)
def test_two_rounds_win_a_cup_and_two_lose_it(wins, is_over, cup):
    tournament = Tournament.above(2, rules_of("classic"), 1, 7)
    results = [RoundResult(tournament.occasion(index), mark == "W", False) for index, mark in enumerate(wins)]
    standing = Standing.of(tournament, [RoundResult(replace(tournament, seed=8).occasion(0), True, False), *results])
    assert (standing.is_over, standing.cup) == (is_over, cup)


def test_each_round_has_cards_of_its_own():
    tournaments = [Tournament.above(2, rules_of("classic"), 1, seed) for seed in (7, 8)]
    assert len({each.record_for(index).notes.seed for each in tournaments for index in range(3)}) == 6


def test_a_round_that_is_lost_to_damage_leaves_the_cup_that_the_others_earn():
    tournament = Tournament.above(2, rules_of("classic"), 1, 7)
    standing = Standing.of(tournament, [RoundResult(tournament.occasion(index), True, index == 2) for index in (1, 2)])
    assert (standing.is_over, standing.cup, standing.is_helped) == (True, Cup.SILVER, True)


def test_alone_against_three_it_is_enough_to_finish_ahead_of_the_rival():
    matches = [
        played(Tournament.above(0, rules_of("traversone", deals=1), 1, seed).record_for(0)) for seed in range(12)
    ]
    assert [RoundResult.of(match).is_won for match in matches] == [
        match.totals[0] < match.totals[1] for match in matches
    ]
    assert any(RoundResult.of(match).is_won and places(match)[0] > 1 for match in matches)
