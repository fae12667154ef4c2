"""One evening of play, with each file and database operation failing in turn.

It begins with the upgrade of an old profile. No line of play may disappear, and no decision may count that was not
made here at the first look.
"""

import shutil
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from tests.club.club_matches import counted, played
from tests.long_cases import long_except
from tests.storage.faulty_disk import FAULTS, FaultyDisk
from tressette_desktop.club.par import choices_in
from tressette_desktop.club.tournament import Tournament
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord
from tressette_desktop.rules.record_format import load_match, record_text
from tressette_desktop.rules.rewind import is_beginning_of, rewound
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.session import Session
from tressette_desktop.storage.shelf import Shelf

STORED_HISTORY = Path(__file__).parents[1] / "data/stored/v1/history.sqlite3"
EARLIER_MATCHES = 3
END = 40
FOR_EVER = 10**6
RULES = rules_of("classic", deals=1, accusi=False)
TOURNAMENT = Tournament.above(0, RULES, 1, 7)
NAMES = ("yesterday's", "last week's", "replayed", "copied", "round")


@cache
def line(name, plays, *, parting_at=END):
    """The match of this name after so many cards. From `parting_at` on, it is played another way."""
    notes = MatchNotes(seed=NAMES.index(name), levels=("human", *["casual"] * 3))
    record = TOURNAMENT.record_for(0) if name == "round" else MatchRecord(RULES, notes=notes)
    whole = played(record, deals=1).record
    if parting_at < END:
        match = Match(rewound(whole, 0, parting_at))
        while not match.winners:
            match.deal.apply(match.deal.legal_actions()[-1])
        whole = match.record
    return replace(rewound(whole, 0, plays), notes=replace(whole.notes, match_id=name, started=""))


@cache
def choices(record):
    return len(choices_in(Match(record).deal))


class Evening:
    """Keeps its own account of the lines that were played, of those called safe, and of the decisions that count."""

    def __init__(self, folder):
        folder.mkdir()
        shutil.copy(STORED_HISTORY, folder)
        self.folder, self.notices = folder, []
        self.played = [line("yesterday's", 4), line("last week's", 32)]
        (folder / "autosave.tressette").write_text(record_text(self.played[0]))
        Shelf(Profile.in_folder(folder)).put(self.played[1])
        self.promised = list(self.played)
        self.first_looks = {record.notes.match_id: record for record in self.played}

    def run(self):
        with closing(Profile.in_folder(self.folder)) as profile:
            profile.listen(self.notices.append)
            profile.open()
            with closing(Session(profile)) as self.session:
                self.play_the_evening()
                self.session.save_before_quitting()
                self.note_promises()

    def play_the_evening(self):
        session = self.session
        if session.match:
            self.play(line("yesterday's", 8))
        self.begin(line("replayed", 0))
        self.play(line("replayed", END))
        session.history.set_review_cost(session.match.record, 0, 9, 1.5)
        session.update(Match(line("replayed", 0)))
        self.play(line("replayed", END, parting_at=0), is_first_look=False)
        self.begin(line("copied", 0))
        self.play(line("copied", 20))
        self.begin(line("copied", 8))
        self.play(line("copied", END, parting_at=8), is_first_look=False)
        if self.take_up("last week's"):
            self.play(line("last week's", END))
        session.club.add_tournament(TOURNAMENT)
        self.begin(line("round", 0))
        self.play(line("round", 12))
        session.club.looks.note_hint(session.match.deal)
        self.play(line("round", END), is_first_look=False)

    def begin(self, record, shelf_file=None):
        self.session.begin(Match(record), shelf_file)
        self.note_promises()

    def play(self, record, *, is_first_look=True):
        self.played.append(record)
        if is_first_look:
            self.first_looks[record.notes.match_id] = record
        self.session.update(Match(replace(record, notes=self.session.match.notes)))
        self.note_promises()

    def take_up(self, name):
        """A player who cannot see or open it is told so, and plays something else."""
        try:
            files = [each for each in self.session.unfinished() if isinstance(each, Path)]
            found = [(match.record, path) for path in files if (match := load_match(path)).notes.match_id == name]
        except OSError:
            return False
        self.begin(*found[0])
        return True

    def note_promises(self):
        unsaved = [match.record for match in self.session.unsaved]
        assert self.notices or not unsaved, "the player was not warned"
        self.promised += (record for record in self.played if not is_kept(record, unsaved))

    @property
    def decisions(self):
        return sum(map(choices, self.first_looks.values()))


