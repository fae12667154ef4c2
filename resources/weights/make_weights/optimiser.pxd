cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
cimport tressette_desktop.bots.core.vectors as vectors
from tressette_desktop.bots.core.policy cimport Policy

cdef double ROW_STEP, MATRIX_STEP, ROW_INITIAL_ACCUMULATOR, MATRIX_INITIAL_ACCUMULATOR, TYPICAL_UNIT

@cython.final
cdef class Optimiser:
    cdef Policy policy
    cdef double rate
    cdef int suits
    cdef bytearray exact_buffer, accumulator_buffer, gradient_buffer
    cdef float* exact
    cdef float* gradients
    cdef double* accumulators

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
