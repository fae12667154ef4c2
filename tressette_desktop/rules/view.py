"""All that one seat may know, and all that a bot is ever given."""

from collections.abc import Iterable
from dataclasses import KW_ONLY

from tressette_desktop.frozen import frozen
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.actions import Action, LeadSignal, Move, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.events import Opens, Said
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.state import DealState, Draw, Terms
from tressette_desktop.rules.tricks import Play, Trick
from tressette_desktop.rules.zones import WON, Cards, Zone, hand_of


@frozen
class SeatView:
    """Plain values with no path to another hand, the stock's order or a shuffle's seed."""

    _: KW_ONLY
    terms: Terms
    seat: int
    hand: tuple[Card, ...]
    """Held now, ascending."""
    turn: int
    """The seat whose card comes next."""
    actions: tuple[Action, ...]
    """What this seat may do now, the cards ascending. Empty while it waits."""
    teams: tuple[int, ...]
    """By seat, as far as they are known."""
    history: tuple[Play | Said, ...]
    tricks: tuple[Trick, ...]
    trick: Trick
    """The trick in progress."""
    accusi: tuple[Accuso, ...]
    draws: tuple[Draw, ...]
    opener: Opens | None
    open_cards: tuple[tuple[Zone, Cards], ...]
    """The zones, other than this seat's hand, in which it can see a card."""

    @staticmethod
    def of(known: DealState, actions: Iterable[Action]) -> "SeatView":
        seat = known.viewer
        assert seat is not None, "a view is made only of what a seat knows"
        others = ((zone, cards) for zone, cards in known.zones.items() if zone.name != WON and zone != hand_of(seat))
        return SeatView(
            terms=known.terms,
            seat=seat,
            hand=tuple(sorted(known.hand(seat))),
            turn=known.turn,
            actions=tuple(actions),
            teams=known.teams,
            history=tuple(known.history),
            tricks=tuple(known.tricks),
            trick=known.trick,
            accusi=tuple(known.accusi),
            draws=tuple(known.draws),
            opener=known.opener,
            open_cards=tuple((zone, tuple(cards)) for zone, cards in others if any(cards)),
        )

    @property
    def rules(self) -> Rules:
        return self.terms.rules

    @property
    def seats(self) -> tuple[int, ...]:
        return self.terms.seats

    @property
    def totals(self) -> tuple[int, ...]:
        return self.terms.totals

    @property
    def plays(self) -> list[Play]:
        return [play for trick in (*self.tricks, self.trick) for play in trick]

    @property
    def says(self) -> list[Say]:
        return [action for action in self.actions if isinstance(action, Say)]

    def legal_cards(self) -> list[Card]:
        return [action.card for action in self.actions if isinstance(action, Move) and not action.signal]

    def legal_signals(self, card: Card) -> tuple[LeadSignal, ...]:
        moves = (action for action in self.actions if isinstance(action, Move) and action.card == card)
        return tuple(move.signal for move in moves if move.signal)

    def is_ours(self, seat: int) -> bool:
        """Whether it is this seat, or known to be on its team."""
        return self.teams[seat] == self.teams[self.seat]

    def has_announced(self, seat: int) -> bool:
        """Whether every accuso that the seat was dealt has been heard, so that it has no other."""
        if self.rules.accusi_need_declaring:
            return any(accuso.seat == seat for accuso in self.accusi)
        return self.rules.accusi and bool(self.tricks)
