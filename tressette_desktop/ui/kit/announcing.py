"""This module tells a screen reader what has just happened."""

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, text: str) -> None:
    if source.window().isVisible():  # Before that nobody hears it, and loading the classes would delay the window.
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))
