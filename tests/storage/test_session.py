"""What becomes of a match that is left, reopened or finished."""

import errno
import os
from pathlib import Path

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match

from tests.storage.faulty_disk import full_disk
from tests.storage.history_matches import another_way, noted
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import load_match, record_text
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.storage.profile import RESERVE_BYTES
from tressette_desktop.storage.session import Session


def after(plays, match_id="mine"):
    """It ends with the fortieth card."""
    return noted(play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS), plays), match_id=match_id)


def play(session, cards):
    session.update(play_first_legal(session.match, cards))


def left(session):
    matches = [each if isinstance(each, Match) else load_match(each) for each in session.unfinished()]
    return sorted((match.notes.match_id, len(match.deal.plays)) for match in matches)


@pytest.fixture
def session(profile):
    return Session(profile)


def test_a_match_left_on_a_full_disk_is_shelved_once_there_is_room(session, profile):
    session.begin(after(4))
    with full_disk():
        play(session, 4)
        session.begin(after(0, "new"))
        assert left(session) == [("mine", 8)]
        assert [match.notes.match_id for match in session.unsaved] == ["mine"]
    play(session, 4)
    next_run = Session(profile)
    assert (next_run.match.notes.match_id, left(next_run), session.unsaved) == ("new", [("mine", 8)], [])


def test_the_warning_is_withdrawn_once_all_is_saved_by_whatever_way(session, profile):
    standing = []
    profile.listen(standing.append, standing.remove)
    session.begin(after(4, "left"))
    with full_disk():
        session.begin(after(36))
        session.delete(*session.unfinished())
        play(session, 4)
        assert len(standing) == 1
    session.retry()
    assert (standing, session.is_settled) == ([], True)


def test_the_autosave_is_not_replaced_while_the_shelf_refuses_its_match(session, profile):
    session.begin(after(4))
    session.shelf.folder.write_text("not a folder")
    session.begin(after(0, "new"))
    play(session, 4)
    assert Session(profile).match.notes.match_id == "mine"
    assert [match.notes.match_id for match in session.unsaved] == ["new"]


def test_a_match_that_waits_in_memory_can_be_taken_up_or_deleted(session):
    with full_disk():
        for match_id in ("first", "second", "third"):
            session.begin(after(0, match_id))
            play(session, 4)
        second, first = session.unfinished()
        session.begin(first)
        session.delete(second)
    session.retry()
    assert (session.match.notes.match_id, left(session), session.is_settled) == ("first", [("third", 4)], True)


def test_a_copy_saved_elsewhere_is_safe_until_the_next_move(session):
    session.begin(after(0))
    with full_disk():
        play(session, 4)
        session.note_copy(session.match.record)
        assert session.unsaved == []
        play(session, 4)
        assert session.unsaved == [session.match]


def test_the_reserve_makes_room_for_the_last_save(session, profile):
    reserve = profile.data_folder / "reserve"
    session.begin(after(0))
    profile.keep_reserve()
    assert reserve.stat().st_size == RESERVE_BYTES
    with full_disk(as_long_as=reserve.exists):
        play(session, 4)
        assert session.unsaved
        session.save_before_quitting()
    assert (session.unsaved, len(Session(profile).match.deal.plays)) == ([], 4)


def test_any_number_of_matches_can_be_reached_whatever_the_clock_said(session):
    for number in range(21):
        session.begin(after(4, f"{number:02}"))
    os.utime(session.unfinished()[0], (10**9, 10**9))
    assert left(session) == [(f"{number:02}", 4) for number in range(20)]


@pytest.mark.parametrize("played_on", [0, 8])
def test_a_saved_copy_that_is_finished_leaves_no_unfinished_twin(session, played_on):
    session.begin(after(4))
    copy = Match(session.match.record)
    play(session, played_on)
    session.begin(copy)
    assert left(session) == [("mine", 12)] * bool(played_on)
    play(session, 40)
    assert (left(session), [entry.match_id for entry in session.history.entries()]) == ([], ["mine"])


def test_a_match_whose_end_was_undone_stays_unfinished_when_left(session):
    session.begin(after(36))
    play(session, 4)
    session.update(Match(rewound(session.match.record, 0, 36)))
    session.begin(after(0, "new"))
    assert left(session) == [("mine", 36)]


def test_a_longer_line_stays_when_a_saved_copy_is_finished_with_other_cards(session):
    session.begin(after(4))
    copy = Match(session.match.record)
    play(session, 8)
    session.begin(copy)
    session.update(another_way(copy))
    assert (left(session), len(session.history.entries())) == ([("mine", 12)], 1)


@pytest.mark.parametrize("is_disk_full", [False, True])
def test_another_ending_is_another_entry_and_the_first_stands(session, is_disk_full):
    session.begin(after(36))
    with full_disk(lambda: is_disk_full):
        play(session, 4)
        first = session.match.record
        session.update(Match(rewound(first, 0, 0)))
        assert len(session.unsaved) == is_disk_full
    session.update(another_way(session.match))
    entries = session.history.entries()
    assert [(entry.replay_of, entry.used_undo) for entry in entries] == [("", 0), ("mine", 1)]
    assert [session.history.load(entry).record for entry in entries] == [first, session.match.record]


def test_undoing_and_redoing_the_end_changes_nothing_in_the_history(session):
    session.begin(after(36))
    play(session, 4)
    ended, entries = session.match.record, session.history.entries()
    session.update(Match(rewound(ended, 0, 36)))
    session.update(noted(Match(ended), used_undo=True))
    assert session.history.entries() == entries


def test_redo_belongs_to_one_match(session):
    session.begin(after(4))
    session.redo.append(after(8).record)
    play(session, 1)
    assert session.redo
    session.begin(after(0, "new"))
    assert session.redo == []


def test_an_autosave_that_another_program_holds_goes_to_the_shelf_unread(profile, notices, monkeypatch):
    def held(*_):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    Session(profile).begin(after(4))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", held)
        session = Session(profile)
    assert (session.match, left(session)) == (None, [("mine", 4)])
    assert "Unfinished Matches" in notices[0]


def test_another_match_that_began_with_the_same_cards_stays_when_one_is_finished(session):
    session.begin(after(8, "other"))
    session.begin(after(36))
    play(session, 4)
    assert left(session) == [("other", 8)]


def test_a_study_is_kept_in_one_file_and_never_enters_the_history(session, profile):
    file = None
    for plays in (0, 4, 40):
        file = session.keep_study(noted(after(plays), is_study=True), file)
    assert (left(Session(profile)), session.history.entries(), session.match) == ([("mine", 40)], [], None)


def test_a_study_entered_on_a_full_disk_is_kept_once_there_is_room(session, profile):
    file = session.keep_study(noted(after(4), is_study=True), None)
    with full_disk():
        for plays in (5, 6):
            file = session.keep_study(noted(after(plays), is_study=True), file)
        assert (left(session), len(session.unsaved)) == ([("mine", 6)], 1)
    session.retry()
    assert (left(Session(profile)), session.unsaved) == ([("mine", 6)], [])


def test_a_study_found_in_the_autosave_is_shelved_and_not_played(profile):
    profile.write(profile.autosave, record_text(noted(after(40), is_study=True).record))
    (session := Session(profile)).retry()
    assert (left(session), session.history.entries(), session.match) == ([("mine", 40)], [], None)
