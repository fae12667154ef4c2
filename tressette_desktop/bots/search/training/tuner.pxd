cimport cython
cimport tressette_desktop.bots.search.core.codes as codes
cimport tressette_desktop.bots.search.core.native as native
cimport tressette_desktop.bots.search.core.tables as tables
cimport tressette_desktop.bots.search.core.vectors as vectors
from tressette_desktop.bots.search.core.policy cimport Policy

cdef double ROW_STEP, MATRIX_STEP, ROW_WEAR, MATRIX_WEAR, TYPICAL_UNIT

@cython.final
cdef class Tuner:
    cdef Policy policy
    cdef double rate
    cdef int suits
    cdef bytearray exact_room, wear_room, slope_room
    cdef float* exact
    cdef float* slopes
    cdef double* wear

    @cython.locals(index=Py_ssize_t, slot=int)
    cdef void finish(self) noexcept nogil
    @cython.locals(slot=int)
    cdef void raise_score(self, int index, float error) noexcept nogil
    @cython.locals(unit=Py_ssize_t, half=Py_ssize_t)
    cdef void _seed(self, Py_ssize_t layer, float error) noexcept nogil
    @cython.locals(unit=Py_ssize_t)
    cdef void _through_matrix(self, int target, int matrix, Py_ssize_t source) noexcept nogil
    @cython.locals(unit=Py_ssize_t, units=cython.p_short)
    cdef double _size_if_active(self, Py_ssize_t layer) noexcept nogil
    @cython.locals(unit=Py_ssize_t)
    cdef void _add(self, Py_ssize_t target, Py_ssize_t source, float share) noexcept nogil
    cdef void _step_row(self, int row, int layer, double size) noexcept nogil
