"""The pattern's proportions and inks."""

from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW

WIDTH = 275
MIDDLE = WIDTH / 2
INKS = {RED: "#ea3f2b", YELLOW: "#f6de3c", GREEN: "#3a6a2e", BLUE: "#3b6d96"}

# Tints that a printer gets by laying one ink over another.
OCHRE = "#eea73a"
RUSSET = "#9c3a1e"
FRESH_GREEN = "#74962f"
