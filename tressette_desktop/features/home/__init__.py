"""The home screen is where a game is chosen."""
