"""Pages, panels and sheets are built from these small parts. Their roles are styled in theme.py."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tressette_desktop.ui.kit.arrows import ARROWS, move_focus, page_of
from tressette_desktop.ui.kit.theme import GAP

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
        if event.key() in ARROWS and (page := page_of(self)):
            event.setAccepted(move_focus(page, self, event.key()))
        # A held Enter would otherwise run through one sheet after another.
        elif not (event.isAutoRepeat() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    made = Button(text, autoDefault=True)  # So that Enter presses it when it has the focus.
    made.setProperty("role", role)
    made.clicked.connect(lambda: on_click())
    return made


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet selects by. Qt does not look at it again unless it is told to."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.updateGeometry()


def rule() -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    return line


def row(*parts: Part, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margin)


def column(*parts: Part, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margin)


def equal_row(*parts: QWidget) -> QBoxLayout:
    """Lay widgets side by side, all equally wide whatever they hold."""
    line = row()
    for part in parts:
        policy = part.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        part.setSizePolicy(policy)
        line.addWidget(part, 1)
    return line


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
        is_stop = each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.focusProxy() is None
        if is_stop and each is not before and each.window() is before.window():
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
    area.setProperty("role", "reader")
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
