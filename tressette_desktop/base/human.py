"""Where the player at the window sits. To the rules and the bots, that is a seat like any other."""

HUMAN = 0
OWN_FACE = "you"
"""The name of the portrait that stands for the player."""
