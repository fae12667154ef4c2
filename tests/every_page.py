"""Every page, as the route and the arguments that lead to it. The tests that visit them all read this table."""

PAGES = {
    "welcome": ("welcome",),
    "home": ("home",),
    "more games": ("games",),
    "a game": ("game", "traversone"),
    "house rules": ("game", "treseta", True),
    "learn": ("learn",),
    "puzzles": ("puzzles",),
    "study": ("study",),
    "set up a deal": ("set_up",),
    "club": ("club",),
    "daily deals": ("daily",),
    "tournament": ("tournament",),
    **{section: ("you", section) for section in ("rating", "statistics", "mistakes", "matches", "unfinished")},
    **{f"preferences: {section}": ("preferences", section) for section in ("play", "table", "general")},
    "deck import": ("import_deck",),
    "rules": ("help",),
    "about": ("about",),
}
