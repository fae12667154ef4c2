"""A clue is what another player's choice suggests. Unlike knowledge, it can mislead."""

from collections.abc import Iterable, Iterator

from tressette_desktop.bots.knowledge.facts import SUIT_CARDS
from tressette_desktop.rules.accusi import TOP_RANKS
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Card, Rank, Suit
from tressette_desktop.rules.tricks import Play, Trick
from tressette_desktop.rules.view import SeatView

Clue = tuple[int, Iterable[Card], float]
"""A clue names a seat, some cards, and the factor on the odds that it holds each."""

FACE_DOWN = -1  # This stands in place of a seat for the cards that lie face down.
LIKELY = 1.6
VERY_LIKELY = 3.0
UNLIKELY = 0.4
VERY_UNLIKELY = 0.1

_TOPS = tuple(tuple(Card.of(rank, suit) for rank in TOP_RANKS) for suit in Suit)


def capture_clues(view: SeatView) -> Iterator[Clue]:
    opened: set[Suit] = set()
    for trick in filter(None, (*view.tricks, view.trick)):
        yield from _lead_clues(trick[0], opened, has_signals=view.can_tell_partner(trick[0].seat))
        yield from _following_clues(trick, view)


def _lead_clues(lead: Play, opened: set[Suit], *, has_signals: bool) -> Iterator[Clue]:
    suit = lead.card.suit
    if suit not in opened:
        opened.add(suit)
        if has_signals and lead.signal is None:
            # Four cards to the 3 or the 2 would have knocked.
            yield lead.seat, [top for top in _TOPS[suit] if top.rank > Rank.ACE], UNLIKELY
        yield lead.seat, SUIT_CARDS[suit], LIKELY
    if lead.signal is LeadSignal.BUSSO:
        yield lead.seat, _TOPS[suit], VERY_LIKELY
    elif lead.signal is LeadSignal.STRISCIO:
        yield lead.seat, _TOPS[suit], VERY_UNLIKELY


def _following_clues(trick: Trick, view: SeatView) -> Iterator[Clue]:
    best, led = trick[0], trick[0].card.suit
    ace = Card.of(Rank.ACE, led)
    for place, play in enumerate(trick[1:], 1):
        with_partner = view.teams[play.seat] == view.teams[best.seat]
        if play.card not in SUIT_CARDS[led]:
            if play.card.thirds == 0:
                yield play.seat, _TOPS[play.card.suit], UNLIKELY
            continue
        if view.teams[play.seat] == view.teams[trick[0].seat] and trick[0].signal is LeadSignal.BUSSO:
            yield play.seat, [top for top in _TOPS[led] if top > max(play.card, trick[place - 1].card)], VERY_UNLIKELY
        if place == len(view.seats) - 1 and (with_partner or best.card < ace):
            yield play.seat, (ace,), VERY_UNLIKELY  # It could have been brought home for nothing.
        if play.card > best.card:
            best = play
