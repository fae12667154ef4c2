"""The page stack shows one page over the table, and remembers the trail of pages that led to it."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.theme import colours, stage_type, table_font_px
from tressette_desktop.ui.table.view import TableView


@dataclass(frozen=True, slots=True)
class Visit:
    """A visit holds what is needed to make a page again as the player left it."""

    route: str
    arguments: tuple[object, ...]
    focus: str = ""
    scroll: int = 0


class PageStack(QWidget):
    back_asked = Signal()

    def __init__(self, table: TableView) -> None:
        super().__init__()
        self._table = table
        self.page: FeltPage | None = None
        self._trail: list[Visit] = []
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        table.backdrop_changed.connect(self._fit)
        self.hide()

    @property
    def trail(self) -> list[Visit]:
        """The visits that Back goes through. The last is the page in view, as it is now."""
        if (page := self.page) is None:
            return []
        *earlier, last = self._trail
        arguments, focused = page.route_arguments(), page.focusWidget()
        now = replace(
            last,
            arguments=last.arguments if arguments is None else arguments,
            focus=focused.objectName() if focused else "",
            scroll=page.scroller.verticalScrollBar().value(),
        )
        return [*earlier, now]

    def show_page(self, page: FeltPage | None, trail: list[Visit]) -> None:
        """Show the page of the trail's last visit, or the table if there is no page."""
        old, self.page, self._trail = self.page, page, trail
        if old:
            old.leave()
            old.hide()
            old.deleteLater()
        self.setVisible(page is not None)
        if page:
            self._fit_type()
            page.setParent(self)
            page.back_asked.connect(self.back_asked)
            self._fit()
            page.show()
            visit = trail[-1]
            page.scroller.verticalScrollBar().setValue(visit.scroll)
            named = page.findChild(QWidget, visit.focus) if visit.focus else None
            (named if named and named.isVisibleTo(page) and named.isEnabled() else page.first_focus).setFocus()
            announce(page, page.accessibleName())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._fit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if colours().is_high_contrast:
                painter.fillRect(event.rect(), QColor(colours().paper))
            else:
                self._table.paint_backdrop(painter, self.rect())

    def _fit(self) -> None:
        if self.page:
            if not self._table.is_resizing:  # Restyling takes longer than a frame.
                self._fit_type()
            self.page.setGeometry(self.rect())
            self.page.fit_felt(self._table.felt.toRect())
            self.update()

    def _fit_type(self) -> None:
        if (style := stage_type(table_font_px(self.width(), self.height()))) != self.styleSheet():
            self.setStyleSheet(style)
