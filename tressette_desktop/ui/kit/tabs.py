"""This module builds the tabs of a window that has several pages."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QToolButton


def tab_widget(name: str) -> QTabWidget:
    tabs = QTabWidget()
    tabs.setAccessibleName(name)
    for arrow in tabs.tabBar().findChildren(QToolButton):  # The arrow keys already do their work.
        arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return tabs
