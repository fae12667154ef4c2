"""Every dialog, sheet, menu and popup, with each control in each of its states, in both themes."""

from contextlib import contextmanager

import pytest
from legibility import LEAST_CONTRAST, LEAST_WHEN_DISABLED, contrasts
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QPushButton,
    QTabBar,
    QToolTip,
    QWidget,
)
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import click_button, click_card, open_match, pump, settle, wait_for

from tests.storage.faulty_disk import full_disk
from tests.storage.history_matches import finished
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.ui import widgets
from tressette_desktop.ui.application import Launch
from tressette_desktop.ui.crash_report import CrashReporter

MOST_ROWS = 12


class Inspection:
    def __init__(self):
        self.faults, self.seen = set(), set()

    def look_at(self, root, state, *, disabled_texts=()):
        """At the widget and all that it holds. Returns the texts found."""
        found = []
        for widget in (root, *root.findChildren(QWidget)):
            if widget.isVisible() and widget.window() is root.window():
                for text, contrast in contrasts(widget):
                    is_disabled = not widget.isEnabled() or any(text in each for each in disabled_texts)
                    if contrast < (LEAST_WHEN_DISABLED if is_disabled else LEAST_CONTRAST):
                        self.faults.add(f"{type(root).__name__}, {state}: {text!r} has {contrast:.1f}")
                    found.append(text)
        self.seen.update(found)
        return found

    def go_through(self, root):
        self.look_at(root, "at rest")
        for bar in self._visible(root, QTabBar):
            for index in range(bar.count()):
                bar.setCurrentIndex(index)
                pump(0)
                self.look_at(root, f"tab {index}")
                self._each_control(root)
            return
        self._each_control(root)

    def _visible(self, root, kind):
        return [each for each in root.findChildren(kind) if each.isVisible() and each.window() is root.window()]

    def _each_control(self, root):
        for kind, states in (
            (QAbstractButton, self._button),
            (QComboBox, self._drop_down),
            (QLineEdit, self._text_field),
            (QPlainTextEdit, self._text_field),
            (QAbstractItemView, self._list),
            (QTabBar, self._common),
            (QMenuBar, self._menu_bar),
        ):
            for control in self._visible(root, kind):
                if not control.property("inspected"):
                    control.setProperty("inspected", True)
                    states(control)

    def _common(self, control, state=""):
        with hovered(control):
            self.look_at(control, f"{state} hovered")
        control.setFocus(Qt.FocusReason.TabFocusReason)
        self.look_at(control, f"{state} focused")
        with hovered(control):
            self.look_at(control, f"{state} focused and hovered")
        control.clearFocus()
        control.setEnabled(False)
        self.look_at(control, f"{state} disabled")
        control.setEnabled(True)
        if control.toolTip():
            QToolTip.showText(control.mapToGlobal(QPoint()), control.toolTip(), control)
            (tip,) = [each for each in QApplication.topLevelWidgets() if each.objectName() == "qtooltip_label"]
            assert self.look_at(tip, "tool tip")
            tip.close()
            pump(0)

    def _button(self, button):
        was_checked, was_blocked = button.isChecked(), button.blockSignals(True)
        button.setEnabled(True)
        for is_checked in (False, True)[: 1 + button.isCheckable()]:
            button.setChecked(is_checked)
            self._common(button, "checked" * is_checked)
            button.setDown(True)
            self.look_at(button, "pressed")
            button.setDown(False)
        button.setChecked(was_checked)
        button.blockSignals(was_blocked)
        if isinstance(button, QPushButton) and button.menu():
            self.menu(button.menu())

    def _drop_down(self, box):
        self._common(box)
        box.showPopup()
        view = box.view()
        for row in range(min(box.count(), MOST_ROWS)):
            view.setCurrentIndex(index := view.model().index(row, box.modelColumn(), box.rootModelIndex()))
            view.scrollTo(index)
            if box.itemText(row) and index.flags() & Qt.ItemFlag.ItemIsEnabled:
                assert self.look_at(view, f"row {row} of a drop-down, by key")
                QTest.mouseMove(view.viewport(), view.visualRect(index).center())
                self.look_at(view, f"row {row} of a drop-down, by mouse")
        box.hidePopup()

    def _text_field(self, field):
        self._common(field)
        if isinstance(field, QLineEdit) and not field.text():
            field.setText("Text")
        field.selectAll()
        self._common(field, "selected")
        self.menu(menu := field.createStandardContextMenu())
        menu.deleteLater()

    def _list(self, view):
        if isinstance(view, QHeaderView):
            return
        for row in range(min(view.model().rowCount(view.rootIndex()), MOST_ROWS)):
            view.setCurrentIndex(index := view.model().index(row, 0, view.rootIndex()))
            QTest.mouseMove(view.viewport(), view.visualRect(index).center())
            self.look_at(view, f"row {row} selected")
            view.setFocus()
            self.look_at(view, f"row {row} selected and focused")
            view.clearFocus()
            if row:  # A list may choose what the rest of its dialog shows.
                self.look_at(view.window(), f"with row {row}")

    def _menu_bar(self, bar):
        for title in bar.actions():
            bar.setActiveAction(title)
            self.look_at(bar, f"{title.text()} open")
            self.menu(title.menu())
        bar.setActiveAction(None)

    def menu(self, menu):
        menu.popup(QPoint(50, 50))
        disabled = [
            f"{action.text().replace('&', '')} {action.shortcut().toString()}"
            for action in menu.actions()
            if not action.isEnabled()
        ]
        for action in menu.actions():
            menu.setActiveAction(action)
            assert self.look_at(menu, f"{action.text()} highlighted", disabled_texts=disabled)
        menu.close()


