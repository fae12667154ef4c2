"""This read-only table words a row only when it is shown, so that its length costs nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tressette_desktop.ui.kit.theme import colours

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROWS_MEASURED = 200
# A paint asks the model hundreds of times, and looking up or combining Qt's names is slow.
_TEXT, _ALIGNMENT, _ACROSS = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.TextAlignmentRole, Qt.Orientation.Horizontal
_SELECTED, _CUT = QStyle.StateFlag.State_Selected, Qt.TextElideMode.ElideRight
_ALIGNMENTS = {True: Qt.AlignmentFlag.AlignCenter, False: Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter}
"""A figure is centred, and any other text is not."""
_CELL_FLAGS = {is_figure: int(each | Qt.TextFlag.TextDontClip) for is_figure, each in _ALIGNMENTS.items()}


@dataclass(frozen=True, slots=True)
class Column(Generic[T]):
    title: str
    text: Callable[[T], str]
    is_figure: bool = False
    is_bold: Callable[[T], bool] | None = None
    is_optional: bool = False
    """An optional column gives way, the last first, rather than make the table scroll sideways."""


class Rows(QAbstractTableModel, Generic[T]):
    def __init__(self, parent: QTableView, columns: Sequence[Column[T]]) -> None:
        super().__init__(parent)
        self.columns = columns
        self.items: Sequence[T] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _TEXT) -> object:
        if not index.isValid():
            return None
        column, item = self.columns[index.column()], self.items[index.row()]
        if role == _TEXT:
            return column.text(item)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> object:
        if orientation is _ACROSS:
            if role == _TEXT:
                return self.columns[section].title
            if role == _ALIGNMENT:
                return _ALIGNMENTS[self.columns[section].is_figure]
        return None


class _Cell(QStyledItemDelegate):
    """A cell lines its text up with the header. The selected row shows the focus, rather than any one cell."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        # Qt's own painting would call the model seven times for each cell, which takes most of a frame.
        table, scheme, box, metrics = self.parent(), colours(), option.rect, option.fontMetrics
        assert isinstance(table, Table)
        column, item = table.rows.columns[index.column()], table.rows.items[index.row()]
        is_selected = _SELECTED in option.state
        if is_selected:
            painter.fillRect(box, QColor(scheme.accent if table.hasFocus() else scheme.line))
        font = option.font
        font.setBold(bool(column.is_bold and column.is_bold(item)))
        painter.setFont(font)
        painter.setPen(QColor(scheme.on_accent if is_selected and table.hasFocus() else scheme.text))
        box = box.adjusted(metrics.height() * 2 // 5, 0, -metrics.height() * 2 // 5, 0)
        text = metrics.elidedText(column.text(item), _CUT, box.width())
        painter.drawText(box, _CELL_FLAGS[column.is_figure], text)


class Table(QTableView, Generic[T]):
    def __init__(self, name: str, columns: Sequence[Column[T]], most_rows: int = 0) -> None:
        """With `most_rows`, the table is only as high as its rows, up to so many."""
        super().__init__()
        self._most_rows = most_rows
        self.rows = Rows(self, columns)
        self._needed_widths: list[int] = []
        self.setModel(self.rows)
        self.setItemDelegate(_Cell(self))
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)

    @property
    def selected(self) -> T | None:
        chosen = self.selectionModel().selectedRows()
        return self.rows.items[chosen[0].row()] if chosen else None

    def show_items(self, items: Sequence[T], selected_row: int = 0) -> None:
        self.rows.beginResetModel()
        self.rows.items = items
        self.rows.endResetModel()
        self.selectRow(selected_row)
        self._measure()

    def reword(self) -> None:
        """Show the items again, after they have changed within themselves."""
        self._measure()
        self.viewport().update()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._measure()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._fit_height()  # The header takes its style and its font later than the table.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Whole rows are selected, so Home and End mean the first row and the last."""
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else len(self.rows.items) - 1)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # On macOS, Enter would only start editing.
            if self.currentIndex().isValid():
                self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _measure(self) -> None:
        metrics, items = self.fontMetrics(), self.rows.items
        sample = items[:: len(items) // _ROWS_MEASURED + 1]
        self.verticalHeader().setDefaultSectionSize(round(metrics.height() * 1.7))
        self._needed_widths = [
            round(metrics.height() * 1.2)
            + max(map(metrics.horizontalAdvance, {*column.title.split("\n"), *map(column.text, sample)}))
            for column in self.rows.columns
        ]
        self._fit_height()
        self._share_width()

    def _fit_height(self) -> None:
        if self._most_rows:
            rows = min(len(self.rows.items), self._most_rows) * self.verticalHeader().defaultSectionSize()
            self.setFixedHeight(rows + self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth())

    def _share_width(self) -> None:
        """Columns share the spare room; with too little, the table scrolls rather than cut words."""
        room, widths = self.viewport().width(), dict(enumerate(self._needed_widths))
        for place in reversed(range(len(widths))):
            if self.rows.columns[place].is_optional and sum(widths.values()) > room:
                del widths[place]
            self.setColumnHidden(place, place not in widths)
        spare = max(0, room - sum(widths.values()))
        for count, (place, width) in enumerate(widths.items()):
            self.setColumnWidth(place, width + (spare + count) // len(widths))
