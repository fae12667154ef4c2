"""The levels by name, apart from the bots so that reading the preferences does not load them."""

from tressette_desktop.bots.regulars import REGULARS

LEVELS: tuple[str, ...] = ("beginner", "casual", "strong", "expert")
"""Weakest first."""
DEFAULT_LEVEL = "strong"
BOTS = (*LEVELS, *REGULARS)
"""All that can take a seat."""
BOTS_IN_BRIEF = f"{', '.join(LEVELS)}, {BOTS[len(LEVELS)]} to {BOTS[-1]}"
