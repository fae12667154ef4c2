"""How fast the core plays deals out and solves them: `python -m tests.benchmarks.search_speed`."""

import json
import statistics
import time
from pathlib import Path

from tests.bots.search_tables import fresh_deal, situation_of
from tressette_desktop.bots.api import solve
from tressette_desktop.bots.core.playouts import Playouts
from tressette_desktop.bots.core.rng import RandomGenerator
from tressette_desktop.bots.core.vectors import instructions
from tressette_desktop.bots.search.effort import STRONG
from tressette_desktop.bots.search.race import PLAYOUT_TEMPERATURE
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import record_from_json

GUESSES = 1000


def play_out(deal: Deal, seed: int, guesses: int) -> int:
    """Play each card of the mover's to the end of the deal on so many guesses, and return the number of playouts."""
    situation, rng = situation_of(deal.view(deal.turn)), RandomGenerator(seed)
    policy = situation.policy(STRONG)
    beliefs, objective = situation.beliefs(policy, rng), situation.objective(plays_for_match=False)
    playouts = Playouts(situation.root, situation.side, beliefs, policy, objective, rng)
    return guesses * len(playouts.run(situation.view.hand, guesses, 1, PLAYOUT_TEMPERATURE))


def playouts_a_second(variant: str) -> float:
    """Whole deals, from the first lead."""
    started = time.process_time()
    done = sum(play_out(fresh_deal(rules_of(variant), seed), seed, GUESSES) for seed in range(10))
    return done / (time.process_time() - started)


def solver_seconds() -> list[float]:
    seconds = []
    for line in (Path(__file__).parents[1] / "data/solver.jsonl").read_text().splitlines():
        deal = Match(record_from_json(json.loads(line)["record"])).deal
        started = time.process_time()
        solve(deal)
        seconds.append(time.process_time() - started)
    return seconds


if __name__ == "__main__":
    print(f"vectors: {instructions()}")
    for variant in GAMES:
        print(f"{variant}: {playouts_a_second(variant):,.0f} playouts a second")
    times = solver_seconds()
    print(f"solver: {len(times)} cases in {sum(times):.2f} s")
    print(f"median {1000 * statistics.median(times):.0f} ms, slowest {max(times):.2f} s")
