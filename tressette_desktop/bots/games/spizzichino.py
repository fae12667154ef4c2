"""This strategy chooses which packets to pick in Spizzichino."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from random import Random

from tressette_desktop.bots.decisions.decision import Analysis, Decision
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.knowledge.encoding import mask_of
from tressette_desktop.bots.knowledge.spread import Spread
from tressette_desktop.bots.search.strategy import SampledDeal, Search, Strategy, TrainingSettings
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import Card, Rank
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.spizzichino import PACKET_SIZE, PACKETS, PICKED, PICKS, Spizzichino, packets_of
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.view import SeatView

_USUAL = rules_of(Spizzichino.name)
_CARELESS_SHARE = 0.25  # In training, this share of seats picks at random, because people pick in many ways.


class SpizzichinoStrategy(Strategy):
    training = (
        TrainingSettings(
            Spizzichino.name,
            1024,
            (_USUAL, _USUAL, rules_of(Spizzichino.name, accusi=False)),
            prior_deals=40,
            endings=(14, 16, 16, 18),
            endings_within=26,
            long_endings_within=26,
        ),
    )
    errors_to_overrule = 2.0

    def training_deal(self, terms: Terms, chance: Random) -> Spread:
        rows = rows_at_random(terms, chance)
        for row in rows:
            if chance.random() >= _CARELESS_SHARE:
                row.sort(key=lambda packet: _use_on_table(packet[0]))
        return spread_of_packets(terms.seats, chance.choice(terms.seats), rows)

    def beginners_say(self, view: SeatView) -> Decision:
        return Decision(_ranked(view, lambda top: -top.rank)[0], Reason.PICK)

    def say(self, view: SeatView, search: Search | None) -> Decision:
        return self.weigh(view, search).decision if search else Decision(_ranked(view, _use_on_table)[0], Reason.PICK)

    def weigh(self, view: SeatView, search: Search) -> Analysis:
        ranked = _ranked(view, _use_on_table)
        values = search.evaluate_says(view, ranked[0], partial(_sample_deal, view, ranked))
        best = next(iter(values))
        return Analysis(Decision(best, Reason.PICK), dict(values.items()), plan=_picks_from(best, ranked))

    def sampler_of_handfuls(self, view: SeatView) -> Callable[[Random], SampledDeal]:
        return partial(_sample_deal, view, _ranked(view, _use_on_table))


def _use_on_table(top: Card) -> int:
    """An honour is plucked anyway, and brings up another card. Below them, each rank is worth more on the table."""
    return min(top.rank, Rank.ACE)


def _ranked(view: SeatView, key: Callable[[Card], int]) -> list[Say]:
    tops = dict(view.origins)
    return sorted(view.says, key=lambda say: key(tops[packets_of(view.seat)[PICKS.index(say)]][0]))


def _picks_from(first: Say, ranked: list[Say]) -> tuple[Say, ...]:
    """List the picks that are still to be made, beginning with the one or several that this say is about."""
    firsts = [Say(first.word, about) for about in first.about.split()]
    return (*firsts, *(say for say in ranked if say not in firsts))[: len(ranked) - (len(PICKS) - PICKED)]


def _sample_deal(view: SeatView, ranked: list[Say], chance: Random) -> SampledDeal:
    seen, rival = dict(view.origins), 1 - view.seat
    unseen = [card for card in view.terms.plan.pack if all(card not in cards for cards in seen.values())]
    chance.shuffle(unseen)
    packets = {
        zone: [*seen.get(zone, ()), *(unseen.pop() for _ in range(PACKET_SIZE - len(seen.get(zone, ()))))]
        for seat in view.seats
        for zone in packets_of(seat)
    }
    theirs = sorted(packets_of(rival), key=lambda zone: (zone in seen, _use_on_table(packets[zone][0])))

    def after(say: Say) -> Spread:
        left = set(ranked).difference(_picks_from(say, ranked))
        ours = sorted(packets_of(view.seat), key=lambda zone: PICKS[zone.place] in left)
        rows = (theirs, ours) if view.seat else (ours, theirs)
        return spread_of_packets(view.teams, view.turn, [[packets[zone] for zone in row] for row in rows])

    return after


def rows_at_random(terms: Terms, chance: Random) -> list[list[list[Card]]]:
    """Deal each seat a row of packets."""
    cards = chance.sample(terms.plan.pack, len(terms.plan.pack))
    packets = [cards[first : first + PACKET_SIZE] for first in range(0, len(cards), PACKET_SIZE)]
    return [packets[:PACKETS], packets[PACKETS:]]


def spread_of_packets(teams: tuple[int, ...], leader: int, rows: Sequence[Sequence[list[Card]]]) -> Spread:
    """Each seat has a row of packets, and takes the first two of it into its hand."""
    hands = tuple(mask_of(chain(*row[:PICKED])) for row in rows)
    left = [packet for row in rows for packet in row[PICKED:]]
    return Spread(teams, hands, leader, tuple(chain(*reversed(left))))
