"""A tile of the home screen is a poster to click, with small controls underneath."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.painting import draw_box
from tressette_desktop.ui.kit.theme import GAP, GOLD
from tressette_desktop.ui.kit.widgets import column, label, row

_LEAST_WIDTH_IN_LINES = 10


class Poster(QPushButton):
    """A poster is a large button. Its title stands under the picture if it is featured, and otherwise beside it."""

    def __init__(self, name: str, about: str, picture: QWidget, *, is_featured: bool = False) -> None:
        super().__init__(autoDefault=True)
        self.setProperty("role", "poster")
        self.setAccessibleName(name)
        self.setAccessibleDescription(about)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)
        title = label(name, "title" if is_featured else "heading", wrap=not is_featured, centred=is_featured)
        self.summary = summary = label(about, wrap=True, centred=is_featured)
        self._parts: QBoxLayout
        if is_featured:
            heading = row(None, title, cue := label(tr("Play", "a game"), "cue"), None)
            heading.setAlignment(cue, Qt.AlignmentFlag.AlignVCenter)
            self._parts = column(picture, heading, summary, margin=GAP)
            self._parts.setSpacing(GAP // 2)
            self._parts.setStretch(0, 1)
        else:
            words = column(None, title, summary, None)
            words.setSpacing(0)
            self.setToolTip(about)
            self._parts = row(picture, words, margin=GAP // 2)
            self._parts.setSpacing(GAP // 2)
            self._parts.setStretch(0, 1)
            self._parts.setStretch(1, 2)
        self.setLayout(self._parts)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(line * _LEAST_WIDTH_IN_LINES, line)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class HomeTile(QFrame):
    def __init__(self, poster: Poster, on_click: Callable[[], None], *controls: QWidget) -> None:
        super().__init__()
        self.poster = poster
        poster.clicked.connect(lambda: on_click())
        poster.installEventFilter(self)
        footer = row(None, *controls, None)
        footer.setSpacing(GAP // 3)
        footer.setContentsMargins(GAP // 3, 0, GAP // 3, GAP)
        self.setLayout(whole := column(poster, footer))
        whole.setSpacing(0)
        whole.setStretch(0, 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut, QEvent.Type.Enter, QEvent.Type.Leave):
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """Light the whole tile when its poster has the focus or the pointer."""
        fill, has_focus = "#80000000" if self.poster.underMouse() else "#55000000", self.poster.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = self.rect().toRectF().adjusted(1, 1, -1, -1)
            draw_box(painter, box, 1.2 * GAP, fill, GOLD if has_focus else "#5af0c75e", 2 if has_focus else 1)
