"""Every page, dialog, sheet, menu and popup, with each control in each of its states, in both themes."""

import shutil
from datetime import date

import pytest
from every_page import PAGES
from inspection import Inspection
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLabel,
    QMenu,
)
from random_play import POOR_CARDS, TOP_CARDS, play_first_legal, prepared_match
from table_driver import click_button, click_card, open_match, pump, settle, wait_for

from tests.long_cases import long_except, long_only
from tests.storage.faulty_disk import full_disk
from tests.storage.history_matches import finished
from tests.storage.test_progress import STORED as STORED_PROGRESS
from tressette_desktop.app.crash_report import CrashReporter
from tressette_desktop.app.launch import Launch
from tressette_desktop.club.puzzles import PuzzleSet
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.kit.assets import asset
from tressette_desktop.ui.kit.dialog import confirm, open_dialogs
from tressette_desktop.ui.stage.puzzle_book import shipped_puzzles
from tressette_desktop.ui.stage.unfinished import UnfinishedList


def at_table(window, folder, plays, rules=None, start=()):
    match = prepared_match(rules or rules_of("classic", target=31), TOP_CARDS, start=start)
    open_match(window, play_first_legal(match, plays), folder)
    return window


def top_dialog(window):
    pump()
    choosers = [each for each in window.findChildren(QDialog) if each.isVisible()]
    return (choosers or open_dialogs(window) or [window.navigator.page])[-1]


def command(name, *, plays=4, is_sheet=False):
    def show(window, folder):
        at_table(window, folder, plays).menus.actions[name].trigger()
        return window.stage.popup.sheet if is_sheet else top_dialog(window)

    return show


def awaited(plays, *arguments):
    return lambda window, folder: at_table(window, folder, plays, *arguments).stage.awaited.sheet


def something_to_say(hand):
    def show(window, folder):
        window.settings.update(auto_declare=False)
        open_match(window, prepared_match(rules_of("treseta", redeal=True), hand), folder)
        return window.stage.action_bar

    return show


def result(window, folder):
    click_card(at_table(window, folder, 36, rules_of("classic")), window.stage.view.own_cards()[0][0])
    settle(window)
    click_button(window.stage.awaited.sheet, "See the Result")
    settle(window)
    return window.stage.awaited.sheet


def page(name):
    """With something in every list."""

    def show(window, folder):
        route, history = PAGES[name][0], window.session.history
        shutil.copytree(STORED_PROGRESS, folder / "profile" / "progress", dirs_exist_ok=True)
        for match in (finished(0, target=11), finished(1, "traversone", target=21)) if route == "you" else ():
            history.add(match)
            history.set_review_cost(match.record, 0, 5, 1.5)
        for plays in (8, 12) if name in ("unfinished", "house rules") else (4,) * (route == "home"):
            at_table(window, folder, plays)
        window.navigator.go(*PAGES[name], *[date(2026, 12, 29)] * (route == "daily"))
        wait_for(lambda: not any(each.is_reading for each in window.findChildren(UnfinishedList)))
        pump()
        return window.navigator.page

    return show


def importing(source):
    def show(window, folder):
        dialog = command("import")(window, folder)
        dialog.load(source(folder))
        dialog.worker.finish()
        pump()
        return dialog

    return show


def deck_with_twins(folder):
    deck = shutil.copytree(asset("decks", "clear"), folder / "deck")
    shutil.copy(deck / "Ad.svg", deck / "Rb.svg")
    return deck


