"""The pattern's proportions and inks."""

from resources.decks.kit.inks import BLUE, RED, YELLOW

WIDTH = 270
MIDDLE = WIDTH / 2
INKS = {RED: "#ce153a", YELLOW: "#f0d04e", BLUE: "#216eab"}
