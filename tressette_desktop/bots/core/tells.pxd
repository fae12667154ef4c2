cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.native cimport Cards

@cython.final
cdef class Tells:
    cdef unsigned char[4 * codes.MOST_SEATS] marks, counts, lasts, echoes
    cdef Cards[codes.MOST_SEATS] doubts
    cdef readonly int[codes.MOST_SEATS] asks, rejects
    cdef int[4] voids
    cdef int opened, discarders

    cpdef int mark(self, int seat, int suit) noexcept nogil
    cpdef void clear(self) noexcept nogil
    cdef void copy_from(self, Tells other) noexcept nogil
    cdef void played(self, int seat, int card, int role, Cards denied) noexcept nogil
    cdef void led(self, int seat, int suit, int signal, bint stands_for_busso) noexcept nogil
    cdef void shown_out(self, int seat, int suit) noexcept nogil
    @cython.locals(echo=int, side=int, is_blank=bint)
    cdef void discarded(self, int seat, int card, bint is_on_ours) noexcept nogil
    cdef void ask(self, int seat, int suit, int mark) noexcept nogil
    cdef void _reject(self, int seat, int suit) noexcept nogil
