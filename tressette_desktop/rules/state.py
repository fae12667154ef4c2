"""A `DealState` is a deal as far as somebody knows it. Only events change it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tressette_desktop.rules.accusi import Accuso, find_accusi, points_of_team
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.dealing import DealPlan
from tressette_desktop.rules.events import (
    Called,
    DealEvent,
    Laid,
    Opens,
    Said,
    Teamed,
    ThrownIn,
    Transfer,
    TrickWon,
    WentOut,
)
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.tricks import Play, Trick, next_seat, winning_play
from tressette_desktop.rules.zones import HAND, STOCK, TRICK, WON, Cards, Faces, Zone, hand_of, won_by


@dataclass(frozen=True, slots=True)
class Terms:
    """The terms are what everybody knows before the cards are picked up."""

    rules: Rules
    plan: DealPlan
    seats: tuple[int, ...]
    """These seats are dealt in, in ascending order."""
    dealer: int
    totals: tuple[int, ...]
    deals_played: int = 0
    """So many deals came before this one, leaving out any that were thrown in."""


@dataclass(frozen=True, slots=True)
class Draw:
    """A draw is a card taken from the stock and shown to everybody."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Passage:
    """A passage is a card changing zones, other than from the stock to a hand or from a hand to the trick."""

    card: Card | None
    source: Zone
    target: Zone
    plays: int
    """So many cards had been played before it."""
    is_secret: bool = False


