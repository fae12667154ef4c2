"""Only the Qt plugins and translations that the game uses are bundled. PyInstaller would take them all."""

import re
from pathlib import Path, PurePath

from . import product

# By kind, a pattern for the plugin's name on any system. Sound effects need no multimedia plugin.
_PLUGINS = {
    "platforms": "q(xcb|wayland.*|windows|cocoa|offscreen)",
    "platformthemes": "qxdgdesktopportal",
    "platforminputcontexts": "(compose|ibus).*",
    "wayland-decoration-client": ".*",
    "wayland-shell-integration": "xdg-shell",
    "styles": ".*",
    "iconengines": "qsvgicon",
    "imageformats": "q(svg|jpeg|gif|webp|tiff)",
}
_HOOKED_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtNetwork", "QtMultimedia")
_HOOK = """\
from installers.qt_parts import is_used
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [entry for entry in binaries if is_used(entry[0])]
datas = [entry for entry in datas if is_used(entry[0])]
"""


def is_used(source: str) -> bool:
    path = PurePath(source)
    if path.suffix == ".qm":
        return path.stem in (f"qtbase_{language}" for language in product.LANGUAGES)
    if path.parent.parent.name == "plugins":
        pattern = _PLUGINS.get(path.parent.name)
        return bool(pattern and re.fullmatch(pattern, path.stem.removeprefix("lib")))
    return path.name != "opengl32sw.dll"


def write_hooks(folder: Path) -> Path:
    """Write hooks that replace PyInstaller's, so that an unused plugin is dropped before its libraries are gathered."""
    folder.mkdir(parents=True, exist_ok=True)
    for module in _HOOKED_MODULES:
        (folder / f"hook-PySide6.{module}.py").write_text(_HOOK, encoding="utf-8")
    return folder
