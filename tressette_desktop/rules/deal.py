"""The trick engine: one deal of any variant, from the first lead to the last trick."""

from tressette_desktop.refusals import IllegalError
from tressette_desktop.rules.accusi import Accuso, find_accusi
from tressette_desktop.rules.cards import FOUR_OF_COINS
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.events import DealEvent, Draw, TrickWon
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.tricks import Move, Play, Trick, next_seat, objection_to, winning_play
from tressette_desktop.rules.view import SeatView
from tressette_desktop.wording import tr


class Deal:
    """Holds every card, hidden ones too: hand a `view` to anything that plays. Only `play` changes it."""

    def __init__(self, rules: Rules, dealt: Dealt, totals: tuple[int, ...], *, is_first: bool = False) -> None:
        self.rules = rules
        self.dealt = dealt
        self.totals_before = totals
        self.seats = tuple(seat for seat, hand in enumerate(dealt.hands) if hand)
        self.hands = [list(hand) for hand in dealt.hands]
        self.stock = list(dealt.stock)
        self.tricks: list[Trick] = []
        self.trick: Trick = ()
        self.accusi: list[Accuso] = []
        self.draws: list[Draw] = []
        self.thirds = [0] * rules.sides
        """Each side's captured cards, without the bonus for the last trick."""
        self.went_out: int | None = None
        """The side that ended the deal early by reaching the target."""
        self.four_of_coins_holder: int | None = None
        self.turn = next_seat(self.seats, dealt.dealer)
        if is_first and rules.opening == "four-of-coins":
            self.turn = self.four_of_coins_holder = next(s for s in self.seats if FOUR_OF_COINS in self.hands[s])

    @property
    def is_over(self) -> bool:
        return self.went_out is not None or not self.hands[self.turn]

    @property
    def plays(self) -> list[Play]:
        return [play for trick in (*self.tricks, self.trick) for play in trick]

    def accusi_points(self, side: int) -> int:
        return sum(accuso.points for accuso in self.accusi if self.rules.side_of(accuso.seat) == side)

    def view(self, seat: int) -> SeatView:
        return SeatView(
            rules=self.rules,
            seat=seat,
            seats=self.seats,
            dealer=self.dealt.dealer,
            hand=tuple(sorted(self.hands[seat])),
            totals=self.totals_before,
            tricks=tuple(self.tricks),
            trick=self.trick,
            accusi=tuple(self.accusi),
            draws=tuple(self.draws),
            four_of_coins_holder=self.four_of_coins_holder,
        )

    def restarted(self) -> "Deal":
        """The same cards, freshly dealt."""
        return Deal(self.rules, self.dealt, self.totals_before, is_first=self.four_of_coins_holder is not None)

    def play(self, move: Move) -> list[DealEvent]:
        """Play for the seat whose turn it is. An illegal move raises and changes nothing."""
        if self.is_over:
            raise IllegalError(tr("{move} comes after the end of the deal", move=move.code))
        if objection := objection_to(move, self.rules, self.hands[self.turn], self.trick):
            raise IllegalError(
                tr("seat {seat} cannot play {move}: {objection}", seat=self.turn, move=move.code, objection=objection)
            )
        play = Play(self.turn, move.card, move.signal)
        self.hands[self.turn].remove(move.card)
        self.trick += (play,)
        if len(self.trick) == len(self.seats):
            return [play, *self._finish_trick()]
        self.turn = next_seat(self.seats, self.turn)
        return [play]

    def _finish_trick(self) -> list[DealEvent]:
        winner = self.turn = winning_play(self.trick).seat
        side = self.rules.side_of(winner)
        self.thirds[side] += sum(self.rules.thirds(play.card) for play in self.trick)
        self.tricks.append(self.trick)
        self.trick = ()
        events: list[DealEvent] = [TrickWon(winner)]
        if len(self.tricks) == 1:
            for play in self.tricks[0]:
                events += self._announce(find_accusi(play.seat, self.dealt.hands[play.seat]))
        if self.stock:
            events += self._draw(winner) + self._draw(next_seat(self.seats, winner))
        held = self.totals_before[side] + self.accusi_points(side) + self.thirds[side] // 3
        if self.rules.going_out and self.hands[winner] and held >= self.rules.target:
            self.went_out = side
        return events

    def _draw(self, seat: int) -> list[DealEvent]:
        draw = Draw(seat, self.stock.pop(0))
        self.draws.append(draw)
        self.hands[seat].append(draw.card)
        completed = [accuso for accuso in find_accusi(seat, self.hands[seat]) if draw.card in accuso.cards]
        return [draw, *self._announce(completed)]

    def _announce(self, accusi: list[Accuso]) -> list[Accuso]:
        if not self.rules.accusi:
            return []
        self.accusi += accusi
        return accusi