class DealState:
    def __init__(self, terms: Terms, viewer: int | None = None) -> None:
        """With a viewer, the state holds what that seat knows. Without one, it holds every card."""
        self.terms, self.rules, self.seats, self.viewer = terms, terms.rules, terms.seats, viewer
        self.zones: dict[Zone, list[Card | None]] = {}
        self.faces: dict[Zone, Faces] = {}
        self.teams = tuple(map(self.rules.side_of, range(self.rules.players)))
        """The teams are indexed by seat. A seat whose partner is not known is a team of its own."""
        self.open_teams = self.teams
        """These are the teams as everybody knows them."""
        self.called: Called | None = None
        self.turn = self.eldest
        """This seat's card comes next. Another seat may choose it, or have something to say first."""
        self.history: list[Play | Said] = []
        self.said: list[Said] = []
        self.tricks: list[Trick] = []
        self.trick: Trick = ()
        self.accusi: list[Accuso] = []
        self.draws: list[Draw] = []
        self.passages: list[Passage] = []
        self.origins: dict[Card, Zone] = {}
        """Each card seen lying or moving maps to the zone that it was dealt to, in the order seen."""
        self.opener: Opens | None = None
        self.cut_short: ThrownIn | WentOut | None = None

    @property
    def eldest(self) -> int:
        return next_seat(self.seats, self.terms.dealer)

    @property
    def from_eldest(self) -> tuple[int, ...]:
        first = self.seats.index(self.eldest)
        return self.seats[first:] + self.seats[:first]

    @property
    def plays(self) -> list[Play]:
        return [play for trick in (*self.tricks, self.trick) for play in trick]

    @property
    def has_cards_to_play(self) -> bool:
        return not self.cut_short and len(self.tricks) < self.terms.plan.tricks

    @property
    def secret_call(self) -> Called | None:
        """Return the call, as long as not everybody knows who holds the card."""
        return self.called if len(set(self.open_teams)) == len(self.open_teams) else None

    @property
    def piles(self) -> tuple[tuple[Zone, Cards], ...]:
        """Return the cards that are neither in a hand nor played."""
        return tuple((zone, (*cards,)) for zone, cards in self.zones.items() if cards and zone.name not in (HAND, WON))

    def cards_in(self, zone: Zone) -> list[Card]:
        return [card for card in self.zones.get(zone, ()) if card is not None]

    def hand(self, seat: int) -> list[Card]:
        return self.cards_in(hand_of(seat))

    def within_reach(self, seat: int) -> list[Card]:
        """Return the known cards that the seat plays and follows suit from: its hand and the tops of its piles."""
        piles = (zone for zone, faces in self.faces.items() if faces is Faces.TOP_UP and zone.owner == seat)
        return [*self.hand(seat), *(card for zone in piles for card in self.zones[zone][:1] if card)]

    def knows_hand(self, seat: int) -> bool:
        return None not in self.zones[hand_of(seat)]

    def holder_of(self, card: Card) -> int:
        return next(seat for seat in self.seats if card in self.hand(seat))

    def accusi_dealt(self, seat: int) -> list[Accuso]:
        """Return the accusi of the seat's hand, counting the cards that it has played."""
        return find_accusi(seat, [*self.hand(seat), *(play.card for play in self.plays if play.seat == seat)])

    def won_by_team(self, team: int) -> list[Card]:
        return [card for seat in self.seats if self.teams[seat] == team for card in self.cards_in(won_by(seat))]

    def thirds(self, team: int) -> int:
        """Count the thirds that the team has captured, without the bonus for the last trick."""
        return sum(map(self.rules.thirds, self.won_by_team(team)))

    def accusi_points(self, team: int) -> int:
        return points_of_team(self.accusi, self.teams, team)

    def trick_events(self, move: Move) -> Iterator[Play | Laid | TrickWon]:
        """Yield what this card does to the trick. Each event must be noted before the next is asked for."""
        source = self._zone_played_from(self.turn, move.card)
        yield Play(self.turn, move.card, move.signal)
        if source.name != HAND:
            yield self.turned_up(source)
        if len(self.trick) == len(self.seats):
            yield TrickWon(winning_play(self.trick).seat)

    def turned_up(self, pile: Zone) -> Laid:
        return Laid(pile, tuple(self.zones[pile]), Faces.TOP_UP)

    def note(self, event: DealEvent) -> None:
        match event:
            case Play(seat, card):
                self._take(card, source := self._zone_played_from(seat, card))
                if source.name != HAND:
                    self.passages.append(Passage(card, source, TRICK, len(self.plays)))
                self.history.append(event)
                self.trick += (event,)
                self.turn = next_seat(self.seats, seat)
            case TrickWon(seat):
                self.zones.setdefault(won_by(seat), []).extend(play.card for play in self.trick)
                self.tricks.append(self.trick)
                self.turn, self.trick = seat, ()
            case Laid(zone, cards, faces):
                self.zones[zone], self.faces[zone] = list(cards), faces
                self._sight(cards, zone)
            case Transfer():
                self._transfer(event)
            case Accuso():
                self.accusi.append(event)
            case Said():
                self.history.append(event)
                self.said.append(event)
            case Opens(seat):
                self.turn, self.opener = seat, event
            case Teamed(teams, witness):
                self.teams, self.open_teams = teams, teams if witness is None else self.open_teams
            case Called():
                self.called = event
            case ThrownIn() | WentOut():
                self.cut_short = event

    def _zone_played_from(self, seat: int, card: Card) -> Zone:
        """A card that was not in sight comes from the hand."""
        if card in self.zones[hand := hand_of(seat)]:
            return hand
        return next((zone for zone, cards in self.zones.items() if zone.owner == seat and card in cards), hand)

    def _transfer(self, event: Transfer) -> None:
        card, target = event.card, event.target
        self._take(card, event.source)
        if event.source != STOCK:
            self.passages.append(Passage(card, event.source, target, len(self.plays), event.is_secret))
            self._sight([card], event.source)
        elif card is not None:
            self.draws.append(Draw(event.seat, card))
        cards = self.zones.setdefault(target, [])
        cards.append(card)
        if self.viewer is not None:
            cards[:] = self.faces.get(target, Faces.UP).seen(cards, target, self.viewer)

    def _sight(self, cards: Iterable[Card | None], zone: Zone) -> None:
        for card in filter(None, cards):
            self.origins.setdefault(card, zone)

    def _take(self, card: Card | None, zone: Zone) -> None:
        cards = self.zones[zone]
        if card in cards:
            cards.remove(card)
        elif None in cards:  # An engine request may have left out how the cards came there.
            cards.remove(None)
