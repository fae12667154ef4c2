"""The menu bar has a QAction for each command."""

from collections.abc import Iterator

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from tressette_desktop.app.commands import ON_THE_RAIL, WAYS_OUT, Command, menus_of
from tressette_desktop.ui.stage.screen import Context


class Menus(QObject):
    def __init__(self, window: QMainWindow, context: Context) -> None:
        super().__init__(window)
        self._window, self._context = window, context
        self.actions: dict[str, QAction] = {}
        self._table = menus_of(context)
        self._menus: list[QMenu] = []
        window.setMenuBar(bar := QMenuBar())
        for commands in self._table.values():
            self._menus.append(menu := QMenu(bar))
            bar.addMenu(menu)
            for command in commands:
                if command:
                    menu.addAction(self._action(command))
                else:
                    menu.addSeparator()
        self._show_words()
        ways_out, on_the_rail = ([self.actions[name] for name in names] for names in (WAYS_OUT, ON_THE_RAIL))
        context.stage.rail.add_buttons(ways_out, on_the_rail, self.actions["key"])
        self._letters = {
            action: action.shortcuts() for action in self.actions.values() if len(action.shortcut().toString()) == 1
        }
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._confine_letters)

    def retranslate(self) -> None:
        self._table = menus_of(self._context)
        self._show_words()

    def refresh(self) -> None:
        """Enable the commands that make sense now, and tick the switches that are on."""
        screen = self._context.navigator.screen
        for command, action in self._commands():
            action.setVisible(screen is None or command.is_shown(screen))
            is_out_of_sight = bool(command.match_help and self._context.navigator.page)
            action.setEnabled(not is_out_of_sight and (command.needs is None or bool(screen and command.needs(screen))))
            if command.run is None:
                action.setChecked(getattr(self._context.settings.now, command.name))

    def _commands(self) -> Iterator[tuple[Command, QAction]]:
        return ((command, self.actions[command.name]) for menu in self._table.values() for command in menu if command)

    def _show_words(self) -> None:
        for menu, title in zip(self._menus, self._table, strict=True):
            menu.setTitle(title)
        for command, action in self._commands():
            action.setText(command.text)
            action.setIconText(command.rail_text)

    def _confine_letters(self) -> None:
        """On macOS one menu bar serves every window, so a letter typed in another would reach the table."""
        for action, keys in self._letters.items():
            action.setShortcuts(keys if self._window.isActiveWindow() else [])

    def _action(self, command: Command) -> QAction:
        action = self.actions[command.name] = QAction(self._window)
        action.setShortcuts(command.shortcuts)
        action.setMenuRole(command.role)
        action.setAutoRepeat(command.repeats)
        if run := command.run:
            action.triggered.connect(lambda: run())
        else:
            action.setCheckable(True)
            action.triggered.connect(lambda is_on: self._context.settings.update(**{command.name: is_on}))
        return action
