"""A page with sections names them on its rail, and builds each only while it is in view."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.pills import Pills
from tressette_desktop.ui.kit.widgets import chain_focus, column, refill

_HEIGHT_IN_LINES = 36
Sections = Mapping[str, tuple[str, Callable[[], QWidget]]]
"""Each key has a title, and a function that builds its section."""


class SectionedPage(FeltPage):
    def offer_sections(self, sections: Sections, first: str) -> None:
        self._sections, self._holder = sections, column()
        self.tabs = Pills("section", {key: title for key, (title, _) in sections.items()}, self.show_section, "rail")
        self.tabs.setAccessibleName(self.accessibleName())
        self.add_tools(self.tabs)
        self.fill(self._holder, height=_HEIGHT_IN_LINES, may_grow=True)
        for keys, step in ((QKeySequence.StandardKey.NextChild, 1), (QKeySequence.StandardKey.PreviousChild, -1)):
            QShortcut(keys, self).activated.connect(partial(self._turn, step))
        self.show_section(first)
        self.first_focus = self.tabs.buttons[first]

    def show_section(self, key: str) -> None:
        self.section_key, self.section = key, self._sections[key][1]()
        self.tabs.show_value(key)
        refill(self._holder, self.section)
        chain_focus(self.scroller, self.section)
        self.scroller.verticalScrollBar().setValue(0)

    def route_arguments(self) -> tuple[object, ...]:
        return (self.section_key,)

    def _turn(self, step: int) -> None:
        keys = list(self._sections)
        key = keys[(keys.index(self.section_key) + step) % len(keys)]
        self.tabs.buttons[key].setFocus()
        self.show_section(key)
