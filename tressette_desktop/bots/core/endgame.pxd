cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.native cimport Cards
from tressette_desktop.bots.core.objective cimport Objective
from tressette_desktop.bots.core.position cimport Position

cdef double GRAIN, FLOOR
cdef int POINTS_RANGE, POINTS_OFFSET, UNBOUNDED, SLOTS

@cython.final
cdef class Endgame:
    cdef Position root, line
    cdef Objective objective
    cdef long long[32768] keys
    cdef int[32768] lows, highs

    cpdef tuple result_after(self, int card)
    cdef int _lead(self, int leader, Cards leading, Cards following, int alpha, int beta) noexcept nogil
    @cython.locals(is_ours=bint)
    cdef int _best_lead(self, int leader, Cards leading, Cards following, int alpha, int beta) noexcept nogil
    @cython.locals(is_ours=bint)
    cdef int _follow(
        self, int leader, Cards leading, Cards following, int led, int alpha, int beta
    ) noexcept nogil
    @cython.locals(value=int)
    cdef int _after_trick(
        self, int leader, Cards leading, Cards following, int led, int reply, int alpha, int beta
    ) noexcept nogil
