"""The source archives of all that a bundle holds of Qt and PySide6, which a release must offer."""

MODULES = ("qtbase", "qtimageformats", "qtmultimedia", "qtsvg", "qttranslations", "qtwayland")
_SITE = "https://download.qt.io"


def archives(version: str) -> dict[str, str]:
    """By each file's name, the address at which its makers publish it."""
    series = ".".join(version.split(".")[:2])
    folders = {
        **dict.fromkeys(MODULES, f"{_SITE}/archive/qt/{series}/{version}/submodules"),
        "pyside-setup": f"{_SITE}/official_releases/QtForPython/pyside6/PySide6-{version}-src",
    }
    names = {part: f"{part}-everywhere-src-{version}.tar.xz" for part in folders}
    return {name: f"{folders[part]}/{name}" for part, name in names.items()}
