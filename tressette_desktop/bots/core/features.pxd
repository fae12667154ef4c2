cimport cython
cimport tressette_desktop.bots.core.book as book
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
cimport tressette_desktop.bots.core.vectors as vectors
from tressette_desktop.bots.core.native cimport Cards
from tressette_desktop.bots.core.position cimport Position

cdef int TOPS, STAKES, PATTERN, DUEL, STATUS, STORY, REACH, MATCHUP, PHASES
cdef int MATRICES, STAGE, TABLE, TRICK, PROSPECT, SCORE, STANDING, NEIGHBOURS, EFFECT, RIVAL, DANGER, LATENESS
cdef int PHASE_ROWS, EMPTY_SEAT, NO_STORY
cdef int[8] TERNARY

@cython.final
cdef class Features:
    cdef readonly int count
    cdef int phase, base, after, is_friendly, threats
    cdef readonly int[codes.MOST_MOVES] moves
    cdef int[4] mine, out, seats
    cdef Cards[3] known, likely
    cdef Cards facing
    cdef int[4 * codes.SUIT_ROWS] suit_rows
    cdef int[codes.DEAL_ROWS + 1] deal_rows
    cdef int[codes.MOST_MOVES * codes.MOVE_ROWS] move_rows

    @cython.locals(is_spoken=bint, signal=int)
    cdef int list_moves(self, Position position, Cards cards) noexcept nogil
    @cython.locals(unseen=Cards)
    cdef void describe(self, Position position) noexcept nogil
    @cython.locals(friend=int)
    cdef void _seat_others(self, Position position) noexcept nogil
    @cython.locals(sight=Cards, loose=Cards, seat=int, is_whole=bint)
    cdef void _place_cards(self, Position position) noexcept nogil
    @cython.locals(offset=int)
    cdef int _role(self, Position position) noexcept nogil
    @cython.locals(heavy_ace=int, has_extra=bint, role=int, table=int)
    cdef void _describe_deal(self, Position position) noexcept nogil
    cdef void _describe_lead(self, Position position) noexcept nogil
    @cython.locals(tension=int)
    cdef void _describe_trick(self, Position position) noexcept nogil
    @cython.locals(status=int)
    cdef void _describe_suit(self, Position position, int suit) noexcept nogil
    @cython.locals(count=int, story=int, reach=int)
    cdef void _describe_holders(self, Position position, int suit) noexcept nogil
    @cython.locals(setting=int)
    cdef void _match_open_hand(self, Position position, int suit) noexcept nogil
    @cython.locals(is_led=bint, distance=int, is_to_come=bint)
    cdef void _match_hidden_hands(self, Position position, int suit) noexcept nogil
    cdef void _match(self, int suit, int slot, int setting, int pattern) noexcept nogil
    @cython.locals(wins=int, effect=int, rival=int, danger=int, higher=int)
    cdef void _describe_move(self, Position position, int index) noexcept nogil
    cdef bint _is_heavy(self, Position position, int suit) noexcept nogil
