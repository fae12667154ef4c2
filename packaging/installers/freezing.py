"""This module runs PyInstaller on one of the specs."""

import shutil
import subprocess
import sys

from . import product
from .tools import BuildError


def freeze(spec: str) -> None:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"]
    places = ["--distpath", str(product.DIST), "--workpath", str(product.WORK / "pyinstaller")]
    # Started in the checkout, it would find the uncompiled sources before the installed package.
    if subprocess.run([*command, *places, str(product.PACKAGING / spec)], cwd=product.WORK).returncode:
        raise BuildError("PyInstaller failed; its reason is above")


def show_notices() -> None:
    """Put the licences beside the program, where they will be seen."""
    shutil.copyfile(product.BUNDLE / "_internal" / product.NOTICES, product.BUNDLE / product.NOTICES)
