"""The home screen, where a game is chosen."""
