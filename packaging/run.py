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


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_from_system() -> dict[str, tuple[str, ...]]:
    missing: dict[str, tuple[str, ...]] = {name: found for name, found in LIBRARIES.items() if not can_load(name)}
    if not shutil.which("fc-list") and not any(Path("/usr/share/fonts").rglob("*.?tf")):
        missing["a font"] = FONT
    if importlib.util.find_spec("ensurepip") is None:
        missing["Python's venv module"] = VENV_MODULE
    return missing


def install_commands(missing: dict[str, tuple[str, ...]]) -> list[list[str]]:
    """Empty on a system whose installer we do not know."""
    for place, steps in enumerate(INSTALLERS):
        if shutil.which(steps[0].split()[0]):
            commands = [step.split() for step in steps]
            commands[-1] += sorted({packages[place] for packages in missing.values()})
            return commands
    return []


def prepare_linux() -> None:
    """Install what is missing if that needs no password; else say exactly how, and try to go on without."""
    if not (missing := missing_from_system()):
        return
    commands = install_commands(missing)
    prefix = [] if sys.platform != "win32" and os.geteuid() == 0 else ["sudo", "-n"]
    if commands and (not prefix or shutil.which("sudo")):
        print("Installing what Qt needs from the system:", ", ".join(missing), flush=True)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        statuses = [subprocess.run(prefix + command, env=quiet, check=False).returncode for command in commands]
        if statuses[-1] == 0:
            return
    print("This system lacks:", ", ".join(missing), file=sys.stderr)
    if commands:
        print("Install with:\n  " + " && ".join("sudo " + " ".join(command) for command in commands), file=sys.stderr)


def needs_fingerprint() -> str:
    """Includes the compiled sources, since a stale extension would hide an edit to them."""
    typed = sorted((ROOT / "tressette_desktop").rglob("*.pxd"))
    files = [ROOT / "pyproject.toml", ROOT / "setup.py", *typed, *(path.with_suffix(".py") for path in typed)]
    digest = hashlib.sha256(f"{ROOT} {sys.version}".encode())
    for path in files:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def prepare_environment(extras: str) -> None:
    stamp, fingerprint = ENVIRONMENT / "installed", needs_fingerprint()
    if stamp.is_file() and stamp.read_text() in (fingerprint + extras, fingerprint + "[dev]"):
        return
    print("Setting up .venv; the first time takes a few minutes.", flush=True)
    subprocess.run([sys.executable, "-m", "venv", str(ENVIRONMENT)], check=True)
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", "." + extras], cwd=ROOT, check=True)
    stamp.write_text(fingerprint + extras)


def test(pytest_arguments: list[str]) -> int:
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
    tests = ["pytest", "-q", *(pytest_arguments or ["--numprocesses", "auto", "--maxprocesses", "4"])]
    commands = [tests] if pytest_arguments else [*checks, tests]
    statuses = [
        subprocess.run([str(PROGRAMS / name), *rest], cwd=ROOT, check=False).returncode for name, *rest in commands
    ]
    return int(any(statuses))


def main(arguments: list[str]) -> int:
    if sys.version_info < LEAST_PYTHON:
        print("Tressette needs Python {}.{} or later.".format(*LEAST_PYTHON), file=sys.stderr)
        return 2
    is_test = arguments[:1] == ["test"]
    if arguments[:1] in (["test"], ["play"]):
        arguments = arguments[1:]
    if sys.platform.startswith("linux"):
        prepare_linux()
    try:
        prepare_environment("[dev]" if is_test else "")
    except subprocess.CalledProcessError:
        print("Setting up .venv failed; the cause is above.", file=sys.stderr)
        return 1
    return (
        test(arguments)
        if is_test
        else subprocess.run([str(PROGRAMS / "tressette"), *arguments], check=False).returncode
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
