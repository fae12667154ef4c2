"""This module splits the gap between two cards into causes that add up to it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import fsum
from statistics import fmean

from tressette_desktop.bots.analysis import Line, Trial
from tressette_desktop.bots.api import utility
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.rules.cards import Card, Rank, Suit
from tressette_desktop.rules.tricks import Trick
from tressette_desktop.rules.view import SeatView

Key = tuple[CauseKind, Card | Suit | None]
_Pair = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Cause:
    kind: CauseKind
    points: float  # The cause favours the better card by so many points.
    card: Card | None = None
    suit: Suit | None = None
    figures: _Pair = (0.0, 0.0)
    """The figures say how often it befalls our side (for a suit, our tricks) after the worse card and the better."""
    maker: int | None = None
    """For a sola, `maker` is a seat of the side that the figures are about."""

    @property
    def code(self) -> str:
        detail = self.card.code if self.kind is CauseKind.THIRD and self.card else self.suit and self.suit.letter
        return f"{self.kind}:{detail}" if detail else str(self.kind)


class Attribution:
    """An attribution explains trials whose two lines follow the worse card and the better one."""

    def __init__(self, view: SeatView, cards: tuple[Card, Card], trials: Sequence[Trial]) -> None:
        self._view, self._cards, self.trials = view, cards, trials
        self._ours = {seat for seat in view.seats if view.is_ours(seat)}
        rules = view.rules
        self._worth = {card: utility(rules, rules.thirds(card)) / 3 for card in view.terms.plan.pack if card.thirds}
        self._last_trick = utility(rules, rules.last_trick_thirds) / 3
        self._own_keys = {card: key for card in self._worth if (key := self._key_of(card))}
        self.gaps = [self._gaps(*trial.lines) for trial in trials]
        """Each trial's gaps add up to the difference between its margins."""

    def causes(self) -> list[Cause]:
        """List the causes, the greatest first. Some favour the worse card."""
        totals: defaultdict[Key, float] = defaultdict(float)
        for gaps in self.gaps:
            for key, gap in gaps.items():
                totals[key] += gap
        ranked = sorted(totals, key=lambda key: -totals[key])
        return [self.cause(key, totals[key] / len(self.gaps)) for key in ranked if totals[key]]

    def cause(self, key: Key, points: float) -> Cause:
        kind, subject = key
        if isinstance(subject, Card):
            return self._fate(kind, points, subject)
        if kind is CauseKind.SOLA:
            return self._sola(points)
        measures: dict[CauseKind, Callable[[Line], float]] = {
            CauseKind.THIS_TRICK: lambda line: line.winners[0] in line.ours,
            CauseKind.LAST_TRICK: lambda line: line.winners[-1] in line.ours and not line.is_cut_short,
            CauseKind.CONTRACT: lambda line: line.margin > 0,
            CauseKind.STUCK_ON_LEAD: lambda line: any(map(self._is_stuck_on_lead, line.tricks[1:])),
            CauseKind.MATCH_SCORE: lambda line: line.match_chance,
            CauseKind.SUIT: lambda line: sum(
                trick[0].card.suit is subject and winner in line.ours
                for trick, winner in zip(line.tricks, line.winners, strict=True)
            ),
        }
        return Cause(kind, points, suit=subject, figures=self._means(measures[kind]) if kind in measures else (0, 0))

    def tricks_to_show(self, cause: Cause, trial: Trial) -> int:
        """Count the tricks that a trial's lines take for the cause to show, and the better card to be ahead."""

        def shows_in(trick: Trick) -> bool:
            if cause.card:
                return any(play.card == cause.card for play in trick)
            return (
                self._is_stuck_on_lead(trick)
                if cause.kind is CauseKind.STUCK_ON_LEAD
                else trick[0].card.suit is cause.suit
            )

        if cause.kind in (CauseKind.THIS_TRICK, CauseKind.BOOK):
            return 1
        counts = [count for line in trial.lines for count, trick in enumerate(line.tricks, 1) if shows_in(trick)]
        last = max(len(line.tricks) for line in trial.lines)
        later = range(max(counts, default=last), last)
        return next((count for count in later if self._lead_after(trial, count) > 0), last)

    def _lead_after(self, trial: Trial, count: int) -> float:
        worse, better = (
            fsum(
                self._worth.get(play.card, 0)
                for trick, winner in zip(line.tricks[:count], line.winners, strict=False)
                for play in trick
                if winner in line.ours
            )
            for line in trial.lines
        )
        return round(better - worse, 6)

    def _gaps(self, worse: Line, better: Line) -> dict[Key, float]:
        total = better.margin - worse.margin
        # These turn the worth of every card round, or end the count.
        if worse.sola_maker is not None or better.sola_maker is not None:
            return {(CauseKind.SOLA, None): total}
        if worse.is_cut_short or better.is_cut_short:
            return {(CauseKind.MATCH_SCORE, None): total}
        gaps: defaultdict[Key, float] = defaultdict(float)
        self._enter(gaps, better, 1)
        self._enter(gaps, worse, -1)
        rules = self._view.rules
        kind = CauseKind.LAST_TRICK if rules.last_trick_takes_fractions else CauseKind.ROUNDING
        rest = total - fsum(gaps.values())
        gaps[CauseKind.CONTRACT if rules.has_negative_totals else kind, None] += rest
        return gaps

    def _enter(self, gaps: defaultdict[Key, float], line: Line, sign: int) -> None:
        gaps[CauseKind.ACCUSI, None] += sign * line.accusi
        gaps[CauseKind.LAST_TRICK, None] += sign * (self._last_trick + line.aside / 3) * (line.winners[-1] in line.ours)
        for index, (trick, winner) in enumerate(zip(line.tricks, line.winners, strict=True)):
            if winner not in line.ours:
                continue
            is_stuck = index > 0 and self._is_stuck_on_lead(trick)
            usual: Key = (CauseKind.SUIT, trick[0].card.suit) if index else (CauseKind.THIS_TRICK, None)
            for play in trick:
                if worth := self._worth.get(play.card):
                    key = (CauseKind.STUCK_ON_LEAD, None) if is_stuck else self._own_keys.get(play.card, usual)
                    gaps[key] += sign * worth

    def _key_of(self, card: Card) -> Key | None:
        if card.rank is Rank.ACE:
            return CauseKind.HEAVY_ACE if self._view.rules.thirds(card) > card.thirds else CauseKind.ACE, card
        return (CauseKind.THIRD, card) if card in self._cards else None

    def _is_stuck_on_lead(self, trick: Trick) -> bool:
        if not self._view.rules.is_avoidance or trick[0].seat not in self._ours:
            return False
        led = trick[0].card.suit
        return all(play.card.suit is not led or play.seat in self._ours for play in trick[1:])

    def _fate(self, kind: CauseKind, points: float, card: Card) -> Cause:
        def is_ours(line: Line) -> bool:
            taken = zip(line.tricks, line.winners, strict=True)
            return any(winner in line.ours and card in [play.card for play in trick] for trick, winner in taken)

        return Cause(kind, points, card, card.suit if kind is CauseKind.ACE else None, self._means(is_ours))

    def _sola(self, points: float) -> Cause:
        """Describe the sola whose chance changes most to our harm between the two cards."""

        def chances(maker: int) -> _Pair:
            return self._means(lambda line: line.sola_maker == maker)

        def harm(maker: int) -> float:
            worse, better = chances(maker)
            return better - worse if maker in self._ours else worse - better

        maker = max(self._view.seats, key=harm)
        return Cause(CauseKind.SOLA, points, figures=chances(maker), maker=maker)

    def _means(self, measure: Callable[[Line], float]) -> _Pair:
        worse, better = (fmean([measure(trial.lines[index]) for trial in self.trials]) for index in (0, 1))
        return worse, better
