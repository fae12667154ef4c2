"""The smoke test uses a frozen build as a player would, before it is packed."""

import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from . import installed, product, sample_decks
from .tools import BuildError, run

SCREENSHOTS = product.WORK / "screenshots"
_AWKWARD_NAME = "Città di Tromsø"
_TIMEOUT = 600
_PICTURES = 4
_RANKS = "A234567FCR"
_RULES = {"variant": "classic", "accusi": False, "signals": False}
# Each seat holds one suit, so the leader takes every trick.
_HANDS = [[rank + suit for rank in _RANKS] for suit in "dcsb"]
_PLAYS = [hand[trick] for trick in range(8) for hand in _HANDS]
_RECORD = {
    "format": "tressette-match",
    "version": 1,
    "rules": _RULES,
    "deals": [{"dealer": 3, "hands": _HANDS, "plays": _PLAYS}],
}
_MIXED_HANDS = [[card for hand in _HANDS for card in hand][seat::4] for seat in range(4)]
_REQUEST = {"rules": _RULES, "seat": 0, "dealer": 3, "hand": _HANDS[0], "plays": [], "seed": 7}


def check_contents(bundle: Path, data_folder: str, package: Path) -> None:
    internal = bundle / data_folder
    expected = [internal / product.NOTICES, *(internal / package.name / path for path in installed.data_files(package))]
    if missing := [str(path) for path in expected if not path.is_file()]:
        raise BuildError(f"the bundle lacks {', '.join(missing)}")
    # The game would start without these, and only be the poorer for it.
    for name in ("PySide6/**/qtbase_it.qm", "QtMultimedia.*", "*qsvgicon.*"):
        _expect(any(bundle.rglob(name)), f"the bundle lacks {name}")


def check_programs(bundle: Path, windowed: str, console: str) -> None:
    """Run a copy under an awkward name. The programs are paths within the bundle."""
    shutil.rmtree(SCREENSHOTS, ignore_errors=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary) / _AWKWARD_NAME
        copy = Path(shutil.copytree(bundle, folder / bundle.name, symlinks=True, copy_function=shutil.copy))
        before = _listing(copy)
        environment = _environment(folder / "profile")

        def runner(program: str) -> Callable[..., str]:
            return lambda *words, stdin="": run(
                copy / program, *words, stdin=stdin, environment=environment, folder=folder, timeout=_TIMEOUT
            )

        check_version(runner(console)("--version"))
        _check_subcommands(runner(console), folder / f"{_AWKWARD_NAME}.tressette")
        _check_review(runner(console), folder / "study.tressette")
        check_decks(runner(console), folder / "decks")
        _check_autoplay(runner(windowed))
        _expect(_listing(copy) == before, "the program wrote in its own folder, which may be read-only")


def check_version(line: str) -> None:
    _expect(product.VERSION in line.split(), f"the program is not version {product.VERSION}: {line}")


def _check_subcommands(tressette: Callable[..., str], record: Path) -> None:
    record.write_text(json.dumps(_RECORD), encoding="utf-8")
    score = json.loads(tressette("score", record, "--json"))
    _expect(score["deals"] == [] and score["winners"] == [], f"score gave {score}")
    solution = json.loads(tressette("solve", record, "--json"))
    _expect(solution["points"] == {"Cd": 11, "Rd": 11}, f"solve gave {solution}")
    profile = json.loads(tressette("profile", "--json"))
    _expect(profile["matches"] == 0, f"profile gave {profile}")
    reply = json.loads(tressette("engine", "--level", "expert", stdin=json.dumps(_REQUEST) + "\n"))
    _expect(reply.get("card") in _HANDS[0], f"engine gave {reply}")
    duel = json.loads(tressette("arena", "strong", "casual", "--deals", "2", "--jobs", "2", "--json"))
    _expect(duel["deals"] == 2, f"arena gave {duel}")


def _check_review(tressette: Callable[..., str], record: Path) -> None:
    """Check the coach and a translation, on a whole deal and on the same deal with three hands unknown."""
    verdicts = []
    for version, others in ((1, _MIXED_HANDS[1:]), (2, [None] * 3)):
        deal = {"dealer": 3, "hands": [_MIXED_HANDS[0], *others], "plays": _MIXED_HANDS[0][:1]}
        record.write_text(json.dumps(_RECORD | {"version": version, "deals": [deal]}), encoding="utf-8")
        verdicts.append(tressette("review", record, "--language", "it"))
    _expect("asso di denari" in verdicts[0] and verdicts[0] == verdicts[1], f"review gave {verdicts}")


def check_decks(tressette: Callable[..., str], folder: Path) -> None:
    """Check every image format. Most need a plugin, which a bundle could lack, or hold without its libraries."""
    for source in sample_decks.make_sources(folder):
        faces = folder / f"faces of {source.name}"
        tressette("--check-deck", source, "--screenshots", faces)
        wrong = sample_decks.wrong_faces(faces)
        _expect(not wrong, f"--check-deck misread {', '.join(wrong)} from {source.name}")


def _check_autoplay(tressette: Callable[..., str]) -> None:
    output = tressette("--autoplay", "--seed", "1", "--language", "it", "--screenshots", SCREENSHOTS)
    _expect(output.strip() and json.loads(output)["winners"], f"--autoplay did not finish its match: {output}")
    _expect(len(list(SCREENSHOTS.glob("*.png"))) == _PICTURES, f"--autoplay did not save {_PICTURES} pictures")


def _environment(profile: Path) -> dict[str, str]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    environment["TRESSETTE_PROFILE"] = str(profile)
    if sys.platform == "linux" and not (environment.get("DISPLAY") or environment.get("WAYLAND_DISPLAY")):
        environment["QT_QPA_PLATFORM"] = "offscreen"
    return environment


def _listing(folder: Path) -> dict[Path, tuple[int, int]]:
    files = ((path, path.lstat()) for path in folder.rglob("*") if not path.is_dir())
    return {path: (status.st_size, status.st_mtime_ns) for path, status in files}


def _expect(condition: object, complaint: str) -> None:
    if not condition:
        raise BuildError(complaint)
