from tressette_desktop.bots.search.core.native cimport Cards

cdef int[40] SUIT, RANK, THIRDS
cdef int[1024] COUNT, LOWEST, HIGHEST, WORTH

cpdef int count(Cards cards) noexcept nogil
cpdef int distinct(int mine, int others) noexcept nogil
