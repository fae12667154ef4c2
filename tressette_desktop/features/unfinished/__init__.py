"""This feature lists the matches that were left for another."""
