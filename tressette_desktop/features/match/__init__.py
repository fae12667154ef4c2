"""The player's match, with its hints and summaries."""
