"""The three specs share this analysis of what goes into a bundle."""

import re
import sys
from collections.abc import Callable
from pathlib import Path, PurePath
from typing import Any

from . import art, installed, linux_libraries, notices, product, qt_parts

# Reached only by optional imports of the standard library. Without the first three there is no OpenSSL to ship.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib"),
    *("readline", "curses", "_uuid", "_zstd", "tkinter", "unittest", "pydoc", "numpy"),
]
_PART_OF_WINDOWS = re.compile(r"api-ms-win-.*|ucrtbase\.dll", re.IGNORECASE)


def analyse(analysis: Callable[..., Any]) -> Any:
    """Collect a bundle's files. `analysis` is the `Analysis` that PyInstaller gives to a spec."""
    package = installed.find_package()
    found = analysis(
        [str(product.PACKAGING / "entry.py")],
        hiddenimports=[*installed.module_names(package), "PySide6.QtMultimedia"],  # The sound loads it by name.
        datas=[
            (str(art.to_bundle(package, path, product.WORK / "art")), str(package.name / path.parent))
            for path in installed.data_files(package)
        ],
        hookspath=[str(qt_parts.write_hooks(product.WORK / "hooks"))],
        excludes=UNUSED_MODULES,
    )
    binaries = [entry for entry in found.binaries if qt_parts.is_used(entry[1])]
    if sys.platform == "linux":
        binaries = linux_libraries.without_the_systems(binaries)
    found.binaries = [entry for entry in binaries if not _PART_OF_WINDOWS.fullmatch(PurePath(entry[0]).name)]

    text = notices.notices_for([Path(target) for target, _, kind in found.binaries if kind != "SYMLINK"])
    (product.WORK / product.NOTICES).write_text(text, encoding="utf-8")
    found.datas.append((product.NOTICES, str(product.WORK / product.NOTICES), "DATA"))
    return found
