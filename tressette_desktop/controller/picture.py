"""What can be seen on the table at one moment. A face-down card is None: the window never learns what it is."""

from dataclasses import KW_ONLY, replace

from tressette_desktop.frozen import frozen
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.events import Draw
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.tricks import Play, Trick, winning_play

Hand = tuple[Card | None, ...]


@frozen
class Picture:
    _: KW_ONLY
    rules: Rules
    deal_count: int
    seats: tuple[int, ...]
    dealer: int
    totals: tuple[int, ...]
    hands: tuple[Hand, ...]
    turn: int | None = None
    pack: int = 0
    """Cards in the middle, not dealt yet."""
    is_pack_split: bool = False
    is_sorted: bool = True
    stock: int = 0
    trick: Trick = ()
    tricks: tuple[Trick, ...] = ()
    """Collected."""
    shown: Draw | None = None
    """Drawn and still face up on the table."""
    accusi: tuple[Accuso, ...] = ()

    @property
    def trick_winner(self) -> int | None:
        return winning_play(self.trick).seat if len(self.trick) == len(self.seats) else None

    def after(self, play: Play) -> "Picture":
        """With this card gone from its hand to the trick."""
        hands, hand = list(self.hands), list(self.hands[play.seat])
        hand.remove(play.card if play.card in hand else None)
        hands[play.seat] = tuple(hand)
        return replace(self, hands=tuple(hands), trick=(*self.trick, play))

    def tricks_won(self, seat: int) -> list[Trick]:
        return [trick for trick in self.tricks if winning_play(trick).seat == seat]

    def thirds(self, side: int) -> int:
        """A trick counts from its last card, whether or not it has been collected."""
        complete = self.tricks if self.trick_winner is None else (*self.tricks, self.trick)
        won = [trick for trick in complete if self.rules.side_of(winning_play(trick).seat) == side]
        is_played_out = not any(self.hands) and not self.stock and (not self.trick or self.trick_winner is not None)
        has_last = is_played_out and won and won[-1] == complete[-1]
        cards = sum(self.rules.thirds(play.card) for trick in won for play in trick)
        return cards + (self.rules.last_trick_thirds if has_last else 0)


def picture_of_deal(deal: Deal, deal_count: int, *, all_open: bool = False) -> Picture:
    return Picture(
        rules=deal.rules,
        deal_count=deal_count,
        seats=deal.seats,
        dealer=deal.dealt.dealer,
        totals=deal.totals_before,
        hands=tuple(
            tuple(hand) if all_open or seat == HUMAN else (None,) * len(hand) for seat, hand in enumerate(deal.hands)
        ),
        turn=None if deal.is_over else deal.turn,
        stock=len(deal.stock),
        trick=deal.trick,
        tricks=tuple(deal.tricks),
        accusi=tuple(deal.accusi),
    )


def picture_of(match: Match) -> Picture:
    """The match at rest, from the human's seat."""
    return replace(picture_of_deal(match.deal, len(match.deals)), totals=match.totals)
