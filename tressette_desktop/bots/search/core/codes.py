"""Named numbers. Never compiled: codes.pxd repeats them as C constants."""

SILENT, BUSSO, VOLO, STRISCIO = 0, 1, 2, 3
# What a seat has told the table about a suit. With a stock, VOID speaks only of the cards not shown.
UNMARKED, DISCARDED, LED, KNOCKED, WEAK, VOID = 0, 1, 2, 3, 4, 5
HEAVY_ACE = 37
NOBODY = -1
LEADING, FOLLOWING, DISCARDING = 0, 1, 2
