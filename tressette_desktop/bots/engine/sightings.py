"""A request's `seen` lists the cards that its seat has seen lying or moving, by where they were dealt."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from tressette_desktop.base.json_input import expect
from tressette_desktop.base.refusals import IllegalError, quoted
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import HAND, STOCK, Zone, hand_of

Sightings = dict[Zone, tuple[Card, ...]]


def zones_dealt(terms: Terms) -> dict[Zone, int]:
    hands = {hand_of(seat): terms.plan.hand_size * (seat in terms.seats) for seat in range(terms.rules.players)}
    return hands | {pile.zone: pile.size for pile in terms.plan.piles}


def sightings_to_json(view: SeatView) -> dict[str, Any]:
    origins, data = dict(view.origins), dict[str, Any]()
    for zone in (zone for zone in zones_dealt(view.terms) if any(each.name == zone.name for each in origins)):
        codes = [card.code for card in origins.get(zone, ())]
        if zone.owner is None:
            data[zone.name] = codes
        elif zone.name == HAND:
            data.setdefault(zone.name, []).append(codes)
        else:
            data.setdefault(zone.name, [[] for _ in view.seats])[zone.owner].append(codes)
    return data


def sightings_from_json(value: object, terms: Terms) -> Sightings:
    sizes, found = zones_dealt(terms), Sightings()
    for name, item in ({} if value is None else expect(value, dict)).items():
        model = next((zone for zone in sizes if zone.name == name and zone != STOCK), None)
        if model is None:
            raise IllegalError(f"this game has no {quoted(name)} to be seen")
        for zone, codes in _by_zone(model, [] if item is None else expect(item, list)):
            if len(codes) > sizes.get(zone, 0):
                raise IllegalError(f"{place_name(zone)} was not dealt so many cards as {len(codes)}")
            if codes:
                found[zone] = tuple(map(Card.parse, codes))
    for card, count in Counter(card for cards in found.values() for card in cards).items():
        if count > 1:
            raise IllegalError(f"{card.code} appears twice")
    return found


def place_name(zone: Zone) -> str:
    """Name a zone by its path in the request."""
    indices = () if zone.owner is None else (zone.owner,) if zone.name == HAND else (zone.owner, zone.place)
    return zone.name + "".join(f"[{index}]" for index in indices)


def _by_zone(model: Zone, items: list[Any]) -> Iterator[tuple[Zone, list[Any]]]:
    if model.owner is None:
        yield model, items
        return
    for seat, item in enumerate(items):
        for place, codes in enumerate([item] if model.name == HAND else expect(item, list)):
            yield Zone(model.name, seat, place), expect(codes, list)
