"""The menus, the shortcuts, the rail's buttons and the help's list of keys all come from this table of commands."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.controller.controller import Controller
from tressette_desktop.ui.stage.action_bar import CLAIM_KEY
from tressette_desktop.ui.stage.screen import Context, Screen

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole
WAYS_OUT = ("back", "new")
"""The first of these commands that is shown has a button at the left of the rail."""
ON_THE_RAIL = ("hint", "undo", "last_trick", "score_sheet", "accusi", "show_points")
"""These commands have buttons at its right. The last give way first."""


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    text: str
    run: Callable[[], object] | None
    """A command with no `run` switches the preference that has its name."""
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    _: KW_ONLY
    needs: Callable[[Screen], object] | None = None
    """If this is given, the command is enabled only on a screen of which it is true."""
    is_shown: Callable[[Screen], bool] = lambda _screen: True
    rail_text: str = ""
    help: str = ""
    """This describes the command under "At any time" in the help's list of keys."""
    match_help: str = ""
    """This describes it under "During a match" instead."""
    role: QAction.MenuRole = _Role.NoRole
    repeats: bool = False

    @property
    def shortcuts(self) -> list[QKeySequence]:
        bindings = ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in self.keys)
        # The same keys twice would make the shortcut ambiguous, and dead.
        return list({keys.toString(): keys for group in bindings for keys in group}.values())


Menu = list[Command | None]
"""A None in a menu is a separator."""


def menus_of(context: Context) -> dict[str, Menu]:
    """Return each menu under its title, worded in the current language."""
    return {
        tr("&File"): _file_menu(context),
        tr("&Game"): _game_menu(context),
        tr("&Club"): _club_menu(context),
        tr("&View"): _view_menu(context),
        tr("&Help"): _help_menu(context),
    }


def key_list(context: Context, *, is_for_a_match: bool) -> list[tuple[QKeySequence, str]]:
    """Return the shortcut and the description of each command in one part of the help's list of keys."""
    commands = (command for menu in menus_of(context).values() for command in menu if command and command.shortcuts)
    described = ((command.shortcuts[0], command.match_help if is_for_a_match else command.help) for command in commands)
    return [(keys, text) for keys, text in described if text]


def _to(context: Context, route: str, *arguments: object) -> Callable[[], None]:
    return partial(context.navigator.go, route, *arguments)


def _is_a_match(screen: Screen) -> bool:
    return screen.match_controller is not None


def _file_menu(context: Context) -> Menu:
    to = partial(_to, context)
    return [
        Command(
            "new",
            tr("&New Match…"),
            to("home"),
            (_Key.New,),
            rail_text=tr("Home"),
            help=tr("Go to the home screen"),
        ),
        Command("numbered", tr("Numbered &Deal…"), to("numbered_deal"), ("Ctrl+D",), help=tr("Play a numbered deal")),
        Command("unfinished", tr("&Unfinished Matches…"), to("you", "unfinished")),
        None,
        Command("open", tr("&Open…"), to("choose_record"), (_Key.Open,), help=tr("Open a saved match")),
        Command(
            "save",
            tr("Save &As…"),
            to("save_record"),
            (_Key.Save, "Ctrl+Shift+S"),
            needs=lambda screen: screen.can_be_saved,
            help=tr("Save the match to a file"),
        ),
        Command(
            "paste", tr("Pas&te a Deal"), to("paste"), (_Key.Paste,), help=tr("Open a deal that a friend has sent")
        ),
        Command("import", tr("&Import Deck…"), to("import_deck")),
        None,
        Command(
            "preferences",
            tr("&Preferences…"),
            to("preferences"),
            ("Ctrl+,",),
            help=tr("Open Preferences"),
            role=_Role.PreferencesRole,
        ),
        Command("quit", tr("&Quit"), context.window.close, ("Ctrl+Q",), help=tr("Quit the game"), role=_Role.QuitRole),
    ]


