cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
from tressette_desktop.bots.core.position cimport Position

cdef double POINTS_SHARE, STEEPEST
cdef int WINNER, ACHIEVER, AWARD_SIZE

cdef double lead_utility(double lead, bint is_avoidance) noexcept nogil

@cython.final
cdef class Objective:
    cdef readonly int sides, achiever
    cdef readonly double chance
    cdef int worth, winner, target, deals_left, fewest, awards
    cdef bint is_avoidance, plays_for_match, eliminates
    cdef public double scale, card_share, match_weight, points_share
    cdef int[codes.MOST_SEATS] totals, card_points
    cdef readonly int[codes.MOST_SEATS] points
    cdef int[codes.MOST_THIRDS] whole, with_last, passed_on
    cdef int[codes.MOST_POINTS] keeps_accusi
    cdef int[16 * codes.MOST_POINTS] award_of
    cdef int[10 * codes.MOST_AWARDS] awarded

    cpdef double value(self, Position position, int side) noexcept nogil
    @cython.locals(deals_left=int)
    cpdef double value_of_no_deal(self, int side) noexcept nogil
    cdef void add_points(self, int side, int points) noexcept nogil
    cpdef int points_of(self, int side) noexcept nogil
    @cython.locals(passed=int, points_of_last=int, award=int, team=int)
    cpdef void settle(self, Position position) noexcept nogil
    @cython.locals(theirs=int, deals=double)
    cdef double _chance_of_highest(self, int side) noexcept nogil
    @cython.locals(level=int, survivors=int)
    cdef double chance_of_lowest(self, int side) noexcept nogil
