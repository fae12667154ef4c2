cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.ducking cimport Ducking
from tressette_desktop.bots.core.two_seats cimport TwoSeatSolver
from tressette_desktop.bots.core.position cimport Position
from tressette_desktop.bots.core.solver cimport Solver

cdef int MOST_SIZES, LARGEST, SOLVER_NODES, DUCKING_NODES, TWO_SEAT_NODES

@cython.final
cdef class Ending:
    cdef Solver solver
    cdef Ducking ducking
    cdef TwoSeatSolver two_seats
    cdef int choices, points, accusi
    cdef bint minds_cappotto
    cdef int[8] sizes

    cdef bint has_begun(self, Position position, int luck) noexcept nogil
    cdef bint _is_race(self, Position position) noexcept nogil
    cdef void solve(self, Position position) noexcept nogil
    @cython.locals(points=int)
    cdef int best_card(self, Position position) noexcept nogil
    cdef void _load(self, Position position) noexcept nogil
    cdef bint _side_zero_takes(self, int need) noexcept nogil
    cdef long long work(self) noexcept nogil
