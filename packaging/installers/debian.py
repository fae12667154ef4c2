"""The .deb puts the bundle under /usr/lib, with what a desktop needs to show it and to open its files."""

import gzip
import hashlib
import shutil
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from . import icons, linux_libraries, product
from .tools import kibibytes, run

_SOURCES = product.PACKAGING / "linux"
_ICON_SIDES = (16, 24, 32, 48, 64, 128, 256)


def make_package(binaries: list[Path], *, quick: bool) -> Path:
    root = product.WORK / "deb"
    shutil.rmtree(root, ignore_errors=True)
    lay_out(product.BUNDLE, root, datetime.now(UTC))
    architecture = run("dpkg", "--print-architecture").strip()
    depends, recommends = linux_libraries.debian_relations(binaries)
    write_control(root, architecture, depends, recommends)
    package = product.DIST / f"{product.PROGRAM}_{product.VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{0 if quick else 6}", "--build", root, package)
    return package


def lay_out(bundle: Path, root: Path, now: datetime) -> None:
    name = product.PROGRAM
    shutil.copytree(bundle, root / "usr/lib" / name, symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / name).symlink_to(f"../lib/{name}/{name}")
    metainfo = _filled(
        "metainfo.xml",
        identifier=product.IDENTIFIER,
        publisher=product.PUBLISHER,
        home_page=product.HOME_PAGE,
        date=now.date().isoformat(),
    )
    changelog = (
        f"{name} ({product.VERSION}) unstable; urgency=medium\n\n  * Version {product.VERSION}.\n\n"
        f" -- {product.MAINTAINER}  {format_datetime(now)}\n"
    )
    shared = {
        f"applications/{name}.desktop": (_SOURCES / f"{name}.desktop").read_bytes(),
        f"mime/packages/{name}.xml": (_SOURCES / "mime.xml").read_bytes(),
        f"metainfo/{product.IDENTIFIER}.metainfo.xml": metainfo.encode(),
        f"doc/{name}/copyright": (bundle / product.NOTICES).read_bytes(),
        f"doc/{name}/changelog.gz": gzip.compress(changelog.encode(), mtime=0),
        f"icons/hicolor/scalable/apps/{name}.svg": product.ICON.read_bytes(),
        **{f"icons/hicolor/{side}x{side}/apps/{name}.png": icons.png(side) for side in _ICON_SIDES},
    }
    for place, content in shared.items():
        path = root / "usr/share" / place
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def write_control(root: Path, architecture: str, depends: list[str], recommends: list[str]) -> None:
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in files)
    control = _filled(
        "control",
        architecture=architecture,
        maintainer=product.MAINTAINER,
        kibibytes=str(kibibytes(root)),
        depends=", ".join(depends),
        recommends=", ".join(recommends),
    )
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/md5sums").write_text("".join(sums), encoding="utf-8")
    (root / "DEBIAN/control").write_text(control, encoding="utf-8")
    program = root / "usr/lib" / product.PROGRAM / product.PROGRAM
    for path in (root, *root.rglob("*")):  # Whatever the builder's umask.
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)


def _filled(template: str, **values: str) -> str:
    return Template((_SOURCES / template).read_text(encoding="utf-8")).substitute(values, version=product.VERSION)
