cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.native cimport Cards

cdef int[10] KIND
cdef int GENERAL_MERITS, GENERAL_SHIFT, SCORE_SHIFT, INDEX_MASK

@cython.final
cdef class Ordering:
    cdef Cards[4] hands
    cdef long long[410] ranked
    cdef int[16384] merits

    cdef void see(self, Cards mover, Cards right, Cards across, Cards left) noexcept nogil
    cdef int rank(self, int ply, Cards cards, int seat, int played, int best, int winner, int to_come) noexcept nogil
    cdef int card(self, int ply, int index) noexcept nogil
    cdef void reward(self, int ply, int index) noexcept nogil
    @cython.locals(wins=int, right=int, across=int, left=int, is_ours=int, score=int, situation=int, entry=cython.longlong)
    cdef long long _judge(self, int card, int seat, int played, int best, int winner, int to_come) noexcept nogil
    cdef void _credit(self, long long entry, int step) noexcept nogil
