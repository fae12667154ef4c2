from cpython.bytearray cimport PyByteArray_AS_STRING

cdef extern from "vectors.h" nogil:
    cpdef enum:
        WIDTH
    const char* instructions_in_use() noexcept
    int activate(short* units, int target, int start, short* weights, int* rows, int first, int count) noexcept
    void mix(short* units, int target, int start, short* weights, int matrix, int source) noexcept
    float dot(float* exact, int row, float* gradients, int slot) noexcept
    void add_scaled(float* exact, short* weights, int row, float* gradients, int slot, float step) noexcept

cdef inline int to_cache_line(bytearray buffer) noexcept:
    """Return the offset, under 64, at which the numbers in `buffer` begin."""
    return -<Py_ssize_t>PyByteArray_AS_STRING(buffer) & 63

cdef inline short* shorts(bytearray buffer) noexcept:
    return <short*>(PyByteArray_AS_STRING(buffer) + to_cache_line(buffer))

cdef inline float* floats(bytearray buffer) noexcept:
    return <float*>(PyByteArray_AS_STRING(buffer) + to_cache_line(buffer))

cdef inline double* doubles(bytearray buffer) noexcept:
    return <double*>(PyByteArray_AS_STRING(buffer) + to_cache_line(buffer))
