"""The club's window has today's deals, the puzzles, the tournament, the rating and the regulars."""
