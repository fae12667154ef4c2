cimport cython
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.native cimport Cards

cdef int UNKNOWN
cdef unsigned short[1024] TERNARY
cdef unsigned short[59049] PACKED

@cython.final
cdef class Bounds:
    cdef long long[::1] heads, entries
    cdef int capacity, buckets, used
    cdef Cards relevant

    cdef Cards pack(self, Cards cards, Cards live) noexcept nogil
    cdef int look_up(self, long long shape, Cards odd, Cards far, Cards live, int need) noexcept nogil
    cdef void store(
        self, long long shape, Cards odd, Cards far, Cards live, Cards relevant, int low, int high
    ) noexcept nogil
    cdef void _add(self, long long shape, long long lower, long long upper, Cards mask) noexcept nogil
    @cython.locals(kept=int)
    cdef void _forget_small_endings(self) noexcept nogil
    cdef void _unpack(self, Cards mask, Cards live) noexcept nogil
