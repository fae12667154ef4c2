cimport cython
cimport tressette_desktop.bots.search.core.codes as codes
cimport tressette_desktop.bots.search.core.native as native
cimport tressette_desktop.bots.search.core.tables as tables
from tressette_desktop.bots.search.core.native cimport Cards
from tressette_desktop.bots.search.core.objective cimport Objective
from tressette_desktop.bots.search.core.position cimport Position

cdef double GRAIN, FLOOR
cdef int ENDLESS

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
