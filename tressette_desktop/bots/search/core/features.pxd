cimport cython
cimport tressette_desktop.bots.search.core.codes as codes
cimport tressette_desktop.bots.search.core.native as native
cimport tressette_desktop.bots.search.core.tables as tables
from tressette_desktop.bots.search.core.native cimport Cards
from tressette_desktop.bots.search.core.position cimport Position

cdef int STAGE, TABLE, TRICK, PROSPECT, SCORE, SHAPE, TOPS, MARKS, OWNERS, STAKES, STANDING, NEIGHBOURS, EFFECT, RIVAL
cdef int PHASE_ROWS
cdef int[10] KIND
cdef int[8] TERNARY
cdef int[11] LENGTH_CLASS

@cython.final
cdef class Features:
    cdef readonly int count
    cdef int phase, base, after, is_friendly, threats
    cdef readonly int[codes.MOST_MOVES] moves
    cdef int[4] mine, out
    cdef Py_ssize_t[9] context_rows
    cdef Py_ssize_t[16] suit_rows
    cdef Py_ssize_t[4 * codes.MOST_MOVES] move_rows

    @cython.locals(is_spoken=bint)
    cpdef int list_moves(self, Position position) noexcept nogil
    cdef Cards _answers(self, Position position, Cards following) noexcept nogil
    cdef void _speak(self, Position position, Cards hand, Cards others) noexcept nogil
    cdef void describe(self, Position position) noexcept nogil
    @cython.locals(heavy_ace=int)
    cdef void _describe_deal(self, Position position) noexcept nogil
    cdef void _describe_lead(self, Position position) noexcept nogil
    @cython.locals(tension=int)
    cdef void _describe_trick(self, Position position) noexcept nogil
    cdef void _describe_suit(self, Position position, int suit) noexcept nogil
    @cython.locals(wins=int, effect=int, rival=int)
    cdef void _describe_move(self, Position position, int index, int suit) noexcept nogil
    cdef bint _is_heavy(self, Position position, int suit) noexcept nogil
    cdef int _seat_after(self, Position position, int seat) noexcept nogil
    cdef int _shown_owner(self, Position position, int card) noexcept nogil
