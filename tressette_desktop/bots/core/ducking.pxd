cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.native cimport Cards
from tressette_desktop.bots.core.position cimport Position
from tressette_desktop.bots.core.pressure cimport Pressure

cdef int LAST_TRICK, HAUL_BITS, HAUL_MASK, MOST_CARDS
cdef double TRIFLE, UNBOUNDED

@cython.final
cdef class Ducking:
    cdef Pressure pressure
    cdef Cards[codes.MOST_SEATS] hands
    cdef int[codes.PACK_SIZE] thirds
    cdef Cards live, aimed
    cdef int seats, plies
    cdef long long nodes
    cdef int[1024] lines, ranked

    cdef void solve(self, Position position) noexcept nogil
    cdef int card(self, Position position) noexcept nogil
    @cython.locals(hand=Cards, wins=bint, hauls=Cards, chosen=Cards, card=int, loss=double, least=double)
    cdef Cards _search(self, int ply, int seat, int played, int best, int winner, int pot) noexcept nogil
    @cython.locals(loss=double)
    cdef double _loss(self, int seat, Cards hauls) noexcept nogil
    @cython.locals(hand=Cards, cards=Cards, card=int, entry=int, count=int, place=int)
    cdef int _rank(self, int ply, int seat, int played, int best) noexcept nogil
    @cython.locals(others=Cards)
    cdef int _merit(self, int card, int seat, int played, int best) noexcept nogil
    cdef void _keep_line(self, int ply, int card) noexcept nogil
