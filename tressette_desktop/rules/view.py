"""A `SeatView` is all that one seat may know, and all that a bot is ever given."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace

from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.actions import Action, LeadSignal, Move, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.events import Called, Opens, Said
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.state import DealState, Draw, Passage, Terms
from tressette_desktop.rules.tricks import Play, Trick
from tressette_desktop.rules.zones import Zone, hand_of


@dataclass(frozen=True, slots=True)
class SeatView:
    """A view holds plain values, with no path to another hand, the stock's order or a shuffle's seed."""

    _: KW_ONLY
    terms: Terms
    seat: int
    hand: tuple[Card, ...]
    turn: int
    actions: tuple[Action, ...]
    """The seat may now take these actions, with the cards ascending. There are none while it waits."""
    teams: tuple[int, ...]
    """The teams are indexed by seat, and are as this seat knows them."""
    history: tuple[Play | Said, ...]
    tricks: tuple[Trick, ...]
    trick: Trick
    accusi: tuple[Accuso, ...]
    draws: tuple[Draw, ...]
    opener: Opens | None
    called: Called | None
    reaches: tuple[tuple[Card, ...], ...]
    """Each seat is seen to play from these cards, in ascending order. A hidden hand is not among them."""
    passages: tuple[Passage, ...]
    origins: tuple[tuple[Zone, tuple[Card, ...]], ...]
    """Each zone was dealt these cards, top first, as far as seen. Draws and the seat's unmoved hand are left out."""

    @staticmethod
    def of(known: DealState, actions: Iterable[Action]) -> "SeatView":
        seat = known.viewer
        assert seat is not None, "a view is made only of what a seat knows"
        origins: dict[Zone, tuple[Card, ...]] = {}
        passed = {passage.card for passage in known.passages}
        for card, zone in known.origins.items():
            if zone != hand_of(seat) or card in passed:
                origins[zone] = (*origins.get(zone, ()), card)
        if hand_of(seat) in origins:  # The order in which a hand was dealt tells nothing.
            origins[hand_of(seat)] = tuple(sorted(origins[hand_of(seat)]))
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
            called=known.called,
            reaches=tuple(tuple(sorted(known.within_reach(each))) for each in range(known.rules.players)),
            passages=tuple(known.passages),
            origins=tuple(sorted(origins.items(), key=lambda item: (item[0].name, item[0].owner or 0, item[0].place))),
        )

    def at_play(self) -> "SeatView":
        """Return the view from the seat whose card this one must choose, with all its playable cards as the hand."""
        seat = self.turn if self.rules.player_of(self.turn) == self.seat else self.seat
        is_plain = seat == self.seat and len(self.reaches[seat]) == len(self.hand)
        return self if is_plain else replace(self, seat=seat, hand=self.reaches[seat])

    def without_accusi(self) -> "SeatView":
        """Return the view of one who was not told of the accusi, which is not the same as hearing of none."""
        unheard = replace(self.rules, accusi=False, accusi_need_declaring=False, accusi_come_in_turn=False)
        return replace(self, terms=replace(self.terms, rules=unheard), accusi=())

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

    @property
    def said(self) -> tuple[Said, ...]:
        return tuple(each for each in self.history if isinstance(each, Said))

    @property
    def seat_piles(self) -> list[Zone]:
        """Return the seats' own piles that were not picked up."""
        picked = {passage.source for passage in self.passages if passage.is_secret}
        return [zone for zone in self.terms.plan.seat_piles if zone not in picked]

    def legal_cards(self) -> list[Card]:
        return [action.card for action in self.actions if isinstance(action, Move) and not action.signal]

    def legal_signals(self, card: Card) -> tuple[LeadSignal, ...]:
        moves = (action for action in self.actions if isinstance(action, Move) and action.card == card)
        return tuple(move.signal for move in moves if move.signal)

    def is_ours(self, seat: int) -> bool:
        """Return whether `seat` is known to be on the viewer's team."""
        return self.teams[seat] == self.teams[self.seat]

    def can_tell_partner(self, seat: int) -> bool:
        """Return whether the seat may signal, and has somebody to signal to."""
        return bool(self.rules.signals_of(seat)) and self.teams.count(self.teams[seat]) > 1

    def has_announced(self, seat: int) -> bool:
        """Return whether every accuso that the seat was dealt has been heard, so that it has no other."""
        if self.rules.accusi_need_declaring:
            return any(accuso.seat == seat for accuso in self.accusi)
        if self.rules.accusi_come_in_turn and not self.tricks:
            return bool(self.trick) or (seat == self.turn and all(self.reaches))
        return self.rules.accusi and bool(self.tricks)
