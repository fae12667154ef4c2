"""An unexpected exception is logged and shown, and the game goes on."""

import logging
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import click_button, click_card, open_match, own_plays, pump, settle, wait_for

from tests.storage.history_matches import noted
from tressette_desktop.app.crash_report import CrashReporter
from tressette_desktop.controller import bot_turns, deal_analysis
from tressette_desktop.controller.controller import Phase
from tressette_desktop.features.coaching import adviser
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.record_format import record_text
from tressette_desktop.storage import session
from tressette_desktop.storage.log_file import start_logging
from tressette_desktop.storage.session import Session
from tressette_desktop.ui.kit.dialog import open_dialogs


def broken(*_):
    raise RuntimeError("boom")


def after(plays):
    return noted(play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS), plays), match_id="mine")


def test_each_fault_is_logged_every_time_and_shown_once_with_the_record_to_copy(launch, profile):
    window, record = launch(), after(4).record
    handler = start_logging(profile.log_folder)
    reporter = CrashReporter(profile.log_folder)
    reporter.show_over(window, lambda: record)
    for expected_dialogs in (1, 0):
        with pytest.raises(RuntimeError) as caught:
            broken()
        reporter.report(caught.type, caught.value, caught.tb)
        pump()
        dialogs = open_dialogs(window)
        assert len(dialogs) == expected_dialogs
        for dialog in dialogs:
            click_button(dialog, "Copy the Match Record")
            dialog.dismiss()
    logging.getLogger("tressette_desktop").removeHandler(handler)
    handler.close()
    assert (profile.log_folder / "tressette.log").read_text("utf-8").count("RuntimeError: boom") == 2
    assert QApplication.clipboard().text() == record_text(record)


RESUMING_FAILS = """
from PySide6.QtWidgets import QLabel
from tressette_desktop.app import application
from tressette_desktop.{module} import {owner} as Owner

def broken(*_):
    raise RuntimeError("boom")

def report():
    program.processEvents()
    shown = str([each.text() for each in program.allWidgets() if isinstance(each, QLabel) and each.isVisible()])
    print(*(text for text in ("went wrong", "More games") if text in shown), sep="; ")

Owner.{method} = broken
program = application.create_application()
program.exec = report
application.run(application.Launch(language="en"))
"""


@pytest.mark.parametrize(
    ("module", "owner", "method"),
    [
        ("features.match.screen", "MatchScreen", "enter"),
        ("features.match.screen", "MatchScreen", "prompt"),
        ("ui.table.view", "TableView", "_artwork"),
    ],
)
def test_a_fault_while_resuming_is_reported_and_does_not_come_back(profile, module, owner, method):
    Session(profile).begin(after(4))
    profile.close()
    script = RESUMING_FAILS.format(module=module, owner=owner, method=method)
    for expected in ("went wrong; More games", "More games"):
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
        assert (done.stdout.strip(), done.returncode) == (expected, 0), done.stderr
    assert "boom" in (profile.log_folder / "tressette.log").read_text("utf-8")
    assert len(Session(profile).unfinished()) == 1


def test_a_fault_while_reading_the_autosave_sets_it_aside(profile, notices, monkeypatch, caplog):
    Session(profile).begin(after(4))
    monkeypatch.setattr(session, "load_match", broken)
    assert Session(profile).match is None
    assert "autosave.kept-1.tressette" in notices[0]
    assert "RuntimeError: boom" in caplog.text


@pytest.mark.parametrize("part", ["verdict_on", "judge"])
def test_a_fault_in_the_tutor_lets_the_card_be_played(launch, tmp_path, monkeypatch, qtbot, part):
    monkeypatch.setattr(adviser, part, broken)
    with qtbot.captureExceptions() as faults:
        window = launch(tutor=True)
        playing = open_match(window, after(0), tmp_path)
        for card in ("3d", "2d"):
            click_card(window, card)
            wait_for(lambda card=card: card in own_plays(playing))
            settle(window)
    assert {str(error) for _, error, _ in faults} == {"boom"}


def test_a_fault_in_the_review_offers_to_analyse_again(launch, monkeypatch, qtbot):
    monkeypatch.setattr(deal_analysis, "verdict_at", broken)
    window = launch()
    with qtbot.captureExceptions() as faults:
        window.navigator.go("review", after(40))
        wait_for(lambda: faults)
    assert window.navigator.screen.controls.analyse.isVisible()


def test_a_fault_while_skipping_to_the_result_brings_the_summary_back(launch, tmp_path, monkeypatch, qtbot):
    monkeypatch.setattr(bot_turns, "played_out", broken)
    window, rules = launch(), rules_of("traversone", ending="elimination", sola="off")
    playing = open_match(window, play_first_legal(prepared_match(rules, TOP_CARDS, start=(50, 0, 0, 0))), tmp_path)
    with qtbot.captureExceptions() as faults:
        click_button(window.stage.awaited, "Skip to the Result")
        wait_for(lambda: faults)
    settle(window)
    assert playing.phase is Phase.NEXT_DEAL
