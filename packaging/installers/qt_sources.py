"""A release must offer the source archives of all that its bundle holds of Qt and PySide6."""

MODULES = ("qtbase", "qtimageformats", "qtmultimedia", "qtsvg", "qttranslations", "qtwayland")
_SITE = "https://download.qt.io"


def archives(version: str) -> dict[str, str]:
    """Map each source archive's name to the address at which its makers publish it."""
    series = ".".join(version.split(".")[:2])
    folders = {
        **dict.fromkeys(MODULES, f"{_SITE}/archive/qt/{series}/{version}/submodules"),
        "pyside-setup": f"{_SITE}/official_releases/QtForPython/pyside6/PySide6-{version}-src",
    }
    names = {part: f"{part}-everywhere-src-{version}.tar.xz" for part in folders}
    return {name: f"{folders[part]}/{name}" for part, name in names.items()}
