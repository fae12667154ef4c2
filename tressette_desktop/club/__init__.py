"""The club has the ratings, tournaments, daily deals and puzzles. This package stores and shows nothing."""
