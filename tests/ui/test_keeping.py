"""The window when the disk refuses, and when it is told to end."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import (
    answer,
    choose_file,
    click_button,
    click_card,
    first_playable,
    open_match,
    settle,
    texts_in,
    wait_for,
)

from tests.storage.faulty_disk import full_disk
from tests.storage.history_matches import finished, noted
from tressette_desktop.app import save_guard
from tressette_desktop.app.launch import Launch
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.record_format import load_match
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.session import Session
from tressette_desktop.storage.shelf import Shelf
from tressette_desktop.ui.kit.dialog import open_dialogs
from tressette_desktop.ui.stage import unfinished


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(save_guard, "RETRY_MS", 20)


def after(plays, match_id="mine"):
    return noted(play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS), plays), match_id=match_id)


def play_a_card(window):
    settle(window)
    click_card(window, first_playable(window))
    settle(window)


@pytest.fixture
def window(launch, tmp_path):
    opened = launch()
    open_match(opened, after(4), tmp_path)
    return opened


def test_a_refused_save_is_tried_again_by_itself_and_its_warning_goes(window):
    session = window.session
    for _spell in range(2):
        with full_disk():
            play_a_card(window)
        assert "Cannot save" in texts_in(window.notice_bar)[0]
        wait_for(lambda: not window.save_guard.timer.isActive())
        assert load_match(session.autosave).record == session.match.record
        assert not window.notice_bar.isVisible()


@pytest.mark.parametrize(("choice", "is_closed"), [("Cancel", False), ("Try Again", False), ("Quit Anyway", True)])
def test_quitting_with_an_unsaved_match_asks_first(window, choice, is_closed):
    with full_disk():
        play_a_card(window)
        assert not window.close()
        assert answer(window, choice).startswith("1 match could not be saved")
        settle(window)
    assert window.isVisible() != is_closed
    assert bool(open_dialogs(window)) == (choice == "Try Again")


def test_an_unsaved_match_can_be_saved_elsewhere_on_the_way_out(window, tmp_path):
    path = tmp_path / "rescued.tressette"
    with full_disk(as_long_as=lambda: not list(tmp_path.glob(".rescued*"))):
        play_a_card(window)
        record = window.navigator.controller.match.record
        window.close()
        answer(window, "Save As…")
        choose_file(window, path)
    assert (load_match(path).record, window.isVisible()) == (record, False)


def test_a_match_finished_while_the_index_is_locked_is_listed_at_once(window, profile, tmp_path):
    window.session.history.add(finished(0))
    with closing(sqlite3.connect(profile.data_folder / "history.sqlite3")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        open_match(window, after(36, "ending"), tmp_path)
        play_a_card(window)
        window.navigator.go("you", "matches")
        assert window.navigator.page.section.table.model().rowCount() == 2
        other_program.rollback()
        wait_for(lambda: not window.save_guard.timer.isActive())
        assert other_program.execute("SELECT count(*) FROM matches").fetchone() == (2,)


def unfinished_list(window):
    window.menus.actions["unfinished"].trigger()
    listing = window.navigator.page.findChild(unfinished.UnfinishedList)
    wait_for(lambda: not listing.is_reading)
    return listing


def games_in(listing):
    model = listing.table.model()
    return [model.index(row, 1).data() for row in range(model.rowCount())]


def test_every_match_left_for_another_can_be_had_back(launch, window):
    assert "No unfinished matches" in texts_in(unfinished_list(window))
    record = window.navigator.controller.match.record
    window.close()
    again = launch(Launch(variant="two-player"))
    play_a_card(again)
    for seed in range(3):  # Bots play in these, but the player never does.
        again.matches.start(rules_of("traversone"), seed=seed)
        settle(again)
    listing = unfinished_list(again)
    assert games_in(listing) == ["Tressette for two", "Tressette"]
    for key in (Qt.Key.Key_End, Qt.Key.Key_Return):
        QTest.keyClick(listing.table, key)
    assert again.navigator.controller.match.record == record
    assert games_in(unfinished_list(again)) == ["Tressette for two"]


def test_all_unfinished_matches_are_listed_and_can_be_deleted_even_an_unreadable_one(window, profile):
    shelf = Shelf(profile)
    for number in range(20):
        shelf.put(after(4, str(number)).record)
    (shelf.folder / "torn.tressette").write_text("{")
    listing = unfinished_list(window)
    assert sorted(games_in(listing)) == ["Cannot be read", *["Tressette"] * 20]
    for choice, count in (("Cancel", 21), *(("Delete", left) for left in reversed(range(21)))):
        click_button(listing, "Delete…")
        answer(listing, choice)
        assert len(shelf.paths()) == len(games_in(listing)) == count
    assert listing.empty_page.isVisible()


def test_the_list_opens_before_any_match_is_replayed(window, profile, monkeypatch):
    replayed = []
    monkeypatch.setattr(unfinished, "load_match", lambda path: replayed.append(path) or load_match(path))
    Shelf(profile).put(noted(finished(0), match_id="long").record)
    window.navigator.go("you", "unfinished")
    listing = window.navigator.page.findChild(unfinished.UnfinishedList)
    assert (listing.isVisible(), listing.table.model().rowCount(), replayed) == (True, 1, [])
    wait_for(lambda: not listing.is_reading)
    assert listing.table.model().index(0, 3).data() == "{} against {}".format(*finished(0).totals)


# Finishes a match and starts another on a full disk, frees the disk, and waits with no retry due.
TERMINATED = """
from PySide6.QtCore import QTimer
from tests.storage.faulty_disk import full_disk
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.app import application, save_guard
from tressette_desktop.app.main_window import MainWindow
from table_driver import first_playable, settle

def play():
    [window] = [each for each in program.topLevelWidgets() if isinstance(each, MainWindow)]
    with full_disk():
        settle(window)
        window.stage.hand.attempt(Move(first_playable(window)))
        settle(window)
        window.matches.start(rules_of("classic"), seed=3)
        settle(window)
    print(len(window.session.unsaved), flush=True)

save_guard.RETRY_MS = 10**7
program = application.create_application()
QTimer.singleShot(0, play)
application.run(application.Launch())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a program without a signal")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_saves_what_was_waiting_and_still_ends_the_program(profile, pytestconfig, name):
    Session(profile).begin(after(36))
    quick = {"format": "tressette-preferences", "version": 1, "speed": "instant", "hold_ms": 0, "muted": True}
    (profile.config_folder / "preferences.json").write_text(json.dumps(quick | {"forced_cards": "never"}))
    profile.close()
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, pytestconfig.getini("pythonpath")))}
    with subprocess.Popen(
        [sys.executable, "-c", TERMINATED],
        stdout=subprocess.PIPE,
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits it ignored.
    ) as game:
        try:
            assert game.stdout.readline().strip() == b"1"
            game.send_signal(signal.Signals[name])
            assert game.wait(60) == -signal.Signals[name]
        finally:
            game.kill()
    assert [entry.match_id for entry in History(profile).entries()] == ["mine"]
