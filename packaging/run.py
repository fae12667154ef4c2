"""Play or test from a checkout, on a machine that has nothing but Python.

    python packaging/run.py [play] [arguments for tressette]
    python packaging/run.py test [arguments for pytest]

Everything from PyPI goes into .venv, and is installed again only when the project's needs change.
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

LEAST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
INSTALLERS = (
    ("apt-get update", "apt-get install -y --no-install-recommends"),
    ("dnf install -y",),
    ("pacman -S --needed --noconfirm",),
)
# What Qt's wheels expect of a Linux system, with the package that has it for each installer above.
LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
}
FONT = ("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
VENV_MODULE = ("python3-venv", "python3", "python")
HEADERS = ("python3-dev", "python3-devel", "python")
# What only the tests need: the search must compile, and the Linux package's metadata must be valid.
TEST_PROGRAMS = {
    "gcc": ("build-essential", "gcc", "gcc"),
    "desktop-file-validate": ("desktop-file-utils", "desktop-file-utils", "desktop-file-utils"),
    "appstreamcli": ("appstream", "appstream", "appstream"),
}
CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
USUAL_TESTS = ["-m", "not long", "--numprocesses", str(min(os.cpu_count() or 1, 4)), "--dist", "worksteal"]
# Run a second time, as they would on an install without a C compiler.
SEARCH_TESTS = ["tests/bots", "-k", "test_search_ or test_solver"]


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_from_system(*, is_test: bool) -> dict[str, tuple[str, ...]]:
    missing: dict[str, tuple[str, ...]] = {name: found for name, found in LIBRARIES.items() if not can_load(name)}
    if not shutil.which("fc-list") and not any(Path("/usr/share/fonts").rglob("*.?tf")):
        missing["a font"] = FONT
    if importlib.util.find_spec("ensurepip") is None:
        missing["Python's venv module"] = VENV_MODULE
    if is_test:
        missing.update({name: found for name, found in TEST_PROGRAMS.items() if not shutil.which(name)})
        if not Path(sysconfig.get_path("include"), "Python.h").is_file():
            missing["Python's headers"] = HEADERS
    return missing


def install_commands(missing: dict[str, tuple[str, ...]]) -> list[list[str]]:
    """Empty on a system whose installer we do not know."""
    for place, steps in enumerate(INSTALLERS):
        if shutil.which(steps[0].split()[0]):
            commands = [step.split() for step in steps]
            commands[-1] += sorted({packages[place] for packages in missing.values()})
            return commands
    return []


def prepare_linux(*, is_test: bool) -> None:
    """Install what is missing if that needs no password; else say exactly how, and try to go on without."""
    if not (missing := missing_from_system(is_test=is_test)):
        return
    commands = install_commands(missing)
    prefix = [] if sys.platform != "win32" and os.geteuid() == 0 else ["sudo", "-n"]
    if commands and (not prefix or shutil.which("sudo")):
        print("Installing what the system lacks:", ", ".join(missing), flush=True)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        statuses = [subprocess.run(prefix + command, env=quiet, check=False).returncode for command in commands]
        if statuses[-1] == 0:
            return
    print("This system lacks:", ", ".join(missing), file=sys.stderr)
    if commands:
        print("Install with:\n  " + " && ".join("sudo " + " ".join(command) for command in commands), file=sys.stderr)


def typed_modules() -> list[Path]:
    return sorted((ROOT / "tressette_desktop").rglob("*.pxd"))


def needs_fingerprint() -> str:
    """Includes the compiled sources, since a stale extension would hide an edit to them."""
    typed = typed_modules()
    sources = [*(path.with_suffix(".py") for path in typed), *sorted((ROOT / "tressette_desktop").rglob("*.h"))]
    files = [ROOT / "pyproject.toml", ROOT / "setup.py", *typed, *sources]
    digest = hashlib.sha256(os.fsencode(f"{ROOT} {sys.version}"))
    for path in files:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def remove_extensions() -> None:
    """If compiling fails, the old ones must not stay to hide it."""
    for module in typed_modules():
        module.with_suffix(EXTENSION_SUFFIXES[0]).unlink(missing_ok=True)


def prepare_environment(*, is_test: bool) -> None:
    extras = "[dev]" if is_test else ""
    stamp, fingerprint = ENVIRONMENT / "installed", needs_fingerprint()
    if stamp.is_file() and stamp.read_text(encoding="utf-8") in (fingerprint + extras, fingerprint + "[dev]"):
        return
    print("Setting up .venv; the first time takes a few minutes.", flush=True)
    stamp.unlink(missing_ok=True)
    remove_extensions()
    subprocess.run([sys.executable, "-m", "venv", str(ENVIRONMENT)], check=True)
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    variables = {**os.environ, "TRESSETTE_MUST_COMPILE": "1"} if is_test else None
    subprocess.run([*pip, "--editable", "." + extras], cwd=ROOT, env=variables, check=True)
    stamp.write_text(fingerprint + extras, encoding="utf-8")


def fails(name: str, *arguments: str, **variables: str) -> bool:
    command = [str(PROGRAMS / name), *arguments]
    return subprocess.run(command, cwd=ROOT, env={**os.environ, **variables}, check=False).returncode != 0


def test(pytest_arguments: list[str]) -> int:
    # Or each of the many processes that the tests start would compile the game again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if pytest_arguments:
        return int(fails("pytest", "-q", *pytest_arguments))
    # The checks draw with characters that a Windows pipe's encoding lacks.
    failures = [fails(*check, PYTHONIOENCODING="utf-8") for check in CHECKS]
    failures.append(fails("pytest", "-q", *USUAL_TESTS))
    print("The search again, interpreted:", flush=True)
    failures.append(fails("pytest", "-q", *USUAL_TESTS, "--interpreted", *SEARCH_TESTS))
    return int(any(failures))


def main(arguments: list[str]) -> int:
    if sys.version_info < LEAST_PYTHON:
        print("Tressette needs Python {}.{} or later.".format(*LEAST_PYTHON), file=sys.stderr)
        return 2
    is_test = arguments[:1] == ["test"]
    if arguments[:1] in (["test"], ["play"]):
        arguments = arguments[1:]
    if sys.platform.startswith("linux"):
        prepare_linux(is_test=is_test)
    try:
        prepare_environment(is_test=is_test)
    except subprocess.CalledProcessError:
        needs = " The tests need a C compiler." if is_test else ""
        print(f"Setting up .venv failed; the cause is above.{needs}", file=sys.stderr)
        return 1
    return (
        test(arguments)
        if is_test
        else subprocess.run([str(PROGRAMS / "tressette"), *arguments], check=False).returncode
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
