"""From a deal played by `strong` to the puzzles in it, through three sieves, each dearer than the last."""

from collections.abc import Iterator
from dataclasses import replace

from tressette_desktop.base.human import HUMAN
from tressette_desktop.bots.api import choose_action, thinking_seed, utility
from tressette_desktop.bots.decisions.decision import Analysis
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.search.effort import EXPERT, STRONG, Effort
from tressette_desktop.bots.search.searcher import Searcher
from tressette_desktop.club.bots import ask_bot
from tressette_desktop.club.puzzles import LEAST_GAP, Puzzle
from tressette_desktop.club.regulars import CLUB
from tressette_desktop.coach.verdict import Verdict, judge, verdict_on
from tressette_desktop.rules.actions import choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.dealing import Dealt, derive_seed
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchRecord
from tressette_desktop.rules.view import SeatView

FEWEST_CHOICES = 3
CONFIRMATIONS = 2
TENFOLD = replace(EXPERT, evaluations=10 * EXPERT.evaluations, batch=10 * EXPERT.batch, warm_up=10 * EXPERT.warm_up)
_OBVIOUS_KEPT = 5
"""One in this many of the positions that a beginner gets right is examined."""


def puzzle_in(rules: Rules, seed: int) -> Puzzle | None:
    """Mine at most one puzzle from a deal, so that none gives away the cards of another."""
    candidates = sorted(_candidates(rules, seed), key=lambda record: derive_seed(seed, len(record.deals[0].actions)))
    return next(filter(None, map(_examined, candidates)), None)


def confirmed_gap(view: SeatView, answer: Card, seed: int) -> float:
    """Return the answer's lead over the next best card, at ten times `expert`'s effort."""
    return _lead_of(answer, _analysed(view, TENFOLD, seed), view)


def solvers_of(view: SeatView, answer: Card) -> tuple[int, ...]:
    """Return the rungs of the regulars who would play the answer at the table."""
    chosen = {regular.rung: ask_bot(view, regular.level, thinking_seed(view)).action for regular in CLUB}
    return tuple(rung for rung, action in chosen.items() if choice_in(action) == answer)


def _candidates(rules: Rules, seed: int) -> Iterator[MatchRecord]:
    match = Match(MatchRecord(rules))
    match.deal_next(seed)
    while (seat := match.deal.decider) is not None:
        view = match.deal.view(seat)
        if view.says or len(view.legal_cards()) < FEWEST_CHOICES:
            match.deal.apply(choose_action(view, "strong", thinking_seed(view)).action)
            continue
        analysis = _analysed(view, STRONG, thinking_seed(view))
        best = choice_in(analysis.decision.action)
        is_obvious = choice_in(choose_action(view, "beginner", seed).action) == best
        is_wanted = not is_obvious or derive_seed(seed, *view.hand) % _OBVIOUS_KEPT == 0
        if is_wanted and isinstance(best, Card) and _lead_of(best, analysis, view) >= LEAST_GAP:
            yield _turned(match.record, seat)
        match.deal.apply(analysis.decision.action)


def _examined(record: MatchRecord) -> Puzzle | None:
    view = Match(record).deal.view(HUMAN)
    hint = verdict_on(view, None)
    answer, comparison = hint.best, hint.comparison
    if not isinstance(answer, Card) or not comparison or not comparison.causes:
        return None
    if min(_lead_of(answer, hint.analysis, view), comparison.gap.in_points) < LEAST_GAP or not _faults_the_rest(hint):
        return None
    gaps = []
    for count in range(CONFIRMATIONS):
        gaps.append(confirmed_gap(view, answer, derive_seed("confirm", count, thinking_seed(view))))
        if gaps[-1] < LEAST_GAP:
            return None
    return Puzzle(record, (answer,), min(gaps), comparison.causes[0].kind, "", solvers_of(view, answer))


def _faults_the_rest(hint: Verdict) -> bool:
    """Return whether the coach faults every other card, and so has something to say whichever is played."""
    others = (card for card in hint.view.legal_cards() if card != hint.best)
    return all(judge(hint.view, card, hint.analysis).is_fault for card in others)


def _analysed(view: SeatView, effort: Effort, seed: int) -> Analysis:
    return Searcher(STRATEGIES[view.rules.variant], effort, seed).analyse_cards(view)


def _lead_of(card: Card, analysis: Analysis, view: SeatView) -> float:
    worth = {choice: utility(view.rules, estimate.points) for choice, estimate in analysis.values.items()}
    return worth.pop(card) - max(worth.values())


def _turned(record: MatchRecord, seat: int) -> MatchRecord:
    """Return the same deal with the table turned, so that this seat is the player's."""
    (deal,) = record.deals
    hands = deal.dealt.hands
    turned = Dealt((deal.dealt.dealer - seat) % len(hands), (*hands[seat:], *hands[:seat]), deal.dealt.piles)
    return replace(record, deals=(DealRecord(turned, deal.actions),))
