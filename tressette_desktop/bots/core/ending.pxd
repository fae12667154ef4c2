cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.ducking cimport Ducking
from tressette_desktop.bots.core.position cimport Position
from tressette_desktop.bots.core.pressure cimport Pressure
from tressette_desktop.bots.core.solver cimport Solver

cdef int CAPACITY, MOST_SIZES, LARGEST, SOLVER_NODES, DUCKING_NODES

@cython.final
cdef class Ending:
    cdef Solver solver
    cdef Ducking ducking
    cdef int choices, points
    cdef bint minds_cappotto
    cdef int[8] sizes

    cdef bint has_begun(self, Position position, int luck) noexcept nogil
    cdef bint _is_race(self, Position position) noexcept nogil
    cdef void solve(self, Position position) noexcept nogil
    @cython.locals(points=int)
    cdef int best_card(self, Position position) noexcept nogil
    cdef long long work(self) noexcept nogil
