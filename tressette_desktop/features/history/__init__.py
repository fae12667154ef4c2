"""The You page has the player's rating, statistics, mistakes, and matches finished and unfinished."""
