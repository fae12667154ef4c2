"""The window's commands: their menus, wording, shortcuts, and when each makes sense."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from tressette_desktop.app.dialog_opener import DialogOpener
from tressette_desktop.app.director import Director
from tressette_desktop.app.lookups import Lookups, partner_who_played
from tressette_desktop.base.wording import tr
from tressette_desktop.club.tabs import ClubTab
from tressette_desktop.controller.controller import Controller
from tressette_desktop.features.match.screen import MatchScreen
from tressette_desktop.ui.stage.action_bar import CLAIM_KEY
from tressette_desktop.ui.stage.screen import Room

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole
_ON_RAIL = ("last_trick", "hint", "undo", "accusi", "score_sheet", "show_points", "new")
_ROLES = {"preferences": _Role.PreferencesRole, "about": _Role.AboutRole, "quit": _Role.QuitRole}


@dataclass(frozen=True, slots=True)
class _Command:
    name: str
    text: str
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    run: Callable[[], object] | None = None
    """None for a switch: the preference called `name`."""
    short_text: str = ""


def _menus(
    window: QMainWindow, director: Director, lookups: Lookups, dialogs: DialogOpener
) -> dict[str, list[_Command | None]]:
    return {
        tr("&File"): [
            _Command("new", tr("&New Match…"), (_Key.New,), director.offer_games, tr("Home")),
            _Command("numbered", tr("Numbered &Deal…"), ("Ctrl+D",), dialogs.numbered_deal),
            _Command("unfinished", tr("&Unfinished Matches…"), (), dialogs.unfinished),
            None,
            _Command("open", tr("&Open…"), (_Key.Open,), lambda: director.files.ask_to_open(director.open_file)),
            _Command("save", tr("Save &As…"), (_Key.Save, "Ctrl+Shift+S"), director.save_as),
            _Command("import", tr("&Import Deck…"), (), dialogs.import_deck),
            None,
            _Command("preferences", tr("&Preferences…"), ("Ctrl+,",), dialogs.preferences),
            _Command("quit", tr("&Quit"), ("Ctrl+Q",), window.close),
        ],
        tr("&Game"): [
            _Command("undo", tr("&Undo"), (_Key.Undo,), partial(director.command, Controller.undo), tr("Undo")),
            _Command("redo", tr("&Redo"), (_Key.Redo, "Ctrl+Y"), partial(director.command, Controller.redo)),
            _Command("replay", tr("Re&play This Deal"), ("Ctrl+R",), partial(director.command, Controller.replay_deal)),
            _Command("claim", tr("The R&est Are Mine"), (CLAIM_KEY,), partial(director.command, Controller.claim)),
            None,
            _Command("hint", tr("&Hint"), ("H",), director.hint, tr("Hint")),
            _Command("whereabouts", tr("&Where Are the Cards?"), ("W",), lookups.whereabouts),
            _Command("partner", tr("What Did Partner &Mean?"), ("Y",), lookups.partner),
            _Command("review", tr("Re&view"), ("R",), director.review_match),
            _Command("history", tr("History and &Statistics…"), ("Ctrl+T",), dialogs.history),
        ],
        tr("&Club"): [
            _Command("daily", tr("Today’s &Deals…"), ("Ctrl+K",), partial(dialogs.club, ClubTab.DAILY)),
            _Command("puzzles", tr("&Puzzles…"), (), partial(dialogs.club, ClubTab.PUZZLES)),
            _Command("tournament", tr("&Tournament…"), (), partial(dialogs.club, ClubTab.TOURNAMENT)),
            _Command("rating", tr("&Your Rating…"), (), partial(dialogs.club, ClubTab.RATING)),
            _Command("regulars", tr("The &Regulars…"), (), partial(dialogs.club, ClubTab.REGULARS)),
        ],
        tr("&View"): [
            _Command("last_trick", tr("&Last Trick"), ("L",), lookups.last_trick, tr("Last trick")),
            _Command("accusi", tr("&Accusi"), ("A",), lookups.accusi, tr("Accusi")),
            _Command("score_sheet", tr("&Score Sheet"), ("T",), lookups.score_sheet, tr("Scores")),
            None,
            _Command("show_points", tr("Running &Points"), ("P",), short_text=tr("Points")),
            _Command("show_counter", tr("Card &Counter"), ("C",)),
            _Command("show_log", tr("&Game Log"), ("G",)),
            None,
            _Command("muted", tr("&Mute"), ("M",)),
            _Command("full_screen", tr("&Full Screen"), (_Key.FullScreen, "F11"), partial(_toggle_full_screen, window)),
        ],
        tr("&Help"): [
            _Command("rules", tr("&Rules and Keys"), (_Key.HelpContents, "F1"), dialogs.rules),
            _Command("lessons", tr("&Learn to Play…"), (), director.offer_lessons),
            None,
            _Command("about", tr("&About Tressette"), (), dialogs.about),
        ],
    }


def _toggle_full_screen(window: QMainWindow) -> None:
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)


class Menus(QObject):
    def __init__(self, window: QMainWindow, room: Room, director: Director, dialogs: DialogOpener) -> None:
        super().__init__(window)
        self._window, self._settings, self._director = window, room.settings, director
        self._commands = partial(_menus, window, director, Lookups(room.stage, director), dialogs)
        self.actions: dict[str, QAction] = {}
        self._menus: list[QMenu] = []
        window.setMenuBar(bar := QMenuBar())
        for commands in self._commands().values():
            self._menus.append(QMenu(bar))
            bar.addMenu(self._menus[-1])
            for command in commands:
                if command:
                    self._menus[-1].addAction(self._action(command))
                else:
                    self._menus[-1].addSeparator()
        self.retranslate()
        room.stage.rail.add_buttons([self.actions[name] for name in _ON_RAIL])
        self._letters = {
            action: action.shortcuts() for action in self.actions.values() if len(action.shortcut().toString()) == 1
        }
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._confine_letters)

    def retranslate(self) -> None:
        for menu, (title, commands) in zip(self._menus, self._commands().items(), strict=True):
            menu.setTitle(title)
            for command in filter(None, commands):
                self.actions[command.name].setText(command.text)
                self.actions[command.name].setIconText(command.short_text)

    def refresh(self) -> None:
        director, preferences = self._director, self._settings.now
        controller, snapshot = director.controller, director.screen.snapshot if director.screen else None
        position = director.screen.position if director.screen else None
        enabled = {
            "save": director.screen,
            "undo": controller and controller.can_undo,
            "redo": controller and controller.can_redo,
            "replay": controller,
            "hint": isinstance(director.screen, MatchScreen) and director.screen.offer,
            "claim": isinstance(director.screen, MatchScreen) and (offer := director.screen.offer) and offer.may_claim,
            "whereabouts": position,
            "partner": position and partner_who_played(position),
            "review": controller and controller.match.deals[0].is_over,
            "last_trick": snapshot and snapshot.tricks,
            "accusi": snapshot and snapshot.accusi,
            "score_sheet": director.screen,
        }
        for name, action in self.actions.items():
            action.setEnabled(bool(enabled.get(name, True)))
            if action.isCheckable():
                action.setChecked(getattr(preferences, name))
        self.actions["accusi"].setVisible(snapshot is None or snapshot.rules.accusi)

    def _confine_letters(self) -> None:
        """On macOS one menu bar serves every window, so a letter typed in another would reach the table."""
        for action, keys in self._letters.items():
            action.setShortcuts(keys if self._window.isActiveWindow() else [])

    def _action(self, command: _Command) -> QAction:
        action = self.actions[command.name] = QAction(self._window)
        bindings = (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in command.keys
        )
        # The same keys twice would make the shortcut ambiguous, and dead.
        action.setShortcuts(list({keys.toString(): keys for group in bindings for keys in group}.values()))
        action.setMenuRole(_ROLES.get(command.name, _Role.NoRole))
        action.setAutoRepeat(command.name in ("undo", "redo"))
        if run := command.run:
            action.triggered.connect(lambda: run())
        else:
            action.setCheckable(True)
            action.triggered.connect(lambda is_on: self._settings.update(**{command.name: is_on}))
        return action
