"""A snapshot is what can be seen on the table at one moment. A face-down card in it is None."""

from dataclasses import KW_ONLY, dataclass, replace

from tressette_desktop.base.human import HUMAN
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.events import Called, Said
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.state import DealState, Draw, Passage, Terms
from tressette_desktop.rules.tricks import Play, Trick, winning_play
from tressette_desktop.rules.turns import question_asked
from tressette_desktop.rules.zones import STOCK, Cards, Faces, Zone, hand_of, won_by


@dataclass(frozen=True, slots=True)
class Snapshot:
    _: KW_ONLY
    terms: Terms
    totals: tuple[int, ...]
    teams: tuple[int, ...]
    """The teams are those that everybody knows."""
    partners: frozenset[int]
    hands: tuple[Cards, ...]
    piles: tuple[tuple[Zone, Cards], ...] = ()
    turn: int | None = None
    """The table is seen to wait for this seat."""
    pack: int = 0
    """So many cards lie in the middle, not yet dealt."""
    is_pack_split: bool = False
    is_sorted: bool = True
    trick: Trick = ()
    tricks: tuple[Trick, ...] = ()
    shown: Draw | None = None
    """This card lies face up on its way to a hand."""
    accusi: tuple[Accuso, ...] = ()
    draws: tuple[Draw, ...] = ()
    said: tuple[Said, ...] = ()
    called: Called | None = None
    passages: tuple[Passage, ...] = ()
    open_seats: frozenset[int] = frozenset()
    lent: int | None = None
    """The human chooses this seat's card for once, as in a what-if."""

    @staticmethod
    def of(known: DealState) -> "Snapshot":
        """Take a snapshot of what is known, with nobody's turn marked."""
        return Snapshot(
            terms=known.terms,
            totals=known.terms.totals,
            teams=known.open_teams,
            partners=frozenset(seat for seat in known.seats if known.teams[seat] == known.teams[HUMAN]) - {HUMAN},
            said=tuple(known.said),
            called=known.called,
            passages=tuple(known.passages),
            hands=tuple(tuple(known.zones[hand_of(seat)]) for seat in range(known.rules.players)),
            piles=known.piles,
            trick=known.trick,
            tricks=tuple(known.tricks),
            accusi=tuple(known.accusi),
            draws=tuple(known.draws),
            open_seats=frozenset(seat for seat in known.seats if known.faces.get(hand_of(seat)) is Faces.UP) - {HUMAN},
        )

    @property
    def rules(self) -> Rules:
        return self.terms.rules

    @property
    def seats(self) -> tuple[int, ...]:
        return self.terms.seats

    @property
    def deal_count(self) -> int:
        return self.terms.deals_played + 1

    @property
    def stock(self) -> int:
        return len(dict(self.piles).get(STOCK, ()))

    @property
    def last_draws(self) -> tuple[Draw, ...]:
        """Return the cards drawn after the last trick collected."""
        return self.draws[(len(self.tricks) - 1) * len(self.seats) :]

    @property
    def trick_winner(self) -> int | None:
        return winning_play(self.trick).seat if len(self.trick) == len(self.seats) else None

    def is_handled(self, seat: int | None) -> bool:
        """Return whether the human may take hold of this seat's face-up cards."""
        return seat is not None and (self.rules.player_of(seat) == HUMAN or seat == self.lent)

    def after(self, play: Play) -> "Snapshot":
        """Return the snapshot with this card moved from its hand or pile to the trick."""
        if any(cards[0] == play.card for _, cards in self.piles):
            piles = ((zone, cards[1:] if cards[0] == play.card else cards) for zone, cards in self.piles)
            return replace(self, piles=tuple(pile for pile in piles if pile[1]), trick=(*self.trick, play))
        hands, hand = list(self.hands), list(self.hands[play.seat])
        hand.remove(play.card if play.card in hand else None)
        hands[play.seat] = tuple(hand)
        return replace(self, hands=tuple(hands), trick=(*self.trick, play))

    def piles_of(self, seat: int) -> list[Zone]:
        """Return the seat's piles that were not picked up, even if they have run out."""
        picked = {passage.source for passage in self.passages if passage.is_secret}
        return [zone for zone in self.terms.plan.seat_piles if zone.owner == seat and zone not in picked]

    def bonus_cards(self, seat: int) -> list[Card]:
        """Return the cards set aside that came to the seat with the last trick."""
        return [passage.card for passage in self.passages if passage.card and passage.target == won_by(seat)]

    def tricks_won(self, seat: int) -> list[Trick]:
        return [trick for trick in self.tricks if winning_play(trick).seat == seat]

    def thirds(self, seat: int) -> int:
        """Count the thirds of the seat's team, including a complete trick that has not been collected."""
        complete = self.tricks if self.trick_winner is None else (*self.tricks, self.trick)
        won = [trick for trick in complete if self.teams[winning_play(trick).seat] == self.teams[seat]]
        has_last = len(complete) == self.terms.plan.tricks and complete[-1] in won
        cards = sum(self.rules.thirds(play.card) for trick in won for play in trick)
        cards += sum(card.thirds for each in self.seats for card in self.bonus_cards(each)) * has_last
        return cards + self.rules.last_trick_thirds * has_last


def snapshot_of_deal(deal: Deal, *, all_open: bool = False) -> Snapshot:
    known = deal.known_to(HUMAN)
    asked = question_asked(deal.game, known)
    picture = replace(Snapshot.of(known), turn=asked[0] if asked else known.turn if known.has_cards_to_play else None)
    if all_open:
        whole, others = Snapshot.of(deal), frozenset(range(deal.rules.players)) - {HUMAN}
        aside = {zone: cards for zone, cards in whole.piles if zone in deal.terms.plan.set_aside}
        piles = tuple((dict(picture.piles) | aside).items())
        return replace(picture, hands=whole.hands, piles=piles, open_seats=others)
    return picture


def snapshot_of(match: Match) -> Snapshot:
    return replace(snapshot_of_deal(match.deal), totals=match.totals)
