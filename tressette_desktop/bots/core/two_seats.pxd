cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.native cimport Cards
from tressette_desktop.bots.core.position cimport Position

cdef int ACCUSO, ROW, SLOTS, UNBOUNDED

cdef Cards _key(Cards number) noexcept nogil

@cython.final
cdef class TwoSeatSolver:
    cdef long long nodes
    cdef int chosen, heights, left, turn, led
    cdef Cards live
    cdef Cards[2] hands
    cdef int[2] windfalls
    cdef int[32] piles
    cdef Cards[32] pile_keys
    cdef Cards[16384] keys
    cdef short[16384] lows, highs, leads

    @cython.locals(owned=Cards, buried=int, height=int, card=int, place=int, packet=int, group=int)
    cdef void load(self, Position position) noexcept nogil
    cdef bint side_zero_takes(self, int need) noexcept nogil
    @cython.locals(key=Cards, slot=int, low=int, high=int, lead=int, packet=int)
    cdef bint _turn(self, int seat, Cards hand, Cards other, int heights, int led, int need) noexcept nogil
    @cython.locals(covers=Cards, others=Cards, cards=Cards, first=int, card=int, packet=int)
    cdef bint _choose(self, int seat, Cards hand, Cards other, int heights, int led, int hint, int need) noexcept nogil
    @cython.locals(packet=int)
    cdef bint _play(self, int seat, int card, Cards hand, Cards other, int heights, int led, int need) noexcept nogil
    cdef bint _take(self, int seat, Cards hand, Cards other, int heights, int pot, int need) noexcept nogil
    @cython.locals(best=int, merit=int, suit=Cards)
    cdef int _best(self, Cards cards, Cards other, int led) noexcept nogil
    @cython.locals(held=Cards, cards=Cards, count=int, group=int)
    cdef int _accusi(self, int seat, Cards hand, int heights, int packet) noexcept nogil
    cdef int _top(self, int heights, int packet) noexcept nogil
    cdef Cards _top_bit(self, int heights, int packet) noexcept nogil
