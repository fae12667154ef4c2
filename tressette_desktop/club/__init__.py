"""What brings a player back: ratings, tournaments, the daily deals and puzzles. It stores and shows nothing."""
