"""The player at the window has a fixed seat. To the rules and the bots, it is a seat like any other."""

HUMAN = 0
OWN_FACE = "you"
