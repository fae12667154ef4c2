"""Puts each control of a window into each of its states, and notes any text that is then hard to read."""

from contextlib import contextmanager

from legibility import LEAST_CONTRAST, LEAST_WHEN_DISABLED, contrasts
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHoverEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMenuBar,
    QPlainTextEdit,
    QPushButton,
    QToolTip,
    QWidget,
)
from table_driver import pump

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
                for under in (index, index.siblingAtRow(0)):
                    with hovered(view.viewport(), view.visualRect(under).center()):
                        self.look_at(view, f"row {row} of a drop-down, with the mouse on row {under.row()}")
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
            self.look_at(view, f"row {row} selected")
            with hovered(view.viewport(), view.visualRect(index).center()):
                self.look_at(view, f"row {row} selected and hovered")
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
def hovered(widget, point=None):
    """The offscreen platform has no pointer, so the widget is told what one would tell it."""
    at, none = QPointF(point or widget.rect().center()), Qt.MouseButton.NoButton
    widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, True)
    QApplication.sendEvent(widget, QHoverEvent(QEvent.Type.HoverMove, at, widget.mapToGlobal(at), QPointF()))
    move = QMouseEvent(QEvent.Type.MouseMove, at, widget.mapToGlobal(at), none, none, Qt.KeyboardModifier.NoModifier)
    widget.event(move)
    yield
    widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
