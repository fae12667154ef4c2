"""The finished matches, in SQLite."""
