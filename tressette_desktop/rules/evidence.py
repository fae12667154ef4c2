"""Each play and word proves something of a hand. These facts tell what an unknown hand can still do, and why not."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.accusi import ACCUSO_GROUPS, SMALLEST_ACCUSO, Accuso
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import PACK, Card, Rank, Suit, of_suit
from tressette_desktop.rules.holdings import Demand, Hands, Holding, shared_out
from tressette_desktop.rules.tricks import Play, Trick


class Proof(Enum):
    GIVEN = auto()
    PLAYED = auto()
    SHOWED_OUT = auto()
    VOLO = auto()
    STRISCIO = auto()
    ANNOUNCED = auto()
    UNANNOUNCED = auto()
    DECLARED = auto()
    OPENED = auto()
    CALLED = auto()
    ASKED = auto()


@dataclass(frozen=True, slots=True)
class Fact:
    """A fact is something that a seat did, and what that proves of its hand as dealt."""

    proof: Proof
    seat: int
    holdings: tuple[tuple[Holding, ...], ...]
    """The hand fits one holding of each group."""
    trick: int = 0
    """Tricks count from 1."""
    card: Card | None = None
    suit: Suit | None = None
    accuso: Accuso | None = None


@dataclass(frozen=True, slots=True)
class Terminology:
    """These name the seats, cards and accusi in a cause. The defaults are those of a record."""

    seat: Callable[[int], str] = lambda seat: tr("seat {seat}", seat=seat)
    card: Callable[[Card], str] = lambda card: card.code
    accuso: Callable[[Accuso], str] = lambda accuso: " ".join(card.code for card in accuso.cards)
    reader: int | None = None
    """This seat is addressed as "you"."""


RECORD_TERMS = Terminology()


@dataclass(frozen=True, slots=True)
class Conflict:
    """Something cannot have happened, given these facts. With none, the number of cards alone forbids it."""

    facts: tuple[Fact, ...]
    is_direct: bool = False
    """The facts forbid it by themselves, and not through what they leave for the other hands."""

    def text(self, terms: Terminology) -> str:
        causes = "; ".join(dict.fromkeys(_fact_text(fact, terms) for fact in self.facts))
        if self.is_direct:
            return causes
        summary = tr("the unseen cards could not be shared out among the hands")
        return f"{summary} ({causes})" if causes else summary

    def __str__(self) -> str:
        return self.text(RECORD_TERMS)


def fact(proof: Proof, seat: int, *holdings: Holding, card: Card | None = None) -> Fact:
    return Fact(proof, seat, tuple((holding,) for holding in holdings), card=card)


def facts_of_hand(seat: int, hand: Collection[Card]) -> list[Fact]:
    return [fact(Proof.GIVEN, seat, Holding.all_of([card]), card=card) for card in hand]


def facts_of_play(play: Play, trick: Trick, number: int, earlier: Collection[Card]) -> Iterator[Fact]:
    """`trick` has the cards before this one, and `earlier` those that the seat has played before."""
    seat, card = play.seat, play.card
    yield Fact(Proof.PLAYED, seat, ((Holding.all_of([card]),),), number, card)
    suit = trick[0].card.suit if trick else card.suit
    rest = frozenset(of_suit(PACK, suit)).difference(earlier, [card])
    if suit is not card.suit:
        yield Fact(Proof.SHOWED_OUT, seat, ((Holding.none_of(rest),),), number, suit=suit)
    elif play.signal is LeadSignal.VOLO:
        yield Fact(Proof.VOLO, seat, ((Holding.none_of(rest),),), number, suit=suit)
    elif play.signal is LeadSignal.STRISCIO:
        yield Fact(Proof.STRISCIO, seat, ((Holding(rest, least=1),),), number, suit=suit)


def facts_of_accusi(seat: int, accusi: Sequence[Accuso]) -> Iterator[Fact]:
    """These are all of the seat's accusi, so it has no other."""
    for accuso in accusi:
        group = next(group for group in ACCUSO_GROUPS if set(accuso.cards) <= set(group))
        holdings = (Holding.all_of(accuso.cards),), (Holding.none_of(set(group).difference(accuso.cards)),)
        yield Fact(Proof.ANNOUNCED, seat, holdings, accuso=accuso)
    for group in ACCUSO_GROUPS:
        if not any(set(accuso.cards) <= set(group) for accuso in accusi):
            at_most_two = Holding(frozenset(group), most=SMALLEST_ACCUSO - 1)
            yield Fact(Proof.UNANNOUNCED, seat, ((at_most_two,),), accuso=Accuso(seat, group))


