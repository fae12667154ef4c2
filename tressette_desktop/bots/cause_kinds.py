"""The names of what can make one card better than another, apart so that the history need not load the coach."""

from enum import StrEnum


class CauseKind(StrEnum):
    """Stored in the history and printed by `review --json`, so the values must not change."""

    ACE = "ace"
    HEAVY_ACE = "ace-of-batons"
    THIRD = "third"
    """Who takes one of the two cards themselves, if it is worth a third."""
    THIS_TRICK = "this-trick"
    SUIT = "suit"
    """The thirds that fall on later tricks of one suit."""
    ENDPLAY = "thrown-in"
    """The points that fall on a later lead which nobody can follow."""
    LAST_TRICK = "last-trick"
    ACCUSI = "accusi"
    SOLA = "sola"
    ROUNDING = "rounding"
    MATCH_SCORE = "match-score"
    BOOK = "book"
    CONTRACT = "contract"
    """What the stakes add to the card points, or take from them."""
    BID = "bid"
    EXCHANGE = "exchange"
    """A card called, given or discarded, or a packet picked."""
    WORD = "word"
    """Anything else that is said, such as keeping a poor hand."""
