cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.objective as objective
cimport tressette_desktop.bots.core.tables as tables
cimport tressette_desktop.bots.core.vectors as vectors
from tressette_desktop.bots.core.native cimport Cards
from tressette_desktop.bots.core.policy cimport Network, Policy
from tressette_desktop.bots.core.position cimport Position
from resources.weights.make_weights.optimiser cimport Optimiser

cdef int STAGE, TABLE, SCORERS, FRACTION, HAUL, LATENESS, HOLDING, PATTERN, TOP, BOTTOM, CONTROL, LENGTHS, MARKS
cdef int DUEL, MOVE_CONTROL, MOVE_LENGTHS, MOVE_HOLDING, ROWS

@cython.final
cdef class Critic:
    cdef readonly Policy layers
    cdef Optimiser optimiser
    cdef Cards[4] held
    cdef int[4] seats
    cdef int leader
    cdef Position paired

    cpdef double value(self, Position position, int seat) noexcept nogil
    cdef void learn(self, Position position, int seat, double target) noexcept nogil
    @cython.locals(ours=int, theirs=int)
    cdef double _margin_so_far(self, Position position, int seat) noexcept nogil
    cdef void _place(self, Position position, int seat) noexcept nogil
    @cython.locals(first=int, partner=int)
    cdef void _rearrange(self, Position position, int seat) noexcept nogil
    cdef int _place_of(self, int seat) noexcept nogil
    @cython.locals(scorers=int, rules=int, stage=int, role=int, rival=int)
    cdef void _describe_deal(self, Position position, int seat) noexcept nogil
    @cython.locals(rows=cython.p_int, move_rows=cython.p_int, is_heavy=bint, lengths=int, ace=int, marks=int, first=int)
    @cython.locals(own=int, rival=int, lead=int)
    cdef void _describe_suit(self, Position position, int suit) noexcept nogil
    @cython.locals(owners=int, rank=int)
    cdef int _owners(self, int suit, int live, int count, bint from_top) noexcept nogil
