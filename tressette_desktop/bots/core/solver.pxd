cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.bounds cimport Bounds
from tressette_desktop.bots.core.native cimport Cards
from tressette_desktop.bots.core.ordering cimport Ordering
from tressette_desktop.bots.core.position cimport Position

cdef int UNLIMITED

@cython.final
cdef class Solver:
    cdef Bounds bounds
    cdef Ordering ordering
    cdef Cards[4] hands
    cdef Cards trick, relevant
    cdef int turn, played, best, winner, pot, left, chosen, teams
    cdef int[4] places, after
    cdef int[16] to_come
    cdef long long shape, nodes_left
    cdef readonly long long nodes
    cdef long long[160] shape_keys

    cpdef void load(self, Position position) noexcept nogil
    @cython.locals(side=int)
    cdef void _seat(self, Position position) noexcept nogil
    cdef void _hold(self, int place, Cards hand) noexcept nogil
    cpdef int can_take(self, int card, int need, long long nodes)
    cdef bint side_zero_takes(self, int need) noexcept nogil
    @cython.locals(wins=bint)
    cdef int _play(
        self, int card, int seat, int played, int best, int winner, Cards trick, int pot, int need, int left
    ) noexcept nogil
    cdef int _lead(self, int leader, int need, int left) noexcept nogil
    @cython.locals(followers=int)
    cdef int _last_winner(self, int leader) noexcept nogil
    @cython.locals(has_lead=bint)
    cdef bint _can_cash(self, int seat, int leader, Cards live, int need) noexcept nogil
    cdef int _choose(
        self, int seat, int played, int best, int winner, Cards trick, int pot, int need, int left
    ) noexcept nogil
    cdef Cards _keep_equals(self, Cards relevant, Cards tried, Cards legal) noexcept nogil
