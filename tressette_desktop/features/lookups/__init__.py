"""The player can call up these sheets about the deal on the table."""
