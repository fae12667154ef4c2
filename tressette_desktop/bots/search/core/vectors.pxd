from cpython.bytearray cimport PyByteArray_AS_STRING

cdef extern from "vectors.h" nogil:
    cpdef enum:
        WIDTH
    const char* instructions_in_use() noexcept
    int activate(short* units, int target, int start, short* weights, int* rows, int first, int count) noexcept
    void mix(short* units, int target, int start, short* weights, int matrix, int source) noexcept
    float overlap(float* exact, int row, float* slopes, int slot) noexcept
    void nudge(float* exact, short* weights, int row, float* slopes, int slot, float step) noexcept

cdef inline int to_cache_line(bytearray room) noexcept:
    """The offset, under 64, at which the numbers in `room` begin."""
    return -<Py_ssize_t>PyByteArray_AS_STRING(room) & 63

cdef inline short* shorts(bytearray room) noexcept:
    return <short*>(PyByteArray_AS_STRING(room) + to_cache_line(room))

cdef inline float* floats(bytearray room) noexcept:
    return <float*>(PyByteArray_AS_STRING(room) + to_cache_line(room))

cdef inline double* doubles(bytearray room) noexcept:
    return <double*>(PyByteArray_AS_STRING(room) + to_cache_line(room))
