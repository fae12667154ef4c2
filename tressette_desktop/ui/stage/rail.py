"""The rail is the strip of wood above the felt, with the way out, the game, the totals and the commonest commands."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.standings import calls_for_la_bella
from tressette_desktop.ui.games.catalogue import match_title, progress_text, wording_of
from tressette_desktop.ui.kit.gaps import growth_of
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, column, holding, label, row
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.texts.cards import thirds_text, whole


class Rail(QWidget):
    """What has no room is left out, the last buttons first, since the menus have them all."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self._target, self.totals, self._running = (label(role="rail") for _ in range(4))
        self.reminder, self.games = label(role="rail"), label(role="rail")
        self._game.setObjectName("game")
        self.totals.setObjectName("totals")
        heading = column(None, self._game, self._target, None)
        heading.setSpacing(0)
        self._heading = holding(heading)
        self._texts = (self.totals, self.reminder, self._heading, self._running, self.games)
        """These are in the order of their claim to room."""
        self.buttons: dict[QAction, QPushButton] = {}
        self._kept: list[QAction] = []
        self._row = row(self._heading, self.totals, self.reminder, self._running, self.games, None)
        self._row.setSizeConstraint(self._row.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)
        self._space_out()

    def add_buttons(self, ways_out: Sequence[QAction], commands: Sequence[QAction], key: QAction) -> None:
        """Add a button for each action. One way out stands at the left and the key at the right, whatever the room."""
        self._kept = [*ways_out, key]
        for place, action in enumerate([*ways_out, *commands, key]):
            self.buttons[action] = button("", action.trigger, "rail")
            self.buttons[action].setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._row.insertWidget(place if action in ways_out else -1, self.buttons[action])
            action.changed.connect(partial(self._mirror, action))
            self._mirror(action)

    def show_snapshot(self, snapshot: Snapshot, company: Company, *, show_points: bool) -> None:
        rules, sides, names, games = snapshot.rules, range(snapshot.rules.sides), company.names, company.games
        self._game.setText(company.occasion or match_title(rules))
        self._target.setText(progress_text(rules, snapshot.deal_count))
        # Without partners, each total stands on its seat's plate.
        totals = "   ".join(f"{names.side(side)} {whole(snapshot.totals[side])}" for side in sides)
        running = " : ".join(thirds_text(snapshot.thirds(side)) for side in sides)
        self.totals.setText(totals if rules.has_partners else "")
        self._running.setText(tr("This deal\n{points}", points=running) if rules.has_partners and show_points else "")
        self.reminder.setText(wording_of(rules).reminder(snapshot, names))
        series = tr("La bella") if calls_for_la_bella(games) else tr("Matches")
        self.games.setText(f"{series}\n{games[0]} : {games[1]}" if len(games) == 2 and any(games) else "")
        self._fit()

    def clear(self) -> None:
        for each in (self._game, self._target, self.totals, self._running, self.reminder, self.games):
            each.clear()

    def usual_height(self) -> int:
        """Return the height of two lines, whichever texts are shown."""
        return self._heading.sizeHint().height() + round(4 + GAP * (growth_of(self) - 1))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        elif event.type() is QEvent.Type.FontChange and self.layout():
            self._space_out()
        return super().event(event)

    def _space_out(self) -> None:
        gap = round(GAP // 2 * growth_of(self))
        self._row.setContentsMargins(3 * gap, 2, 3 * gap, 2)
        self._row.setSpacing(gap)
        for each in self._texts:
            each.setContentsMargins(gap, 0, gap, 0)

    def _mirror(self, action: QAction) -> None:
        each, title = self.buttons[action], action.text().replace("&", "")
        each.setText(action.iconText())
        each.setAccessibleName("" if any(map(str.isalpha, action.iconText())) else title)
        each.setEnabled(action.isEnabled())
        each.setCheckable(action.isCheckable())
        each.setChecked(action.isChecked())
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        each.setToolTip(f"{title} ({keys})" if keys else title)
        self._row.invalidate()  # Fits them once, however many change.

    def _fit(self) -> None:
        buttons = {each: action.isVisible() and bool(self._game.text()) for action, each in self.buttons.items()}
        kept = [self.buttons[action] for action in self._kept]
        texts = {each: not isinstance(each, QLabel) or bool(each.text()) for each in self._texts}
        buttons |= dict.fromkeys([way for way in kept[:-1] if buttons[way]][1:], False)
        claims = [(each, buttons[each]) for each in kept]
        room = self.width() - 2 * self._row.contentsMargins().left() + self._row.spacing()
        for each, is_wanted in dict[QWidget, bool]([*claims, *texts.items(), *buttons.items()]).items():
            width = each.sizeHint().width() + self._row.spacing()
            is_shown = is_wanted and (each in kept or width <= room)
            each.setVisible(is_shown)
            room -= width * (is_shown or (is_wanted and each in buttons))
