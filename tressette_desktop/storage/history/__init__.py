"""The history keeps each finished match as a file, and an SQLite index of them."""
