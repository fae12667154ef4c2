"""The other players' cards give clues to their hands in Traversone."""

from collections.abc import Iterator

from tressette_desktop.bots.heuristics.clues import UNLIKELY, VERY_UNLIKELY, Clue
from tressette_desktop.bots.knowledge.facts import SUIT_CARDS
from tressette_desktop.rules.cards import ACE_OF_BATONS, Card
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.view import SeatView


def avoidance_clues(view: SeatView) -> Iterator[Clue]:
    for trick in filter(None, (*view.tricks, view.trick)):
        top, led = trick[0], SUIT_CARDS[trick[0].card.suit]
        for place, play in enumerate(trick[1:], 1):
            if view.teams[play.seat] != view.teams[top.seat]:  # Under partner's card, nobody sheds what they can.
                yield _clue(play, top.card, led, is_last=place == len(view.seats) - 1)
            if play.card in led and play.card > top.card:
                top = play


def _clue(play: Play, top: Card, led: frozenset[Card], *, is_last: bool) -> Clue:
    if play.card not in led:
        return play.seat, (ACE_OF_BATONS,), VERY_UNLIKELY
    if play.card < top:
        return play.seat, [card for card in led if play.card < card < top], VERY_UNLIKELY
    return play.seat, [card for card in led if card < top], UNLIKELY if is_last else VERY_UNLIKELY