@contextmanager
def hovered(widget):
    widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, True)
    yield
    widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)


def at_table(window, folder, plays, rules=None, start=()):
    match = prepared_match(rules or Rules.of("classic", target=31), TOP_CARDS, start=start)
    open_match(window, play_first_legal(match, plays), folder)
    return window


def top_dialog(window):
    pump()
    return [each for each in window.findChildren(QDialog) if each.isVisible()][-1]


def command(name, *, plays=4, is_sheet=False):
    def show(window, folder):
        at_table(window, folder, plays).menus.actions[name].trigger()
        return window.stage.popup.sheet if is_sheet else top_dialog(window)

    return show


def awaited(plays, *arguments):
    return lambda window, folder: at_table(window, folder, plays, *arguments).stage.awaited.sheet


def result(window, folder):
    click_card(at_table(window, folder, 36, Rules.of("classic")), window.stage.view.own_cards()[0][0])
    settle(window)
    click_button(window.stage.awaited.sheet, "See the Result")
    settle(window)
    return window.stage.awaited.sheet


def full_history(window, folder):
    history = window.director.session.history
    for match in (finished(0, target=11), finished(1, "traversone", target=21)):
        history.add(match)
        history.set_review_cost(match.record, 0, 5, 1.5)
    return command("history")(window, folder)


def unfinished_matches(window, folder):
    for plays in (8, 12):
        at_table(window, folder, plays)
    dialog = command("unfinished")(window, folder)
    wait_for(lambda: not dialog.is_reading)
    return dialog


def review(window, _folder):
    window.director.review(finished(0, target=11))
    wait_for(lambda: window.director.screen.analysis.is_complete)
    return window.side


def lesson(window, _folder):
    window.director.start_lesson("cards")
    settle(window)
    return window.side


def wrong_number(window, folder):
    dialog = command("numbered")(window, folder)
    QTest.keyClicks(dialog.field, "seven\r")
    return dialog


def question(window, _folder):
    widgets.confirm(window, "Title", "Replace it?", "Replace", print)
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
    "welcome": lambda window, _: window.stage.awaited.sheet,
    "table and menus": lambda window, folder: at_table(window, folder, 4),
    "signal menu": signal_menu,
    **{name: command(name, is_sheet=True) for name in ("new", "lessons", "last_trick", "accusi", "score_sheet")},
    "deal summary": awaited(40),
    "sola choice": awaited(40, Rules.of("traversone"), (30, 0, 0, 0)),
    "result": result,
    "review": review,
    "lesson": lesson,
    **{name: command(name) for name in ("preferences", "rules", "about", "history", "unfinished", "import", "open")},
    "full history": full_history,
    "unfinished matches": unfinished_matches,
    "wrong number": wrong_number,
    "question": question,
    "unsaved": unsaved,
    "notice": notice,
    "fault": fault,
}


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("scene", SCENES)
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
