"""A second launch hands its file or flags to the window that owns the profile, and ends."""

import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import settle, wait_for

from tressette_desktop.app import hand_over, upgrade_progress
from tressette_desktop.app.application import serve_later_launch
from tressette_desktop.app.launch import Launch
from tressette_desktop.base.refusals import InUseError
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.record_format import record_text
from tressette_desktop.storage.profile import Profile


@pytest.fixture
def window(launch, profile):
    opened = launch()
    opened.matches.start(rules_of("classic"), seed=1)
    settle(opened)
    with closing(hand_over.Listener(profile)) as listener:
        listener.serve_with(partial(serve_later_launch, opened))
        yield opened


def launch_again(*arguments, folder=None):
    with subprocess.Popen([sys.executable, "-m", "tressette_desktop", *arguments], cwd=folder) as second:
        try:
            wait_for(lambda: second.poll() is not None)
        finally:
            second.kill()
    assert second.returncode == 0


def test_a_bare_launch_raises_the_window_and_disturbs_nothing(window):
    game = window.navigator.controller
    window.showMinimized()
    launch_again()
    assert (window.isMinimized(), window.navigator.controller) == (False, game)


def test_a_file_is_found_from_the_second_launchs_own_folder(window, tmp_path):
    match = play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS), 8)
    (tmp_path / "così.tressette").write_text(record_text(match.record))
    launch_again("così.tressette", folder=tmp_path)
    assert window.navigator.controller.match.record.deals == match.record.deals


def test_flags_reach_the_window_and_change_no_preference(window):
    before = window.settings.now
    launch_again("--variant", "traversone", "--seed", "7", "--language", "it", "--size", "1100x700")
    match = window.navigator.controller.match
    assert (match.rules.variant, match.notes.seed, window.width()) == ("traversone", 7, 1100)
    assert window.menus.actions["undo"].text() == "&Annulla" and window.settings.now == before


def test_an_owner_that_never_answers_is_named_as_the_cause(profile, monkeypatch):
    monkeypatch.setattr(hand_over, "PATIENCE_SECONDS", 0.1)
    with pytest.raises(InUseError, match="another Tressette window"):
        hand_over.own_or_hand_over(Profile.in_folder(profile.data_folder), Launch())


def test_a_launch_becomes_the_owner_if_the_first_window_ends_meanwhile(profile, monkeypatch):
    monkeypatch.setattr(hand_over.time, "sleep", lambda _seconds: profile.close())
    with closing(Profile.in_folder(profile.data_folder)) as second:
        assert hand_over.own_or_hand_over(second, Launch())


def test_an_upgrade_shows_its_progress_only_if_it_takes_a_while(monkeypatch):
    with closing(upgrade_progress.UpgradeProgress("")) as progress:
        monkeypatch.setattr(upgrade_progress, "PATIENCE_MS", 10**9)
        progress.report(1, 10)
        assert progress.window is None
        monkeypatch.setattr(upgrade_progress, "PATIENCE_MS", 0)
        progress.report(4, 10)
        assert progress.window.isVisible() and progress.window.findChild(upgrade_progress.QProgressBar).value() == 4
