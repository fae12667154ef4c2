"""Work out who plays next to a trick, what is legal, and who wins it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import LeadSignal, Move
from tressette_desktop.rules.cards import Card, of_suit


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card
    signal: LeadSignal | None = None

    @property
    def move(self) -> Move:
        return Move(self.card, self.signal)


Trick = tuple[Play, ...]


def winning_play(trick: Trick) -> Play:
    led = trick[0].card.suit
    return max((play for play in trick if play.card.suit is led), key=lambda play: play.card)


def next_seat(seats: Sequence[int], seat: int) -> int:
    """Return the first of `seats` (ascending) after `seat`, which itself may have left the match."""
    return next((other for other in seats if other > seat), seats[0])


def legal_cards(hand: Collection[Card], trick: Trick) -> list[Card]:
    return (of_suit(hand, trick[0].card.suit) if trick else []) or list(hand)


def legal_signals(
    signals: Sequence[LeadSignal], hand: Collection[Card], trick: Trick, card: Card
) -> tuple[LeadSignal, ...]:
    """Return the signals that may be said with `card`, which is still in `hand`."""
    if trick or not signals:
        return ()
    untrue = LeadSignal.STRISCIO if len(of_suit(hand, card.suit)) == 1 else LeadSignal.VOLO
    return tuple(signal for signal in signals if signal is not untrue)


class Objection(Enum):
    MUST_ANSWER = auto()
    NOT_HELD = auto()
    OUT_OF_REACH = auto()
    MUST_FOLLOW = auto()
    DEFENDERS_ONLY = auto()
    NO_SIGNALS = auto()
    NO_VOLO = auto()
    NOT_LEADING = auto()
    FALSE_VOLO = auto()
    FALSE_STRISCIO = auto()

    def __str__(self) -> str:
        return {
            Objection.MUST_ANSWER: tr("there is a decision to make first"),
            Objection.NO_VOLO: tr("volo is not allowed in this match"),
            Objection.NOT_HELD: tr("the card is not in that hand"),
            Objection.OUT_OF_REACH: tr("the card is neither in that hand nor on top of its packets"),
            Objection.DEFENDERS_ONLY: tr("only the defenders may signal"),
            Objection.MUST_FOLLOW: tr("the suit led must be followed"),
            Objection.NO_SIGNALS: tr("signals are not allowed in this match"),
            Objection.NOT_LEADING: tr("only the leader of a trick may signal"),
            Objection.FALSE_VOLO: tr("volo needs the last card of the suit"),
            Objection.FALSE_STRISCIO: tr("striscio needs another card of the suit"),
        }[self]


def objection_to(move: Move, signals: Sequence[LeadSignal], hand: Collection[Card], trick: Trick) -> Objection | None:
    if move.card not in hand:
        return Objection.NOT_HELD
    if move.card not in legal_cards(hand, trick):
        return Objection.MUST_FOLLOW
    if move.signal is None or move.signal in legal_signals(signals, hand, trick, move.card):
        return None
    if move.signal not in signals:
        return Objection.NO_VOLO if signals else Objection.NO_SIGNALS
    if trick:
        return Objection.NOT_LEADING
    return Objection.FALSE_VOLO if move.signal is LeadSignal.VOLO else Objection.FALSE_STRISCIO
