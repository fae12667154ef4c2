"""The rail is the strip of wood above the felt, with the game, the totals and the commonest commands."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.standings import calls_for_la_bella
from tressette_desktop.ui.games.catalogue import match_title, progress_text, wording_of
from tressette_desktop.ui.kit.theme import GAP, MARGIN
from tressette_desktop.ui.kit.widgets import button, column, holding, label, row
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.texts.cards import thirds_text


class Rail(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self._target, self.totals, self._running, self.games = (label(role="rail") for _ in range(5))
        self._game.setObjectName("game")
        self.totals.setObjectName("totals")
        heading = column(None, self._game, self._target, None)
        heading.setSpacing(0)
        self._texts = holding(row(heading, self.totals, self._running, self.games))
        self._buttons: dict[QAction, QPushButton] = {}
        self._row = row(self._texts, None)
        self._row.setContentsMargins(MARGIN, 2, MARGIN, 2)
        self._row.setSpacing(GAP // 2)
        self._row.setSizeConstraint(self._row.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)

    def add_buttons(self, actions: Sequence[QAction]) -> None:
        """Add a button for each action. The last give way first when room is short, since the menus have them all."""
        for action in actions:
            self._buttons[action] = button("", action.trigger, "rail")
            self._buttons[action].setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._row.addWidget(self._buttons[action])
            action.changed.connect(partial(self._mirror, action))
            self._mirror(action)

    def show_snapshot(self, snapshot: Snapshot, company: Company, *, show_points: bool) -> None:
        rules, sides, names, games = snapshot.rules, range(snapshot.rules.sides), company.names, company.games
        self._game.setText(company.occasion or match_title(rules))
        self._target.setText(progress_text(rules, snapshot.deal_count))
        # Without partners, each total stands on its seat's plate.
        totals = "   ".join(f"{names.side(side)} {snapshot.totals[side]}" for side in sides)
        running = " : ".join(thirds_text(snapshot.thirds(side)) for side in sides)
        self.totals.setText(totals if rules.has_partners else "")
        running = tr("this deal\n{points}", points=running) if rules.has_partners and show_points else ""
        self._running.setText(running or wording_of(rules).reminder(snapshot, names))
        series = tr("La bella") if calls_for_la_bella(games) else tr("Games", "won in a series")
        self.games.setText(f"{series}\n{games[0]} : {games[1]}" if len(games) == 2 and any(games) else "")

    def clear(self) -> None:
        for each in (self._game, self._target, self.totals, self._running, self.games):
            each.clear()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def _mirror(self, action: QAction) -> None:
        each = self._buttons[action]
        each.setText(action.iconText())
        each.setEnabled(action.isEnabled())
        each.setCheckable(action.isCheckable())
        each.setChecked(action.isChecked())
        each.setToolTip(action.shortcut().toString(action.shortcut().SequenceFormat.NativeText))
        self._row.invalidate()  # Fits them once, however many change.

    def _fit(self) -> None:
        room = self.width() - 2 * MARGIN - self._texts.sizeHint().width()
        for action, each in self._buttons.items():
            room -= (each.sizeHint().width() + self._row.spacing()) * action.isVisible()
            each.setVisible(action.isVisible() and room >= 0 and bool(self._game.text()))