def plain_picture(folder):
    picture = QImage(600, 400, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    picture.save(str(folder / "plain.png"))
    return folder / "plain.png"


def sheet_grid(window, folder):
    dialog = importing(plain_picture)(window, folder)
    dialog.invitation.grid_button.click()
    dialog.montage_page.worker.finish()
    pump()
    return dialog


def review(window, _folder):
    window.navigator.go("review", finished(0, target=11))
    screen = window.navigator.screen
    wait_for(lambda: screen.analysis.is_complete)
    for each in (screen.controls.next_mistake, screen.controls.answer, screen.controls.more.handle):
        each.click()
    return window.side


def lesson(window, _folder):
    window.navigator.go("lesson", "cards")
    settle(window)
    return window.side


def puzzle(window, _folder):
    first = next(each for each in shipped_puzzles()["classic"] if not each.sequels)
    window.navigator.go("puzzle", PuzzleSet((first, first)))
    window.navigator.screen.act(Move(first.answers[0]))
    wait_for(lambda: window.navigator.screen.verdict)
    return window.side


def wrong_number(window, folder):
    dialog = command("numbered")(window, folder)
    QTest.keyClicks(dialog.field, "seven\r")
    return dialog


def question(window, _folder):
    confirm(window, "Title", "Replace it?", "Replace", print)
    return top_dialog(window)


def unsaved(window, folder):
    at_table(window, folder, 0)
    with full_disk():
        click_card(window, "3d")
        settle(window)
        window.close()
    return top_dialog(window)


def notice(window, _folder):
    window.notice_bar.add("Something about your files")
    pump()
    return window.notice_bar


def fault(window, folder):
    reporter = CrashReporter(folder)
    reporter.show_over(window, lambda: None)
    reporter.report(RuntimeError, RuntimeError("boom"), None)
    return top_dialog(window)


def signal_menu(window, folder):
    view = at_table(window, folder, 0).stage.view
    point = view.own_cards()[0][1].center().toPoint()
    QApplication.sendEvent(view.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    return QApplication.activePopupWidget()


SCENES = {
    **{name: page(name) for name in PAGES},
    "table and menus": lambda window, folder: at_table(window, folder, 4),
    "signal menu": signal_menu,
    **{name: command(name, is_sheet=True) for name in ("last_trick", "accusi", "score_sheet", "key")},
    "deal summary": awaited(40),
    "sola choice": awaited(40, rules_of("traversone"), (30, 0, 0, 0)),
    "redeal question": something_to_say(POOR_CARDS),
    "declaring": something_to_say(TOP_CARDS),
    "result": result,
    "review": review,
    "lesson": lesson,
    "puzzle": puzzle,
    "no matches": command("history"),
    "open": command("open"),
    "deck to confirm": importing(deck_with_twins),
    "deck refused": importing(plain_picture),
    "sheet grid": sheet_grid,
    "wrong number": wrong_number,
    "question": question,
    "unsaved": unsaved,
    "notice": notice,
    "fault": fault,
}


@pytest.mark.parametrize("theme", long_except(["light", "dark"], "dark"))
@pytest.mark.parametrize("scene", long_only(SCENES, "review", "rules", "deck to confirm", "sheet grid", "open"))
def test_all_text_stands_out_from_its_ground(launch, tmp_path, qtbot, scene, theme):
    window = launch(Launch(size=(1000, 680)), theme=theme, show_counter=True, show_log=True, show_points=True)
    root, inspection = SCENES[scene](window, tmp_path), Inspection()
    if isinstance(root, QMenu):
        inspection.menu(root)
    else:
        root.window().activateWindow()
        qtbot.waitUntil(root.window().isActiveWindow)
        inspection.go_through(root)
    assert len(inspection.seen) > 1
    assert not inspection.faults, "\n".join(sorted(inspection.faults))


@pytest.mark.parametrize(("ink", "is_legible"), [("black", True), ("#999", False), ("white", False)])
def test_the_inspection_tells_legible_text_from_faint_or_invisible(qtbot, ink, is_legible):
    label, inspection = QLabel("Text"), Inspection()
    label.setStyleSheet(f"background: white; color: {ink}; border: 2px solid black")
    qtbot.addWidget(label)
    label.show()
    assert inspection.look_at(label, "") == ["Text"]
    assert (not inspection.faults) == is_legible
