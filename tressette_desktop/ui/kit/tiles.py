"""Pages are built from tiles, which are pressed, and from panels and papers, which are read."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QMargins, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy, QWidget

from tressette_desktop.ui.kit.gaps import growth_of
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import Button, Part, column, label, row


def heading(text: str) -> QWidget:
    return label(text, "heading", wrap=True)


class _LineKeeper(QObject):
    def __init__(self, text: QLabel, lines: int) -> None:
        super().__init__(text)
        self._lines = lines

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Polish, QEvent.Type.FontChange) and isinstance(watched, QLabel):
            watched.setMinimumHeight(watched.fontMetrics().size(0, "\n" * (self._lines - 1)).height())
        return False


def reserve_lines(text: QLabel, lines: int) -> None:
    """Keep room for so many lines of a centred text, so that what stands above it is level along a row."""
    text.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    text.installEventFilter(_LineKeeper(text, lines))


class _Padded(QFrame):
    """The padding of this frame grows with the text."""

    def __init__(self, *parts: Part) -> None:
        super().__init__()
        self.parts = column(*parts, margin=GAP)
        self.setLayout(self.parts)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            padding = max(GAP, self.fontMetrics().height() * 3 // 4)
            self.parts.setContentsMargins(padding, padding, padding, padding)
        super().changeEvent(event)


class Panel(_Padded):
    """A panel is a darker patch of the felt that holds a few things together."""


class Paper(_Padded):
    """A paper lies on the felt in the theme's colours. It holds forms, tables and long texts."""


class Tile(Button):
    """A tile is a large button with a title, a line about it and perhaps a picture.

    The picture stands to the left of the words, or above them if the tile `is_upright`. A `cue` is a short word in
    gold, such as "Play".
    """

    def __init__(
        self,
        title: str,
        about: str,
        on_click: Callable[[], object],
        picture: QWidget | None = None,
        *,
        is_upright: bool = False,
        cue: str = "",
    ) -> None:
        super().__init__(autoDefault=True)
        self._padding: QMargins | None = None
        self.setAccessibleName(title)
        self.setAccessibleDescription(about)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: on_click())
        self.title = label(title, "heading", wrap=True, centred=is_upright)
        self.about = label(about, "quiet", wrap=True, centred=is_upright)
        words = column(self.title, *[self.about] * bool(about))
        words.setSpacing(1)
        pictures, cues = [picture] if picture else [], [label(cue, "cue", centred=True)] if cue else []
        if is_upright:
            self.parts = column(picture, words, *cues, margin=GAP)
            self.parts.setStretch(0, 1)
            if not picture:
                self.parts.addStretch(1)
        else:
            words.insertStretch(0)
            words.addStretch()
            self.parts = row(*pictures, words, *cues, margin=GAP)
            self.parts.setStretch(len(pictures), 1)
        for each in cues:
            self.parts.setAlignment(each, Qt.AlignmentFlag.AlignCenter)
        self.setLayout(self.parts)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange and self.layout():
            self._padding = self._padding or self.parts.contentsMargins()
            self.parts.setContentsMargins(self._padding * growth_of(self))
        super().changeEvent(event)

    def sizeHint(self) -> QSize:
        return self.parts.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.parts.minimumSize()


class TileGrid(QWidget):
    """The grid has as many equal columns as fit, each at least `lines` of text wide."""

    def __init__(self, tiles: Sequence[QWidget], lines: float, most_columns: int = 4) -> None:
        super().__init__()
        self._tiles, self._lines, self._most, self._columns = tiles, lines, most_columns, 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self._arrange(most_columns)

    def minimumSizeHint(self) -> QSize:
        return QSize(round(self._lines * self.fontMetrics().height()), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = int((self.width() + GAP) / (self._lines * self.fontMetrics().height() + GAP))
        self._arrange(max(1, min(self._most, fitting)))

    def _arrange(self, columns: int) -> None:
        if columns != self._columns:
            self._columns = columns
            for place, tile in enumerate(self._tiles):
                self._grid.removeWidget(tile)
                self._grid.addWidget(tile, *divmod(place, columns))
            for index in range(self._most):
                self._grid.setColumnStretch(index, index < columns)
