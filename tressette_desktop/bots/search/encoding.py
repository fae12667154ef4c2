"""Between the rules' objects and the core's numbers."""

from collections.abc import Iterable, Sequence

from tressette_desktop.bots.search.core.position import Position
from tressette_desktop.rules.cards import PACK
from tressette_desktop.rules.house_rules import Rules, pack_for
from tressette_desktop.rules.tricks import LeadSignal, Move, Play

_SIGNALS = (None, LeadSignal.BUSSO, LeadSignal.VOLO, LeadSignal.STRISCIO)


def mask_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


def encode_move(move: Move | Play) -> int:
    return move.card + 64 * _SIGNALS.index(move.signal)


def decode_move(code: int) -> Move:
    return Move(PACK[code & 63], _SIGNALS[code >> 6])


def opening_position(
    rules: Rules, totals: Sequence[int], hands: Sequence[int], stock: Sequence[int], leader: int
) -> Position:
    """A deal before its first card. `hands` has a mask for each seat dealt in, and `stock` its top card first."""
    position = Position()
    position.seats = len(hands)
    position.has_partners = rules.has_partners
    position.has_accusi = rules.accusi
    position.has_signals = rules.signals
    position.has_heavy_ace = rules.ace_of_batons > 1
    position.has_sola = rules.sola != "off"
    if rules.going_out:
        position.has_going_out = True
        position.needed = [rules.target - total for total in totals]
    position.hands = [*hands, *[0] * (8 - len(hands))]
    position.stock = [*reversed(stock), *[0] * (20 - len(stock))]
    pack = pack_for(len(hands))
    position.begin(mask_of(pack), leader, len(pack) // len(hands), len(stock))
    return position
