"""A match: deals in rotation until somebody wins."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt, check_pack, deal_cards, derive_seed
from tressette_desktop.rules.errors import IllegalError, RulesError
from tressette_desktop.rules.events import Event
from tressette_desktop.rules.record import DealRecord, MatchRecord
from tressette_desktop.rules.scoring import DealScore, find_sola, score_deal, seats_still_in
from tressette_desktop.rules.sola import Sola, SolaChoice
from tressette_desktop.rules.tricks import Move, next_seat


@contextmanager
def at(place: str) -> Iterator[None]:
    """Prefix a refusal with the place in the input where it arose."""
    try:
        yield
    except RulesError as error:
        raise type(error)(f"{place}: {error}") from None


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
            raise IllegalError(f"start: expected {self.rules.sides} totals, found {len(self.start)}")
        if not all(0 <= total < self.rules.target for total in self.start):
            raise IllegalError(f"start: each total must be from 0 to {self.rules.target - 1}, below the target")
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
        """Deal from the seed and the deal's number alone."""
        dealer = self._next_dealer() if self.deals else derive_seed(match_seed, "dealer") % self.rules.players
        deal_seed = derive_seed(match_seed, "deal", len(self.deals))
        self.begin_deal(deal_cards(self.rules.players, self.seats, dealer, deal_seed))

    def begin_deal(self, dealt: Dealt) -> None:
        if self.winners:
            raise IllegalError("the match is already over")
        if not self.is_between_deals:
            raise IllegalError("the deal before it is unfinished")
        if not 0 <= dealt.dealer < self.rules.players:
            raise IllegalError(f"the dealer must be a seat from 0 to {self.rules.players - 1}, not {dealt.dealer}")
        if self.deals and dealt.dealer != self._next_dealer():
            raise IllegalError(f"the dealer should be seat {self._next_dealer()}, not seat {dealt.dealer}")
        check_pack(dealt, self.rules.players, self.seats)
        self.deals.append(Deal(self.rules, dealt, self.totals, is_first=not self.deals))
        self._recorded.append(DealRecord(dealt))

    def play(self, move: Move) -> list[Event]:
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
            raise IllegalError("there is no sola to choose for")
        self._recorded[-1] = replace(self._recorded[-1], sola=choice)
        self.scores.append(score_deal(self.deal, choice))

    def _next_dealer(self) -> int:
        holder = self.deal.four_of_coins_holder
        return next_seat(self.seats, self.deal.dealt.dealer) if holder is None else holder

    def _replay(self, number: int, recorded: DealRecord) -> None:
        with at(f"deal {number}"):
            self.begin_deal(recorded.dealt)
        for count, move in enumerate(recorded.moves, 1):
            with at(f"deal {number}, play {count}"):
                self.play(move)
        if recorded.sola is None:
            return
        with at(f"deal {number}, sola"):
            imposed = self.scores[-1].sola if self.is_between_deals else None
            if imposed is None:
                self.choose_sola(recorded.sola)
            elif imposed[1] is not recorded.sola:
                raise IllegalError(f'"{recorded.sola}" is not allowed here; the rules impose "{imposed[1]}"')
