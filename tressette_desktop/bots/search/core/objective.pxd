cimport cython
cimport tressette_desktop.bots.search.core.codes as codes
cimport tressette_desktop.bots.search.core.native as native
from tressette_desktop.bots.search.core.position cimport Position

cdef double POINTS_SHARE

@cython.final
cdef class Objective:
    cdef int sides, sola_maker, target, worth, last_trick_thirds
    cdef bint is_avoidance, has_remainder, has_elimination, cappotto_wins, sola_may_add, sola_may_subtract
    cdef bint plays_for_match
    cdef int[8] totals
    cdef readonly int[8] points

    cpdef double value(self, Position position, int side) noexcept nogil
    cpdef int points_of(self, int side) noexcept nogil
    cpdef void settle(self, Position position) noexcept nogil
    cdef void _settle_sola(self, int maker) noexcept nogil
    @cython.locals(rival=int, survivors=int)
    cdef bint _has_gained_by_adding(self, int maker) noexcept nogil
    cdef bint _ends_match(self, int survivors) noexcept nogil
    cdef void _score_sola(self, int maker, bint subtracts) noexcept nogil
    cdef double _chance_of_highest(self, Position position, int side) noexcept nogil
    @cython.locals(level=int, survivors=int)
    cdef double _chance_of_lowest(self, int side) noexcept nogil
