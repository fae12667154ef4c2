"""This sheet lists the lessons for the player to choose from."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy

from tressette_desktop.base.wording import tr
from tressette_desktop.features.learn.catalogue import lesson_number
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.games.course import topics
from tressette_desktop.ui.games.guides import LESSONS
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, column, label, row

_TILE_WIDTH_IN_LINES = 33


class _Tile(QPushButton):
    def __init__(self, key: str, start: Callable[[str], None], *, is_done: bool) -> None:
        super().__init__(autoDefault=True)
        lesson, done = topics()[key], tr("Done", "a lesson")
        self.setProperty("role", "tile")
        self.setAccessibleName(f"{lesson.title}, {done}" if is_done else lesson.title)
        self.setAccessibleDescription(lesson.summary)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self.clicked.connect(lambda: start(key))
        words = column(label(lesson.title, "strong"), label(lesson.summary, "quiet", wrap=True))
        words.setSpacing(0)
        self._parts = row(
            label(str(lesson_number(key)), "title"), words, label(f"✓ {done}" if is_done else "", "strong")
        )
        self._parts.setStretch(1, 1)
        self._parts.setSpacing(GAP * 3 // 2)
        self._parts.setContentsMargins(GAP * 3 // 2, GAP // 2, GAP * 3 // 2, GAP // 2)
        self.setLayout(self._parts)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().height() * _TILE_WIDTH_IN_LINES
        return QSize(width, self._parts.heightForWidth(width))


def lesson_choice(preferences: Preferences, start: Callable[[str], None], cancel: Callable[[], None]) -> Sheet:
    tiles = {key: _Tile(key, start, is_done=key in preferences.lessons_done) for key in LESSONS}
    listed = column(*tiles.values())
    listed.setSpacing(GAP // 2)
    sheet = Sheet(tr("Learn to play"), [listed], [button(tr("Cancel"), cancel)])
    to_do = [key for key in LESSONS if key not in preferences.lessons_done]
    sheet.first_focus = tiles[(to_do or list(LESSONS))[0]]
    return sheet
