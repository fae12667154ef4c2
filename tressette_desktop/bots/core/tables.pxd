cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
from tressette_desktop.bots.core.native cimport Cards

cdef int[40] SUIT, RANK, THIRDS
cdef int[1024] COUNT, LOWEST, HIGHEST, WORTH, ORDER
cdef short[11264] TOP, CHEAPEST
cdef Cards[16] SUITS_OF
cdef Cards[7] ACCUSI
cdef int[10] KIND
cdef Cards EVERY_SUIT, BLANKS, FIGURES, ACES, THREES

cpdef int count(Cards cards) noexcept nogil
cpdef int worth(Cards cards) noexcept nogil
cpdef int pattern(int mine, int others, bint from_bottom) noexcept nogil
cpdef Cards distinct(Cards mine, Cards others) noexcept nogil
