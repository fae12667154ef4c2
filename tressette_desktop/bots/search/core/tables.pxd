cimport tressette_desktop.bots.search.core.native as native
from tressette_desktop.bots.search.core.native cimport Cards

cdef int[40] SUIT, RANK, THIRDS
cdef int[1024] COUNT, LOWEST, HIGHEST, WORTH
cdef short[11264] TOP, CHEAPEST
cdef int[53] BY_REMAINDER
cdef Cards EVERY_SUIT, BLANKS, FIGURES, ACES, THREES

cpdef int count(Cards cards) noexcept nogil
cpdef int lowest(Cards cards) noexcept nogil
cpdef Cards distinct(Cards mine, Cards others) noexcept nogil
