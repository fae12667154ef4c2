"""How long each page takes to show and to repaint, and what it costs at rest. Needs a screen of 1920x1080 or more.

python -m tests.benchmarks.page_speed

Times are the interface thread's processor time, so that other work on the machine does not count. The profile is the
one stored by release ffc4fee, and its picture cache is filled by a run beforehand, as it is after a player's first day.
The run begins on Home, and waits there for the features to be imported.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QAbstractButton

from tests.benchmarks.window_speed import run_for, run_until, spread
from tests.every_page import PAGES
from tests.table_driver import open_window
from tressette_desktop.app.launch import Launch
from tressette_desktop.app.qt_application import create_application
from tressette_desktop.storage.profile import Profile

STORED = Path(__file__).parents[1] / "data/stored/ffc4fee"
LATER_VISITS = 7
LIMIT_MS = 100
IDLE_SECONDS = 10


def milliseconds(work, *arguments):
    began = time.thread_time()
    work(*arguments)
    return 1000 * (time.thread_time() - began)


def show(window, visit):
    """Follow the route, and go on until the old page is deleted and the new one is painted."""
    window.navigator.go(*visit)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for _ in range(3):
        QCoreApplication.processEvents()


def rest(window):
    run_for(0.15)
    run_until(lambda: window.stage.view.is_still and not window.club_work.is_rating)


def measure(profile, later_visits):
    create_application()
    window = open_window(profile, Launch(size=(1920, 1080)))
    show(window, PAGES["home"])
    run_until(lambda: not window.preloader.missing)
    rest(window)
    times, whole, control = {name: [] for name in PAGES}, [], []
    for _ in range(1 + later_visits):
        for name, visit in PAGES.items():
            times[name].append(milliseconds(show, window, visit))
            rest(window)
            whole.append(milliseconds(window.pages.repaint))
            buttons = window.navigator.page.findChildren(QAbstractButton)
            control += [milliseconds(each.repaint) for each in buttons if each.isVisible()]
    idle = {}
    for name in ("home", "daily deals") if later_visits else ():
        show(window, PAGES[name])
        run_for(4)
        began = time.process_time()
        run_for(IDLE_SECONDS)
        idle[name] = 1000 * (time.process_time() - began)
    window.close()
    return times, whole, control, idle


def main():
    if folder := sys.argv[1:]:
        measure(Profile.in_folder(Path(*folder)), 0)
        return 0
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(STORED, folder, dirs_exist_ok=True)
        subprocess.run([sys.executable, "-m", __spec__.name, folder], check=True)
        times, whole, control, idle = measure(Profile.in_folder(Path(folder)), LATER_VISITS)
    for name, (first, *later) in times.items():
        print(f"{name}: {first:.0f} ms on the run's first visit, then {statistics.median(later):.0f} ms")
    print(f"first visits: {spread([first for first, *_ in times.values()])}")
    print(f"later visits: {spread([each for _, *later in times.values() for each in later])}")
    print(f"repainting a whole page: {spread(whole)}\nrepainting one button: {spread(control)}")
    for name, cost in idle.items():
        print(f"idle on {name}: {cost:.1f} ms of CPU in {IDLE_SECONDS} s")
    return int(max(statistics.median(later) for _, *later in times.values()) >= LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
