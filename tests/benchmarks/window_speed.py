"""The window's speed and memory, with the default preferences. Linux; needs a screen of 1920x1080 or more.

python -m tests.benchmarks.window_speed [paint] [stalls] [idle] [review] [memory]

DECK=triestine in the environment chooses another deck.
"""

import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from threading import Event

from PySide6.QtCore import QEventLoop, Qt, QTimer

from tests.table_driver import open_window
from tressette_desktop.app.launch import Launch
from tressette_desktop.app.qt_application import create_application
from tressette_desktop.controller.bot_turns import bot_action
from tressette_desktop.controller.controller import Phase
from tressette_desktop.controller.seating import new_match
from tressette_desktop.controller.storyboard import Beat
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games import GAMES
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.table.decks import DEFAULT_DECK
from tressette_desktop.ui.table.view import TableView

paint_times = []


def timed_paint(view, event, paint=TableView.paintEvent):
    began = time.thread_time()
    paint(view, event)
    paint_times.append(1000 * (time.thread_time() - began))


def run_until(condition):
    loop, check = QEventLoop(), QTimer(interval=1)
    check.timeout.connect(lambda: condition() and loop.quit())
    check.start()
    loop.exec()


def run_for(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def spread(times):
    p95 = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):.1f} ms, p95 {p95:.1f} ms, worst {max(times):.1f} ms of {len(times)}"


def paint(window):
    paint_times.clear()
    for seed in range(4):
        window.matches.start(rules_of("classic"), seed=seed)
        run_until(lambda: window.stage.view.step.beat is Beat.SORT and not window.stage.view.cards.is_moving)
    return f"while dealing at {window.width()}x{window.height()}: {spread(paint_times)}"


def gaps_during(work):
    """How late a 4 ms timer runs: the longest that the window is deaf."""
    ticks, timer = [], QTimer(interval=4, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    work()
    return spread([1000 * (after - before) for before, after in itertools.pairwise(ticks)])


def take_turn(window):
    if offer := window.stage.hand.offer:
        window.stage.hand.attempt(Move(next(iter(offer.cards))))
    elif (sheet := window.stage.awaited.sheet) and window.navigator.controller.phase is not Phase.MATCH_OVER:
        sheet.first_focus.click()


def stalls(window):
    def resize():
        for step in range(40):
            window.resize(1920 - 20 * (39 - step), 1080 - 10 * (39 - step))
            run_for(0.03)
        run_until(lambda: window.stage.view.is_still)

    def switch_decks():
        for deck in ("clear", "piacentine", "triestine", "neapolitan") * 2:
            window.settings.update(deck=deck)
            run_for(0.6)

    def play():
        window.settings.update(speed="fast", hold_ms=0, partner_level="expert", opponent_level="expert")
        window.matches.start(rules_of("classic"), seed=1)
        run_until(lambda: take_turn(window) or len(window.navigator.controller.match.deal.tricks) == 8)

    window.matches.start(rules_of("classic"), seed=1)
    run_until(lambda: window.navigator.controller.is_waiting)
    works = {"resizing": resize, "switching decks": switch_decks, "experts playing": play}
    return "".join(f"\n  {name}: {gaps_during(work)}" for name, work in works.items())


def idle(window):
    window.matches.start(rules_of("classic"), seed=1)
    run_until(lambda: window.navigator.controller.is_waiting and window.stage.view.is_still)
    run_for(1)
    began = time.process_time()
    run_for(10)
    return f"{1000 * (time.process_time() - began):.1f} ms of CPU in 10 s of waiting for the player"


def review(window):
    times = []
    for variant, seed in itertools.product(GAMES, range(4)):
        match = new_match(rules_of(variant), Preferences(), seed=seed)
        while not match.deal.is_over:
            match.deal.apply(bot_action(match.deal.view(match.deal.turn), "casual", Event()))
        began = time.perf_counter()
        window.navigator.go("review", match)
        run_until(lambda: window.navigator.screen.analysis.is_complete)
        times.append(time.perf_counter() - began)
    return f"a deal in {statistics.median(times):.2f} s (median), {max(times):.2f} s at worst, of {len(times)}"


def memory(window):
    def resident_mb():
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    window.settings.update(speed="instant", hold_ms=0, partner_level="strong", opponent_level="casual")
    sizes = []
    for seed, variant in zip(range(50), itertools.cycle(GAMES)):
        window.matches.start(rules_of(variant, target=21), seed=seed)
        run_until(lambda: take_turn(window) or window.navigator.controller.phase is Phase.MATCH_OVER)
        sizes.append(resident_mb())
    return ", ".join(f"{sizes[count - 1]:.0f} MB after {count}" for count in (1, 10, 20, 30, 40, 50)) + " matches"


def main():
    benchmarks = {each.__name__.replace("_", "-"): each for each in (paint, idle, stalls, review, memory)}
    TableView.paintEvent = timed_paint
    create_application()
    for name in sys.argv[1:] or benchmarks:
        with tempfile.TemporaryDirectory() as folder:
            if len(sys.argv) != 2:  # A process each, so that one does not weigh on the next.
                subprocess.run([sys.executable, "-m", __spec__.name, name], check=True)
                continue
            window = open_window(Profile.in_folder(Path(folder)), Launch(size=(1920, 1080)))
            window.settings.update(deck=os.environ.get("DECK", DEFAULT_DECK))
            print(f"{name}: {benchmarks[name](window)}", flush=True)
            window.close()


if __name__ == "__main__":
    main()
