"""The Preferences page sets the game, the pace, the looks, the names, the sound and the language."""
