cimport cython
cimport tressette_desktop.bots.core.book as book
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
from tressette_desktop.bots.core.rng cimport RandomGenerator
from tressette_desktop.bots.core.objective cimport Objective
from tressette_desktop.bots.core.policy cimport Network, Policy
from tressette_desktop.bots.core.position cimport Position
from resources.weights.make_weights.critic cimport Critic
from resources.weights.make_weights.optimiser cimport Optimiser

cdef double LEAST_COMPARISON_RATE, LOOSE_SHARE, OFF_BOOK_SHARE, TD_LAMBDA
cdef int FEWEST_JUDGED

@cython.final
cdef class Learner:
    cdef readonly Network network
    cdef public int horizon
    cdef Optimiser optimiser
    cdef Policy policy, rollout
    cdef RandomGenerator rng
    cdef Position start, line, branch
    cdef int[40] moves, compared
    cdef double[40] errors
    cdef double[168] estimates
    cdef readonly Critic critic

    cpdef void learn(self, Position start, Objective objective, int temperature, double rate, double critic_rate)
    @cython.locals(policy=Policy, teams=int)
    cpdef double duel(self, Policy rival, Position start, Objective objective)
    @cython.locals(loose=int)
    cdef void _loosen(self, int seats) noexcept nogil
    @cython.locals(uses_critic=bint)
    cdef void _learn_from_deal(self, Objective objective, int temperature, int luck) noexcept nogil
    cdef double _worth(self, Position position, int seat, Objective objective) noexcept nogil
    cdef double _lambda_return(self, int tricks_left, int seat) noexcept nogil
    @cython.locals(is_free=bint, played=int, until=int, count=int)
    cdef void _compare(self, Objective objective, int move, int temperature, int luck) noexcept nogil
    cdef void _play_branch(self, int move, int until, int temperature, int luck) noexcept nogil
