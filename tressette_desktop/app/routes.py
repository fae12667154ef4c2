"""The table of routes is the one place where the window imports a feature.

A route names a function in a feature's `route` module. The function takes the window's context and any arguments
given to `Navigator.go`. It returns a Screen to put on the stage or a FeltPage to show, or None if it needs neither.
A feature is imported when it is first asked for, and so are the bots. That keeps the start short.
"""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from tressette_desktop.controller.bot_work import BotWork
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Screen

Opener = Callable[..., Screen | FeltPage | None]

ROUTES = {
    "home": "home.open_home",
    "welcome": "home.open_welcome",
    "games": "setup.open_games",
    "game": "setup.open_game",
    "match": "match.open_match",
    "coach": "coaching.attach_coach",
    "counter": "coaching.show_counter",
    "study": "study.open_study",
    "set_up": "study.open_set_up",
    "enter_play": "study.enter_play",
    "entered_deal": "study.open_entered_deal",
    "review": "study.open_review",
    "study_line": "study.open_line",
    "study_branch": "study.open_branch",
    "sit_in": "study.sit_in",
    "paste": "study.paste",
    "sent_deal": "study.open_sent_deal",
    "regulars_deal": "study.open_regulars_deal",
    "learn": "learn.open_learn",
    "lesson": "learn.open_lesson",
    "puzzles": "puzzle.open_puzzles",
    "puzzle": "puzzle.open_puzzle",
    "club": "club.open_club",
    "daily": "club.open_daily",
    "tournament": "club.open_tournament",
    "you": "history.open_you",
    "numbered_deal": "numbered_deal.open_numbered_deal",
    "preferences": "preferences.open_preferences",
    "import_deck": "decks.open_import",
    "rename_deck": "decks.open_rename",
    "help": "help.open_help",
    "about": "about.open_about",
    "choose_record": "record_files.choose_record",
    "open_record": "record_files.open_record",
    "take_up": "record_files.take_up",
    "save_record": "record_files.save_record",
    "key": "lookups.show_key",
    "last_trick": "lookups.show_last_trick",
    "accusi": "lookups.show_accusi",
    "score_sheet": "lookups.show_score_sheet",
    "whereabouts": "lookups.show_whereabouts",
    "partner": "lookups.show_partner",
}


def _on_demand(name: str) -> Callable[..., Any]:
    """Return a stand-in for the function of this name (module:function), which imports its module when it is called."""
    return lambda *arguments: resolve_name(f"tressette_desktop.{name}")(*arguments)


BOTS_ON_DEMAND = BotWork(
    player=_on_demand("controller.bot_turns:bot_action"),
    time_thought=_on_demand("controller.bot_turns:time_thought"),
    play_out=_on_demand("controller.bot_turns:played_out"),
    play_day=_on_demand("controller.bot_turns:field_on"),
    rate=_on_demand("club.par:rated"),
)
WARM_UPS = (_on_demand("ui.stage.puzzle_book:shipped_puzzles"),)
"""These fill the caches that a page would otherwise wait for."""


def module_of(route: str) -> str:
    return f"tressette_desktop.features.{ROUTES[route].partition('.')[0]}.route"


def opener_of(route: str) -> Opener:
    opener: Opener = resolve_name(f"{module_of(route)}:{ROUTES[route].partition('.')[2]}")
    return opener
