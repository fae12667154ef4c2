"""This module is the coach's own door to the search: playouts that it can read card by card."""

from collections.abc import Iterable, Iterator

from tressette_desktop.bots.api import thinking_seed
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.knowledge.book import Book
from tressette_desktop.bots.knowledge.encoding import cards_in
from tressette_desktop.bots.search.effort import EFFORTS
from tressette_desktop.bots.search.penalties import CLEAR_GAIN
from tressette_desktop.bots.search.race import gap_error
from tressette_desktop.bots.search.recording import Line, PlayoutRecorder, Trial
from tressette_desktop.bots.search.searcher import Searcher
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.view import SeatView

__all__ = ["CLEAR_GAIN", "Line", "Trial", "cards_in", "gap_error", "trials_of"]


def trials_of(view: SeatView, cards: Iterable[Card]) -> Iterator[Trial]:
    """Play each of these cards out on one sampled deal after another, as `expert` would."""
    searcher = Searcher(STRATEGIES[view.rules.variant], EFFORTS["expert"], thinking_seed(view))
    return PlayoutRecorder(view, searcher).trials([Book(view).move_with(card) for card in cards])