def is_kept(record, found):
    return any(is_beginning_of(record, each) for each in found)


def found_after_restart(folder):
    """Every line that the player can reach, the decisions that count, and whether each round was helped."""
    notices = []
    with closing(Profile.in_folder(folder)) as profile:
        profile.listen(notices.append)
        profile.open()
        session = Session(profile)
        session.retry()
        entries = session.history.entries()
        current = [session.match] if session.match and not session.match.winners else []
        left = [each if isinstance(each, Match) else load_match(each) for each in session.unfinished()]
        ended = [session.history.load(entry) for entry in entries[EARLIER_MATCHES:]]
        assert session.is_settled
    assert notices == []
    assert [entry.cost for entry in entries[:EARLIER_MATCHES]] == [1.25, 0, 0]
    assert len({match.record.deals for match in ended}) == len(ended)
    tonights = (each for each in session.club.unrated("classic") if each.look.terms.rules == RULES)
    rounds = [result.is_helped for standing in session.club.standings() for result in standing.results]
    return [match.record for match in (*current, *left, *ended)], counted(session.club, among=tonights), rounds


def assert_promises_kept(folder, promised, most_decisions):
    found, decisions, rounds = found_after_restart(folder)
    assert all(is_kept(record, found) for record in set(promised)), folder.name
    assert decisions <= most_decisions and all(rounds), folder.name
    return found, decisions


@pytest.fixture
def disk(monkeypatch):
    return FaultyDisk(monkeypatch)


@pytest.fixture
def operations(disk, tmp_path):
    evening = Evening(tmp_path / "faultless")
    with disk:
        evening.run()
    found, decisions, rounds = found_after_restart(evening.folder)
    lengths = sorted((record.notes.match_id, len(record.deals[0].actions)) for record in found)
    ended = [(name, END) for name in ("copied", "last week's", "replayed", "replayed", "round")]
    assert lengths == [("copied", 20), *ended, ("yesterday's", 8)]
    assert (decisions, rounds, evening.notices) == (evening.decisions, [True], [])
    assert len(disk.operations) > 100
    return disk.operations


@pytest.mark.parametrize(
    ("length", "stride"),
    [(25, 13), *(pytest.param(*case, marks=pytest.mark.long) for case in [(1, 1), (25, 3), (FOR_EVER, 3)])],
    ids=["for a while, at a few places", "once", "for a while", "for ever"],
)
@pytest.mark.parametrize("fault", FAULTS)
def test_each_operation_fails_in_turn(disk, operations, tmp_path, fault, length, stride):
    disk.fault = FAULTS[fault]
    for first in [number for number, kind in enumerate(operations) if kind in disk.fault.hits][::stride]:
        evening, disk.failing = Evening(tmp_path / str(first)), range(first, first + length)
        with disk:
            evening.run()
        has_recovered = len(disk.operations) - disk.failing.stop > 50 or length == 1
        lines = evening.played if has_recovered else evening.promised
        _, decisions = assert_promises_kept(evening.folder, lines, evening.decisions)
        assert decisions == evening.decisions or not has_recovered or "read" in disk.fault.hits, first
        shutil.rmtree(evening.folder)


@pytest.mark.parametrize("stride", long_except([7, 1], 7))
def test_the_game_is_killed_before_each_operation_in_turn(disk, operations, tmp_path, stride):
    evening, kills = Evening(tmp_path / "evening"), []

    def copy_what_a_kill_would_leave():
        if len(disk.operations) % stride == 0:
            folder = shutil.copytree(evening.folder, tmp_path / str(len(kills)), ignore=shutil.ignore_patterns("lock"))
            kills.append((folder, list(evening.promised), evening.decisions))

    disk.before_each = copy_what_a_kill_would_leave
    with disk:
        evening.run()
    assert len(kills) == len(operations[::stride])
    for kill in kills:
        found, _ = assert_promises_kept(*kill)
        assert len({record.deals for record in found}) == len(found), kill[0].name
