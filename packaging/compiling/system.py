"""This module finds out whether the system has Python's headers and a C compiler."""

import os
import shlex
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

NO_HEADERS = (
    "Tressette compiles its bots as it installs, and this Python has no C headers (Python.h).\n"
    "Install them and try again. The package is python3-dev on Debian and Ubuntu, and python3-devel on Fedora."
)
# It needs the C library's headers and a linker, which a bare compiler may lack.
_TRIAL = "#include <stdlib.h>\nvoid *trial(void) { return malloc(__builtin_ctzll(2)); }\n"


def require_headers() -> None:
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        sys.exit(NO_HEADERS)


def compiler() -> list[str]:
    return shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")


def has_compiler() -> bool:
    """Return whether the compiler that setuptools would use can build a library.

    On Windows that would be Microsoft's, which lacks the extensions to C that the vector code is written in.
    """
    if sys.platform == "win32" or (sys.platform == "darwin" and not _has_apples_tools()):
        return False
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "trial.c")
        source.write_text(_TRIAL, encoding="utf-8")
        return _succeeds([*compiler(), "-shared", "-fPIC", str(source), "-o", str(source.with_suffix(".so"))])


def _has_apples_tools() -> bool:
    """Return whether Apple's tools are installed. Without them `cc` exists, but only offers to install them."""
    return _succeeds(["xcode-select", "--print-path"])


def _succeeds(command: list[str]) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False
