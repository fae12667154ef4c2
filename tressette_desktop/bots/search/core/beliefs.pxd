cimport cython
cimport tressette_desktop.bots.search.core.book as book
cimport tressette_desktop.bots.search.core.codes as codes
cimport tressette_desktop.bots.search.core.native as native
cimport tressette_desktop.bots.search.core.tables as tables
from tressette_desktop.bots.search.core.dice cimport Dice
from tressette_desktop.bots.search.core.native cimport Cards
from tressette_desktop.bots.search.core.policy cimport Policy
from tressette_desktop.bots.search.core.position cimport Position

cdef double FALSE_SIGNAL, LOOSE_KNOCK, MISSED_KNOCK, MATTER_OF_STYLE, OFF_BOOK, KNOCK_BY_CUSTOM, ERRATIC_PLAYERS, MOST_SWAPS
cdef int REPAIR_STEPS

@cython.final
cdef class Beliefs:
    cdef Position opening, replay
    cdef Policy policy
    cdef Dice dice
    cdef int viewer, size, quotas, plies, swaps
    cdef int[40] cards, holders, kept_cards, history
    cdef readonly Cards[9] guess
    cdef Cards[9] kept_guess, allowed
    cdef int[96] quota_holders, quota_least, quota_most
    cdef Cards[96] quota_cards
    cdef double[9] likelihoods, proposed
    cdef double[8] if_careful, if_erratic
    cdef double temperature, oddness, plausibility
    cdef double[360] leanings
    cdef bint has_leanings

    cpdef void settle(self, int steps) noexcept nogil
    @cython.locals(plausibility=double)
    cpdef bint step(self) noexcept nogil
    cpdef void deal_into(self, Position position) noexcept nogil
    @cython.locals(seats=int)
    cdef int _concerned(self) noexcept nogil
    cdef double _plausibility(self) noexcept nogil
    cdef void _repair(self) noexcept nogil
    cdef int _faults(self) noexcept nogil
    cdef int _broken_quotas(self) noexcept nogil
    cdef void _shuffle(self, int swaps) noexcept nogil
    cdef bint _goes_round(self, int first, int second, int third) noexcept nogil
    cdef bint _may_move(self, int source, int target) noexcept nogil
    cdef void _swap(self, int first, int second) noexcept nogil
    cdef void _keep(self) noexcept nogil
    cdef void _restore(self) noexcept nogil
    cdef bint _weigh(self, int seats, double needed) noexcept nogil
    @cython.locals(credence=double, oddness=double)
    cdef void _read(self, int move) noexcept nogil
    cdef double _credence(self, int signal, int suit) noexcept nogil
    @cython.locals(rest=Cards, run=Cards)
    cdef double _chance_by_policy(self, int card, Cards legal) noexcept nogil
