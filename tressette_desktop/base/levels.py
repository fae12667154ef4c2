"""The four levels of play have the same names in the preferences, in a record and on the command line."""

LEVELS: tuple[str, ...] = ("beginner", "casual", "strong", "expert")
DEFAULT_LEVEL = "strong"
