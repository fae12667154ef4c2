"""A release is built with pinned versions. This module says how the environment differs from them."""

import platform
import re
import sys
from importlib import metadata

from . import notices, product

CONSTRAINTS = product.PACKAGING / "constraints.txt"
PYTHON = (product.PACKAGING / "python-version").read_text(encoding="utf-8").strip()
_PIN = re.compile(r'([\w-]+)==([\d.]+)(?:; sys_platform == "(\w+)")?')


def pinned(system: str) -> dict[str, str]:
    lines = CONSTRAINTS.read_text(encoding="utf-8").splitlines()
    versions = {}
    for line in (line for line in lines if line and not line.startswith("#")):
        if not (pin := _PIN.fullmatch(line)):
            raise ValueError(f"{CONSTRAINTS.name} may hold only exact versions, not: {line}")
        if pin[3] in (None, system):
            versions[pin[1]] = pin[2]
    return versions


def differences() -> list[str]:
    wanted = {"Python": PYTHON, **pinned(sys.platform)}
    found = {name: _installed(name) for name in wanted}
    lines = [f"{name} is {found[name]}, not {version}" for name, version in wanted.items() if found[name] != version]
    if (described := notices.qt_version_described()) != found[product.QT]:
        lines.append(f"the third-party notices are those of Qt {described}, not {found[product.QT]}")
    return lines


def _installed(name: str) -> str:
    try:
        return platform.python_version() if name == "Python" else metadata.version(name)
    except metadata.PackageNotFoundError:
        return "absent"
