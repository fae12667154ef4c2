"""Rewrite licences/qt-third-party.txt for another version of Qt: python packaging/renew_qt_notices.py FOLDER

Anywhere under FOLDER must be that version's HTML reference for the modules below, and the `wayland/protocols` folder
that its qtbase installs.
"""

import html
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

TARGET = Path(__file__).resolve().parent / "licences" / "qt-third-party.txt"
MODULES = ("qtcore", "qtdbus", "qtgui", "qtimageformats", "qtmultimedia", "qtnetwork", "qtsvg")
# For other systems, for building Qt, or for a plugin that bundles leave out.
NOT_SHIPPED = re.compile(r"android|dejayvu|extra-cmake-modules|kwin|ffmpeg")
HEADING = """\
Qt's notices for the modules that are included, from the Qt {version} reference documentation.
Some of this code is compiled on one system only. The list for any other version of Qt is at
https://doc.qt.io/qt-6/licenses-used-in-qt.html

This software is based in part on the work of the Independent JPEG Group and of the FreeType Team.
"""


def read_pages(folder: Path) -> list[str]:
    pages = []
    for module in MODULES:
        if not (paths := sorted(folder.rglob(f"{module}-attribution-*.html"))):
            raise SystemExit(f"{folder} lacks the reference for {module}")
        pages += [path.read_text(encoding="utf-8") for path in paths if not NOT_SHIPPED.search(path.name)]
    return pages


def notice_in(page: str) -> str:
    """Return a page's title, and all that follows its description: the copyright, the licence's name and its text."""
    (title,) = re.findall(r'<h1 class="title">(.*?)</h1>', page)
    body = page[page.index("<pre") : page.index("<!-- @@@")]
    blocks = (re.sub(r"<[^>]+>", "", block) for block in re.split(r"</pre>|</p>", body))
    texts = (re.sub(r"(?m)^ | +$", "", html.unescape(block)).strip("\n") for block in (title, *blocks))
    return "\n\n".join(filter(None, texts))


def wayland_notices(folder: Path) -> Iterator[str]:
    """Yield Wayland's notices. Qt lists them under a module that we do not ship, but the platform plugin uses them."""
    by_licence: dict[str, list[str]] = {}
    for path in sorted(folder.glob("**/wayland/protocols/**/qt_attribution.json")):
        found = json.loads(path.read_text(encoding="utf-8"), strict=False)
        for entry in found if isinstance(found, list) else [found]:
            if "platform plugin" in entry["QtUsage"]:
                licence = (path.parent / entry["LicenseFile"]).read_text(encoding="utf-8").strip()
                owners = entry["Copyright"] if isinstance(entry["Copyright"], list) else [entry["Copyright"]]
                by_licence.setdefault(licence, []).append("\n".join([entry["Name"], *owners]).strip())
    if not by_licence:
        raise SystemExit(f"{folder} lacks wayland/protocols")
    for licence, protocols in by_licence.items():
        yield "\n\n".join([*protocols, licence])


def main(folder: Path) -> None:
    pages = read_pages(folder)
    versions = {version for page in pages for version in re.findall(r"\| Qt ([\d.]+)</title>", page)}
    if len(versions) != 1:
        raise SystemExit(f"the pages must be of one version of Qt, not of {sorted(versions)}")
    notices = [*map(notice_in, pages), *wayland_notices(folder)]
    body = "".join(f"\n{'-' * 79}\n{notice}\n" for notice in notices)
    TARGET.write_text(HEADING.format(version=versions.pop()) + body, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
