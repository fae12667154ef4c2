"""Play or test from a checkout, on a machine that has nothing but Python.

    python packaging/run.py [play] [arguments for tressette]
    python packaging/run.py test [arguments for pytest]

Everything from PyPI goes into .venv, and is installed again only when the project's needs change. Where the system has
no C compiler, pip fetches one for as long as it takes to compile the bots.
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

LEAST_PYTHON = (3, 11)
# By processor, the oldest glibc for which PySide6 6.9 or later is published.
LEAST_GLIBC = {"x86_64": (2, 28), "aarch64": (2, 39)}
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
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb", "libxcb"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
}
FONT = ("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
VENV_MODULE, HEADERS = "Python's venv module", "Python's headers"
# Without these, .venv cannot be set up at all.
PYTHON_PARTS = {VENV_MODULE: ("python3-venv", "python3", "python"), HEADERS: ("python3-dev", "python3-devel", "python")}
# Only the tests need these, to validate the Linux package's metadata.
TEST_PROGRAMS = {
    "desktop-file-validate": ("desktop-file-utils", "desktop-file-utils", "desktop-file-utils"),
    "appstreamcli": ("appstream", "appstream", "appstream"),
}
CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
USUAL_TESTS = ["-m", "not long", "--numprocesses", str(min(os.cpu_count() or 1, 4)), "--dist", "worksteal"]


def linux_limit(processor: str, libc: str, version: str) -> str | None:
    """Return why this Linux cannot have PySide6, if it cannot. pip would only say that it finds no matching version."""
    if processor not in LEAST_GLIBC:
        return f"Tressette needs an x86-64 or a 64-bit ARM system, and this one is {processor}."
    least = LEAST_GLIBC[processor]
    if libc == "glibc" and tuple(map(int, version.split(".")[:2])) >= least:
        return None
    found = f"glibc {version}" if libc == "glibc" else "another C library"
    return (
        f"On {processor} Linux, Tressette needs glibc {least[0]}.{least[1]} or later, and this system has {found}.\n"
        "Qt for Python (PySide6 6.9) is published for nothing older. Ubuntu 24.04 and Debian 13 are new enough."
    )


def absent_library(library: str) -> str | None:
    """Return the missing file that stops a library from loading. It may be one of the library's own dependencies."""
    try:
        ctypes.CDLL(library)
    except OSError as error:
        named = str(error).partition(":")[0]
        return named if named in LIBRARIES else library
    return None


def missing_from_system(*, is_test: bool) -> dict[str, tuple[str, ...]]:
    missing: dict[str, tuple[str, ...]] = {name: LIBRARIES[name] for name in map(absent_library, LIBRARIES) if name}
    if not shutil.which("fc-list") and not any(Path("/usr/share/fonts").rglob("*.?tf")):
        missing["a font"] = FONT
    if importlib.util.find_spec("ensurepip") is None:
        missing[VENV_MODULE] = PYTHON_PARTS[VENV_MODULE]
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        missing[HEADERS] = PYTHON_PARTS[HEADERS]
    if is_test:
        missing.update({name: found for name, found in TEST_PROGRAMS.items() if not shutil.which(name)})
    return missing


def install_commands(missing: dict[str, tuple[str, ...]]) -> list[list[str]]:
    """Return the commands that install these libraries, or none on a system whose installer we do not know."""
    for place, steps in enumerate(INSTALLERS):
        if shutil.which(steps[0].split()[0]):
            commands = [step.split() for step in steps]
            commands[-1] += sorted({packages[place] for packages in missing.values()})
            return commands
    return []


def prepare_linux(*, is_test: bool) -> bool:
    """Install what is missing if that needs no password, or else say exactly how. Return whether to go on."""
    if not (missing := missing_from_system(is_test=is_test)):
        return True
    commands = install_commands(missing)
    prefix = [] if sys.platform != "win32" and os.geteuid() == 0 else ["sudo", "-n"]
    if commands and (not prefix or shutil.which("sudo")):
        print("Installing what the system lacks:", ", ".join(missing), flush=True)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        statuses = [subprocess.run(prefix + command, env=quiet, check=False).returncode for command in commands]
        if statuses[-1] == 0 and not (missing := missing_from_system(is_test=is_test)):
            return True
        commands = install_commands(missing)
    print("This system lacks:", ", ".join(missing), file=sys.stderr)
    if commands:
        print("Install with:\n  " + " && ".join("sudo " + " ".join(command) for command in commands), file=sys.stderr)
    return PYTHON_PARTS.keys().isdisjoint(missing)


def typed_modules() -> list[Path]:
    return sorted(path for folder in ("tressette_desktop", "resources") for path in (ROOT / folder).rglob("*.pxd"))


def needs_fingerprint() -> str:
    """Return a hash of what the install depends on, including the compiled sources, so that editing one rebuilds."""
    typed = typed_modules()
    sources = [source for path in typed for suffix in (".py", ".pyx") if (source := path.with_suffix(suffix)).exists()]
    recipe = [ROOT / "pyproject.toml", ROOT / "setup.py", *sorted((ROOT / "packaging/compiling").glob("*.py"))]
    files = [*recipe, *typed, *sources, *sorted((ROOT / "tressette_desktop").rglob("*.h"))]
    digest = hashlib.sha256(os.fsencode(f"{ROOT} {sys.version}"))
    for path in files:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def remove_extensions() -> None:
    """Delete the compiled extensions, so that the old ones cannot hide a failure to compile."""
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
    subprocess.run([*pip, "--editable", "." + extras], cwd=ROOT, check=True)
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
    return int(any(failures))


def main(arguments: list[str]) -> int:
    if sys.version_info < LEAST_PYTHON:
        print("Tressette needs Python {}.{} or later.".format(*LEAST_PYTHON), file=sys.stderr)
        return 2
    is_test = arguments[:1] == ["test"]
    if arguments[:1] in (["test"], ["play"]):
        arguments = arguments[1:]
    if sys.platform.startswith("linux"):
        if limit := linux_limit(platform.machine(), *platform.libc_ver()):
            print(limit, file=sys.stderr)
            return 2
        if not prepare_linux(is_test=is_test):
            return 1
    try:
        prepare_environment(is_test=is_test)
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
