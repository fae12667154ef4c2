"""Named numbers. Never compiled: codes.pxd repeats them as C constants."""

SILENT, BUSSO, VOLO, STRISCIO = 0, 1, 2, 3
# What a seat has told the table about a suit. With a stock, VOID speaks only of the cards not shown.
UNMARKED, DISCARDED, LED, KNOCKED, WEAK, VOID = 0, 1, 2, 3, 4, 5
HEAVY_ACE = 37
NOBODY = NO_MOVE = -1
MOST_MOVES = 80
"""Each of the forty cards, with a busso and without: no hand can have more."""
MOST_THIRDS, MOST_POINTS, MOST_AWARDS = 64, 22, 64
"""One more than a team can have of each of the first two."""
LEADING, FOLLOWING, DISCARDING = 0, 1, 2