def _game_menu(context: Context) -> Menu:
    to = partial(_to, context)

    def in_the_match(action: Callable[[Controller], None]) -> Callable[[], None]:
        def run() -> None:
            if controller := context.navigator.controller:
                context.stage.close_popup()
                action(controller)

        return run

    def match_has(test: Callable[[Controller], object]) -> Callable[[Screen], object]:
        return lambda screen: screen.match_controller and test(screen.match_controller)

    return [
        Command(
            "undo",
            tr("&Undo"),
            in_the_match(Controller.undo),
            (_Key.Undo,),
            needs=match_has(lambda controller: controller.can_undo),
            is_shown=_is_a_match,
            rail_text=tr("Undo"),
            match_help=tr("Take back your last decision"),
            repeats=True,
        ),
        Command(
            "redo",
            tr("&Redo"),
            in_the_match(Controller.redo),
            (_Key.Redo, "Ctrl+Y"),
            needs=match_has(lambda controller: controller.can_redo),
            match_help=tr("Play it again"),
            repeats=True,
        ),
        Command(
            "replay",
            tr("Re&play This Deal"),
            in_the_match(Controller.replay_deal),
            ("Ctrl+R",),
            needs=match_has(bool),
            match_help=tr("Replay this deal"),
        ),
        Command(
            "claim",
            tr("The R&est Are Mine"),
            in_the_match(Controller.claim),
            (CLAIM_KEY,),
            needs=lambda screen: screen.may_claim,
            match_help=tr("Claim the rest, when none of your cards can be beaten"),
        ),
        None,
        Command(
            "hint",
            tr("&Hint"),
            lambda: context.navigator.screen.hint() if context.navigator.screen else None,
            ("H",),
            needs=lambda screen: screen.match_controller and screen.position,
            is_shown=_is_a_match,
            rail_text=tr("Hint"),
            match_help=tr("Ask for a hint"),
        ),
        Command(
            "whereabouts",
            tr("&Where Are the Cards?"),
            to("whereabouts"),
            ("W",),
            needs=lambda screen: screen.position,
            match_help=tr("Where are the cards?"),
        ),
        Command(
            "partner",
            tr("What Did Partner &Mean?"),
            to("partner"),
            ("Y",),
            needs=lambda screen: screen.partner_who_played,
            match_help=tr("What did partner mean?"),
        ),
        Command(
            "review",
            tr("Re&view"),
            to("review"),
            ("R",),
            needs=match_has(lambda controller: controller.match.deals[0].is_over),
            match_help=tr("Review the deals played"),
        ),
        Command("study", tr("S&tudy…"), to("study"), ("Ctrl+E",), help=tr("Go to Study, to set up a deal")),
        Command(
            "history",
            tr("History and &Statistics…"),
            to("you", "matches"),
            ("Ctrl+T",),
            help=tr("See your history and statistics"),
        ),
    ]


def _club_menu(context: Context) -> Menu:
    to = partial(_to, context)
    return [
        Command("regulars", tr("The &Regulars…"), to("club"), ("Ctrl+K",), help=tr("Go to the club")),
        Command("daily", tr("Today’s &Deals…"), to("daily")),
        Command("tournament", tr("&Tournament…"), to("tournament")),
        Command("puzzles", tr("&Puzzles…"), to("puzzles")),
        Command("rating", tr("&Your Rating…"), to("you", "rating")),
    ]


def _view_menu(context: Context) -> Menu:
    to = partial(_to, context)
    return [
        Command(
            "back",
            tr("&Back"),
            context.navigator.back,
            needs=bool,
            is_shown=lambda screen: not _is_a_match(screen),
            rail_text=f"‹ {tr('Back')}",
        ),
        Command(
            "last_trick",
            tr("&Last Trick"),
            to("last_trick"),
            ("L",),
            needs=lambda screen: screen.snapshot and screen.snapshot.tricks,
            rail_text=tr("Last Trick"),
            match_help=tr("See the last trick"),
        ),
        Command(
            "accusi",
            tr("&Accusi"),
            to("accusi"),
            ("A",),
            needs=lambda screen: screen.snapshot and screen.snapshot.accusi,
            is_shown=lambda screen: screen.snapshot is None or screen.snapshot.rules.accusi,
            rail_text=tr("Accusi"),
            match_help=tr("See the accusi"),
        ),
        Command(
            "score_sheet",
            tr("&Score Sheet"),
            to("score_sheet"),
            ("T",),
            needs=bool,
            rail_text=tr("Scores"),
            match_help=tr("See the score sheet"),
        ),
        None,
        Command(
            "show_points",
            tr("Running &Points"),
            None,
            ("P",),
            rail_text=tr("Running Points"),
            match_help=tr("Show or hide the running points"),
        ),
        Command("show_counter", tr("Card &Counter"), None, ("C",), match_help=tr("Show or hide the card counter")),
        Command("show_log", tr("&Game Log"), None, ("G",), match_help=tr("Show or hide the game log")),
        None,
        Command("muted", tr("&Mute"), None, ("M",), help=tr("Turn the sound off or on")),
        Command(
            "full_screen",
            tr("&Full Screen"),
            partial(_toggle_full_screen, context.window),
            (_Key.FullScreen, "F11"),
            help=tr("Enter or leave full screen"),
        ),
    ]


def _help_menu(context: Context) -> Menu:
    to = partial(_to, context)
    return [
        Command(
            "rules",
            tr("&Rules and Keys"),
            to("help"),
            (_Key.HelpContents, "F1"),
            help=tr("Open these pages"),
        ),
        Command(
            "key",
            tr("&Key to the Table"),
            to("key"),
            ("?",),
            needs=lambda screen: screen.snapshot,
            rail_text="?",
            match_help=tr("See the goal, the order and worth of the cards, and what the marks mean"),
        ),
        Command("lessons", tr("&Learn to Play…"), to("learn")),
        None,
        Command("about", tr("&About Tressette"), to("about"), role=_Role.AboutRole),
    ]


def _toggle_full_screen(window: QWidget) -> None:
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
