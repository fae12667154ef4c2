"""The levels by name, apart from the bots so that reading the preferences does not load them."""

LEVELS: tuple[str, ...] = ("beginner", "casual", "strong", "expert")
"""Weakest first."""
DEFAULT_LEVEL = "strong"
