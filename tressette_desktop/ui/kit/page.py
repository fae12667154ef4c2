"""A page fills the window in the table's own style: a title on the wooden rail, and its contents on the felt."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, Signal
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.gaps import grow_gaps_in
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import (
    Part,
    button,
    chain_focus,
    column,
    holding,
    label,
    row,
    scrolling_by_keyboard,
)

_ROOMY_HEIGHT_IN_LINES = 30
"""From this height on, a page has its widest margins and gaps."""


class FeltPage(QWidget):
    """A route makes a page for one stay. Coming back to it, or changing the language, makes it anew.

    A widget with an object name has the focus again after that.
    """

    back_asked = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.title = label(title)
        self.title.setObjectName("page_title")
        self.title.setMinimumWidth(1)
        self.back = button(f"‹ {tr('Back')}", self.back_asked.emit, "rail")
        self.back.setAccessibleName(tr("Back"))
        self.first_focus: QWidget = self.back
        self._tools = row(self.back, self.title, None)
        self._tools.setSpacing(GAP // 2)
        self._rail = holding(self._tools)
        self._contents = column()
        self.scroller = scrolling_by_keyboard(holder := holding(self._contents), title)
        holder.installEventFilter(self)
        self.scroller.verticalScrollBar().setObjectName("page_bar")
        self.scroller.verticalScrollBar().rangeChanged.connect(self._keep_margins)
        self._most_lines, self._may_grow = (0, 0), False
        self._whole = column(self._rail, self.scroller)
        self._whole.setSpacing(0)
        self.setLayout(self._whole)

    def fill(self, *parts: Part, width: int = 58, height: int = 0, may_grow: bool = False) -> QBoxLayout:
        """Lay the parts out in a centred column that scrolls if it must. Its limits are in lines of text.

        A column that `may_grow` starts where one of that height would, and moves up before it has to scroll.
        """
        self._most_lines, self._may_grow = (width, height), may_grow
        for part in parts:
            if part is None:
                self._contents.addStretch()
            elif isinstance(part, QWidget):
                self._contents.addWidget(part)
            else:
                self._contents.addLayout(part)
        return self._contents

    def add_tools(self, *tools: QWidget) -> None:
        """Put these at the right end of the rail."""
        for tool in tools:
            tool.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            self._tools.addWidget(tool)
        chain_focus(self.back, self._rail)

    def route_arguments(self) -> tuple[object, ...] | None:
        """Return the arguments with which the route makes the page as it is now, or None for those it was given."""
        return None

    def step_back(self) -> bool:
        """Take Back as a step within the page, such as out of an editor, and return whether it was one."""
        return False

    def refresh(self) -> None:
        """A preference other than the language has changed."""

    def leave(self) -> None:
        """Stop every timer and thread."""

    def fit_felt(self, felt: QRect) -> None:
        frame = felt.left()
        self._rail.setFixedHeight(felt.top())
        self._tools.setContentsMargins(frame + GAP // 2, 2, frame + GAP // 2, 2)
        self.scroller.setViewportMargins(frame, 0, 0, 0)
        self._whole.setContentsMargins(0, 0, frame, frame)
        self._space_out()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._space_out()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:  # A section or a fold may have brought new layouts.
            self._grow_gaps()
            if self._may_grow:
                self._keep_margins()
        return False

    def _grow_gaps(self) -> None:
        grow_gaps_in(self, but=self._contents)

    def _space_out(self) -> None:
        self._keep_margins()
        self._grow_gaps()

    def _keep_margins(self) -> None:
        line, frame = self.fontMetrics().height(), self._whole.contentsMargins().right()
        room = self.rect().marginsRemoved(QMargins(frame, self._rail.maximumHeight(), frame, frame))
        edge = line if room.height() > _ROOMY_HEIGHT_IN_LINES * line else GAP
        width, height = self._most_lines
        across = max(edge, (room.width() - width * line) // 2)
        down = max(edge, (room.height() - height * line) // 2 if height else 0)
        if self._may_grow and down > edge:
            now = self._contents.contentsMargins()
            whole = self._contents.totalHeightForWidth(room.width() - 2 * across + now.left() + now.right())
            spare = room.height() - 2 * self.scroller.frameWidth() - (whole - now.top() - now.bottom())
            down = max(edge, min(down, spare - 2 * edge))
        bar = self.scroller.verticalScrollBar()
        right = max(0, across - bar.sizeHint().width()) if bar.maximum() and across > edge else across
        margins = QMargins(across, down, right, edge if self._may_grow else down)
        if margins != self._contents.contentsMargins():
            self._contents.setContentsMargins(margins)
        if (spacing := max(GAP, edge * 3 // 4)) != self._contents.spacing():
            self._contents.setSpacing(spacing)
