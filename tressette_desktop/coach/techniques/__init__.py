"""The techniques are the ideas of the game that the coach teaches. `table.py` lists them with their conditions."""
