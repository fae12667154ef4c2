"""Only decisions made here, at the first look at the cards and before any help, count. They count once and for good."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from threading import Event

import pytest
from random_play import TOP_CARDS, prepared_match

from tests.club.club_matches import counted, play_here, play_on, played
from tests.storage.history_matches import noted
from tressette_desktop.club import daily, par
from tressette_desktop.club.rating import RatedDeal, Shortfall
from tressette_desktop.club.tournament import Tournament
from tressette_desktop.controller.seating import match_from, seated
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchNotes, MatchRecord
from tressette_desktop.rules.record_format import load_match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.storage.progress import ClubProgress
from tressette_desktop.storage.session import Session

DATA = Path(__file__).parents[1] / "data"
DAY = date(2026, 12, 1)


@pytest.fixture
def session(profile):
    return Session(profile)


def one_deal(level="casual", game="classic", seed=5):
    notes = MatchNotes(seed=seed, levels=("human", *["casual"] * 3))
    return played(MatchRecord(rules_of(game, deals=1), notes=notes), level, deals=1).record


def the_day(level="casual"):
    return played(daily.record_for(DAY), level).record


def choices(record):
    return sum(len(par.choices_in(deal)) for deal in Match(record).deals)


def stored(profile, game="classic"):
    return counted(ClubProgress(profile), game)


def test_a_deal_counts_at_the_first_look_only_in_any_game(session, profile):
    play_here(session, one_deal())
    assert stored(profile) == choices(one_deal()) > 5 and not session.match.notes.is_helped
    for again in (one_deal(), one_deal("beginner"), one_deal(game="traversone")):
        assert play_here(Session(profile), again).notes.used_undo
    assert (stored(profile), stored(profile, "traversone")) == (choices(one_deal()), 0)


def test_after_looking_ahead_a_saved_copy_counts_no_further(session, profile):
    record = one_deal()
    play_here(session, rewound(record, 0, 20))
    session.begin(Match(rewound(record, 0, 8)))
    play_on(session, record)
    assert stored(profile) == choices(rewound(record, 0, 20))


def test_a_match_that_is_left_or_saved_and_taken_up_where_it_stood_goes_on_counting(session, profile):
    record = one_deal()
    play_here(session, rewound(record, 0, 12))
    session.begin(Match(session.match.record))
    play_on(session, rewound(record, 0, 24))
    session.leave()
    session = Session(profile)
    (path,) = session.unfinished()
    session.begin(load_match(path), path)
    assert not play_on(session, record).notes.is_helped and stored(profile) == choices(record)


def test_cards_played_on_another_computer_do_not_count_here(session, profile):
    record = one_deal()
    play_here(session, rewound(record, 0, 12))
    session.begin(Match(rewound(record, 0, 24)))
    play_on(session, record)
    assert stored(profile) == choices(rewound(record, 0, 12))


def test_a_decision_stays_counted_through_undo_deletion_and_a_cleared_history(session, profile):
    record, abandoned = one_deal(), rewound(one_deal(seed=6), 0, 20)
    play_here(session, record)
    session.update(Match(rewound(record, 0, 0)))
    play_here(session, abandoned)
    session.leave()
    session.delete(*session.unfinished())
    assert session.history.clear()
    assert stored(profile) == choices(record) + choices(abandoned)


def test_a_hint_ends_the_count_for_that_deal_alone(session, profile):
    record = the_day()
    play_here(session, rewound(record, 0, 12))
    session.club.looks.note_hint(session.match.deal)
    play_on(session, record)
    assert stored(profile) == choices(record) - choices(rewound(record, 0, 40)) + choices(rewound(record, 0, 12))


def test_the_card_that_the_tutor_stops_is_the_one_that_counts(session, profile):
    record = one_deal()
    count = next(count for count in range(40) if choices(rewound(record, 0, count + 1)))
    deal = play_here(session, rewound(record, 0, count)).deal
    tried = next(Move(card) for card in deal.view(0).legal_cards() if card != record.deals[0].actions[count].card)
    session.club.looks.note_hint(deal, tried)
    play_on(session, record)
    (unrated,) = ClubProgress(profile).unrated("classic")
    assert [move for _, move in par.choices_in(unrated.look.replayed())] == [tried]


def test_a_reviewed_deal_is_known_but_reviewing_ones_own_changes_nothing(session, profile):
    session.club.looks.note_shown(Match(one_deal(seed=6)).deal)
    play_here(session, one_deal(seed=6))
    play_here(session, rewound(the_day(), 0, 40))
    session.club.looks.note_shown(session.match.deal)
    play_on(session, the_day())
    assert (stored(profile), session.club.days_played()[DAY].is_helped) == (choices(the_day()), False)


def test_a_record_that_arrives_marked_as_helped_counts_from_its_next_deal(session, profile):
    record = replace(the_day(), notes=replace(the_day().notes, occasion="", used_hints=True))
    play_here(session, record)
    assert stored(profile) == choices(record) - choices(rewound(record, 0, 40))


def test_a_friends_day_is_neither_my_result_nor_my_rating(session, profile):
    session.begin(seated(load_match(DATA / "friends-daily.tressette"), Preferences()))
    assert play_on(session, played(session.match.record).record).winners
    assert (session.club.days_played(), stored(profile)) == ({}, 0)
    play_here(session, the_day("beginner"))
    assert session.club.days_played()[DAY] == daily.DayResult(DAY, daily.points_in(Match(the_day("beginner"))), True)
    assert stored(profile) == 0


def test_my_own_saved_day_is_still_the_day(session):
    play_here(session, rewound(the_day(), 2, 13))
    session.begin(Match(session.match.record))
    play_on(session, the_day())
    assert not session.club.days_played()[DAY].is_helped


def test_the_day_counts_each_deal_as_it_was_first_finished(session):
    first, second = the_day("beginner"), the_day("casual")
    play_here(session, rewound(first, 0, 40))
    session.update(Match(rewound(first, 0, 0)))
    play_on(session, second)
    points = daily.points_in(Match(first))[:1] + daily.points_in(Match(second))[1:]
    assert session.club.days_played()[DAY] == daily.DayResult(DAY, points, True)
    assert points != daily.points_in(Match(second))


@pytest.mark.parametrize("is_hinted", [False, True])
def test_a_round_that_is_deleted_goes_on_from_where_it_stopped_and_help_stays_marked(session, profile, is_hinted):
    tournament = Tournament.above(0, rules_of("classic", deals=2), 1, 7)
    session.club.add_tournament(tournament)
    whole = played(tournament.record_for(0)).record
    play_here(session, rewound(whole, 0, 9))
    if is_hinted:
        session.club.looks.note_hint(session.match.deal)
    play_on(session, rewound(whole, 1, 9))
    session.leave()
    session.delete(*session.unfinished())
    session, again = Session(profile), match_from(tournament.record_for(0), Preferences())
    session.club.looks.play_as_first_time(again)
    assert (len(again.deals), len(again.deal.actions)) == ((1, 9) if is_hinted else (2, 9))
    session.begin(again)
    play_on(session, whole)
    (standing,) = session.club.standings()
    assert [result.is_helped for result in standing.results] == [is_hinted]


def test_a_days_deal_met_in_another_match_marks_the_day(session):
    session.begin(noted(Match(rewound(the_day(), 0, 0)), occasion=""))
    play_here(session, the_day())
    assert session.club.days_played()[DAY].is_helped


def test_a_deal_whose_look_is_damaged_stays_known(session, profile, notices):
    play_here(session, rewound(one_deal(), 0, 12))
    (path,) = profile.data_folder.glob("progress/looks/*.json")
    path.write_text("{")
    for _ in range(2):
        play_here(Session(profile), one_deal())
    assert (stored(profile), len(notices)) == (0, 1)


def test_a_deal_rated_in_part_is_rated_on_and_never_twice(session, profile):
    record = one_deal()
    session.begin(Match(rewound(record, 0, 0)))
    for count in (16, 40):
        play_on(session, rewound(record, 0, count))
        (each,) = (progress := ClubProgress(profile)).unrated("classic")
        progress.pars.replace(each.key, par.rated(each.look, each.earlier, Event()))
        assert (progress.unrated("classic"), stored(profile)) == ([], choices(rewound(record, 0, count)))


def test_the_latest_deals_are_found_by_a_counter_and_not_by_the_clock(session, monkeypatch):
    for seed, clock in enumerate([1_900_000_000, 1_800_000_000, 1_850_000_000]):
        monkeypatch.setattr("time.time", lambda clock=clock: clock)
        play_here(session, one_deal(seed=seed))
    for each in session.club.unrated("classic"):
        session.club.pars.replace(each.key, RatedDeal(Shortfall(7, 0, 0, 0), 40, each.look.time))
    assert [deal.time for deal in session.club.rated_deals("classic")] == [1_850_000_000, 1_800_000_000, 1_900_000_000]


def test_the_same_hands_in_other_seats_are_known_cards(session, profile):
    record = one_deal()
    play_here(session, record)
    hands = (dealt := record.deals[0].dealt).hands
    turned = replace(record, deals=(DealRecord(replace(dealt, hands=(*hands[1:], hands[0]), number=None)),))
    assert play_here(session, played(turned).record).notes.used_undo and stored(profile) == choices(record)


def test_other_opponents_who_open_otherwise_make_it_a_second_look(session, profile):
    record = one_deal()
    first = next(count for count, (seat, _) in enumerate(Match(record).deal.actions) if seat == 0)
    play_here(session, rewound(record, 0, first + 1))
    other = Match(rewound(record, 0, 0))
    other.deal.apply(next(each for each in other.deal.legal_actions() if each.card != record.deals[0].actions[0].card))
    session.update(Match(rewound(played(other.record).record, 0, first + 5)))
    assert session.match.notes.used_undo and stored(profile) == choices(rewound(record, 0, first + 1))


def test_accusi_declared_by_the_table_are_no_decision_to_go_back_on(session):
    match = noted(prepared_match(rules_of("treseta"), TOP_CARDS), match_id="mine")
    session.begin(match)
    match.deal.apply(match.deal.game.routine[0])
    session.update(match)
    session.update(Match(rewound(match.record, 0, 0)))
    assert not session.match.notes.is_helped


def test_only_the_cards_played_after_a_record_was_opened_are_rated(session):
    record = one_deal()
    session.begin(Match(rewound(record, 0, 16)))
    play_on(session, record)
    (each,) = session.club.unrated("classic")
    rated = par.rated(each.look, each.earlier, Event()).shortfall.choices
    assert 0 < rated == choices(record) - choices(rewound(record, 0, 16))


def test_a_deal_taken_up_long_afterwards_is_rated_on(session, monkeypatch):
    monkeypatch.setattr("tressette_desktop.storage.progress._LOOKS_CHECKED", 0)
    play_here(session, rewound(one_deal(), 0, 16))
    (each,) = session.club.unrated("classic")
    session.club.pars.replace(each.key, RatedDeal(Shortfall(3, 0, 0, 0), 16, 0))
    play_on(session, one_deal())
    assert [each.earlier.actions for each in session.club.unrated("classic")] == [16]


def test_studying_one_hand_of_a_deal_ends_its_first_look_unless_that_was_finished(session):
    record = one_deal()
    dealt = record.deals[0].dealt
    guessed = replace(dealt, hands=(dealt.hands[1], (), (), ()), number=None)
    play_here(session, rewound(record, 0, 9))
    assert session.club.looks.is_at_stake(dealt)
    session.club.looks.note_hands_shown(guessed, [0])
    assert play_on(session, rewound(record, 0, 20)).notes.is_helped and not session.club.looks.is_at_stake(dealt)
    finished = play_here(session, the_day()).deals[0].dealt
    session.club.looks.note_hands_shown(replace(finished, hands=(finished.hands[0], (), (), ())), [0])
    assert not session.club.looks.helps_in(finished)
