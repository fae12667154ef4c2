"""The list of matches that were left for another."""
