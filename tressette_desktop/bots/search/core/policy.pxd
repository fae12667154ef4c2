cimport cython
cimport tressette_desktop.bots.search.core.codes as codes
cimport tressette_desktop.bots.search.core.native as native
cimport tressette_desktop.bots.search.core.tables as tables
from tressette_desktop.bots.search.core.features cimport Features
from tressette_desktop.bots.search.core.position cimport Position

cdef int[4096] NOISE

@cython.final
cdef class Network:
    cdef readonly short[431328] weights
    cdef readonly int unit

@cython.final
cdef class Policy:
    cdef readonly Network network
    cdef readonly Features features
    cdef readonly int[codes.MOST_MOVES] scores
    cdef short[32] context, hidden
    cdef readonly long long evaluations

    cpdef int score_moves(self, Position position) noexcept nogil
    @cython.locals(unit=Py_ssize_t, total=short)
    cdef void _sum_context(self) noexcept nogil
    @cython.locals(unit=Py_ssize_t)
    cdef void _sum_suit(self, int suit) noexcept nogil
    @cython.locals(unit=Py_ssize_t, half=Py_ssize_t, gain=short, loss=short, score=short)
    cdef int _score(self, int index) noexcept nogil
    cdef short _add_rows(
        self, Py_ssize_t first, Py_ssize_t second, Py_ssize_t third, Py_ssize_t fourth, Py_ssize_t unit
    ) noexcept nogil
    cpdef int pick(self, Position position, int temperature, int luck) noexcept nogil
    cpdef void play_out(self, Position position, int temperature, int luck) noexcept nogil
