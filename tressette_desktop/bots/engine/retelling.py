"""This module replays a request's plays into a `DealState`, as the events that its seat would have seen."""

from collections.abc import Iterable, Sequence

from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.bots.engine.sightings import Sightings, place_name, zones_dealt
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.actions import Action, Move, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import game_of
from tressette_desktop.rules.events import DealEvent, Laid, Opens, Said, Secrecy, Transfer, seen_by
from tressette_desktop.rules.state import DealState, Terms
from tressette_desktop.rules.tricks import Play, legal_cards
from tressette_desktop.rules.turns import decider_in, question_asked, why_not_said
from tressette_desktop.rules.zones import STOCK, Faces, Zone, hand_of


def retold(
    terms: Terms, seat: int, hand: Sequence[Card], seen: Sightings, opener: Opens | None, actions: Sequence[Action]
) -> DealState:
    """`hand` is what the seat holds at the end. Only the telling shows which of the cards played were its own."""
    known = _Telling(terms, seat, seen, opener).told(actions)
    has_spoken = any(said.seat == seat for said in known.said)  # Its words must fit its hand.
    if not terms.plan.size_of(STOCK) and (has_spoken or known.called or known.passages):
        elsewhere = {card for zone, cards in seen.items() if zone != hand_of(seat) for card in cards}
        own = (*hand, *(play.card for play in known.plays if play.seat == seat), *seen.get(hand_of(seat), ()))
        dealt = tuple(card for card in dict.fromkeys(own) if card not in elsewhere)
        known = _Telling(terms, seat, {**seen, hand_of(seat): dealt}, opener).told(actions)
        if known.passages and sorted(known.hand(seat)) != sorted(hand):
            raise IllegalError("hand: it is not what these plays and the cards seen leave")
    known.note(Laid(hand_of(seat), tuple(hand), Faces.TO_OWNER))
    return known


class _Telling:
    """The game's own hooks are run on as much of the deal as the request tells."""

    def __init__(self, terms: Terms, seat: int, seen: Sightings, opener: Opens | None) -> None:
        self._game, self._seat = game_of(terms.rules), seat
        self._deal, self._known = DealState(terms), DealState(terms, seat)
        faces = {pile.zone: pile.faces for pile in terms.plan.piles}
        for zone, size in zones_dealt(terms).items():
            cards = seen.get(zone, ())
            self._happen([Laid(zone, (*cards, *[None] * (size - len(cards))), faces.get(zone, Faces.TO_OWNER))])
        self._happen([opener] if opener else [])

    def told(self, actions: Sequence[Action]) -> DealState:
        self._happen(self._game.begin(self._deal))
        for action in actions:
            self._play(action) if isinstance(action, Move) else self._say(action)
        return self._known

    def _play(self, move: Move) -> None:
        deal, known, play = self._deal, self._known, Play(self._deal.turn, move.card, move.signal)
        if deal.said or deal.terms.plan.piles:
            self._check(play)
        self._happen(deal.trick_events(move))
        if known.has_cards_to_play:
            self._happen(self._game.after_card(deal, play))

    def _check(self, play: Play) -> None:
        """Check a play against the cards that lay open at the time."""
        known, why = self._known, None
        open_cards = known.within_reach(play.seat) if play.seat != self._seat or known.passages else []
        if (asked := question_asked(self._game, known)) and self._game.secrecy(asked[1][0]) is not Secrecy.SECRET:
            why = "there is a decision to make first"
        elif play.card not in legal_cards([*open_cards, play.card], known.trick):
            why = "the suit led must be followed"
        elif any(play.card in cards[zone.owner == play.seat :] for zone, cards in self._deal.piles):
            why = "the card is out of its reach"
        if why:
            raise IllegalError(f"plays: seat {play.seat} cannot have played {play.move.code}: {why}")

    def _say(self, say: Say) -> None:
        game, secrecy = self._game, self._game.secrecy(say)
        speaker = self._seat if secrecy is Secrecy.SECRET else decider_in(game, self._known)
        if speaker is None or say.word in game.keyed_words:
            raise IllegalError("plays: the deal is over" if speaker is None else f"plays: {say.code} ends a deal")
        if objection := why_not_said(game, self._known, speaker, say):
            raise IllegalError(f"plays: seat {speaker} cannot have said {say.code}: {objection}")
        self._happen([Said(speaker, say, secrecy)])
        self._happen(game.after_say(self._deal, speaker, say))

    def _happen(self, events: Iterable[DealEvent]) -> None:
        """The request lists the accusi itself."""
        for event in (event for event in events if not isinstance(event, Accuso)):
            if zone := self._left_out(event):
                raise IllegalError(f"seen: {place_name(zone)} lacks a card that the seat has seen")
            self._deal.note(event)
            for each in seen_by(self._seat, [event]):
                self._known.note(each)

    def _left_out(self, event: DealEvent) -> Zone | None:
        if isinstance(event, Transfer):
            return event.source if event.card is None and (event.seat == self._seat or not event.is_secret) else None
        if isinstance(event, Laid) and event.faces is not Faces.TO_OWNER:
            in_sight = event.faces.seen([Card(0)] * len(event.cards), event.zone, self._seat)
            return (
                event.zone if any(seen and not card for seen, card in zip(in_sight, event.cards, strict=True)) else None
            )
        return None
