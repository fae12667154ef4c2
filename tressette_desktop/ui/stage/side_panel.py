"""The side panel holds a screen's own panel, or else the counter and the log as preferred."""

from PySide6.QtWidgets import QWidget

from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.kit.theme import GAP, USUAL_FONT_PX, fitting_font_px, stage_type
from tressette_desktop.ui.kit.widgets import column
from tressette_desktop.ui.stage.game_log import GameLog

_OWN_LETTERS, _LOG_LETTERS = 22, 17
"""The panel is this many letters wide for a screen's own panel, and for the counter and the log."""
_MOST_OF_WINDOW = 0.38


class SidePanel(QWidget):
    def __init__(self, speaker: QWidget) -> None:
        super().__init__()
        self.counter: QWidget | None = None
        self._shows_counter = False
        self.log = GameLog(speaker)
        self._own: QWidget | None = None
        self._window_size = 0, 0
        self._column = column(self.log, None, margin=GAP + 2)
        self._column.setStretch(0, 100)
        self.setLayout(self._column)
        self.hide()

    def add_counter(self, counter: QWidget) -> None:
        """Take the card counter, which is made on first use because it needs the bots."""
        self.counter = counter
        self._column.insertWidget(self._column.indexOf(self.log), counter)
        counter.setVisible(self._shows_counter)

    def arrange(self, own: QWidget | None, preferences: Preferences, *, has_match: bool) -> None:
        if own is not self._own:
            if self._own:
                self._own.hide()
                self._own.deleteLater()
            self._own = own
            if own:
                self._column.insertWidget(0, own, 100)
            self.fit_window(*self._window_size)
        is_free = has_match and own is None
        self._shows_counter = is_free and preferences.show_counter
        if self.counter:
            self.counter.setVisible(self._shows_counter)
        self.log.setVisible(is_free and preferences.show_log)
        self.setVisible(own is not None or (is_free and (preferences.show_counter or preferences.show_log)))

    def fit_window(self, width: int, height: int) -> None:
        self._window_size, letters = (width, height), _OWN_LETTERS if self._own else _LOG_LETTERS
        text_px = max(fitting_font_px(width, height), min(width // 105, height // 60))
        if (style := stage_type(text_px)) != self.styleSheet():
            self.setStyleSheet(style)
        self.setFixedWidth(min(max(text_px, USUAL_FONT_PX) * letters, round(width * _MOST_OF_WINDOW)))
