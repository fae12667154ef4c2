"""How often the importer reads a generated sheet rightly: `python -m tests.benchmarks.deck_sheets FIRST_SEED COUNT`."""

import statistics
import sys
import time
from collections import Counter

from PySide6.QtGui import QGuiApplication

from tests.ui.deck_sheets import fault_in, random_plan


def main(first_seed: int, count: int) -> None:
    QGuiApplication(["deck_sheets", "-platform", "offscreen"])
    outcomes, seconds = Counter(), []
    for seed in range(first_seed, first_seed + count):
        plan = random_plan(seed)
        image = plan.draw()
        started = time.process_time()
        fault = fault_in(plan, image)
        seconds.append(time.process_time() - started)
        outcomes[fault.partition(":")[0] or "right"] += 1
        if fault:
            print(f"seed {seed}: {fault}", flush=True)
    print(", ".join(f"{number} {outcome}" for outcome, number in outcomes.most_common()))
    print(f"seconds: median {statistics.median(seconds):.2f}, longest {max(seconds):.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
