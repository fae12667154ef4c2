"""Named numbers. Never compiled: codes.pxd repeats them as C constants."""

SILENT, BUSSO, VOLO, STRISCIO = 0, 1, 2, 3
# What a seat has told the table about a suit. With a stock, VOID speaks only of the cards not shown.
UNMARKED, DISCARDED, LED, OPENED, KNOCKED, WEAK, REJECTED, ASKED, VOID = 0, 1, 2, 3, 4, 5, 6, 7, 8
# How a card was played.
AS_LEAD, AS_WINNER, UNDER_FRIEND, UNDER_FOE, AS_DISCARD = 0, 1, 2, 3, 4
# A seat's discards in a suit: none yet, past signalling, or its first blank's rank on partner's or another trick.
NO_ECHO, ECHO_OVER, ON_OURS, ON_THEIRS = 0, 1, 4, 8
HEAVY_ACE = 37
NOBODY = NO_MOVE = -1
MOST_MOVES = 40
MOST_THIRDS, MOST_POINTS, MOST_AWARDS = 64, 22, 64
"""One more than a team can have of each of the first two."""
LEADING, FOLLOWING, DISCARDING = 0, 1, 2
# How many rows describe each suit, the deal, and each move.
SUIT_ROWS, DEAL_ROWS, MOVE_ROWS = 12, 5, 5
# The network's layers: four of each of the two by suit, and one for each move of the last two.
ZEROS, SUITS, POOL, CONTEXT, SHARED, BY_SUIT, FIRST, SECOND, LAYERS = 0, 1, 5, 6, 7, 8, 12, 52, 92
