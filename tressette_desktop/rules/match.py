"""A match is a run of deals until somebody wins."""

from tressette_desktop.base.refusals import IllegalError, at
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.catalogue import game_of, keyed_words, terms_for
from tressette_desktop.rules.deal import Deal, replayed
from tressette_desktop.rules.dealing import DEAL_NUMBERS, Dealt, check_pack, derive_seed, number_dealt_by, numbered_deal
from tressette_desktop.rules.ending import seats_still_in, winners_by_totals
from tressette_desktop.rules.house_rules import MAX_START
from tressette_desktop.rules.piecing import pieced_together
from tressette_desktop.rules.record import DealRecord, MatchRecord
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.state import Terms

_MOST_UNDER_WAY = 2 * MAX_START


class Match:
    """A match is built by replaying a record through the rules, so every Match is legal."""

    def __init__(self, record: MatchRecord) -> None:
        self.rules = rules = record.rules
        self.notes = record.notes
        self.start = record.start or (0,) * rules.sides
        self._deals_before = record.deals_before
        self.deals: list[Deal] = []
        self.left_out = [deal.dealt.unknown for deal in record.deals]
        """In each of its deals, the record left out these seats' hands. The play may since have shown them."""
        self._earlier: list[DealRecord] = []
        """These are all the deals but the latest. They no longer change."""
        if len(self.start) != rules.sides:
            raise IllegalError(
                tr("start: expected {expected} totals, found {found}", expected=rules.sides, found=len(self.start))
            )
        least, most = -MAX_START * rules.has_negative_totals, min(rules.target - 1, MAX_START)
        if self._deals_before:
            self._check_under_way()
        elif not all(least <= total <= most for total in self.start):
            if rules.deals:
                raise IllegalError(tr("start: each total must be from {least} to {most}", least=least, most=most))
            raise IllegalError(tr("start: each total must be from 0 to {limit}, below the target", limit=most))
        for number, deal in enumerate(record.deals, 1):
            self._replay(number, deal)

    @property
    def record(self) -> MatchRecord:
        deals = (*self._earlier, *map(record_of, self.deals[-1:]))
        return MatchRecord(self.rules, self.start if any(self.start) else (), deals, self.notes, self._deals_before)

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def scores(self) -> list[DealScore]:
        return [deal.score for deal in self.deals if deal.score]

    @property
    def totals(self) -> tuple[int, ...]:
        if not self.deals:
            return self.start
        return self.deal.score.totals if self.deal.score else self.deal.terms.totals

    @property
    def winners(self) -> tuple[int, ...]:
        return self.deal.score.winners if self.deals and self.deal.score else ()

    @property
    def seats(self) -> tuple[int, ...]:
        return seats_still_in(self.rules, self.totals)

    @property
    def deals_played(self) -> int:
        """Count the deals scored, leaving out any that were thrown in."""
        if not self.deals:
            return self._deals_before
        return self.deal.terms.deals_played + bool(self.deal.score and not self.deal.score.is_thrown_in)

    @property
    def is_between_deals(self) -> bool:
        """Return whether every deal so far is scored, as it also is once the match is over."""
        return not self.deals or self.deal.is_over

    def deal_next(self, match_seed: int) -> None:
        """Deal from the seed and the count of deals alone."""
        number = derive_seed(match_seed, "deal", len(self.deals)) % DEAL_NUMBERS
        self.deal_numbered(number_dealt_by(number, self.seats, self._next_dealer()) if self.deals else number)

    def deal_numbered(self, number: int) -> None:
        plan = game_of(self.rules).plan(len(self.seats))
        self.begin_deal(numbered_deal(plan, self.rules.players, self.seats, number))

    def begin_deal(self, dealt: Dealt) -> None:
        self._add(Deal(self._terms_for(dealt), dealt))

    def _add(self, deal: Deal) -> None:
        self._earlier += map(record_of, self.deals[-1:])
        self.deals.append(deal)

    def _terms_for(self, dealt: Dealt) -> Terms:
        """Return the terms of the next deal, if these cards may come next."""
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
        if dealt.dealer not in self.seats:
            raise IllegalError(tr("the dealer is not at the table"))
        terms = terms_for(self.rules, dealt.dealer, self.totals, self.deals_played)
        check_pack(dealt, terms.plan, self.rules.players, terms.seats)
        return terms

    def _check_under_way(self) -> None:
        """Once deals have been played a total may be past the target, after a tie or because its seat is out."""
        least = -_MOST_UNDER_WAY * self.rules.has_negative_totals
        is_in_range = all(least <= total <= _MOST_UNDER_WAY for total in self.start)
        if not (is_in_range and 0 < self._deals_before <= _MOST_UNDER_WAY and len(self.seats) > 1):
            raise IllegalError(tr("start: no match reaches these totals after so many deals"))
        if winners_by_totals(self.rules, self.seats, self.start, self._deals_before):
            raise IllegalError(tr("the match is already over"))

    def _next_dealer(self) -> int:
        return self.deal.game.next_dealer(self.deal, self.seats)

    def _replay(self, number: int, recorded: DealRecord) -> None:
        closing = [each for each in recorded.actions if isinstance(each, Say) and each.word in keyed_words()]
        plays = recorded.actions[: len(recorded.actions) - len(closing)]
        with at(deal=number):
            terms = self._terms_for(recorded.dealt)
        if recorded.dealt.hearsay:
            self._add(pieced_together(terms, recorded.dealt, plays, number))
        else:
            self._add(replayed(Deal(terms, recorded.dealt), plays, number))
        for say in closing:
            with at(say.word, deal=number):
                self._close_deal(say)

    def _close_deal(self, say: Say) -> None:
        """Apply a deal's closing word. A record may also state one that the rules impose."""
        imposed = self.deal.score.say if self.deal.score else None
        if say in self.deal.legal_actions():
            self.deal.apply(say)
        elif imposed is None:
            raise IllegalError(tr("there is no {word} to choose for", word=say.word))
        elif imposed != say:
            raise IllegalError(
                tr(
                    '"{found}" is not allowed here; the rules impose "{expected}"',
                    found=say.about,
                    expected=imposed.about,
                )
            )


def record_of(deal: Deal) -> DealRecord:
    return DealRecord(deal.dealt, tuple(action for _, action in deal.actions))
