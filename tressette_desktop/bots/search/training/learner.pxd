cimport cython
cimport tressette_desktop.bots.search.core.book as book
cimport tressette_desktop.bots.search.core.native as native
from tressette_desktop.bots.search.core.dice cimport Dice
from tressette_desktop.bots.search.core.objective cimport Objective
from tressette_desktop.bots.search.core.policy cimport Network, Policy
from tressette_desktop.bots.search.core.position cimport Position
from tressette_desktop.bots.search.training.critic cimport Critic
from tressette_desktop.bots.search.training.tuner cimport Tuner

cdef double LEAST_ATTENTION, LOOSE_SHARE, OFF_BOOK_SHARE, FORESIGHT
cdef int HORIZON, FEWEST_JUDGED

@cython.final
cdef class Learner:
    cdef readonly Network network
    cdef Tuner tuner
    cdef Policy policy, rollout
    cdef Dice dice
    cdef Position start, line, branch
    cdef int[40] moves, compared
    cdef double[40] errors
    cdef double[168] outlooks
    cdef Critic critic

    cpdef void learn(self, Position start, Objective objective, int temperature, double rate, double critic_rate)
    @cython.locals(policy=Policy, teams=int)
    cpdef double duel(self, Policy rival, Position start, Objective objective)
    @cython.locals(loose=int)
    cdef void _loosen(self, int seats) noexcept nogil
    cdef void _learn_from_deal(self, Objective objective, int temperature, int luck) noexcept nogil
    cdef double _worth(self, Position position, int seat, Objective objective) noexcept nogil
    cdef double _hindsight(self, int tricks_left, int seat) noexcept nogil
    @cython.locals(is_free=bint, played=int, until=int, count=int)
    cdef void _compare(self, Objective objective, int move, int temperature, int luck) noexcept nogil
    cdef void _play_branch(self, int move, int until, int temperature, int luck) noexcept nogil
