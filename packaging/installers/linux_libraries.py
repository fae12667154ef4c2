"""A Linux bundle leaves some libraries to the system, and carries those that a desktop may lack."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePath

from .tools import run

Entry = tuple[str, str, str]
"""PyInstaller describes a file by its path in the bundle, its source and its kind."""

# By name, the Debian package. These load the system's drivers, fonts or settings, or are on every desktop.
_NEEDED = {
    **dict.fromkeys(
        ("ld-linux-x86-64", "ld-linux-aarch64", "libc", "libdl", "libm", "libpthread", "libresolv", "librt", "libutil"),
        "libc6",
    ),
    "libgcc_s": "libgcc-s1",
    "libstdc++": "libstdc++6",
    "libz": "zlib1g",
    "libzstd": "libzstd1",
    "libglib-2.0": "libglib2.0-0t64 | libglib2.0-0",
    "libgthread-2.0": "libglib2.0-0t64 | libglib2.0-0",
    "libdbus-1": "libdbus-1-3",
    "libfontconfig": "libfontconfig1",
    "libfreetype": "libfreetype6",
    "libEGL": "libegl1",
    "libGL": "libgl1",
    "libX11": "libx11-6",
    "libX11-xcb": "libx11-xcb1",
    "libxcb": "libxcb1",
    "libxcb-randr": "libxcb-randr0",
    "libxcb-render": "libxcb-render0",
    "libxcb-shape": "libxcb-shape0",
    "libxcb-shm": "libxcb-shm0",
    "libxcb-sync": "libxcb-sync1",
    "libxcb-xfixes": "libxcb-xfixes0",
    "libwayland-client": "libwayland-client0",
    "libwayland-cursor": "libwayland-cursor0",
}
# Without these the game is silent, and otherwise whole.
_FOR_SOUND = {
    "libpulse": "libpulse0",
    "libva": "libva2",
    "libva-drm": "libva-drm2",
    "libgssapi_krb5": "libgssapi-krb5-2",
    "libbrotlidec": "libbrotli1",
    "libbrotlicommon": "libbrotli1",
}
_KEYBOARD_LAYOUTS = "xkb-data"


def without_the_systems(binaries: list[Entry]) -> list[Entry]:
    """Drop the system's libraries, and those that only they link to."""
    loose = {entry[0]: entry for entry in binaries if entry[2] == "BINARY" and len(PurePath(entry[0]).parts) == 1}
    kept = [entry for entry in binaries if entry[0] not in loose]
    kept += [loose.pop(name) for name in list(loose) if name.startswith("libpython")]
    for _, source, kind in kept:  # Grows as it is read.
        if kind != "SYMLINK":
            for name in _linked(_headers([Path(source)])):
                if name in loose and _stem(name) not in _NEEDED | _FOR_SOUND:
                    kept.append(loose.pop(name))
    return kept


def glibc_needed(binaries: list[Path]) -> tuple[int, int]:
    return max((int(major), int(minor)) for major, minor in re.findall(r"\bGLIBC_(\d+)\.(\d+)", _headers(binaries)))


def debian_relations(binaries: list[Path]) -> tuple[list[str], list[str]]:
    """Return the Depends and the Recommends of a package of these files."""
    stems = {_stem(name) for name in _linked(_headers(binaries))}
    major, minor = glibc_needed(binaries)
    needed = {_NEEDED[stem] for stem in stems & _NEEDED.keys()} - {"libc6"}
    return (
        [f"libc6 (>= {major}.{minor})", *sorted(needed), _KEYBOARD_LAYOUTS],
        sorted({_FOR_SOUND[stem] for stem in stems & _FOR_SOUND.keys()}),
    )


def unresolved(binaries: list[Path]) -> list[str]:
    """List the libraries that these files link to, and that neither they nor the system's list supply."""
    linked = set(_linked(_headers(binaries))) - {path.name for path in binaries}
    return sorted(name for name in linked if _stem(name) not in _NEEDED | _FOR_SOUND)


def _headers(binaries: Iterable[Path]) -> str:
    return run("objdump", "-p", *binaries)


def _linked(headers: str) -> list[str]:
    return re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE)


def _stem(name: str) -> str:
    return name.partition(".so")[0]
