"""The pattern's proportions and inks."""

from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW

WIDTH = 275
MIDDLE = WIDTH / 2
INKS = {RED: "#ea3f2b", YELLOW: "#f6de3c", GREEN: "#3a6a2e", BLUE: "#3b6d96"}
