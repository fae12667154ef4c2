"""Time the opening of the list of 10,000 matches: python -m tests.benchmarks.history_page"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.storage.history_matches import NOON, finished, noted
from tests.table_driver import open_window, pump
from tressette_desktop.app.launch import Launch
from tressette_desktop.app.qt_application import create_application
from tressette_desktop.rules.games import GAMES
from tressette_desktop.storage.history.entry import deal_digest
from tressette_desktop.storage.history.reviews import Review
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.profile import Profile

MATCHES = 10_000
GAMES_PLAYED = 300
RUNS = 5
LIMIT_SECONDS = 1.0


def fill(profile: Profile, count: int) -> None:
    """Add a few hundred real matches over and over, under new ids, and review every deal."""
    chance, history = random.Random(1), History(profile)
    levels = ("beginner", "casual", "strong", "expert")
    games = [finished(seed, chance.choice(list(GAMES)), chance.choice(levels)) for seed in range(GAMES_PLAYED)]
    reviews = []
    for number in range(count):
        match, match_id = chance.choice(games), chance.randbytes(16).hex()
        noted(match, match_id=match_id, used_undo=number % 7 == 0, used_hints=number % 5 == 0)
        history.archive.add(match.record, NOON + 9000 * number, f"{number + 1:07}")
        for index, deal in enumerate(match.record.deals):
            reviews.append(Review(match_id, index, deal_digest(deal), 7, chance.uniform(0, 2)))
    history.reviews.add(reviews)


def seconds_to_index(profile: Profile) -> float:
    start = time.perf_counter()
    History(profile).entries()
    return time.perf_counter() - start


def seconds_to_open(profile: Profile) -> float:
    """From Home, in a new window, to the painted list."""
    window = open_window(profile, Launch(size=(1280, 820)))
    pump(300)
    start = time.perf_counter()
    window.navigator.go("you", "matches")
    pump(0)
    window.grab()
    seconds = time.perf_counter() - start
    assert window.navigator.page.section.table.model().rowCount() == MATCHES
    window.close()
    return seconds


def main() -> int:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    create_application()
    with tempfile.TemporaryDirectory() as folder:
        profile = Profile.in_folder(Path(folder))
        fill(profile, MATCHES)
        indexing = seconds_to_index(profile)
        times = [seconds_to_open(profile) for _ in range(RUNS)]
    print(
        f"{MATCHES} matches, indexed in {indexing:.0f} s: "
        f"first {times[0]:.2f} s, median {statistics.median(times):.2f} s, slowest {max(times):.2f} s"
    )
    return int(max(times) >= LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
