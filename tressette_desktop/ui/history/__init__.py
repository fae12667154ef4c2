"""The window of past matches and their statistics."""
