"""These functions translate between the rules' objects and the core's numbers."""

from collections.abc import Iterable, Sequence

from tressette_desktop.bots.core.codes import MOST_SEATS, MOST_STOCK, NOBODY, pack_move, unpack_move
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.knowledge.hauls import is_sweep_a_sola
from tressette_desktop.rules.actions import LeadSignal, Move
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.tricks import Play

SIGNALS = (None, LeadSignal.BUSSO, LeadSignal.VOLO, LeadSignal.STRISCIO)


def mask_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


def cards_in(mask: int) -> tuple[Card, ...]:
    return tuple(card for card in PACK if mask >> card & 1)


def encode_move(move: Move | Play) -> int:
    return pack_move(move.card, SIGNALS.index(move.signal))


def decode_move(code: int) -> Move:
    card, signal = unpack_move(code)
    return Move(PACK[card], SIGNALS[signal])


def opening_position(
    terms: Terms, teams: tuple[int, ...], hands: Sequence[int], stock: Sequence[int], leader: int
) -> Position:
    """Set up a deal before its first card. `hands` has a mask for each seat dealt in; `stock` is top card first."""
    position, rules, seats = Position(), terms.rules, terms.seats
    position.seat_teams([seats.index(teams[seat]) for seat in seats])
    position.is_avoidance = rules.is_avoidance
    position.has_accusi = rules.accusi
    position.announcers = (1 << len(seats)) - 1 if rules.accusi and not rules.accusi_come_in_turn else 0
    position.dummy = NOBODY if rules.dummy is None else rules.dummy
    position.has_monte = bool(terms.plan.set_aside)
    position.has_packets = any(pile.zone.owner is not None for pile in terms.plan.piles)
    position.has_signals = bool(rules.signals)
    position.has_volo = LeadSignal.VOLO in rules.signals
    position.has_heavy_ace = rules.ace_of_batons > 1
    position.has_sola = rules.is_avoidance and is_sweep_a_sola(terms, teams)
    position.spare_thirds = 2 * (rules.is_avoidance and rules.last_trick_takes_fractions)
    if rules.going_out:
        position.has_going_out = True
        position.needed = [rules.target - total for total in terms.totals]
        position.accusi_need_points = rules.accusi_need_points
    position.hands = [*hands, *[0] * (MOST_SEATS - len(hands))]
    position.stock = [*reversed(stock), *[0] * (MOST_STOCK - len(stock))]
    position.begin(mask_of(terms.plan.pack), leader, terms.plan.tricks, len(stock))
    return position
