cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
from tressette_desktop.bots.core.beliefs cimport Beliefs
from tressette_desktop.bots.core.rng cimport RandomGenerator
from tressette_desktop.bots.core.objective cimport Objective
from tressette_desktop.bots.core.policy cimport Policy
from tressette_desktop.bots.core.position cimport Position

@cython.final
cdef class Playouts:
    cdef Position root, guessed, line
    cdef Beliefs beliefs
    cdef Policy policy
    cdef Objective objective
    cdef RandomGenerator rng
    cdef int count, side
    cdef int[codes.MOST_MOVES] moves
    cdef double[codes.MOST_MOVES] values, points

    cpdef list run(self, moves, int deals, int steps, int temperature)
    cdef void _try_deal(self, int steps, int temperature) noexcept nogil
