"""The club's window, its puzzles at the table, and what it adds to a match."""
