"""This module finds the system libraries that keep Qt from loading on Linux. Qt blames the same one every time."""

import ctypes
import re
from pathlib import Path

from PySide6.QtCore import QLibraryInfo

_LINKED = re.compile(rb"(?<=\0)lib(?:xcb|xkb|X11|wayland)[\w-]*\.so\.\d+(?=\0)")
_BLAMED = re.compile(r"(lib[\w+.-]+\.so\.\d+): ")


def missing_for(platform: str) -> list[str]:
    """The loader stops at the first that is missing, so each library that the plugin names is tried too."""
    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    missing = set()
    for plugin in folder.glob(f"libq{platform}*.so"):
        for library in (str(plugin), *map(bytes.decode, _LINKED.findall(plugin.read_bytes()))):
            try:
                ctypes.CDLL(library)
            except OSError as error:
                missing.update(_BLAMED.findall(str(error))[:1])
    return sorted(missing)


def debian_package(library: str) -> str:
    """Debian names a library's package after the file, as in libxcb-icccm4 and libxkbcommon-x11-0."""
    name, version = library.lower().split(".so.")
    return f"{name}-{version}" if name[-1].isdigit() else name + version
