"""The club's window: today's deals, puzzles, the tournament, the rating and the regulars."""
