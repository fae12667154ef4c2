"""The pattern's proportions and inks."""

from resources.decks.kit.inks import BLUE, GREEN, RED, YELLOW

WIDTH = 270
MIDDLE = WIDTH / 2
INKS = {RED: "#ce153a", YELLOW: "#f0d04e", BLUE: "#216eab", GREEN: "#47853c"}
OCHRE = "#efb062"
"""Scrolls and tablets are printed in this ink."""