def fact_of_declaring(seat: int) -> Fact:
    """The seat has some accuso, though nobody remembers which."""
    groups = tuple(Holding(frozenset(group), least=SMALLEST_ACCUSO) for group in ACCUSO_GROUPS)
    return Fact(Proof.DECLARED, seat, (groups,))


def hands_that_fit(pack: Collection[Card], seats: Sequence[int], facts: Sequence[Fact]) -> Hands | None:
    demands: list[Demand] = [(each.seat, holdings) for each in facts for holdings in each.holdings]
    return shared_out(pack, seats, demands)


def conflict_with(
    pack: Collection[Card], seats: Sequence[int], facts: Sequence[Fact], new: Sequence[Fact]
) -> Conflict | None:
    """Return a few of the facts that rule the new ones out, or None if some deal fits them all."""

    def fit(*others: Fact) -> bool:
        return hands_that_fit(pack, seats, [*others, *new]) is not None

    if fit(*facts):
        return None
    if alone := next((each for each in facts if not fit(each)), None) if fit() else None:
        return Conflict((alone,), is_direct=True)
    # Where the cards were seen to lie goes without saying. Of the rest, only what is needed is kept.
    seen = [each for each in facts if each.proof in (Proof.GIVEN, Proof.PLAYED)]
    needed = [each for each in facts if each.proof not in (Proof.GIVEN, Proof.PLAYED)]
    for each in needed[::-1]:
        if not fit(*seen, *(fewer := [other for other in needed if other is not each])):
            needed = fewer
    is_own_silence = [(each.proof, each.seat) for each in needed] == [(Proof.UNANNOUNCED, new[0].seat)]
    return Conflict(tuple(needed), is_direct=is_own_silence)


def _fact_text(fact: Fact, terms: Terminology) -> str:
    name, number = terms.seat(fact.seat), fact.trick
    card, suit = terms.card(fact.card) if fact.card else "", fact.suit.word if fact.suit else ""
    if fact.proof is Proof.GIVEN and fact.seat == terms.reader:
        return tr("{card} is in your hand", card=card)
    accuso = terms.accuso(fact.accuso) if fact.accuso else ""
    if fact.proof is Proof.UNANNOUNCED and fact.accuso and not fact.accuso.is_napoletana:
        three = {Rank.ACE: tr("three aces"), Rank.TWO: tr("three 2s"), Rank.THREE: tr("three 3s")}
        accuso = three[fact.accuso.cards[0].rank]
    return {
        Proof.GIVEN: tr("{name} holds {card}", card=card, name=name),
        Proof.PLAYED: tr("{card} was played in trick {number}", card=card, number=number),
        Proof.SHOWED_OUT: tr("{name} showed out of {suit} in trick {number}", name=name, suit=suit, number=number),
        Proof.VOLO: tr("{name} signalled no more {suit} in trick {number}", name=name, suit=suit, number=number),
        Proof.STRISCIO: tr("{name} signalled more {suit} in trick {number}", name=name, suit=suit, number=number),
        Proof.ANNOUNCED: tr("{name} announced {accuso}", name=name, accuso=accuso),
        Proof.UNANNOUNCED: tr("{name} did not announce {accuso}", name=name, accuso=accuso),
        Proof.DECLARED: tr("{name} declared an accuso", name=name),
        Proof.OPENED: tr("{name} showed {card} to lead first", name=name, card=card),
        Proof.CALLED: tr("{name} called {card}", name=name, card=card),
        Proof.ASKED: tr("{name} was dealt a hand poor enough to throw in", name=name),
    }[fact.proof]
