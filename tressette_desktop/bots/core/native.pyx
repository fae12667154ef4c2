"""This arithmetic gives the same bits on every system.

Each C library rounds `exp`, `log` and `pow` in its own way, and the last bit can change a card. These versions use
only the operations whose results IEEE 754 fixes. The inline helpers for cards and hashing are in native.pxd.
"""

from libc.math cimport floor, frexp, ldexp

cdef enum:
    # With so many terms, what each series leaves out is below the last bit.
    EXP_TERMS = 14
    LOG_TERMS = 12

# The logarithm of 2 is split so that a whole multiple of its head is exact.
cdef double LN2_HEAD = 0.693145751953125
cdef double LN2_TAIL = 1.4286068203094173e-06
cdef double LOG2_E = 1.4426950408889634
cdef double ROOT_OF_HALF = 0.7071067811865476
# Beyond this a double could lose bits to underflow, or overflow.
cdef double EXP_RANGE = 700.0

cdef double[EXP_TERMS] INVERSE_FACTORIALS


cdef void _fill_factorials() noexcept:
    cdef int term
    INVERSE_FACTORIALS[0] = 1.0
    for term in range(1, EXP_TERMS):
        INVERSE_FACTORIALS[term] = INVERSE_FACTORIALS[term - 1] / term


_fill_factorials()


cpdef double exp(double x) noexcept nogil:
    """The result is 0 below -700, and stops growing at 700."""
    if x < -EXP_RANGE:
        return 0.0
    x = min(x, EXP_RANGE)
    cdef double twos = floor(x * LOG2_E + 0.5)
    cdef double rest = x - twos * LN2_HEAD - twos * LN2_TAIL
    cdef double series = 0.0
    cdef int term
    for term in range(EXP_TERMS - 1, -1, -1):
        series = series * rest + INVERSE_FACTORIALS[term]
    return ldexp(series, <int>twos)


cpdef double log(double x) except? -1:
    if not x > 0:
        raise ValueError("only a positive number has a logarithm")
    cdef int twos, term
    cdef double near_one = frexp(x, &twos)
    if near_one < ROOT_OF_HALF:
        near_one *= 2
        twos -= 1
    # The logarithm is twice the inverse hyperbolic tangent of this ratio.
    cdef double ratio = (near_one - 1) / (near_one + 1)
    cdef double series = 0.0
    for term in range(LOG_TERMS - 1, -1, -1):
        series = series * ratio * ratio + 1.0 / (2 * term + 1)
    return twos * LN2_HEAD + (twos * LN2_TAIL + 2 * ratio * series)


cpdef double power(double base, double exponent) except? -1:
    """The exponent may not be negative, and a negative base needs a whole one."""
    if not exponent >= 0:
        raise ValueError("the exponent may not be negative")
    if exponent != floor(exponent):
        return exp(exponent * log(base)) if base else 0.0
    cdef double product = 1.0
    for _ in range(<int>exponent):
        product *= base
    return product
