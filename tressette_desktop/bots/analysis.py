"""This module is the coach's own door to the search: playouts that it can read card by card, and the book."""

import threading
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace

from tressette_desktop.bots.api import Analysis, Estimate, thinking_seed
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.knowledge.book import Book
from tressette_desktop.bots.knowledge.encoding import cards_in
from tressette_desktop.bots.knowledge.hauls import hypothetical_haul
from tressette_desktop.bots.search.effort import EFFORTS
from tressette_desktop.bots.search.race import gap_error
from tressette_desktop.bots.search.recording import Line, PlayoutRecorder, Sample, Trial
from tressette_desktop.bots.search.searcher import Searcher
from tressette_desktop.rules.actions import LeadSignal, Say
from tressette_desktop.rules.cards import Card, Suit
from tressette_desktop.rules.catalogue import game_of
from tressette_desktop.rules.ending import winners_after
from tressette_desktop.rules.view import SeatView

__all__ = [
    "Line",
    "Sample",
    "Trial",
    "analysis_of",
    "book_signal",
    "can_signal_partner",
    "cards_in",
    "gap_error",
    "samples_of",
    "says_that_win",
    "suit_asked_for",
    "trials_of",
    "weigh_together",
]
_MOST_CARDS_AT_FULL_EFFORT = 10


def analysis_of(view: SeatView, stop: threading.Event | None = None) -> Analysis:
    """Decide as `expert` does. In a long deal each card gets less search, so that its review does not drag."""
    search = replace(_expert(view), stop=stop)
    if view.says:
        return search.strategy.weigh(view, search)
    cards = view.terms.plan.tricks * (1 if view.rules.dummy is None else 2)
    if cards > _MOST_CARDS_AT_FULL_EFFORT:
        effort = replace(search.effort, evaluations=search.effort.review_evaluations // cards)
        search = replace(search, effort=effort)
    return search.analyse_cards(view)


def trials_of(view: SeatView, cards: Iterable[Card]) -> Iterator[Trial]:
    """Play each of these cards out on one sampled deal after another, as `expert` would."""
    return PlayoutRecorder(view, _expert(view)).trials([Book(view).move_with(card) for card in cards])


def samples_of(view: SeatView, cards: Iterable[Card], skipped: Container[Card] = ()) -> Iterator[Sample]:
    """Give only the results of what `trials_of` plays. The caller may add to `skipped` between two samples."""
    return PlayoutRecorder(view, _expert(view)).samples([Book(view).move_with(card) for card in cards], skipped)


def weigh_together(view: SeatView, handfuls: Sequence[Sequence[Say]], stop: threading.Event | None) -> list[Estimate]:
    """Estimate each handful of says as one choice, on the same sampled deals. The handfuls must differ."""
    search = replace(_expert(view), stop=stop)
    joined = [Say(says[0].word, " ".join(say.about for say in says)) for says in handfuls]
    sampler = search.strategy.sampler_of_handfuls(view)
    values = search.evaluate_says(replace(view, actions=tuple(joined)), joined[0], sampler)
    return [values[say] for say in joined]


def can_signal_partner(view: SeatView) -> bool:
    return Book(view).applies


def book_signal(view: SeatView, card: Card) -> LeadSignal | None:
    """Return what a bot would say with this card."""
    return Book(view).move_with(card).signal


def suit_asked_for(view: SeatView) -> Suit | None:
    return Book(view).asked_for


def says_that_win(view: SeatView) -> list[Say]:
    """List the ways of scoring a deal in which the seat took every point that would win it the match."""
    if len(view.tricks) < view.terms.plan.tricks:
        return []
    rules, team = view.rules, view.teams[view.seat]
    haul = hypothetical_haul(view.terms, view.teams, (), team, rules.deal_worth, is_sweep=True)
    awards = [award for award in game_of(rules).awards(haul) if award.say in view.says]
    side = rules.side_of(view.seat)
    return [award.say for award in awards if award.say and side in winners_after(view.terms, award.points)]


def _expert(view: SeatView) -> Searcher:
    return Searcher(STRATEGIES[view.rules.variant], EFFORTS["expert"], thinking_seed(view))
