"""This module tells a screen reader what has just happened."""

from collections.abc import Iterator

from PySide6 import QtGui
from PySide6.QtWidgets import QAbstractButton, QLabel, QLayout, QScrollArea, QWidget


def announce(source: QWidget, text: str) -> None:
    if source.window().isVisible():  # Before that nobody hears it, and loading the classes would delay the window.
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))


def read_out(sheet: QWidget) -> None:
    """Announce all that a sheet says, since the focus can reach only its buttons."""
    announce(sheet, "\n".join(_words_in(sheet.layout())) or sheet.accessibleName())


def _words_in(layout: QLayout | None) -> Iterator[str]:
    for item in filter(None, map(layout.itemAt, range(layout.count())) if layout else ()):
        widget = item.widget()
        if widget is None:
            yield from _words_in(item.layout())
        elif isinstance(widget, QScrollArea) and (content := widget.widget()):
            yield from _words_in(content.layout())
        elif not (widget.isHidden() or isinstance(widget, QAbstractButton)):
            words = widget.accessibleName() or (widget.text() if isinstance(widget, QLabel) else "")
            yield from [words] if words else _words_in(widget.layout())
