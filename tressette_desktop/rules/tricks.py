"""Playing to a trick: who is next, what is legal, who wins."""

from collections.abc import Collection, Sequence
from enum import Enum, StrEnum, auto

from tressette_desktop.frozen import frozen
from tressette_desktop.refusals import UnreadableError, quoted
from tressette_desktop.rules.cards import Card, of_suit
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.wording import tr


class LeadSignal(StrEnum):
    BUSSO = "busso"
    VOLO = "volo"
    STRISCIO = "striscio"


@frozen
class Move:
    """A card and what its player says with it."""

    card: Card
    signal: LeadSignal | None = None

    @staticmethod
    def parse(text: object) -> "Move":
        """Read "3d" or "3d:busso"."""
        if not isinstance(text, str) or ":" not in text:
            return Move(Card.parse(text))
        code, _, word = text.partition(":")
        if word.strip().lower() not in tuple(LeadSignal):
            raise UnreadableError(
                tr("{value} is not a signal (choose {choices})", value=quoted(word), choices=", ".join(LeadSignal))
            )
        return Move(Card.parse(code), LeadSignal(word.strip().lower()))

    @property
    def code(self) -> str:
        return f"{self.card.code}:{self.signal}" if self.signal else self.card.code


@frozen
class Play:
    seat: int
    card: Card
    signal: LeadSignal | None = None

    @property
    def move(self) -> Move:
        return Move(self.card, self.signal)


Trick = tuple[Play, ...]


def winning_play(trick: Trick) -> Play:
    """The best card so far of a trick that has at least one."""
    led = trick[0].card.suit
    return max((play for play in trick if play.card.suit is led), key=lambda play: play.card)


def next_seat(seats: Sequence[int], seat: int) -> int:
    """The first of `seats` (ascending) to the right of `seat`, which itself may have left the match."""
    return next((other for other in seats if other > seat), seats[0])


def legal_cards(hand: Collection[Card], trick: Trick) -> list[Card]:
    return (of_suit(hand, trick[0].card.suit) if trick else []) or list(hand)


def legal_signals(rules: Rules, hand: Collection[Card], trick: Trick, card: Card) -> tuple[LeadSignal, ...]:
    """What may be said with `card`, which is still in `hand`."""
    if trick or not rules.signals:
        return ()
    return LeadSignal.BUSSO, LeadSignal.VOLO if len(of_suit(hand, card.suit)) == 1 else LeadSignal.STRISCIO


class Objection(Enum):
    """Why a move is illegal."""

    NOT_HELD = auto()
    MUST_FOLLOW = auto()
    NO_SIGNALS = auto()
    NOT_LEADING = auto()
    FALSE_VOLO = auto()
    FALSE_STRISCIO = auto()

    def __str__(self) -> str:
        return {
            Objection.NOT_HELD: tr("the card is not in that hand"),
            Objection.MUST_FOLLOW: tr("the suit led must be followed"),
            Objection.NO_SIGNALS: tr("signals are not allowed in this match"),
            Objection.NOT_LEADING: tr("only the leader of a trick may signal"),
            Objection.FALSE_VOLO: tr("volo needs the last card of the suit"),
            Objection.FALSE_STRISCIO: tr("striscio needs another card of the suit"),
        }[self]


def objection_to(move: Move, rules: Rules, hand: Collection[Card], trick: Trick) -> Objection | None:
    if move.card not in hand:
        return Objection.NOT_HELD
    if move.card not in legal_cards(hand, trick):
        return Objection.MUST_FOLLOW
    if move.signal is None or move.signal in legal_signals(rules, hand, trick, move.card):
        return None
    if not rules.signals:
        return Objection.NO_SIGNALS
    if trick:
        return Objection.NOT_LEADING
    return Objection.FALSE_VOLO if move.signal is LeadSignal.VOLO else Objection.FALSE_STRISCIO
