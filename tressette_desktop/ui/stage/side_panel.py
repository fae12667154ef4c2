"""The side panel holds a screen's own panel, or else the counter and the log as preferred."""

from PySide6.QtWidgets import QWidget

from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.kit.theme import GAP, USUAL_FONT_PX, fitting_font_px, stage_type
from tressette_desktop.ui.kit.widgets import column
from tressette_desktop.ui.stage.counter import Counter
from tressette_desktop.ui.stage.game_log import GameLog

_WIDTH_IN_LETTERS = 22
_MOST_OF_WINDOW = 0.38


class SidePanel(QWidget):
    def __init__(self, speaker: QWidget) -> None:
        super().__init__()
        self._counter: Counter | None = None
        self.log = GameLog(speaker)
        self._own: QWidget | None = None
        self._column = column(self.log, None, margin=GAP + 2)
        self._column.setStretch(0, 100)
        self.setLayout(self._column)
        self.hide()

    @property
    def counter(self) -> Counter:
        """The counter is made on first use, to keep start-up short."""
        if self._counter is None:
            self._counter = Counter()
            self._column.insertWidget(self._column.indexOf(self.log), self._counter)
        return self._counter

    def arrange(self, own: QWidget | None, preferences: Preferences, *, has_match: bool) -> None:
        if own is not self._own:
            if self._own:
                self._own.hide()
                self._own.deleteLater()
            self._own = own
            if own:
                self._column.insertWidget(0, own, 100)
        is_free = has_match and own is None
        if preferences.show_counter or self._counter:
            self.counter.setVisible(is_free and preferences.show_counter)
        self.log.setVisible(is_free and preferences.show_log)
        self.setVisible(own is not None or (is_free and (preferences.show_counter or preferences.show_log)))

    def fit_window(self, width: int, height: int) -> None:
        text_px = max(fitting_font_px(width, height), min(width // 105, height // 60))
        if (style := stage_type(text_px)) != self.styleSheet():
            self.setStyleSheet(style)
        self.setFixedWidth(min(max(text_px, USUAL_FONT_PX) * _WIDTH_IN_LETTERS, round(width * _MOST_OF_WINDOW)))
