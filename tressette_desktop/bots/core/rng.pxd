cimport cython
cimport tressette_desktop.bots.core.native as native

@cython.final
cdef class RandomGenerator:
    cdef long long counter

    @cython.locals(roll=cython.longlong)
    cpdef int below(self, int limit) noexcept nogil
    cdef double fraction(self) noexcept nogil
