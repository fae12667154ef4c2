"""The sheets that the player can call up about the deal on the table."""
