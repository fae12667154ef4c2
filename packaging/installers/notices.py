"""A bundle's licence notices are chosen by the libraries that are really in it."""

import platform
import re
import sys
import sysconfig
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from . import product, qt_sources
from .tools import BuildError

_TEXTS = product.PACKAGING / "licences"
_TEXTS_OF_THE_GAME = product.CHECKOUT / "resources" / "licences"
_RULE = "=" * 79


@dataclass(frozen=True, slots=True)
class _Library:
    title: str
    files: str
    """This pattern matches the library's file names on any system."""
    text: str


# Python's modules have these linked in on some systems, and as separate files on others.
_LIBRARIES = (
    _Library("ICU", r"(lib)?icu(data|dt|i18n|in|uc)\b.*", "icu"),
    _Library("libxkbcommon", r"libxkbcommon.*", "xkbcommon"),
    _Library("XCB libraries", r"libxcb-(cursor|icccm|image|keysyms|render-util|util|xkb)\..*", "xcb"),
    _Library("SQLite", r"(lib|_)?sqlite3\..*", "sqlite"),
    _Library("libffi", r"(lib)?ffi\b.*|_ctypes\..*", "libffi"),
    _Library("bzip2", r"(lib|_)bz2\..*", "bzip2"),
    _Library("liblzma", r"(lib|_)lzma\..*", "xz"),
    _Library("Expat", r"(lib|py)expat\..*", "expat"),
    _Library("mpdecimal", r"libmpdec\b.*|_decimal\..*", "mpdecimal"),
    _Library("zlib", r"zlib1?\..*|libz\..*|python3\d+\.dll", "zlib"),
    _Library("The mingw-w64 runtime, in the bots' compiled core", r"position\.cp\d+-win_.*\.pyd", "mingw-w64"),
    _Library("Microsoft Visual C++ runtime", r"(vcruntime|msvcp|concrt)140.*", "visual-c"),
)
_PYTHON = re.compile(r"(lib)?python[\d.]*(\.so.*|\.dll|\.dylib)?|\w+(\.cpython-.*\.so|\.pyd)", re.IGNORECASE)
_QT = re.compile(r"(lib)?(Qt|pyside6|shiboken).*", re.IGNORECASE)


def notices_for(binaries: list[Path]) -> str:
    """Return the notices for these paths within the bundle. A binary of unknown origin stops the build."""
    if unknown := [str(path) for path in binaries if not _is_known(path)]:
        raise BuildError(f"no licence is known for {', '.join(unknown)}; add it in {__file__}")
    qt_version = metadata.version(product.QT)
    archives = "\n".join(f"  {name}" for name in qt_sources.archives(qt_version))
    qt_offer = _text("qt").format(version=qt_version, release=f"{product.NAME} {product.VERSION}", archives=archives)
    gnu_licences = [_text(name, _TEXTS_OF_THE_GAME) for name in ("lgpl-3.0", "gpl-3.0")]
    sections = {
        f"{product.NAME} {product.VERSION}": (product.CHECKOUT / "LICENSE").read_text(encoding="utf-8"),
        f"Qt, PySide6 and Shiboken {qt_version}": "\n\n".join([qt_offer, *gnu_licences]),
        "Code by others within Qt": _text("qt-third-party"),
        f"Python {platform.python_version()}": _python_licence(),
        **{f"{name} {metadata.version(name)}": _licence_of(name) for name in ("platformdirs", "charset-normalizer")},
        "PyInstaller's bootloader and run-time hooks": _licence_of("pyinstaller"),
    }
    for library in _LIBRARIES:
        if any(_holds(library, path) for path in binaries):
            sections[library.title] = _text(library.text)
    contents = "".join(f"  {title}\n" for title in sections)
    body = "".join(f"\n\n{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in sections.items())
    return f"The licences of {product.NAME} and of what it includes:\n\n{contents}{body}"


def qt_version_described() -> str:
    return str(re.findall(r"from the Qt ([\d.]+) reference", _text("qt-third-party"))[0])


def _is_known(path: Path) -> bool:
    return bool(
        path.parts[0] in (product.PACKAGE, "charset_normalizer")
        or (path.parts[0] == "PySide6" and "plugins" in path.parts)
        or _QT.fullmatch(path.name)
        or _PYTHON.fullmatch(path.name)
        or any(_holds(library, path) for library in _LIBRARIES)
    )


def _holds(library: _Library, path: Path) -> bool:
    return bool(re.fullmatch(library.files, path.name, re.IGNORECASE))


def _text(name: str, folder: Path = _TEXTS) -> str:
    return (folder / f"{name}.txt").read_text(encoding="utf-8")


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in sorted(Path(folder).glob("LICENSE*")):
            return path.read_text(encoding="utf-8")
    raise BuildError(f"the Python in {sys.base_prefix} has no licence file to pass on")


def _licence_of(distribution: str) -> str:
    for file in metadata.files(distribution) or ():
        if file.name.startswith(("LICENSE", "COPYING")):
            return file.read_text(encoding="utf-8")
    raise BuildError(f"{distribution} has no licence file to pass on")
