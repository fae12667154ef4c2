"""On this page the player corrects a montage's grid, and says how its cards are ordered."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.controller.worker import Worker
from tressette_desktop.features.decks.images.decoding import is_card_shape
from tressette_desktop.features.decks.montage.cells import Cut, Montage, place_name
from tressette_desktop.features.decks.montage.grid import Axis, Grid, Place
from tressette_desktop.features.decks.montage.order import Order
from tressette_desktop.features.decks.montage.search import even_grid
from tressette_desktop.features.decks.pages.montage_view import MontageView
from tressette_desktop.features.decks.pages.number_field import NumberField
from tressette_desktop.rules.cards import PACK
from tressette_desktop.ui.kit.forms import ComboBox
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import column, label, row
from tressette_desktop.ui.texts.cards import capitalised

_MAX_LINES = 60
_MAX_CELLS = 120
_MIN_CARD_WIDTH = 8


class AxisFields:
    """These fields set the count, the two margins and the gap along one axis."""

    def __init__(self, *names: str) -> None:
        self.names = names
        self.fields = self.count, self.before, self.after, self.gap = [NumberField(name) for name in names]
        self._length = 1

    @property
    def axis(self) -> Axis:
        return Axis(self.count.value(), self.before.value(), self._length - self.after.value(), self.gap.value())

    def show(self, axis: Axis, length: int) -> None:
        self._length = length
        for field, value in zip(self.fields, (axis.count, axis.start, length - axis.end, axis.gap), strict=True):
            with QSignalBlocker(field):
                field.setRange(*((1, _MAX_LINES) if field is self.count else (0, length - 1)))
                field.setValue(round(value))


class MontagePage(QWidget):
    changed = Signal()
    submitted = Signal(Cut)

    def __init__(self) -> None:
        super().__init__()
        self.worker = Worker()  # The importer closes it.
        self._montage: Montage | None = None
        self._orders: list[Order] = []
        self._backs: list[Place | None] = [None]
        self._chosen_order = ""
        self._chosen_backs: list[Place | None] = []
        """This holds the back that the player chose, if any, so that it outlasts a change of the grid."""
        self._is_submitting = False
        self.status = label(wrap=True)
        self.view = MontageView()
        self.across = AxisFields(tr("Columns"), tr("Left margin"), tr("Right margin"), tr("Gap across"))
        self.down = AxisFields(tr("Rows"), tr("Top margin"), tr("Bottom margin"), tr("Gap down"))
        self.orders, self.backs = ComboBox(), ComboBox()
        self._lay_out()
        self.setFocusProxy(self.across.count)
        for field in (*self.across.fields, *self.down.fields):
            field.valueChanged.connect(self._follow_fields)
        self.view.dragged.connect(self._show_grid)
        self.orders.activated.connect(self._choose_order)
        self.backs.activated.connect(self._choose_back)

    @property
    def grid(self) -> Grid:
        return Grid(self.across.axis, self.down.axis)

    @property
    def is_ready(self) -> bool:
        return self._montage is not None and not _problem_with(self.grid)

    def show_montage(self, montage: Montage, cut: Cut | None) -> None:
        self._montage, self._orders = montage, []
        # Only what differs from the proposal was a choice.
        self._chosen_order = cut.order.title if cut and cut.is_order_chosen else ""
        self._chosen_backs = [cut.back] if cut and cut.back != cut.order.back else []
        self.view.show_image(montage.display_image, montage.image.size())
        grid = cut.grid if cut else even_grid(montage.image.size())
        assert grid
        self._show_grid(grid)
        self.across.count.selectAll()

    def submit(self) -> None:
        """Emit `submitted`, as soon as the grid's cells have been analysed."""
        self._is_submitting = self.worker.is_busy
        if self._orders and not self._is_submitting:
            order, back = self._orders[self.orders.currentIndex()], self._backs[self.backs.currentIndex()]
            self.submitted.emit(Cut(self.grid, order, back, is_order_chosen=self.orders.currentIndex() > 0))

    def _lay_out(self) -> None:
        form = QGridLayout()
        form.setSpacing(GAP)
        for line, side in enumerate((self.across, self.down)):
            for index, (name, field) in enumerate(zip(side.names, side.fields, strict=True)):
                caption = label(name, wrap=index > 0)  # So that large type does not widen the page.
                if index:
                    caption.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                    form.setColumnStretch(2 * index, 7)
                form.addWidget(caption, line, 2 * index)
                form.addWidget(field, line, 2 * index + 1)
                form.setColumnStretch(2 * index + 1, 3)
        form.addWidget(label(tr("Order")), 2, 0)
        form.addWidget(self.orders, 2, 1, 1, 4)
        back = row(label(tr("Back", "of a card")), self.backs)
        back.setStretch(1, 1)
        form.addLayout(back, 2, 5, 1, 3)
        for choices, name in ((self.orders, tr("Order of the cards")), (self.backs, tr("Back", "of a card"))):
            choices.setAccessibleName(name)
            choices.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setLayout(column(self.status, self.view, form))

    def _show_grid(self, grid: Grid) -> None:
        assert self._montage
        self.across.show(grid.across, self._montage.image.width())
        self.down.show(grid.down, self._montage.image.height())
        self._follow_fields()

    def _follow_fields(self) -> None:
        assert self._montage
        montage, grid, problem = self._montage, self.grid, _problem_with(self.grid)
        self._is_submitting = False
        self.status.setText(problem or tr("Drag the lines or set the numbers until each frame holds one card."))
        self.status.setProperty("role", "alert" if problem else "strong")
        self.status.style().polish(self.status)
        if problem:
            self.worker.cancel()
            self._list_orders([])
        else:
            self._draw()
            self.worker.start(lambda _stop: montage.orders(grid), self._list_orders)
        self.changed.emit()

    def _list_orders(self, orders: list[Order]) -> None:
        self._orders = orders
        self.orders.setEnabled(bool(orders))
        self.backs.setEnabled(bool(orders))
        titles = [order.title for order in orders]
        _refill(self.orders, titles, titles.index(self._chosen_order) if self._chosen_order in titles else 0)
        self._list_backs()
        if self._is_submitting:
            self.submit()

    def _list_backs(self) -> None:
        order = self._orders[self.orders.currentIndex()] if self._orders else None
        spares = order.spares if order else []
        self._backs = [None, *spares]
        back = next(each for each in (*self._chosen_backs, order and order.back) if each in self._backs)
        names = [tr("Not on this sheet"), *(capitalised(place_name(place)) for place in spares)]
        _refill(self.backs, names, self._backs.index(back))
        self._draw()

    def _choose_order(self) -> None:
        self._chosen_order = self.orders.currentText()
        self._list_backs()

    def _choose_back(self, index: int) -> None:
        self._chosen_backs = [self._backs[index]]
        self._draw()

    def _draw(self) -> None:
        labels = {}
        if self._orders:
            labels = {place: card.rank.letter for card, place in self._orders[self.orders.currentIndex()].faces.items()}
            if back := self._backs[self.backs.currentIndex()]:
                labels[back] = tr("Back", "of a card")
        self.view.show_grid(self.grid, labels)


def _refill(choices: QComboBox, names: list[str], current: int) -> None:
    choices.clear()
    choices.addItems(names)
    choices.setCurrentIndex(current)


def _problem_with(grid: Grid) -> str:
    count = grid.across.count * grid.down.count
    if count < len(PACK):
        return tr("A deck needs forty frames, and this grid has {count}. Add rows or columns.", count=count)
    if count > _MAX_CELLS:
        return tr("A grid can have {limit} frames at most, and this one has {count}.", limit=_MAX_CELLS, count=count)
    if grid.across.size < _MIN_CARD_WIDTH or not is_card_shape(grid.across.size, grid.down.size):
        return tr("The frames are not the shape of upright cards. Check the numbers of rows and columns.")
    return ""
