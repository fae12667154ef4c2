"""How the bots play Terziglio."""
