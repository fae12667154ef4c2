cpdef enum:
    PACK_SIZE = 40, RANKS = 10, BATONS = 3, PACKET_SIZE = 5
    # Ranks rise from the 4. A holding has a bit for each: four blanks, three courts, then the ace, the 2 and the 3.
    ACE = 7, TWO = 8, ACE_BIT = 0b0010000000, TWO_BIT = 0b0100000000
    BLANK_BITS = 0b0000001111, COURT_BITS = 0b0001110000, LOW_BITS = 0b0001111111, HONOUR_BITS = 0b1110000000
    WHOLE_SUIT = 0b1111111111
    # A move is a card in its low bits, with one of these signals above them.
    CARD_BITS = 6
    SILENT = 0, BUSSO = 1, VOLO = 2, STRISCIO = 3
    # What a seat has told the table about a suit. With a stock, VOID speaks only of the cards not shown.
    UNMARKED = 0, DISCARDED = 1, LED = 2, OPENED = 3, KNOCKED = 4, WEAK = 5, REJECTED = 6, ASKED = 7, VOID = 8
    # How a card was played.
    AS_LEAD = 0, AS_WINNER = 1, UNDER_FRIEND = 2, UNDER_FOE = 3, AS_DISCARD = 4
    # A seat's discards in a suit: none yet, past signalling, or its first blank's rank on partner's or another trick.
    NO_ECHO = 0, ECHO_OVER = 1, ON_OURS = 4, ON_THEIRS = 8
    HEAVY_ACE = 37, HEAVY_ACE_THIRDS = 33
    NOBODY = -1, NO_MOVE = -1
    MOST_MOVES = 40, MOST_AWARDS = 64, MOST_SEATS = 8, MOST_HOLDERS = 9, MOST_STOCK = 20, MOST_QUOTAS = 96
    # A playout's luck is one of so many offsets into the policy's noise, which counts in 256ths.
    LUCKS = 4096, NOISE_UNIT = 256
    CACHE_LINE = 64
    # One more than a team can have of each.
    MOST_THIRDS = 64, MOST_POINTS = 22
    LEADING = 0, FOLLOWING = 1, DISCARDING = 2
    # How many rows describe each suit, the deal, and each move.
    SUIT_ROWS = 15, DEAL_ROWS = 5, MOVE_ROWS = 5
    # The network's layers: four of each of the two by suit, and one for each move of the last two.
    ZEROS = 0, SUITS = 1, POOL = 5, CONTEXT = 6, SHARED = 7, BY_SUIT = 8, FIRST = 12, SECOND = 52, LAYERS = 92
    # Each matrix is named for the layer that it reads.
    POOL_MATRIX = 0, CONTEXT_MATRIX = 1, SUIT_MATRIX = 2, MOVE_MATRIX = 3

cdef inline int move_of(int card, int signal) noexcept nogil:
    return card | signal << CARD_BITS

cdef inline int card_of(int move) noexcept nogil:
    return move & (1 << CARD_BITS) - 1

cdef inline int signal_of(int move) noexcept nogil:
    return move >> CARD_BITS
