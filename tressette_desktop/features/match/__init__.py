"""This feature plays the player's match, with its hints and summaries."""
