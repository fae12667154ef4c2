"""This package words cards, players and events in ways that are the same in every game."""
