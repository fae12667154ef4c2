"""The first picture, the cache that it comes from, and starting where no window can be opened."""

import os
import random
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import pump, settle, wait_for

from tests.storage.history_matches import noted
from tressette_desktop.app import preloader
from tressette_desktop.app.launch import Launch
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.storage.cache import Cache
from tressette_desktop.storage.session import Session
from tressette_desktop.ui.kit.picture_cache import PictureCache, stamp
from tressette_desktop.ui.table import backdrop, card_art


@pytest.fixture
def cache_folder(profile):
    return profile.cache_folder


@pytest.fixture
def saved_match(profile):
    match = play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS, dealer=1), 2)
    Session(profile).begin(noted(match, match_id="mine"))


def first_and_settled_pictures(launch):
    window = launch(is_awaited=False)
    first = window.stage.view.grab().toImage()
    settle(window)
    settled = window.stage.view.grab().toImage()
    window.close()
    return first, settled


def test_the_first_picture_is_the_whole_table_and_the_next_start_draws_none_of_it(launch, saved_match, monkeypatch):
    first, settled = first_and_settled_pictures(launch)
    assert first == settled
    drawn, render_card = [], card_art.render_card
    monkeypatch.setattr(card_art, "render_card", lambda path, size: drawn.append(path) or render_card(path, size))
    monkeypatch.setattr(backdrop, "render_backdrop", drawn.append)
    window = launch(is_awaited=False)
    assert window.stage.view.grab().toImage() == settled
    assert not any(drawn)


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-9]),
    "lengthened": lambda path: path.write_bytes(path.read_bytes() + b"!"),
    "scribbled on": lambda path: path.write_bytes(random.Random(1).randbytes(999) + path.read_bytes()[999:]),
    "another card's": lambda path: path.write_bytes(max(path.parent.parent.glob("cards/*")).read_bytes()),
    "a folder": lambda path: (path.unlink(), path.mkdir()),
}


def test_a_damaged_cache_changes_nothing(launch, saved_match, profile):
    expected = first_and_settled_pictures(launch)[1]
    for name, damage in DAMAGE.items():
        for path in sorted(profile.cache_folder.glob("*/*")):
            damage(path)
        assert first_and_settled_pictures(launch) == (expected, expected), name
    shutil.rmtree(profile.cache_folder)
    profile.cache_folder.touch()
    assert first_and_settled_pictures(launch) == (expected, expected)


def test_a_picture_whose_file_has_changed_is_drawn_again(tmp_path):
    def picture(colour):
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(colour)
        return cache.get_or_draw(stamp(source), size, lambda: image).pixel(0, 0)

    size, source = QSize(3, 5), tmp_path / "card.svg"
    cache = PictureCache(tmp_path / "cache", 9, QImage.Format.Format_RGB32)
    source.write_text("one")
    assert [picture(0xFF000001), picture(0xFF000002)] == [0xFF000001] * 2
    source.write_text("another")
    assert picture(0xFF000003) == 0xFF000003


def test_the_cache_keeps_only_its_latest_entries(tmp_path):
    cache = Cache(tmp_path / "cache", 3)
    for number in range(9):
        cache.put(str(number), memoryview(b"data"))
    assert len(list((tmp_path / "cache").iterdir())) == 3
    assert cache.read_into("8", memoryview(bytearray(4)))


def test_the_cache_never_takes_the_last_of_the_disk(tmp_path, monkeypatch):
    nearly_full = shutil.disk_usage(tmp_path)._replace(free=1_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
    Cache(tmp_path / "cache", 3).put("key", memoryview(b"data"))
    assert list((tmp_path / "cache").iterdir()) == []


LOADED_BEFORE_THE_FIRST_PAINT = """
import os, sys
from tressette_desktop.app import main_window
from tressette_desktop.cli.main import main

def report():
    print(*sys.modules, flush=True)
    os._exit(0)

main_window._set_icon = report
main([])
"""


def test_resuming_a_match_loads_neither_another_feature_nor_the_bots(saved_match, profile):
    profile.close()
    command = [sys.executable, "-c", LOADED_BEFORE_THE_FIRST_PAINT]
    modules = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout.split()
    assert {name.split(".")[2] for name in modules if name.startswith("tressette_desktop.features.")} == {"match"}
    assert "tressette_desktop.bots.api" not in modules


@pytest.mark.parametrize("words", [[], ["--autoplay"]])
@pytest.mark.parametrize(("platform", "cause"), [("no-such-thing", "no-such-thing"), ("xcb", "there is no display")])
def test_without_a_display_there_is_one_line_and_status_2(words, platform, cause):
    if platform == "xcb" and sys.platform != "linux":
        pytest.skip("only X11 can be without a display")
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    done = subprocess.run(
        [sys.executable, "-m", "tressette_desktop", *words],
        creationflags=getattr(subprocess, "CREATE_NEW_CONSOLE", 0),  # With none, Qt on Windows waits in a message box.
        env=environment | {"QT_QPA_PLATFORM": platform},
        capture_output=True,
        text=True,
        timeout=120,
    )
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert line.startswith("tressette: no window can be opened") and cause in line


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 needs these libraries")
def test_the_libraries_that_are_really_missing_are_named(tmp_path):
    for name in ("libxcb-icccm.so.4", "libxkbcommon-x11.so.0"):
        (tmp_path / name).touch()  # Found before the real ones, and no more use than none.
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    done = subprocess.run(
        [sys.executable, "-m", "tressette_desktop"],
        env=environment | {"QT_QPA_PLATFORM": "xcb", "LD_LIBRARY_PATH": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 2
    assert done.stderr == (
        "tressette: no window can be opened: this system lacks libxcb-icccm.so.4, libxkbcommon-x11.so.0."
        " On Debian or Ubuntu, run: sudo apt install libxcb-icccm4 libxkbcommon-x11-0\n"
    )


AS_ON_MACOS = """
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from tressette_desktop.app import qt_application

class TabbingAsOnMacOS(qt_application.Application):
    def __init__(self):
        super().__init__()
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)

qt_application.Application = TabbingAsOnMacOS
program = qt_application.create_application()
print(program.styleHints().tabFocusBehavior().name, program.style().name(), *program.arguments()[1:])
"""


def test_qt_sees_the_arguments_and_tabs_to_every_control():
    """Cocoa sends again, as a file to open, any argument that is not among the application's."""
    command = [sys.executable, "-c", AS_ON_MACOS, "match.tressette", "--seed", "5"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.stdout.split() == ["TabFocusAllControls", "fusion", "match.tressette", "--seed", "5"]


def test_the_other_features_are_imported_behind_a_page_but_never_in_play(launch, monkeypatch):
    monkeypatch.setattr(preloader, "_PAUSE_MS", 0)
    monkeypatch.setattr(preloader.gc, "freeze", lambda: None)
    loaded = []
    monkeypatch.setattr(preloader, "import_module", loaded.append)
    monkeypatch.setattr(preloader.Preloader, "missing", property(lambda _: ["later"] * (not loaded)))
    window = launch(Launch(variant="classic", seed=1, size=(800, 450)))
    settle(window)
    pump(20)
    assert loaded == []
    window.navigator.go("about")
    wait_for(lambda: loaded)
    pump(20)
    assert loaded == ["later"]
