"""Panels and dialogs are built from these small parts. Their roles are styled in theme.py."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.theme import GAP, MARGIN, base_font_px, stage_type, table_font_px

Part = QWidget | QLayout | None
"""A None among the parts of a row or column is a stretch."""


def label(text: str = "", role: str = "", *, wrap: bool = False, centred: bool = False) -> QLabel:
    """Make a label of plain text, so that a player's name is never read as markup."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


class Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A held Enter would otherwise run through one sheet after another.
        if not (event.isAutoRepeat() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    made = Button(text, autoDefault=True)  # So that Enter presses it when it has the focus.
    made.setProperty("role", role)
    made.clicked.connect(lambda: on_click())
    return made


def rule() -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    return line


def row(*parts: Part, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margin)


def column(*parts: Part, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margin)


def holding(layout: QLayout) -> QWidget:
    holder = QWidget()
    holder.setLayout(layout)
    return holder


def refill(layout: QBoxLayout, widget: QWidget | None) -> None:
    """Replace the widget in a layout that holds one at most."""
    if (item := layout.takeAt(0)) and (old := item.widget()):
        old.hide()
        old.deleteLater()
    if widget:
        layout.addWidget(widget)


def chain_focus(before: QWidget, newcomer: QWidget) -> None:
    """Make Tab go from `before` through the controls of a widget that was added later."""
    for each in (newcomer, *newcomer.findChildren(QWidget)):
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.window() is before.window():
            QWidget.setTabOrder(before, each)
            before = each


class _ScrollArea(QScrollArea):
    def showEvent(self, event: QShowEvent) -> None:
        # When styling changes the content's size as it first appears, Qt lays it out for the size it had before.
        if (content := self.widget()) and (layout := content.layout()):
            layout.invalidate()
            layout.activate()
        super().showEvent(event)


def scrolling(content: QWidget) -> QScrollArea:
    """Wrap the content so that it scrolls when a large font or a small screen leaves too little room."""
    area = _ScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def scrolling_by_keyboard(page: QWidget, name: str) -> QScrollArea:
    """Wrap a page so that it scrolls and takes the focus. It may have too few controls for Tab to reach all of it."""
    area = scrolling(page)
    area.setAccessibleName(name)
    bars = area.verticalScrollBar(), area.horizontalScrollBar()

    def take_focus_if_needed() -> None:
        can_scroll = any(bar.maximum() for bar in bars)
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus if can_scroll else Qt.FocusPolicy.NoFocus)

    for bar in bars:
        bar.rangeChanged.connect(take_focus_if_needed)
    area.setStyleSheet(
        "QScrollArea { border: 1px solid transparent; } QScrollArea:focus { border-color: palette(highlight); }"
    )
    return area


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], margin: int) -> QBoxLayout:
    layout.setSpacing(GAP)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def _take_the_tables_type(dialog: QDialog) -> None:
    """Give a dialog the table's size of text. One opened from another dialog inherits it."""
    if (parent := dialog.parentWidget()) and not isinstance(window := parent.window(), QDialog):
        dialog.setStyleSheet(stage_type(max(base_font_px(), table_font_px(window.width(), window.height()))))


class Dialog(QDialog):
    """A dialog that deletes itself when closed. Never show it with `exec`, which runs its own event loop."""

    blocks_the_table = True

    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        _take_the_tables_type(self)

    def route_arguments(self) -> tuple[object, ...]:
        """Return the arguments with which the dialog's route opens it again at the same place."""
        return ()

    def fill(self, *parts: Part, has_title: bool = True) -> None:
        """Lay out the parts under the dialog's title, unless they have a heading of their own or need all the room."""
        title = [label(self.windowTitle(), "title", centred=True)] * has_title
        self.setLayout(column(*title, *parts, margin=MARGIN))

    def close_button(self) -> QPushButton:
        return button(tr("Close"), self.accept, "primary")

    def resize_in_lines(self, width: int, height: int) -> None:
        """Take a size that grows with the font, within the screen."""
        self.ensurePolished()
        line, room = self.fontMetrics().height(), self.screen().availableSize() * 0.92
        self.resize(min(width * line, room.width()), min(height * line, room.height()))


def message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _take_the_tables_type(box)
    return box


def tell(parent: QWidget, title: str, text: str) -> None:
    box = message_box(parent, title, text)
    box.addButton(tr("Close"), QMessageBox.ButtonRole.RejectRole)
    box.open()


def confirm(parent: QWidget, title: str, text: str, verb: str, on_confirm: Callable[[], object]) -> None:
    """Ask before something that cannot be undone. `verb` is the confirming button."""
    box = message_box(parent, title, text)
    box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(lambda: on_confirm())
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.open()
