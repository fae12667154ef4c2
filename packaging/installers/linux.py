"""The Linux bundle is packed as a tar.xz and as a .deb."""

import platform
import shutil
import tarfile
from pathlib import Path

from . import debian, freezing, linux_libraries, product, smoke_test
from .tools import BuildError, kibibytes, run

MAX_MEBIBYTES = 130


def make_bundle(package: Path) -> Path:
    freezing.freeze("linux.spec")
    freezing.show_notices()
    internal = product.BUNDLE / "_internal"
    # Qt's libraries come stripped, and stripping them again can break them.
    run("strip", "--strip-unneeded", *internal.glob("libpython*"), *internal.rglob("*.cpython-*.so"))
    if missing := linux_libraries.unresolved(_binaries()):
        raise BuildError(f"the bundle must carry {', '.join(missing)}; install them as in docs/developing/building.md")
    if (size := kibibytes(product.BUNDLE) / 1024) > MAX_MEBIBYTES:
        raise BuildError(f"the bundle is {size:.0f} MiB, over its limit of {MAX_MEBIBYTES}")
    smoke_test.check_contents(product.BUNDLE, internal.name, package)
    smoke_test.check_programs(product.BUNDLE, product.PROGRAM, product.PROGRAM)
    return product.BUNDLE


def broken_promises() -> list[str]:
    needed = linux_libraries.glibc_needed(_binaries())
    return ["it needs glibc {}.{}; build on an older system".format(*needed)] if needed > product.OLDEST_GLIBC else []


def make_installers(*, quick: bool) -> list[Path]:
    archive = product.DIST / f"{product.PROGRAM}-{product.VERSION}-linux-{platform.machine()}.tar.xz"
    with tarfile.open(archive, "w:xz", preset=0 if quick else 6) as tar:
        tar.add(product.BUNDLE, product.PROGRAM, filter=_without_owner)
    if not shutil.which("dpkg-deb"):
        print("There is no dpkg-deb here, so no .deb is made.")
        return [archive]
    return [archive, debian.make_package(_binaries(), quick=quick)]


def _binaries() -> list[Path]:
    libraries = (path for path in product.BUNDLE.rglob("*.so*") if path.is_file() and not path.is_symlink())
    return [product.BUNDLE / product.PROGRAM, *libraries]


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
