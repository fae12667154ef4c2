cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
from tressette_desktop.bots.core.objective cimport Objective
from tressette_desktop.bots.core.position cimport Position
from tressette_desktop.bots.core.rng cimport RandomGenerator

cdef int ENDINGS, HAULS
cdef double MOST_WEIGHT

@cython.final
cdef class Pressure:
    cdef Objective objective
    cdef RandomGenerator rng
    cdef readonly double[codes.MOST_SEATS] slopes
    cdef double[codes.MOST_SEATS * codes.MOST_SEATS] per_point, per_heavy_ace

    cpdef double weight(self, int side) noexcept nogil
    @cython.locals(index=int)
    cpdef double favour(self, int giver, int taker, int thirds) noexcept nogil
    @cython.locals(is_ace_loose=bint, left=int, ace=int, chance=double)
    cdef void _imagine(self, Position position) noexcept nogil
    @cython.locals(chance=double)
    cdef void _add_a_point(self, int sides) noexcept nogil
    @cython.locals(first=int, point=double, ace=double, weight=double)
    cdef void _to_points(self, int giver) noexcept nogil
