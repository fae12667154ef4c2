# Every system rounds a square root correctly, so C's own may be used.
from libc.math cimport sqrt

from tressette_desktop.bots.core.codes cimport RANKS, WHOLE_SUIT

ctypedef long long Cards

# Other threads run between these two calls, so only `nogil` functions may be called there.
cdef extern from "Python.h":
    ctypedef struct PyThreadState
    PyThreadState* release_gil "PyEval_SaveThread"()
    void acquire_gil "PyEval_RestoreThread"(PyThreadState* thread)

cpdef double exp(double x) noexcept nogil
cpdef double log(double x) except? -1
cpdef double power(double base, double exponent) except? -1

cdef inline Cards bit(int card) noexcept nogil:
    return (<Cards>1) << card

cdef inline int holding(Cards cards, int suit) noexcept nogil:
    return <int>(cards >> RANKS * suit & WHOLE_SUIT)

cdef inline Cards in_suit(Cards ranks, int suit) noexcept nogil:
    return ranks << RANKS * suit

cdef inline int truncated(double x) noexcept nogil:
    return <int>x

cdef inline int scramble(unsigned long long counter) noexcept nogil:
    """Hash a counter with SplitMix64, cut to 31 bits."""
    cdef unsigned long long mixed = counter * 0x9E3779B97F4A7C15ULL
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9ULL
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBULL
    return <int>(mixed >> 33)

cdef extern from * nogil:
    int lowest "__builtin_ctzll"(unsigned long long cards) noexcept
