"""A reason says why a bot chose as it did, and a breach how a card goes against convention.

The values are documented codes. The coach speaks from its own table of techniques.
"""

from enum import StrEnum


class Reason(StrEnum):
    """A reason must be true of the position in which it is given."""

    ONLY_CARD = "only-card"
    RULE_OF_THUMB = "rule-of-thumb"  # No maxim singles the card out; it came out best on balance.
    SEARCH = "search"  # The card did best in playouts of sampled deals.
    PLAY_LOW = "play-low"  # It follows suit with the lowest card held.

    # These explain a lead where points are wanted.
    LONG_SUIT = "long-suit"
    KNOCK = "knock"  # It opens a long suit headed by an honour, with a busso for an honour that is out.
    RETURN_SUIT = "return-suit"  # Partner asked for the suit or opened it.
    CASH_WINNER = "cash-winner"  # No opponent can beat it.
    OPPONENTS_DISCARD = "opponents-discard"  # An opponent has thrown the suit away.
    PLAN_LAST_TRICK = "plan-last-trick"  # It is the only loser, and winners are kept for the last trick.

    # These explain a later card of the trick where points are wanted.
    ANSWER_BUSSO = "answer-busso"  # Partner knocked, and it is the best card held in the suit.
    DUCK_BUSSO = "duck-busso"  # An opponent knocked, and it is the lowest card held in the suit.
    TAKE_TRICK = "take-trick"  # It wins the trick for certain.
    CONTEST_TRICK = "contest-trick"  # It beats the cards so far, though a later player may beat it.
    FEED_PARTNER = "feed-partner"  # It puts points on a trick that partner is winning.
    THROW_BLANK = "throw-blank"  # It is a discard worth nothing.
    KEEP_GUARD = "keep-guard"  # It gives up points, because each blank guards an ace or a 2.
    SECURE_POINT = "secure-point"  # It wins a poor hand's first whole point.
    SAVE_ACCUSI = "save-accusi"  # It wins the point without which the side's accusi would be lost.
    AVOID_CAPPOTTO = "avoid-cappotto"  # It wins the side's first trick, when losing them all would lose the match.
    GO_OUT = "go-out"  # It wins the trick that reaches the target.

    # These explain a card where points are shunned.
    DUCK_HIGH = "duck-high"  # It is the highest card that still loses.
    SHED_ACE_OF_BATONS = "shed-ace-of-batons"
    SHED_HIGH_BATON = "shed-high-baton"  # It is the 2 or 3 of batons, which could capture the heavy ace.
    SHED_DANGER = "shed-danger"  # It gives another player points.
    WIN_WITH_DANGER = "win-with-danger"  # The trick must be won, so a dangerous card is spent on it.
    FLUSH_ACE = "flush-ace"  # It is a baton led below the heavy ace, to drive the ace out.
    LEAD_LOW = "lead-low"  # It is low, the lowest held in its suit, and another player may beat it.
    GO_FOR_SOLA = "go-for-sola"
    STOP_SOLA = "stop-sola"  # One player has every point so far, and it tries to put some elsewhere.
    KEEP_STOPPER = "keep-stopper"  # One player has every point so far, and a high card is kept back.
    SPARE_PLAYER = "spare-player"  # It withholds points that would put a player out and lose us the match.
    PRESS_LEADER = "press-leader"  # It gives more to a rival who is well placed, or less to one who is not.
    SPARE_PARTNER = "spare-partner"  # Partner is winning the trick, and it is worth nothing.

    # These explain what is said.
    THROW_IN = "throw-in"  # New cards should do better.
    KEEP_HAND = "keep-hand"  # Though poor in points, the hand did better than an even deal in playouts.
    DECLARE = "declare"
    BID = "bid"
    PASS = "pass"
    MATCH_SCORE = "match-score"  # In the last deal, it keeps a won match safe or is the least that could still win.
    CALL = "call"
    PART_WITH = "part-with"  # The hand should miss this card least.
    PICK = "pick"  # These packets should do more in the hand than on the table.
    HASTEN_END = "hasten-end"  # Adding the sola to the others wins the match, or shortens it while in the lead.
    PUT_OFF_END = "put-off-end"  # The sola's maker is still not in the lead, so the match should last.


class Breach(StrEnum):
    """A breach is a way in which a card goes against what a partner expects."""

    ANSWER_BUSSO = "answer-busso"
    RETURN_SUIT = "return-suit"
    REJECTED_SUIT = "rejected-suit"
    DISCARD_ORDER = "discard-order"
    SHORT_OPENING = "short-opening"
    EXPOSED_ACE = "exposed-ace"
    RUNNING_SUIT = "running-suit"
    WASTED_HONOUR = "wasted-honour"

    @property
    def is_grave(self) -> bool:
        """A grave breach ignores something that partner has said."""
        return self in (Breach.ANSWER_BUSSO, Breach.RETURN_SUIT, Breach.REJECTED_SUIT)
