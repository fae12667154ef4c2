"""The club is a room with the regulars on their ladder, and has pages for the daily deals and the tournament."""
