"""Cards, combinations and points in words."""

from PySide6.QtCore import QLocale

from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Card, Rank, Suit
from tressette_desktop.wording import tr

SIGNAL_KEYS = {LeadSignal.BUSSO: "B", LeadSignal.VOLO: "V", LeadSignal.STRISCIO: "S"}


def suit_name(suit: Suit) -> str:
    return (tr("coins"), tr("cups"), tr("swords"), tr("batons"))[suit]


def rank_name(rank: Rank) -> str:
    named = {Rank.ACE: tr("ace"), Rank.KING: tr("king"), Rank.KNIGHT: tr("knight"), Rank.KNAVE: tr("knave")}
    return named.get(rank, rank.letter)


def card_name(card: Card) -> str:
    return tr("{rank} of {suit}", rank=rank_name(card.rank), suit=suit_name(card.suit))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def signal_name(signal: LeadSignal) -> str:
    return {LeadSignal.BUSSO: tr("Busso"), LeadSignal.VOLO: tr("Volo"), LeadSignal.STRISCIO: tr("Striscio")}[signal]


def signal_meaning(signal: LeadSignal) -> str:
    return {
        LeadSignal.BUSSO: tr("Play your best card of this suit, and return it"),
        LeadSignal.VOLO: tr("This is my last card of the suit"),
        LeadSignal.STRISCIO: tr("I have more of the suit, but not the top ones"),
    }[signal]


def accuso_name(accuso: Accuso) -> str:
    if accuso.is_napoletana:
        return tr("Napoletana of {suit}", suit=suit_name(accuso.cards[0].suit))
    rank = accuso.cards[0].rank
    if accuso.missing_suit is None:
        return {Rank.ACE: tr("Four aces"), Rank.TWO: tr("Four 2s"), Rank.THREE: tr("Four 3s")}[rank]
    suit = suit_name(accuso.missing_suit)
    return {
        Rank.ACE: tr("Three aces, without {suit}", suit=suit),
        Rank.TWO: tr("Three 2s, without {suit}", suit=suit),
        Rank.THREE: tr("Three 3s, without {suit}", suit=suit),
    }[rank]


def thirds_text(thirds: int) -> str:
    """Such as 4⅔, ⅓ or −⅓."""
    whole, rest = divmod(abs(thirds), 3)
    return ("−" if thirds < 0 else "") + (str(whole) if whole or not rest else "") + ("", "⅓", "⅔")[rest]


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def decimal(points: float) -> str:
    return QLocale().toString(round(points, 1) + 0.0, "f", 1).replace("-", "−")
