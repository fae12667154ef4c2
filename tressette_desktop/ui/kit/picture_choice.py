"""This widget offers one choice among images, each with its name underneath."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPushButton, QSizePolicy, QWidget

from tressette_desktop.ui.kit.painting import draw_text
from tressette_desktop.ui.kit.theme import GAP, colours
from tressette_desktop.ui.kit.widgets import Button, chain_focus

Illustrator = Callable[[QPainter, QRectF], None]
_COLUMNS = 5
_WIDTH_IN_LINES = 4.4


class _Tile(Button):
    def __init__(self, name: str, illustrate: Illustrator, lines: float) -> None:
        super().__init__(autoDefault=True)
        self.setCheckable(True)
        self._illustrate, self._lines = illustrate, lines
        self.setProperty("role", "tile")
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(round(line * _WIDTH_IN_LINES), round(line * (self._lines + 1.9)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        line, font = self.fontMetrics().height(), self.font()
        inside = QRectF(self.rect()).adjusted(line * 0.35, line * 0.4, -line * 0.35, -line * 0.25)
        font.setPixelSize(round(self.fontInfo().pixelSize() * 0.92))
        font.setBold(self.isChecked())
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            draw_text(
                painter, inside.adjusted(0, inside.height() - line, 0, 0), self.accessibleName(), font, colours().text
            )
            self._illustrate(painter, inside.adjusted(0, 0, 0, -line * 1.2))


class PictureChoice(QWidget):
    chosen = Signal(str)

    def __init__(self, lines: float) -> None:
        """`lines` is the height of a picture."""
        super().__init__()
        self.tiles: dict[str, QPushButton] = {}
        self._lines, self._group, self._grid = lines, QButtonGroup(self), QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP // 2)
        for column in range(_COLUMNS):
            self._grid.setColumnStretch(column, 1)
        self._group.buttonClicked.connect(lambda: self.chosen.emit(self.key))

    @property
    def key(self) -> str:
        return next(key for key, tile in self.tiles.items() if tile.isChecked())

    def offer(self, choices: Mapping[str, tuple[str, Illustrator]], current: str) -> None:
        """Show these choices. Each key has a name and a function that paints its image."""
        for tile in self.tiles.values():
            self._group.removeButton(tile)
            self._grid.removeWidget(tile)
            tile.hide()
            tile.deleteLater()
        self.tiles = {key: _Tile(name, illustrate, self._lines) for key, (name, illustrate) in choices.items()}
        for index, tile in enumerate(self.tiles.values()):
            self._group.addButton(tile)
            self._grid.addWidget(tile, *divmod(index, _COLUMNS))
        self.tiles[current].setChecked(True)
        chain_focus(self, self)

    def focus_chosen(self) -> None:
        self.tiles[self.key].setFocus(Qt.FocusReason.OtherFocusReason)
