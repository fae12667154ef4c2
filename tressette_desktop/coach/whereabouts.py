"""This module finds where the unseen aces, 2s and 3s probably lie, and what at the table points there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tressette_desktop.bots.api import Knowledge, Tell, deduce, read_tells
from tressette_desktop.rules.accusi import Accuso, find_accusi
from tressette_desktop.rules.cards import Card, Rank
from tressette_desktop.rules.tricks import Play, Trick, winning_play
from tressette_desktop.rules.view import SeatView

_TELLING = 1.25  # A clue is cited only if the odds have moved its way by this factor from an even share.


@dataclass(frozen=True, slots=True)
class Evidence:
    tell: Tell
    seat: int


@dataclass(frozen=True, slots=True)
class Whereabouts:
    chances: tuple[float, ...]
    """The chances go by seat. What is missing from 1 is the chance that the card lies face down."""
    evidence: tuple[Evidence, ...]  # The strongest evidence comes first, and there is at most one piece for a seat.
    is_certain: bool
    undeclared: tuple[Accuso, ...] = ()
    """Each of these seats lacks the card, because with it the seat would have declared this accuso."""

    @property
    def likeliest(self) -> int:
        return self.chances.index(max(self.chances))


def whereabouts(view: SeatView, guesses: Sequence[dict[int, int]]) -> dict[Card, Whereabouts]:
    """Each guess is a sampled deal, with a mask of cards for each seat."""
    knowledge = deduce(view)
    seats, told = range(view.rules.players), read_tells(view)
    room = sum(knowledge.hand_sizes) - knowledge.hand_sizes[view.seat] + knowledge.face_down
    found = {}
    for card in sorted(card for card in knowledge.hidden if card.rank >= Rank.ACE):
        chances = tuple(sum(hands.get(seat, 0) >> card & 1 for hands in guesses) / len(guesses) for seat in seats)
        cited: dict[int, Evidence] = {}
        for each in sorted(_evidence(view, card, told), key=lambda each: each.tell.value):
            chance, even = chances[each.seat], knowledge.hand_sizes[each.seat] / room
            is_borne_out = chance >= min(even * _TELLING, 1) if each.tell.points_to_seat else chance * _TELLING < even
            if each.seat != view.seat and is_borne_out:
                cited.setdefault(each.seat, each)
        shown = [each for each in cited.values() if each.tell in (Tell.ANNOUNCED, Tell.DREW)]
        is_certain = any(card in held for held in knowledge.held)
        found[card] = Whereabouts(
            chances, tuple(shown or cited.values()), is_certain, _undeclared(view, knowledge, card)
        )
    return found


def _undeclared(view: SeatView, knowledge: Knowledge, card: Card) -> tuple[Accuso, ...]:
    if view.draws or view.passages:  # The cards that a seat has played may never have been in its hand together.
        return ()
    found = []
    for seat in view.seats:
        if seat != view.seat and view.has_announced(seat) and card in knowledge.not_held[seat]:
            known = {card, *knowledge.held[seat], *(play.card for play in view.plays if play.seat == seat)}
            found += [accuso for accuso in find_accusi(seat, known) if card in accuso.cards][:1]
    return tuple(found)


def _evidence(view: SeatView, card: Card, told: dict[Play, Tell]) -> Iterator[Evidence]:
    yield from (Evidence(Tell.ANNOUNCED, accuso.seat) for accuso in view.accusi if card in accuso.cards)
    yield from (Evidence(Tell.DREW, draw.seat) for draw in view.draws if draw.card == card)
    for trick in (*view.tricks, view.trick):
        for place, play in enumerate(trick):
            if tell := _tell_about(view, card, trick[:place], play, told.get(play)):
                yield Evidence(tell, play.seat)
            if place and trick[0].card.suit is card.suit is not play.card.suit:
                yield Evidence(Tell.VOID, play.seat)


def _tell_about(view: SeatView, card: Card, before: Trick, play: Play, by_book: Tell | None) -> Tell | None:
    if card.rank is Rank.ACE and before and _could_have_played(view, card, before, play):
        return Tell.KEPT_BACK
    if play.card.suit is not card.suit:
        return None
    if by_book is Tell.NO_KNOCK:
        return Tell.NO_KNOCK if card.rank > Rank.ACE else Tell.OPENED
    if by_book is Tell.ANSWER and card > max(play.card, winning_play(before).card):
        return Tell.ANSWER
    if before and not view.rules.is_avoidance and (best := winning_play(before)).card.rank is Rank.ACE:
        is_theirs = view.teams[best.seat] != view.teams[play.seat]
        if is_theirs and best.card.suit is card.suit and play.card < best.card:
            return Tell.LEFT_ACE
    return None if by_book in (Tell.ANSWER, Tell.RETURN) else by_book


def _could_have_played(view: SeatView, ace: Card, before: Trick, play: Play) -> bool:
    """Tell whether the ace was safe to play: to an opponent if points are shunned, else home, as the last to play."""
    best = winning_play(before)
    is_friendly, is_discard = view.teams[best.seat] == view.teams[play.seat], play.card.suit is not best.card.suit
    follows_in_its_suit = not is_discard and best.card.suit is ace.suit
    if view.rules.is_avoidance:
        is_heavy = view.rules.thirds(ace) > ace.thirds
        return not is_friendly and ((is_discard and is_heavy) or (follows_in_its_suit and best.card > ace))
    return follows_in_its_suit and len(before) == len(view.seats) - 1 and (is_friendly or best.card < ace)
