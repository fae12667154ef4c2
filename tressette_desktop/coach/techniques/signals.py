"""These techniques hold the word said with a lead to the book of conventions. The hand decides, and not the search."""

from dataclasses import dataclass

from tressette_desktop.base.wording import Phrase, phrase
from tressette_desktop.bots.analysis import book_signal, can_signal_partner
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.coach.techniques.teaching import Argument, Teaching
from tressette_desktop.rules.actions import LeadSignal, Move
from tressette_desktop.rules.cards import Card, Rank, Suit, of_suit
from tressette_desktop.rules.view import SeatView

_SHORTEST_KNOCK, _SHORTEST_KNOCK_FROM_AN_ACE = 3, 5


@dataclass(frozen=True, slots=True)
class WrongSignal:
    said: LeadSignal | None
    due: LeadSignal | None
    """The book has this word said with the card, or with None has silence."""
    teaching: Teaching


def wrong_signal(view: SeatView, move: Move) -> WrongSignal | None:
    """Silence is wrong only where a knock is demanded. A word is wrong unless the book allows it."""
    if not view.legal_signals(move.card) or not can_signal_partner(view):
        return None
    due, held = book_signal(view, move.card), of_suit(view.at_play().hand, move.card.suit)
    must_knock = due is LeadSignal.BUSSO and len(held) > _SHORTEST_KNOCK and held[-1].rank > Rank.ACE
    is_allowed = move.signal is LeadSignal.BUSSO and _may_knock(view, held) if move.signal else not must_knock
    if move.signal is due or is_allowed:
        return None
    technique = Technique.FALSE_SIGNAL if move.signal else Technique.KNOCK
    argument = Argument(0, _words(view, move, held, due), card=held[-1], suit=move.card.suit, noted=tuple(held))
    return WrongSignal(move.signal, due, Teaching(technique, argument))


def _may_knock(view: SeatView, held: list[Card]) -> bool:
    """The book also allows a knock from three cards with a lone 3 or 2, where a bot keeps silent."""
    suit = held[-1].suit
    is_strong = len(held) == _SHORTEST_KNOCK and held[-1].rank > Rank.ACE and held[-2].rank < Rank.ACE
    return is_strong and not _is_opened(view, suit)


def _is_opened(view: SeatView, suit: Suit) -> bool:
    return any(trick[0].card.suit is suit for trick in view.tricks)


def _words(view: SeatView, move: Move, held: list[Card], due: LeadSignal | None) -> Phrase:
    has_honour = held[-1].rank >= Rank.ACE
    if not move.signal:
        return phrase("Knock! Your {suit} are long and headed by {card}, and silence tells partner that they are not.")
    if move.signal is LeadSignal.STRISCIO and has_honour:
        if due is LeadSignal.BUSSO:
            return phrase("Knock instead! Your word denies an honour, but your {suit} are headed by {card}.")
        return phrase("Say nothing here. Your word denies an honour, but you hold {card}.")
    if move.signal is LeadSignal.BUSSO:
        if not has_honour:
            return phrase("Do not knock without an honour in {suit}: partner will spend a high card for nothing.")
        if _is_opened(view, move.card.suit):
            return phrase("Knock only when a suit is first led. By now, partner has seen a round of {suit}.")
        if len(held) < (_SHORTEST_KNOCK if held[-1].rank > Rank.ACE else _SHORTEST_KNOCK_FROM_AN_ACE):
            return phrase("Your {suit} are too short for a knock. Partner will count on length that you do not have.")
    return phrase("Say nothing here: the word can tell partner nothing of use, and the other side hears it too.")
