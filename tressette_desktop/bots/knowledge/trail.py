"""A trail follows the cards that a seat has seen change places, as in an exchange or from a packet."""

from collections import Counter

from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import HAND, TRICK, WON, Zone, hand_of


class Trail:
    def __init__(self, view: SeatView) -> None:
        self._places: dict[Card, Zone] = {}
        self._changes: Counter[Zone] = Counter()
        self._from_table: Counter[int | None] = Counter()
        """This counts, by seat, the cards that it has had within reach on its packets and not taken in hand."""
        self.discarder: int | None = None
        """The discarder is the seat that has discarded to the pile set aside."""
        self.kept_or_discarded: set[Card] = set()
        """Seen to go to the discarder, before it discarded unseen."""
        self._aside = view.terms.plan.set_aside
        for each in view.passages:
            self._changes[each.source] -= 1
            self._changes[each.target] += 1
            self._from_table[each.source.owner] += each.target == TRICK
            if each.target in self._aside:
                self.discarder = each.source.owner
            if each.card:
                self._places[each.card] = each.target
            elif each.source.name == HAND:
                for card in self.cards_in(each.source):
                    self.kept_or_discarded.add(card)
                    del self._places[card]
        packets, plan = view.seat_piles, view.terms.plan
        tops = [
            zone.owner
            for zone, cards in view.origins
            if zone in packets and zone.owner is not None
            if cards[-1] not in self._places and cards[-1] in view.reaches[zone.owner]
        ]
        self._from_table.update(tops)
        self.buried = sum(plan.size_of(zone) + self._changes[zone] for zone in packets) - len(tops)
        self.monte_unseen = sum(plan.size_of(zone) + self._changes[zone] for zone in self._aside) - len(self.set_aside)

    @property
    def out_of_play(self) -> list[Card]:
        return [card for card, zone in self._places.items() if zone in self._aside or zone.name == WON]

    @property
    def set_aside(self) -> list[Card]:
        return [card for card, zone in self._places.items() if zone in self._aside]

    def cards_in(self, zone: Zone) -> set[Card]:
        """Return the cards that were seen to go to a zone. Some may have been played since."""
        return {card for card, place in self._places.items() if place == zone}

    def gained(self, seat: int) -> int:
        """Count how many more cards than it was dealt have come within the seat's reach."""
        return self._changes[hand_of(seat)] + self._from_table[seat]
