"""A match: deals in rotation until somebody wins."""

from dataclasses import replace

from tressette_desktop.refusals import IllegalError, at
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import DEAL_NUMBERS, Dealt, check_pack, derive_seed, number_dealt_by, numbered_deal
from tressette_desktop.rules.events import DealEvent
from tressette_desktop.rules.record import DealRecord, MatchRecord
from tressette_desktop.rules.scoring import DealScore, find_sola, score_deal, seats_still_in
from tressette_desktop.rules.sola import Sola, SolaChoice
from tressette_desktop.rules.tricks import Move, next_seat
from tressette_desktop.wording import tr


class Match:
    """Built by replaying a record through the rules, so a Match that exists is legal."""

    def __init__(self, record: MatchRecord) -> None:
        self.rules = record.rules
        self.notes = record.notes
        self.start = record.start or (0,) * self.rules.sides
        self.deals: list[Deal] = []
        self.scores: list[DealScore] = []
        self._recorded: list[DealRecord] = []
        if len(self.start) != self.rules.sides:
            raise IllegalError(
                tr("start: expected {expected} totals, found {found}", expected=self.rules.sides, found=len(self.start))
            )
        if not all(0 <= total < self.rules.target for total in self.start):
            raise IllegalError(
                tr("start: each total must be from 0 to {limit}, below the target", limit=self.rules.target - 1)
            )
        for number, deal in enumerate(record.deals, 1):
            self._replay(number, deal)

    @property
    def record(self) -> MatchRecord:
        return MatchRecord(self.rules, self.start if any(self.start) else (), tuple(self._recorded), self.notes)

    @property
    def deal(self) -> Deal:
        """The deal in progress, or the latest."""
        return self.deals[-1]

    @property
    def totals(self) -> tuple[int, ...]:
        return self.scores[-1].totals if self.scores else self.start

    @property
    def winners(self) -> tuple[int, ...]:
        return self.scores[-1].winners if self.scores else ()

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats not eliminated."""
        return seats_still_in(self.rules, self.totals)

    @property
    def is_between_deals(self) -> bool:
        """Whether every deal so far is scored. Also true once the match is over."""
        return len(self.scores) == len(self.deals)

    @property
    def pending_sola(self) -> Sola | None:
        """The sola that waits for its maker's choice."""
        return find_sola(self.deal) if not self.is_between_deals and self.deal.is_over else None

    def deal_next(self, match_seed: int) -> None:
        """Deal from the seed and the count of deals alone."""
        number = derive_seed(match_seed, "deal", len(self.deals)) % DEAL_NUMBERS
        if self.deals:
            number = number_dealt_by(number, self.seats, self._next_dealer())
        self.begin_deal(numbered_deal(self.rules.players, self.seats, number))

    def begin_deal(self, dealt: Dealt) -> None:
        if self.winners:
            raise IllegalError(tr("the match is already over"))
        if not self.is_between_deals:
            raise IllegalError(tr("the deal before it is unfinished"))
        if not 0 <= dealt.dealer < self.rules.players:
            raise IllegalError(
                tr(
                    "the dealer must be a seat from 0 to {limit}, not {found}",
                    limit=self.rules.players - 1,
                    found=dealt.dealer,
                )
            )
        if self.deals and dealt.dealer != self._next_dealer():
            raise IllegalError(
                tr(
                    "the dealer should be seat {expected}, not seat {found}",
                    expected=self._next_dealer(),
                    found=dealt.dealer,
                )
            )
        check_pack(dealt, self.rules.players, self.seats)
        self.deals.append(Deal(self.rules, dealt, self.totals, is_first=not self.deals))
        self._recorded.append(DealRecord(dealt))

    def play(self, move: Move) -> list[DealEvent]:
        events = self.deal.play(move)
        so_far = self._recorded[-1]
        self._recorded[-1] = DealRecord(so_far.dealt, (*so_far.moves, move))
        if self.deal.is_over:
            sola = find_sola(self.deal)
            if sola is None or len(sola.choices) == 1:
                self.scores.append(score_deal(self.deal))
        return events

    def choose_sola(self, choice: SolaChoice) -> None:
        if self.pending_sola is None:
            raise IllegalError(tr("there is no sola to choose for"))
        self._recorded[-1] = replace(self._recorded[-1], sola=choice)
        self.scores.append(score_deal(self.deal, choice))

    def _next_dealer(self) -> int:
        holder = self.deal.four_of_coins_holder
        return next_seat(self.seats, self.deal.dealt.dealer) if holder is None else holder

    def _replay(self, number: int, recorded: DealRecord) -> None:
        with at(deal=number):
            self.begin_deal(recorded.dealt)
        for count, move in enumerate(recorded.moves, 1):
            with at(deal=number, play=count):
                self.play(move)
        if recorded.sola is None:
            return
        with at("sola", deal=number):
            imposed = self.scores[-1].sola if self.is_between_deals else None
            if imposed is None:
                self.choose_sola(recorded.sola)
            elif imposed[1] is not recorded.sola:
                raise IllegalError(
                    tr(
                        '"{found}" is not allowed here; the rules impose "{expected}"',
                        found=recorded.sola,
                        expected=imposed[1],
                    )
                )
