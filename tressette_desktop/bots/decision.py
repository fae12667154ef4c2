"""What a bot answers: an action, and why."""

from dataclasses import dataclass
from enum import StrEnum

from tressette_desktop.rules.actions import Action, Choice, Say
from tressette_desktop.rules.cards import Card


class Reason(StrEnum):
    """Codes for the window to translate. Each is true of the position in which it is given."""

    ONLY_CARD = "only-card"
    """No other card is legal."""
    RULE_OF_THUMB = "rule-of-thumb"
    """No maxim singles this card out; it came out best on balance."""
    SEARCH = "search"
    """Did best when the deal was played out many times, on guesses at the hidden cards."""
    PLAY_LOW = "play-low"
    """Follows suit with the lowest card held."""

    # Leading, when points are wanted.
    LONG_SUIT = "long-suit"
    """Leads the longest suit in the hand."""
    KNOCK = "knock"
    """Opens a long suit headed by a 3, 2 or ace, with a busso for an honour that is out."""
    RETURN_SUIT = "return-suit"
    """Leads the suit that partner asked for or opened."""
    CASH_WINNER = "cash-winner"
    """Leads a card that no opponent can beat."""
    OPPONENTS_DISCARD = "opponents-discard"
    """Leads a suit that an opponent has thrown away."""
    PLAN_LAST_TRICK = "plan-last-trick"
    """Leads the only loser now, keeping winners for the last trick."""

    # Following, when points are wanted.
    ANSWER_BUSSO = "answer-busso"
    """Partner knocked: this is the best card held in the suit."""
    DUCK_BUSSO = "duck-busso"
    """An opponent knocked: this is the lowest card held in the suit."""
    TAKE_TRICK = "take-trick"
    """Wins the trick for certain."""
    CONTEST_TRICK = "contest-trick"
    """Beats the cards so far, though a later player may beat it."""
    FEED_PARTNER = "feed-partner"
    """Puts points on a trick that partner is winning."""
    THROW_BLANK = "throw-blank"
    """Cannot follow suit, and throws a card worth nothing."""
    KEEP_GUARD = "keep-guard"
    """Gives up points because each blank is needed to guard an ace or a 2."""
    SECURE_POINT = "secure-point"
    """A poor hand: wins the trick that gives the side its first whole point."""
    SAVE_ACCUSI = "save-accusi"
    """Wins the trick that gives the side the point without which its accusi would be lost."""
    AVOID_CAPPOTTO = "avoid-cappotto"
    """Wins the side's first trick, when losing them all would lose the match."""
    GO_OUT = "go-out"
    """Wins the trick that reaches the target, and with it the match."""

    # When points are shunned.
    DUCK_HIGH = "duck-high"
    """The highest card that still loses the trick."""
    SHED_ACE_OF_BATONS = "shed-ace-of-batons"
    """Gives the heavy ace of batons to another player."""
    SHED_HIGH_BATON = "shed-high-baton"
    """Gets rid of the 2 or 3 of batons, which could capture the heavy ace."""
    SHED_DANGER = "shed-danger"
    """Gives another player a card that carries points."""
    WIN_WITH_DANGER = "win-with-danger"
    """The trick must be won, so a dangerous card is spent on it."""
    FLUSH_ACE = "flush-ace"
    """Leads a baton below the heavy ace, to drive the ace out."""
    LEAD_LOW = "lead-low"
    """Leads a low card, the lowest held in its suit, which another player may beat."""
    GO_FOR_SOLA = "go-for-sola"
    """The hand is strong enough to try for every point."""
    STOP_SOLA = "stop-sola"
    """One player has every point so far; this card tries to put some elsewhere."""
    KEEP_STOPPER = "keep-stopper"
    """One player has every point so far; a high card is kept back to stop the sola."""
    SPARE_PLAYER = "spare-player"
    """Keeps from a player the points that would put them out and end the match in defeat."""
    SPARE_PARTNER = "spare-partner"
    """Partner is winning the trick, and gets a card worth nothing."""

    # Other than a card.
    THROW_IN = "throw-in"
    """New cards should do better than these."""
    KEEP_HAND = "keep-hand"
    """Poor in points, the hand still did better than an even deal when it was played out."""
    DECLARE = "declare"
    """Accusi that are not declared score nothing."""
    BID = "bid"
    """The hand should gain more by this contract than by another, or by passing."""
    PASS = "pass"
    """No contract that is left should do better."""
    CALL = "call"
    """This card should help the hand most."""
    PART_WITH = "part-with"
    """The hand should miss this card least."""
    PICK = "pick"
    """These packets should do more in the hand than on the table."""
    HASTEN_END = "hasten-end"
    """Adding the sola to the others wins the match, or brings its end nearer while in the lead."""
    PUT_OFF_END = "put-off-end"
    """Still not in the lead, so the match should last."""


class Breach(StrEnum):
    """How a card goes against what a partner expects. `review --json` prints the values."""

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
        """Whether it ignores something that partner has said."""
        return self in (Breach.ANSWER_BUSSO, Breach.RETURN_SUIT, Breach.REJECTED_SUIT)


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    reason: Reason


@dataclass(frozen=True, slots=True)
class Estimate:
    points: float
    """What the seat's side can expect from this deal. Where points are shunned, its own sola counts as negative."""
    error: float
    """The standard error of the difference from what was chosen."""
    breach: Breach | None = None
    gaining: float | None = None
    """For a word where deals are played for stakes: how often the seat's total then rises."""


@dataclass(frozen=True, slots=True)
class Analysis:
    decision: Decision
    values: dict[Choice, Estimate]
    """For every legal choice. One is better than the decision's only through a breach, or with the match at stake."""
    equals_of_best: tuple[Card, ...] = ()
    """The cards that play just as the decision's does."""
    plan: tuple[Say, ...] = ()
    """The decision and those meant to follow it, where several are settled together."""


CardChoice = tuple[Card, Reason]
"""A decision before its signal is added."""
