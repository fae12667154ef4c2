"""The window of finished matches and their statistics."""
