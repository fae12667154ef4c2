cpdef enum:
    SILENT = 0, BUSSO = 1, VOLO = 2, STRISCIO = 3
    # What a seat has told the table about a suit. With a stock, VOID speaks only of the cards not shown.
    UNMARKED = 0, DISCARDED = 1, LED = 2, OPENED = 3, KNOCKED = 4, WEAK = 5, REJECTED = 6, ASKED = 7, VOID = 8
    # How a card was played.
    AS_LEAD = 0, AS_WINNER = 1, UNDER_FRIEND = 2, UNDER_FOE = 3, AS_DISCARD = 4
    # A seat's discards in a suit: none yet, past signalling, or its first blank's rank on partner's or another trick.
    NO_ECHO = 0, ECHO_OVER = 1, ON_OURS = 4, ON_THEIRS = 8
    HEAVY_ACE = 37
    NOBODY = -1, NO_MOVE = -1
    MOST_MOVES = 40, MOST_AWARDS = 64
    # One more than a team can have of each.
    MOST_THIRDS = 64, MOST_POINTS = 22
    LEADING = 0, FOLLOWING = 1, DISCARDING = 2
    # How many rows describe each suit, the deal, and each move.
    SUIT_ROWS = 12, DEAL_ROWS = 5, MOVE_ROWS = 5
    # The network's layers: four of each of the two by suit, and one for each move of the last two.
    ZEROS = 0, SUITS = 1, POOL = 5, CONTEXT = 6, SHARED = 7, BY_SUIT = 8, FIRST = 12, SECOND = 52, LAYERS = 92
