"""Yield the events that the common rules bring about: the opening lead, accusi, draws and going out."""

from collections.abc import Iterator

from tressette_desktop.rules.accusi import find_accusi
from tressette_desktop.rules.events import DealEvent, Opens, Transfer, WentOut
from tressette_desktop.rules.scoring import can_go_out
from tressette_desktop.rules.state import DealState
from tressette_desktop.rules.tricks import next_seat
from tressette_desktop.rules.zones import STOCK, Zone, hand_of


def before_deal(deal: DealState) -> Iterator[DealEvent]:
    card = deal.rules.opening_card
    if card and not deal.terms.deals_played:
        yield Opens(deal.holder_of(card), card)


def after_trick(deal: DealState) -> Iterator[DealEvent]:
    rules, winner = deal.rules, deal.turn
    if len(deal.tricks) == 1 and rules.accusi and not (rules.accusi_need_declaring or rules.accusi_come_in_turn):
        for first in deal.tricks[0]:
            yield from deal.accusi_dealt(first.seat)
    if deal.zones.get(STOCK):
        for seat in (winner, next_seat(deal.seats, winner)):
            yield from take_into_hand(deal, seat, STOCK)
    if rules.going_out and deal.has_cards_to_play:
        side, team = rules.side_of(winner), deal.teams[winner]
        if can_go_out(rules, deal.terms.totals[side], deal.accusi_points(team), deal.thirds(team)):
            yield WentOut(side)


def take_into_hand(deal: DealState, seat: int, zone: Zone) -> Iterator[DealEvent]:
    """Show and take the zone's top card, and score each accuso that it completes."""
    card = deal.zones[zone][0]
    yield Transfer(seat, card, zone, hand_of(seat))
    if deal.rules.accusi:
        yield from (accuso for accuso in find_accusi(seat, deal.hand(seat)) if card in accuso.cards)
