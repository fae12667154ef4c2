"""Measure the choices made before the first card: `python -m tests.benchmarks.before_play calls`, or `picks`.

The bare policy plays each deal out after every choice, and the results are regressed on what was chosen.
"""

import argparse
import random
from itertools import combinations

import numpy as np

from tressette_desktop.bots.core.codes import LUCKS
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.games.a_chiamare import holding_beside
from tressette_desktop.bots.games.spizzichino import rows_at_random, spread_of_packets
from tressette_desktop.bots.knowledge.encoding import cards_in
from tressette_desktop.bots.knowledge.spread import spread_at_random
from tressette_desktop.bots.search.payoffs import objective_for
from tressette_desktop.rules.cards import Rank
from tressette_desktop.rules.catalogue import rules_of, terms_for
from tressette_desktop.rules.games.a_chiamare import call_of, callable_cards
from tressette_desktop.rules.games.spizzichino import PICKED

TEMPERATURE = 10
LENGTHS = 5


def calls(terms, chance):
    """Yield the spread after each call of seat 0, and the call's place in the table of gains."""
    spread = spread_at_random(terms, chance, terms.plan.hand_size)._replace(leader=0)
    hand = cards_in(spread.hands[0])
    for card in callable_cards(hand):
        honours, length = holding_beside(card, hand)
        yield spread._replace(called=call_of(0, card)), [honours * LENGTHS + length]


def picks(terms, chance):
    """Yield the spread after each choice of seat 0, and the ranks that it leaves on the table."""
    (ours, theirs), leader = rows_at_random(terms, chance), chance.choice(terms.seats)
    theirs.sort(key=lambda packet: packet[0].rank)
    for picked in combinations(ours, PICKED):
        left = [packet for packet in ours if packet not in picked]
        yield spread_of_packets(terms.seats, leader, [[*picked, *left], theirs]), [packet[0].rank for packet in left]


KINDS = {"calls": ("a-chiamare", calls, (4, LENGTHS)), "picks": ("spizzichino", picks, (1, len(Rank)))}


def fit(kind, deals, seed):
    """Return what each trait adds to seat 0's lead in points, compared with the first trait."""
    variant, choices, shape = KINDS[kind]
    strategy, rules, chance = STRATEGIES[variant], rules_of(variant), random.Random(seed)
    terms, size = terms_for(rules, 0, (0,) * rules.sides), np.prod(shape)
    objective = objective_for(strategy, terms, terms.seats, plays_for_match=False)
    policy, traits, leads = Policy(strategy.training[0].network), [], []
    for number in range(deals):
        counts, results = [], []
        for spread, places in choices(terms, chance):
            policy.play_out(position := spread.position(terms), TEMPERATURE, number % LUCKS)
            results.append(2 * objective.value(position, 0))
            counts.append(np.bincount(places, minlength=size))
        # Only the differences within one deal count.
        traits.extend(counts - np.mean(counts, axis=0))
        leads.extend(results - np.mean(results))
    return np.array([0.0, *np.linalg.lstsq(np.array(traits)[:, 1:], leads)[0]]).reshape(shape)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("--deals", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    print(fit(**vars(parser.parse_args())).round(2))
