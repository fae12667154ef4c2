cimport cython
cimport tressette_desktop.bots.search.core.native as native
cimport tressette_desktop.bots.search.core.tables as tables
from tressette_desktop.bots.search.core.dice cimport Dice
from tressette_desktop.bots.search.core.objective cimport Objective
from tressette_desktop.bots.search.core.policy cimport Network, Policy
from tressette_desktop.bots.search.core.position cimport Position

cdef double LEAST_ATTENTION

@cython.final
cdef class Learner:
    cdef readonly Network network
    cdef float[431328] exact
    cdef double[13479] wear
    cdef Policy policy, rollout
    cdef Dice dice
    cdef Position start, line, branch
    cdef int[40] pack, moves
    cdef double[8] results
    cdef float[96] slopes
    cdef double rate

    cpdef void learn(self, Position table, Objective objective, int deals, int temperature, double rate)
    @cython.locals(policy=Policy)
    cpdef double duel(self, Policy rival, Position table, Objective objective, int deals)
    cdef void _deal(self, Position table) noexcept nogil
    cdef void _learn_from_deal(self, Objective objective, int temperature, int luck) noexcept nogil
    cdef void _compare(self, Objective objective, int played, int temperature, int luck) noexcept nogil
    cdef int _pick_rival(self, int played, int temperature) noexcept nogil
    cdef void _correct(self, int played, int rival, double error) noexcept nogil
    @cython.locals(unit=Py_ssize_t, suit_row=Py_ssize_t, move_row=Py_ssize_t)
    cdef void _find_slopes(self, int index, int suit, Py_ssize_t start, float sign) noexcept nogil
    cdef void _step_pair(self, int row, int rival_row, double error) noexcept nogil
    @cython.locals(unit=Py_ssize_t, step=cython.float)
    cdef void _step(self, Py_ssize_t row, Py_ssize_t start, double error) noexcept nogil
