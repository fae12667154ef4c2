"""Every installer shares these names, this version and these paths."""

import runpy
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGING.parent
WORK = CHECKOUT / "build" / "installers"
DIST = CHECKOUT / "dist"

NAME = "Tressette"
PROGRAM = "tressette"
PACKAGE = "tressette_desktop"
VERSION: str = runpy.run_path(str(CHECKOUT / PACKAGE / "__init__.py"))["__version__"]
QT = "PySide6-Essentials"
LANGUAGES = ("en", "hr", "it", "nb")
PUBLISHER = "The Tressette Desktop contributors"
COPYRIGHT = f"Copyright (c) 2026 {PUBLISHER}"
# The project has no domain, and AppStream, dpkg and macOS each insist on one.
IDENTIFIER = "org.example.tressette"
HOME_PAGE = "https://example.org/tressette"
MAINTAINER = f"{PUBLISHER} <tressette@example.org>"

# What the manual promises, and a release is held to.
OLDEST_GLIBC = (2, 35)
OLDEST_MACOS = (15, 0)  # Qt is built for 13, but PySide6's own libraries for 15.

BUNDLE = DIST / PROGRAM
ICON = CHECKOUT / "resources" / "icons" / "tressette.svg"
NOTICES = "LICENCES.txt"
