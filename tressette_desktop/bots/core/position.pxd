cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.native cimport Cards
from tressette_desktop.bots.core.tells cimport Tells

@cython.final
cdef class Position:
    cdef public Cards[codes.MOST_SEATS] hands
    cdef public Cards live, shown, aside, top_cards
    cdef public int seats, turn, winner, tricks_left, stock_size, played, best, pot, signal, takers, scorers, went_out
    cdef public int teams, partners, leader, announcers, accusi_need_points, spare_thirds
    cdef public bint has_volo, has_partners, has_accusi, has_signals, has_heavy_ace, has_sola, has_going_out, is_first_trick
    cdef public bint has_monte, has_packets, is_stock_sampled
    cdef public int discarder, dummy, caller, called
    cdef int[4] tops, beneath
    cdef public int[2] needed
    cdef public int[codes.MOST_SEATS] table, thirds, accusi
    cdef public int[codes.MOST_STOCK] stock
    cdef public bint is_avoidance
    cdef readonly Tells tells

    cpdef void begin(self, Cards pack, int leader, int tricks, int stock_size) noexcept nogil
    cpdef void copy_from(self, Position other) noexcept nogil
    cpdef int team_of(self, int seat) noexcept nogil
    cdef int seat_after(self, int seat) noexcept nogil
    cpdef int partner(self) noexcept nogil
    cdef bint is_partner(self, int seat) noexcept nogil
    @cython.locals(is_alone=bint)
    cpdef bint has_book(self) noexcept nogil
    cdef int friend(self) noexcept nogil
    cdef bint is_dummy_open(self) noexcept nogil
    cdef bint plays_both_hands(self) noexcept nogil
    @cython.locals(cards=Cards)
    cdef Cards unseen(self) noexcept nogil
    @cython.locals(cards=Cards)
    cdef Cards covers(self) noexcept nogil
    cdef int depth_under(self, int card) noexcept nogil
    @cython.locals(others=Cards, covers=Cards)
    cpdef Cards distinct(self, Cards cards) noexcept nogil
    cdef int thirds_of(self, int card) noexcept nogil
    cdef int thirds_left(self) noexcept nogil
    cpdef void deny(self, int seat, Cards cards) noexcept nogil
    cpdef void turn_up(self) noexcept nogil
    @cython.locals(ours=int, mates=int, team=int, takers=int, scorers=int)
    cdef void pair_up(self) noexcept nogil
    @cython.locals(index=int, card=int)
    cdef void _uncover(self, int packet) noexcept nogil
    @cython.locals(seat=int, card=int)
    cdef void _pluck(self) noexcept nogil
    cdef bint may_go_out(self, int team) noexcept nogil
    @cython.locals(is_telling=bint, role=int)
    cpdef void play(self, int move) noexcept nogil
    @cython.locals(denied=Cards, is_settled=bint)
    cdef Cards _denied_in_capturing(self, int card) noexcept nogil
    cdef Cards _denied_in_avoiding(self, int card) noexcept nogil
    @cython.locals(higher=Cards)
    cdef Cards _denied_by_discard(self, int card) noexcept nogil
    cdef void _finish_trick(self) noexcept nogil
    cdef void _draw(self, int seat) noexcept nogil
    cdef void _announce(self, int seat, Cards hand, Cards fresh) noexcept nogil
