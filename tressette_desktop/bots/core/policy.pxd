cimport cython
cimport tressette_desktop.bots.core.book as book
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
cimport tressette_desktop.bots.core.vectors as vectors
from tressette_desktop.bots.core.ending cimport Ending
from tressette_desktop.bots.core.features cimport Features
from tressette_desktop.bots.core.native cimport Cards
from tressette_desktop.bots.core.position cimport Position
from tressette_desktop.bots.core.pressure cimport Pressure

cdef int[codes.LUCKS] NOISE
cdef double STAYS_AHEAD
cdef int LOOSENESS

@cython.final
cdef class Network:
    cdef bytearray buffer
    cdef short* weights
    cdef readonly int rows, unit

@cython.final
cdef class Policy:
    cdef readonly Network network
    cdef Pressure pressure
    cdef Ending ending
    cdef readonly Features features
    cdef readonly int[codes.MOST_MOVES] scores
    cdef short[codes.LAYERS * 64] units
    cdef readonly long long evaluations
    cdef int loose_seats
    cdef int plies
    cdef int[codes.PACK_SIZE] line

    cpdef int score_moves(self, Position position) noexcept nogil
    cpdef int score_cards(self, Position position, Cards cards) noexcept nogil
    @cython.locals(is_settled=bint)
    cdef void _press(self, Position position, Pressure pressure) noexcept nogil
    cdef void run(self, int count) noexcept nogil
    cdef int matrix(self, int number) noexcept nogil
    cdef void _mix(self, int target, int start, int matrix, int source) noexcept nogil
    @cython.locals(unit=Py_ssize_t, suit=Py_ssize_t, total=short)
    cdef void _read_context(self) noexcept nogil
    cdef int _score(self, int index, int suit) noexcept nogil
    cpdef int pick(self, Position position, int temperature, int luck) noexcept nogil
    cpdef void play_out(self, Position position, int temperature, int luck) noexcept nogil
    cdef void _play(self, Position position, int move) noexcept nogil
