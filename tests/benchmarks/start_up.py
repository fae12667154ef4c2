"""From launch to a resumed hand on the screen, against a bare PySide6 window of the same size. Linux; needs Xvfb.

python -m tests.benchmarks.start_up [--size WxH] [--runs N] [--program COMMAND]

It watches the X server's own pixels, and runs nothing inside either program.
"""

import argparse
import compileall
import json
import mmap
import os
import shlex
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import tressette_desktop
from tests.random_play import TOP_CARDS, play_first_legal, prepared_match
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.record_format import record_text
from tressette_desktop.storage.preferences import FORMAT, VERSION, Preferences

BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application, window = QApplication([]), QMainWindow()
window.resize({}, {})
window.show()
application.exec()
"""
HAND_ROWS = (0.80, 0.85, 0.90)
"""Lines across the hand, as shares of the window's height."""
SETTLING_SECONDS = 3
REST_SECONDS = 0.5
"""The same before each launch: what the machine has just been doing changes the time by a tenth."""
PATIENCE_SECONDS = 20


class Screen:
    """Xvfb keeps its frame buffer in a file, in xwd's format."""

    def __init__(self, path, size):
        with path.open("rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._pixels[:100])
        start, line = header[0] + 12 * header[19], header[12]
        rows = (start + line * round(size[1] * share) for share in HAND_ROWS)
        self._rows = [slice(row, row + 4 * size[0]) for row in rows]

    def hand(self):
        return b"".join(self._pixels[row] for row in self._rows)

    def when(self, is_there):
        deadline = time.perf_counter() + PATIENCE_SECONDS
        while not is_there(self.hand()):
            assert time.perf_counter() < deadline, "it never appeared"
            time.sleep(0.001)
        return time.perf_counter()


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def moved_away(folder):
    away = folder.rename(folder.with_name("away"))
    yield
    shutil.rmtree(folder, ignore_errors=True)
    away.rename(folder)


def measure(folder, size, runs, program, deck):
    profile, ours = folder / "profile", [*program, "--size", "{}x{}".format(*size)]
    profile.mkdir()
    match = play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS, dealer=1), 2)
    (profile / "autosave.tressette").write_text(record_text(match.record))
    (profile / "preferences.json").write_text(json.dumps({"format": FORMAT, "version": VERSION, "deck": deck}))
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder, "-screen", "0", "{}x{}x24".format(*size)]
    with running(server, stdout=subprocess.PIPE, text=True) as xvfb:
        environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        environment["TRESSETTE_PROFILE"] = str(profile)
        screen = Screen(folder / "Xvfb_screen0", size)
        blank = screen.hand()
        with running(ours, env=environment, cwd=folder):
            time.sleep(SETTLING_SECONDS)
            settled = screen.hand()
        assert len(set(settled)) > 100, "no cards were drawn"

        def launch(command, is_there):
            screen.when(lambda now: now == blank)
            time.sleep(REST_SECONDS)
            began = time.perf_counter()
            with running(command, env=environment, cwd=folder):
                first = screen.when(lambda now: now != blank)
                whole = screen.when(is_there)
            return first - began, whole - began

        times = {"bare": [], "usual": [], "without any cache": []}
        for _ in range(runs):
            times["bare"].append(launch([sys.executable, "-c", BARE_WINDOW.format(*size)], lambda now: True))
            times["usual"].append(launch(ours, lambda now: now == settled))
            with moved_away(profile / "cache"):
                times["without any cache"].append(launch(ours, lambda now: now == settled))
    return {name: list(map(statistics.median, zip(*pairs, strict=True))) for name, pairs in times.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=lambda text: tuple(map(int, text.split("x"))), default=(1280, 820))
    parser.add_argument("--deck", default=Preferences().deck)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--program", type=shlex.split, default=[sys.executable, "-m", "tressette_desktop"])
    arguments = parser.parse_args()
    compileall.compile_dir(Path(tressette_desktop.__file__).parent, quiet=1)  # As an installation does.
    with tempfile.TemporaryDirectory() as folder:
        medians = measure(Path(folder), arguments.size, arguments.runs, arguments.program, arguments.deck)
    bare = medians.pop("bare")[1]
    print(f"bare window: {bare:.3f} s (medians of {arguments.runs})")
    for name, (first, whole) in medians.items():
        print(f"{name}: first pixels {first / bare:.2f}x, the hand as it stays {whole / bare:.2f}x ({whole:.3f} s)")


if __name__ == "__main__":
    main()
