"""A request's plays, told to a `DealState` as the events that its seat would have seen."""

from collections.abc import Iterator, Sequence

from tressette_desktop.refusals import IllegalError
from tressette_desktop.rules.actions import Action, Move, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import game_of
from tressette_desktop.rules.events import DealEvent, Laid, Opens, Said, Secrecy
from tressette_desktop.rules.game import Game
from tressette_desktop.rules.state import DealState, Terms
from tressette_desktop.rules.turns import decider_in, why_not_said
from tressette_desktop.rules.zones import Cards, Faces, hand_of


def retold(terms: Terms, seat: int, hand: Sequence[Card], opener: Opens | None, actions: Sequence[Action]) -> DealState:
    """`hand` is what the seat holds at the end. Only the telling shows which of the cards played were its own."""
    known = _told(terms, seat, None, opener, actions)
    if not terms.plan.piles and any(said.seat == seat for said in known.said):  # Its words must fit its hand.
        _told(terms, seat, (*hand, *(play.card for play in known.plays if play.seat == seat)), opener, actions)
    known.note(Laid(hand_of(seat), tuple(hand), Faces.TO_OWNER))
    return known


def _told(terms: Terms, seat: int, dealt: Cards | None, opener: Opens | None, actions: Sequence[Action]) -> DealState:
    game, known = game_of(terms.rules), DealState(terms, seat)
    for each in range(terms.rules.players):
        known.note(Laid(hand_of(each), (None,) * terms.plan.hand_size * (each in terms.seats), Faces.TO_OWNER))
    for pile in terms.plan.piles:
        known.note(Laid(pile.zone, (None,) * pile.size, pile.faces))
    if dealt:
        known.note(Laid(hand_of(seat), dealt, Faces.TO_OWNER))
    if opener:
        known.note(opener)
    for action in actions:
        for event in known.trick_events(action) if isinstance(action, Move) else _saying(game, known, seat, action):
            known.note(event)
    return known


def _saying(game: Game, known: DealState, seat: int, say: Say) -> Iterator[DealEvent]:
    secrecy = game.secrecy(say)
    speaker = seat if secrecy is Secrecy.SECRET else decider_in(game, known)
    if speaker is None or say.word in game.keyed_words:
        raise IllegalError("plays: the deal is over" if speaker is None else f"plays: {say.code} ends a deal")
    if objection := why_not_said(game, known, speaker, say):
        raise IllegalError(f"plays: seat {speaker} cannot have said {say.code}: {objection}")
    yield Said(speaker, say, secrecy)
    yield from game.after_say(known, speaker, say)
