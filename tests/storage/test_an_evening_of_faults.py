"""One evening of play, with each file and database operation failing in turn. Every match must be accounted for."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match

from tests.long_cases import long_except
from tests.storage.faulty_disk import FAULTS, FaultyDisk
from tests.storage.history_matches import noted
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import load_match, record_text
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.session import Session
from tressette_desktop.storage.shelf import Shelf

STORED_HISTORY = Path(__file__).parents[1] / "data/stored/v1/history.sqlite3"
EARLIER_MATCHES = 3
ENDED = 40
FOR_EVER = 10**6


def match_named(name, plays):
    """The human leads every trick and wins in one deal. The name survives a change of id."""
    match = play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS), plays)
    return noted(match, match_id=name, names=(name,))


def name_of(match):
    return match.notes.names[0]


class Evening:
    """Keeps its own account of how far each match has come, and of how far the session has called it safe."""

    def __init__(self, folder):
        folder.mkdir()
        shutil.copy(STORED_HISTORY, folder)
        (folder / "autosave.tressette").write_text(record_text(match_named("yesterday's", 4).record))
        Shelf(Profile.in_folder(folder)).put(match_named("last week's", 32).record)
        self.folder, self.notices = folder, []
        self.played = {"yesterday's": 4, "last week's": 32}
        self.promised = dict(self.played)

    def run(self):
        with closing(Profile.in_folder(self.folder)) as profile:
            profile.listen(self.notices.append)
            profile.open()
            self.session = Session(profile)
            if self.session.match:
                self.play(4)
            self.begin(match_named("quick", 36))
            self.play(4)
            self.session.history.set_review_cost(self.session.match.record, 0, 9, 1.5)
            self.begin(match_named("abandoned", 0))
            self.play(4)
            if self.take_up("last week's"):
                self.play(4)
                self.play(4)
            self.begin(match_named("last", 0))
            self.play(4)
            self.session.save_before_quitting()
            self.note_promises()

    def begin(self, match, shelf_file=None):
        self.session.begin(match, shelf_file)
        self.note_promises()

    def play(self, cards):
        match = play_first_legal(self.session.match, cards)
        self.played[name_of(match)] = len(match.deal.plays)
        self.session.update(match)
        self.note_promises()

    def take_up(self, name):
        """A player who cannot see or open it is told so, and plays something else."""
        try:
            files = [each for each in self.session.unfinished() if isinstance(each, Path)]
            found = [(match, path) for path in files if name_of(match := load_match(path)) == name]
        except OSError:
            return False
        self.begin(*found[0])
        return True

    def note_promises(self):
        unsaved = set(map(name_of, self.session.unsaved))
        assert self.notices or not unsaved, "the player was not warned"
        self.promised |= {name: plays for name, plays in self.played.items() if name not in unsaved}


def found_after_restart(folder):
    """For each match, how far every copy that the player can reach has come."""
    notices, found = [], {}
    with closing(Profile.in_folder(folder)) as profile:
        profile.listen(notices.append)
        profile.open()
        session = Session(profile)
        session.retry()
        entries = session.history.entries()
        current = [session.match] if session.match and not session.match.winners else []
        left = [each if isinstance(each, Match) else load_match(each) for each in session.unfinished()]
        ended = [session.history.load(entry.match_id) for entry in entries[EARLIER_MATCHES:]]
        assert session.is_settled
    assert notices == []
    assert [entry.cost for entry in entries[:EARLIER_MATCHES]] == [1.25, 0, 0]
    for match in (*current, *left, *ended):
        found.setdefault(name_of(match), []).append(len(match.deal.plays))
    return found


def assert_promises_kept(found, promised, context):
    for name, plays in promised.items():
        assert max(found.get(name, [-1])) >= plays, (name, found, context)
        assert found[name].count(ENDED) <= 1, (name, found, context)


@pytest.fixture
def disk(monkeypatch):
    return FaultyDisk(monkeypatch)


@pytest.fixture
def operations(disk, tmp_path):
    evening = Evening(tmp_path / "faultless")
    with disk:
        evening.run()
    expected = {"yesterday's": [8], "quick": [ENDED], "abandoned": [4], "last week's": [ENDED], "last": [4]}
    assert (found_after_restart(evening.folder), evening.notices) == (expected, [])
    assert len(disk.operations) > 100
    return disk.operations


@pytest.mark.parametrize("length", long_except([1, 25, FOR_EVER], 25), ids=["once", "for a while", "for ever"])
@pytest.mark.parametrize("fault", FAULTS)
def test_each_operation_fails_in_turn(disk, operations, tmp_path, fault, length):
    disk.fault = FAULTS[fault]
    for first in (number for number, kind in enumerate(operations) if kind in disk.fault.hits):
        evening, disk.failing = Evening(tmp_path / str(first)), range(first, first + length)
        with disk:
            evening.run()
        has_recovered = len(disk.operations) - disk.failing.stop > 25
        found = found_after_restart(evening.folder)
        assert_promises_kept(found, evening.promised, first)
        if has_recovered or length == 1:
            assert found == {name: [plays] for name, plays in evening.played.items()}, first
        shutil.rmtree(evening.folder)


def test_the_game_is_killed_before_each_operation_in_turn(disk, operations, tmp_path):
    evening, kills = Evening(tmp_path / "evening"), []

    def copy_what_a_kill_would_leave():
        folder = shutil.copytree(evening.folder, tmp_path / str(len(kills)), ignore=shutil.ignore_patterns("lock"))
        kills.append((folder, dict(evening.promised)))

    disk.before_each = copy_what_a_kill_would_leave
    with disk:
        evening.run()
    assert len(kills) == len(operations)
    for folder, promised in kills:
        found = found_after_restart(folder)
        assert_promises_kept(found, promised, folder.name)
        assert all(len(copies) == 1 for copies in found.values()), (found, folder.name)
