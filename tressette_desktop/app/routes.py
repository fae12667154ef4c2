"""The table of routes is the one place where the window imports a feature.

A route names a function in a feature's `route` module. The function takes the window's context and any arguments
given to `Navigator.go`. It returns a Screen to put on the stage or a Dialog to open, or None if it needs neither.
A feature is imported when it is first asked for, which keeps the start short.
"""

import importlib
from collections.abc import Callable

from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Screen

Opener = Callable[..., Screen | Dialog | None]

ROUTES = {
    "home": "home.open_home",
    "match": "match.open_match",
    "review": "review.open_review",
    "lessons": "learn.open_lessons",
    "lesson": "learn.open_lesson",
    "puzzle": "puzzle.open_puzzle",
    "club": "club.open_club",
    "history": "history.open_history",
    "unfinished": "unfinished.open_unfinished",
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
    "last_trick": "lookups.show_last_trick",
    "accusi": "lookups.show_accusi",
    "score_sheet": "lookups.show_score_sheet",
    "whereabouts": "lookups.show_whereabouts",
    "partner": "lookups.show_partner",
}


def opener_of(route: str) -> Opener:
    feature, function = ROUTES[route].split(".")
    opener: Opener = getattr(importlib.import_module(f"tressette_desktop.features.{feature}.route"), function)
    return opener
