"""Deals played by `strong` are searched for puzzles on the techniques that have the fewest."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tressette_desktop.base.human import HUMAN
from tressette_desktop.bots.api import analyse, choose_action, thinking_seed
from tressette_desktop.club.puzzles import LEAST_GAP, Puzzle
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.dealing import Dealt, derive_seed
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchRecord

from .examining import answers_in, clear_hint, lead_of, natural_card, puzzle_from

FEWEST_CHOICES = 3
LEAST_GAP_KEPT = 0.5
"""A puzzle that players may have solved stays unless its gap falls below this, so that noise alone drops none."""
MOST_OF_A_TECHNIQUE = 8
"""No new puzzle is mined for a technique that has so many in a game."""
_MOST_EXAMINED = 3


def renewed(puzzle: Puzzle) -> Puzzle | None:
    """Examine a puzzle again with today's bots. Its position, and so its key, stays the same."""
    hint = clear_hint(Match(puzzle.record).deal.view(HUMAN), LEAST_GAP_KEPT)
    return puzzle_from(puzzle.record, hint, LEAST_GAP_KEPT) if hint else None


def mined(rules: Rules, seeds: Iterable[int], known: list[Puzzle]) -> Iterator[Puzzle]:
    """Yield at most one new puzzle from each deal, so that none gives away the cards of another."""
    counts, used = Counter(puzzle.technique for puzzle in known), {_hands(puzzle.record) for puzzle in known}
    for seed in seeds:
        match = Match(MatchRecord(rules))
        match.deal_next(seed)
        if _hands(match.record) in used:
            continue
        records = [record for _, record in sorted(_candidates(match, seed), key=lambda each: each[0])]
        hints = [(each, clear_hint(Match(each).deal.view(HUMAN))) for each in records[:_MOST_EXAMINED]]
        named = [(counts[hint.technique], record, hint) for record, hint in hints if hint and hint.technique]
        for count, record, hint in sorted(named, key=lambda each: each[0]):
            if count < MOST_OF_A_TECHNIQUE and (puzzle := puzzle_from(record, hint)):
                counts[puzzle.technique] += 1
                yield puzzle
                break


def _candidates(match: Match, seed: int) -> Iterator[tuple[tuple[bool, int], MatchRecord]]:
    """Play the deal, and yield each likely position with its rank. Those where the natural card is wrong come first."""
    while (seat := match.deal.decider) is not None:
        view = match.deal.view(seat)
        if view.says or len(view.legal_cards()) < FEWEST_CHOICES:
            match.deal.apply(choose_action(view, "strong", thinking_seed(view)).action)
            continue
        analysis = analyse(view, thinking_seed(view), level="strong")
        if lead_of(answers := answers_in(analysis), analysis, view) >= LEAST_GAP:
            yield (natural_card(view) in answers, derive_seed(seed, len(view.plays))), _turned(match.record, seat)
        match.deal.apply(analysis.decision.action)


def _hands(record: MatchRecord) -> frozenset[frozenset[Card]]:
    return frozenset(map(frozenset, record.deals[0].dealt.hands))


def _turned(record: MatchRecord, seat: int) -> MatchRecord:
    """Return the same deal with the table turned, so that this seat is the player's."""
    (deal,) = record.deals
    hands = deal.dealt.hands
    turned = Dealt((deal.dealt.dealer - seat) % len(hands), (*hands[seat:], *hands[:seat]), deal.dealt.piles)
    return replace(record, deals=(DealRecord(turned, deal.actions),))
