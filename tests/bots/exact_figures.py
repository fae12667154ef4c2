"""Digests of every bit of the figures that the bots and the coach work out, to compare one system with another.

`python -m tests.bots.exact_figures` prints them, and needs neither pytest nor Qt. After a deliberate change to a bot,
send its output to tests/data/exact_figures.json.
"""

import hashlib
import json
from collections.abc import Iterator
from contextlib import redirect_stdout
from itertools import islice

from resources.weights.make_weights.self_play import Schedule, random_networks, train
from tests.bots.family_tables import HASTY, moments
from tests.bots.search_tables import strategy_of
from tressette_desktop.bots.api import choose_action
from tressette_desktop.bots.search.searcher import Searcher
from tressette_desktop.coach.verdict import judge
from tressette_desktop.rules.actions import choice_in
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games import GAMES

TABLES = {
    **{variant: rules_of(variant) for variant in (*GAMES, "traversone-pairs")},
    # Here the search plays for the chance of winning, which takes `exp`.
    "classic, two deals": rules_of("classic", cappotto_wins=True, deals=2),
    "traversone, one deal": rules_of("traversone", deals=1),
}
TRAINING = "training"
NAMES = [*TABLES, TRAINING]
SEED = 22
DECISIONS_APART = 7
TRAINING_DEALS = 50


def figures_at(name: str) -> Iterator[object]:
    """Along one deal that `casual` plays: the search's value of each choice, and the coach's account of the last."""
    for deal in islice(moments(TABLES[name], SEED, "casual"), 0, None, DECISIONS_APART):
        if deal.is_over:
            return
        view = deal.view(deal.decider)
        search = Searcher(strategy_of(view.rules), HASTY, SEED)
        analysis = search.strategy.weigh(view, search) if view.says else search.analyse_cards(view)
        verdict = judge(view, choice_in(view.actions[-1]), analysis)
        yield analysis.values, verdict.cost, [cause.points for cause in verdict.causes]
        yield verdict.comparison and verdict.comparison.gap
        yield choose_action(view, "strong", SEED).action


def trained_weights() -> bytes:
    strategy = strategy_of(rules_of("classic"))
    schedule = Schedule(deals=TRAINING_DEALS, critic_deals=10, rate=1.0, seed=SEED)
    with redirect_stdout(None):
        return train(strategy, strategy.training[0], random_networks(SEED), schedule).policy


def digest(name: str) -> str:
    """A float's `repr` tells it from every other float."""
    data = trained_weights() if name == TRAINING else repr(list(figures_at(name))).encode()
    return hashlib.sha256(data).hexdigest()[:16]


if __name__ == "__main__":
    print(json.dumps({name: digest(name) for name in NAMES}, indent=2))
