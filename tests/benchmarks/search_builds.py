"""Compares builds of the core: `python -m tests.benchmarks.search_builds CHECKOUT CHECKOUT ...`, each built in place.

The builds take turns at short jobs, so that a busy machine slows them all alike. To run one with
another Python, write `CHECKOUT=PYTHON`. Each figure is the median of a build's time over the first build's.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from tests.benchmarks.search_speed import play_out
from tests.bots.search_tables import fresh_deal, played_at_random
from tressette_desktop.bots.api import choose_action, solve
from tressette_desktop.rules.catalogue import rules_of

TURNS = 60
GUESSES = 20
WORKER = "--worker"


def jobs() -> dict[str, Callable[[], object]]:
    rules = rules_of("classic")
    midway = played_at_random(rules, seed=2, plays=14)
    return {
        "playouts": partial(play_out, fresh_deal(rules, 1), 1, GUESSES),
        "strong": partial(choose_action, midway.view(midway.turn), "strong", 1),
        "solver": partial(solve, played_at_random(rules, seed=7, plays=2)),
    }


def work() -> None:
    """Windows counts a process's time only in steps of 16 ms, so this reads the clock instead."""
    by_name = jobs()
    for name in sys.stdin:
        started = time.perf_counter()
        by_name[name.strip()]()
        print(time.perf_counter() - started, flush=True)


def start(build: str) -> subprocess.Popen[str]:
    checkout, _, python = build.partition("=")
    command = [python or sys.executable, "-m", __spec__.name, WORKER]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(command, cwd=checkout, text=True, **pipes)


def seconds(worker: subprocess.Popen[str], job: str) -> float:
    print(job, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def compare(builds: list[str]) -> None:
    workers = [start(build) for build in builds]
    for job in jobs():
        turns = [[seconds(worker, job) for worker in workers] for _ in range(TURNS)]
        for place, build in enumerate(builds):
            ratio, best = median(turn[place] / turn[0] for turn in turns), min(turn[place] for turn in turns)
            print(f"{job}, {build}: {ratio:.2f} times the first, {1000 * best:.1f} ms at best")
    for worker in workers:
        worker.communicate()


if __name__ == "__main__":
    if sys.argv[1:] == [WORKER]:
        work()
    else:
        compare(sys.argv[1:])
