"""A spread is how a deal lies at its first lead: known in part from a view, or sampled to try a bid or to train on."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from tressette_desktop.bots.core.codes import NOBODY
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.knowledge.encoding import mask_of, opening_position
from tressette_desktop.bots.knowledge.facts import Knowledge, known_hands
from tressette_desktop.bots.knowledge.trail import Trail
from tressette_desktop.rules.events import Called, Said
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import STOCK, hand_of


class Spread(NamedTuple):
    """Sets of cards are masks."""

    teams: tuple[int, ...]
    hands: tuple[int, ...]  # There is a hand for each seat dealt in.
    leader: int
    stock: tuple[int, ...] = ()
    """The stock goes from the top down. The packets that were not picked follow each other, the last first."""
    shown: int = 0
    """Everybody knows which hand holds these cards."""
    monte: int = 0
    discarder: int | None = None
    """The discarder is the seat that discarded to the monte."""
    kept_or_discarded: int = 0
    called: Called | None = None
    said: tuple[Said, ...] = ()
    """`said` needs only as much as the scorer reads."""

    def position(self, terms: Terms) -> Position:
        seats, called = terms.seats, self.called
        position = opening_position(
            terms, seats if called else self.teams, self.hands, self.stock, seats.index(self.leader)
        )
        position.shown = self.shown
        if position.has_monte:
            position.aside, position.discarder = self.monte, NOBODY if self.discarder is None else self.discarder
            for seat in seats:
                position.deny(seat, self.kept_or_discarded * (seat != self.discarder))
        if called:
            position.caller, position.called = called.seat, called.card
            position.shown |= mask_of(called.proven)
            position.deny(called.seat, 1 << called.card)
        position.turn_up()
        return position


def leader_in(view: SeatView) -> int:
    return (view.tricks[0] if view.tricks else view.trick)[0].seat if view.tricks or view.trick else view.turn


def spread_known(view: SeatView, knowledge: Knowledge) -> Spread:
    """Lay out only the certain cards. What lies under those turned up so far is filled in with each sample."""
    plan, trail, origins = view.terms.plan, Trail(view), dict(view.origins)
    stock = _padded([draw.card for draw in view.draws], plan.size_of(STOCK))
    for zone in reversed(view.seat_piles):
        stock += _padded(origins.get(zone, ()), plan.size_of(zone))
    given = [card for seat in view.seats for card in trail.cards_in(hand_of(seat)) if seat != trail.discarder]
    return Spread(
        view.teams,
        tuple(mask_of(known_hands(view, seat, knowledge.held[seat])[0]) for seat in view.seats),
        leader_in(view),
        stock,
        shown=1 << view.opener.card if view.opener and view.opener.card else mask_of(given) * (not view.seat_piles),
        monte=mask_of(trail.set_aside),
        discarder=trail.discarder,
        kept_or_discarded=mask_of(
            each.card for each in view.passages if each.card and each.target == hand_of(trail.discarder or 0)
        )
        * (trail.discarder is not None),
        called=view.called,
    )


def spread_at_random(terms: Terms, chance: random.Random, hand_size: int) -> Spread:
    """The cards that go to no hand are left in `stock`."""
    cards, count = chance.sample(terms.plan.pack, len(terms.plan.pack)), len(terms.seats)
    hands = tuple(mask_of(cards[place * hand_size : (place + 1) * hand_size]) for place in range(count))
    teams = tuple(map(terms.rules.side_of, range(terms.rules.players)))
    return Spread(teams, hands, chance.choice(terms.seats), tuple(cards[count * hand_size :]))


def _padded(cards: Sequence[int], size: int) -> tuple[int, ...]:
    return *cards, *[0] * (size - len(cards))
