"""Put cards, accusi and points into words."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Card, Rank, Suit

_SIGNAL_KEYS = {LeadSignal.BUSSO: "B", LeadSignal.VOLO: "V", LeadSignal.STRISCIO: "S"}
_SPARE_KEYS = {LeadSignal.BUSSO: "U", LeadSignal.VOLO: "O", LeadSignal.STRISCIO: "I"}
"""No command uses these letters, and each is in the signal's other names: tučem, piombo, liscio and lišo."""
_says_liscio = False


def suit_name(suit: Suit) -> str:
    return suit.word


def rank_name(rank: Rank) -> str:
    named = {Rank.ACE: tr("ace"), Rank.KING: tr("king"), Rank.KNIGHT: tr("knight"), Rank.KNAVE: tr("knave")}
    return named.get(rank, rank.letter)


def card_name(card: Card) -> str:
    return tr("{rank} of {suit}", rank=rank_name(card.rank), suit=suit_name(card.suit))


def the_rank(rank: Rank) -> str:
    ranks = (tr("the 4"), tr("the 5"), tr("the 6"), tr("the 7"), tr("the knave"), tr("the knight"), tr("the king"))
    return (*ranks, tr("the ace"), tr("the 2"), tr("the 3"))[rank]


def the_card(card: Card) -> str:
    return tr("{card} of {suit}", card=the_rank(card.rank), suit=suit_name(card.suit))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(parts: Sequence[str]) -> str:
    """Join the parts, with "and" before the last. Parts that have grammatical cases keep them."""
    if len(parts) <= 2:
        return tr("{others} and {last}", others=parts[0], last=parts[1]) if len(parts) == 2 else parts[0]
    return tr("{first}, {others}", first=parts[0], others=listed(parts[1:]))


def use_signal_words(choice: str) -> None:
    global _says_liscio
    _says_liscio = choice == "liscio"


def signal_name(signal: LeadSignal) -> str:
    if signal is LeadSignal.BUSSO:
        return tr("Busso")
    if signal is LeadSignal.VOLO:
        return tr("Piombo") if _says_liscio else tr("Volo")
    return tr("Liscio") if _says_liscio else tr("Striscio")


def signal_keys(signal: LeadSignal) -> str:
    """Return the letters that say a signal, first the one to show: a letter of its name. B, V and S always work."""
    usual = _SIGNAL_KEYS[signal]
    return usual if signal_name(signal).startswith(usual) else _SPARE_KEYS[signal] + usual


def signal_meaning(signal: LeadSignal) -> str:
    return {
        LeadSignal.BUSSO: tr("Play your best card of this suit, and return it"),
        LeadSignal.VOLO: tr("This is my last card of the suit"),
        LeadSignal.STRISCIO: tr("I have more of the suit, but not the top ones"),
    }[signal]


def accuso_name(accuso: Accuso) -> str:
    if accuso.is_napoletana:
        return tr("Napoletana of {suit}", suit=suit_name(accuso.cards[0].suit))
    return capitalised(accuso_phrase(accuso))


def accuso_phrase(accuso: Accuso) -> str:
    if accuso.is_napoletana:
        return tr("the napoletana of {suit}", suit=suit_name(accuso.cards[0].suit))
    rank = accuso.cards[0].rank
    if accuso.missing_suit is None:
        return {Rank.ACE: tr("four aces"), Rank.TWO: tr("four 2s"), Rank.THREE: tr("four 3s")}[rank]
    suit = suit_name(accuso.missing_suit)
    return {
        Rank.ACE: tr("three aces, without {suit}", suit=suit),
        Rank.TWO: tr("three 2s, without {suit}", suit=suit),
        Rank.THREE: tr("three 3s, without {suit}", suit=suit),
    }[rank]


def thirds_text(thirds: int) -> str:
    """Write thirds as points, such as 4⅔, ⅓ or −⅓."""
    whole, rest = divmod(abs(thirds), 3)
    return ("−" if thirds < 0 else "") + (str(whole) if whole or not rest else "") + ("", "⅓", "⅔")[rest]


def worth_text(thirds: int) -> str:
    if thirds % 3:
        return tr("{fraction} point", fraction=thirds_text(thirds))
    return trn("{n} point", "{n} points", thirds // 3) if thirds else tr("no points", "a card's worth")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def whole(points: int) -> str:
    return str(points).replace("-", "−")


def decimal(points: float) -> str:
    return QLocale().toString(round(points, 1) + 0.0, "f", 1).replace("-", "−")
