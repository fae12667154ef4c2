cimport cython
cimport tressette_desktop.bots.core.book as book
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.rng cimport RandomGenerator
from tressette_desktop.bots.core.native cimport Cards
from tressette_desktop.bots.core.policy cimport Policy
from tressette_desktop.bots.core.position cimport Position

cdef double FALSE_SIGNAL, LOOSE_KNOCK, MISSED_KNOCK, MATTER_OF_STYLE, SHARP_OFF_BOOK, LOOSE_OFF_BOOK, KNOCK_BY_CUSTOM
cdef double SHARP_PLAYERS, LOOSE_PLAYERS, ERRATIC_PLAYERS, SHARP_RANDOM_SHARE, LOOSE_RANDOM_SHARE, MOST_SWAPS
cdef int REPAIR_STEPS, FEW_CARDS, FALLOFFS, SLOTS, MOST_TRICKS

cdef double _share_of_run(int card, Cards run, Cards faithful, double off_book) noexcept nogil

@cython.final
cdef class Beliefs:
    cdef Position opening, replay
    cdef Policy policy
    cdef RandomGenerator rng
    cdef int viewer, size, quotas, plies, swaps
    cdef int[codes.PACK_SIZE] cards, holders, kept_cards, history
    cdef readonly Cards[codes.MOST_HOLDERS] guess
    cdef Cards[codes.MOST_HOLDERS] kept_guess, allowed
    cdef int[codes.MOST_QUOTAS] quota_holders, quota_least, quota_most
    cdef Cards[codes.MOST_QUOTAS] quota_cards
    cdef double[codes.MOST_HOLDERS] likelihoods, proposed
    cdef double[codes.MOST_SEATS] if_sharp, if_loose, if_erratic
    cdef double sharp_chance, loose_chance, prior, patience
    cdef double[1024] falloff
    cdef double[21] sharpness
    cdef Cards[4096] remembered_hands, remembered_sights
    cdef double[4096] remembered
    cdef double[codes.MOST_HOLDERS * codes.PACK_SIZE] priors
    cdef bint has_priors

    cpdef void settle(self, int steps) noexcept nogil
    @cython.locals(prior=double)
    cpdef bint step(self) noexcept nogil
    cpdef void deal_into(self, Position position) noexcept nogil
    @cython.locals(seats=int)
    cdef int _concerned(self) noexcept nogil
    cdef double _prior(self) noexcept nogil
    cdef void _repair(self) noexcept nogil
    cdef int _faults(self) noexcept nogil
    cdef int _broken_quotas(self) noexcept nogil
    cdef void _shuffle(self, int swaps) noexcept nogil
    cdef bint _goes_round(self, int first, int second, int third) noexcept nogil
    cdef bint _may_move(self, int source, int target) noexcept nogil
    cdef void _swap(self, int first, int second) noexcept nogil
    cdef void _keep(self) noexcept nogil
    cdef void _restore(self) noexcept nogil
    @cython.locals(unread=int)
    cdef bint _weigh(self, int seats, double needed) noexcept nogil
    cdef Cards _sight(self, int seat) noexcept nogil
    cdef int _slot(self, int seat) noexcept nogil
    @cython.locals(is_same_hand=bint)
    cdef bint _is_remembered(self, int seat, int slot) noexcept nogil
    cdef bint _replay(self, int seats, double needed) noexcept nogil
    @cython.locals(signal_chance=double, share=double)
    cdef void _read(self, int move) noexcept nogil
    cdef double _signal_likelihood(self, int signal, int suit) noexcept nogil
    @cython.locals(rest=Cards, run=Cards)
    cdef void _ask_policy(self, int card, Cards legal) noexcept nogil
