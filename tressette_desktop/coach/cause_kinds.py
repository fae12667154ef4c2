"""A cause's kind names what can make one card better than another."""

from enum import StrEnum


class CauseKind(StrEnum):
    """The history stores these values and `review --json` prints them, so they must not change."""

    ACE = "ace"
    HEAVY_ACE = "ace-of-batons"
    THIRD = "third"  # One of the two cards compared is worth a third, and goes to another side.
    THIS_TRICK = "this-trick"
    SUIT = "suit"  # Thirds fall otherwise on later tricks of one suit.
    STUCK_ON_LEAD = "thrown-in"  # Points fall on a later lead that nobody can follow.
    LAST_TRICK = "last-trick"
    ACCUSI = "accusi"
    SOLA = "sola"
    ROUNDING = "rounding"
    MATCH_SCORE = "match-score"
    BOOK = "book"
    CONTRACT = "contract"  # The stakes add to the card points, or take from them.
    BID = "bid"
    EXCHANGE = "exchange"  # A card was called, given or discarded, or a packet picked.
    WORD = "word"  # Something else was said, such as keeping a poor hand.
