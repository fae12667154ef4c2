cimport cython
cimport tressette_desktop.bots.core.codes as codes
cimport tressette_desktop.bots.core.native as native
cimport tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.native cimport Cards
from tressette_desktop.bots.core.position cimport Position

@cython.locals(is_knock=bint)
cpdef int signal_for(Position position, int suit) noexcept nogil
cpdef bint is_worth_saying(Position position, int suit) noexcept nogil
cpdef bint may_knock(Position position, int suit) noexcept nogil
cpdef bint must_knock(Position position, int suit) noexcept nogil
cpdef Cards legal_cards(Position position) noexcept nogil
cpdef Cards faithful_cards(Position position) noexcept nogil
cpdef Cards cards_asked_for(Position position) noexcept nogil
cpdef Cards winners(Position position) noexcept nogil
cdef Cards _leads(Position position) noexcept nogil
cdef Cards _answers(Position position, Cards following) noexcept nogil
@cython.locals(is_spare=bint)
cdef Cards _discards(Position position) noexcept nogil
@cython.locals(echo=int, side=int, fitting=int, first=int)
cdef int _echo(Position position, int suit, int blanks, bint should_rise) noexcept nogil
