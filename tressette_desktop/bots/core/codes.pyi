# codes.pxd gives the values and says what they mean.

PACK_SIZE: int
RANKS: int
BATONS: int
PACKET_SIZE: int
ACE: int
TWO: int
ACE_BIT: int
TWO_BIT: int
BLANK_BITS: int
COURT_BITS: int
LOW_BITS: int
HONOUR_BITS: int
WHOLE_SUIT: int
CARD_BITS: int
SILENT: int
BUSSO: int
VOLO: int
STRISCIO: int
UNMARKED: int
DISCARDED: int
LED: int
OPENED: int
KNOCKED: int
WEAK: int
REJECTED: int
ASKED: int
VOID: int
AS_LEAD: int
AS_WINNER: int
UNDER_FRIEND: int
UNDER_FOE: int
AS_DISCARD: int
NO_ECHO: int
ECHO_OVER: int
ON_OURS: int
ON_THEIRS: int
HEAVY_ACE: int
HEAVY_ACE_THIRDS: int
NOBODY: int
NO_MOVE: int
MOST_MOVES: int
MOST_AWARDS: int
MOST_SEATS: int
MOST_HOLDERS: int
MOST_STOCK: int
MOST_QUOTAS: int
LUCKS: int
NOISE_UNIT: int
CACHE_LINE: int
MOST_THIRDS: int
MOST_POINTS: int
LEADING: int
FOLLOWING: int
DISCARDING: int
SUIT_ROWS: int
DEAL_ROWS: int
MOVE_ROWS: int
ZEROS: int
SUITS: int
POOL: int
CONTEXT: int
SHARED: int
BY_SUIT: int
FIRST: int
SECOND: int
LAYERS: int
POOL_MATRIX: int
CONTEXT_MATRIX: int
SUIT_MATRIX: int
MOVE_MATRIX: int

def pack_move(card: int, signal: int) -> int: ...
def unpack_move(move: int) -> tuple[int, int]: ...

# Only compiled modules can call the rest.
def move_of(card: int, signal: int) -> int: ...
def card_of(move: int) -> int: ...
def signal_of(move: int) -> int: ...
