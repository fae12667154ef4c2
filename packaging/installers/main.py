"""This module runs the steps of a build in order."""

import argparse
import importlib
import sys

from . import installed, pins, product
from .tools import BuildError, kibibytes

# Each is a module here with `make_bundle`, `broken_promises` and `make_installers`.
# They need Qt, which may not be installed yet.
_SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}


def main() -> int:
    parser = argparse.ArgumentParser(description="Build, smoke-test and pack the game for this system, into dist/.")
    parser.add_argument("--bundle-only", action="store_true", help="stop after the smoke test, and pack nothing")
    parser.add_argument("--quick", action="store_true", help="compress less")
    parser.add_argument("--release", action="store_true", help="fail, not warn, if the build is unfit to release")
    arguments = parser.parse_args()
    try:
        _build(bundle_only=arguments.bundle_only, quick=arguments.quick, release=arguments.release)
    except BuildError as error:
        print(f"build failed: {error}", file=sys.stderr)
        return 1
    return 0


def judge(faults: list[str], *, release: bool) -> None:
    if faults and release:
        raise BuildError(f"unfit to release: {'; '.join(faults)}")
    for fault in faults:
        print(f"Not for release: {fault}", flush=True)


def _build(*, bundle_only: bool, quick: bool, release: bool) -> None:
    if sys.platform not in _SYSTEMS:
        raise BuildError(f"there is no recipe for {sys.platform}")
    package = installed.find_package()
    installed.check_up_to_date(package, product.CHECKOUT)
    judge(pins.differences(), release=release)
    system = importlib.import_module(f".{_SYSTEMS[sys.platform]}", __package__)
    product.WORK.mkdir(parents=True, exist_ok=True)
    print(f"Freezing and smoke-testing {product.NAME} {product.VERSION}", flush=True)
    results = [system.make_bundle(package)]
    judge(system.broken_promises(), release=release)
    if not bundle_only:
        print("Packing", flush=True)
        results += system.make_installers(quick=quick)
    for path in results:
        print(f"{kibibytes(path) / 1024:6.1f} MiB  {path.relative_to(product.CHECKOUT)}")
