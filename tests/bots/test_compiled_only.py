"""The core runs compiled or not at all."""

import importlib
import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import tressette_desktop
from tressette_desktop.bots import core
from tressette_desktop.bots.core import codes

PACKAGE, CORE = Path(tressette_desktop.__file__).parent, Path(core.__file__).parent


def test_every_module_with_c_types_is_compiled():
    paths = [*PACKAGE.rglob("*.pxd"), *PACKAGE.with_name("resources").rglob("*.pxd")]
    names = [".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in paths]
    files = [importlib.import_module(name).__file__ for name in names]
    assert {file.endswith(EXTENSION_SUFFIXES[0]) for file in files} == {True}


def test_the_stub_of_the_codes_names_them_all():
    lines = (CORE / "codes.pyi").read_text(encoding="utf-8").splitlines()
    names = {name for line in lines if line.endswith(" = _NUMBER") for name in line.split(" = ")[:-1]}
    assert names == set(filter(str.isupper, vars(codes)))


@pytest.mark.parametrize(
    ("lost", "complaint"), [("*", "has not been compiled. Run `python packaging/run.py`"), ("policy", "Error")]
)
def test_a_checkout_that_is_not_built_does_not_play(tmp_path, lost, complaint):
    left_out = shutil.ignore_patterns(lost + EXTENSION_SUFFIXES[0], "__pycache__", "ui")
    shutil.copytree(PACKAGE, tmp_path / PACKAGE.name, ignore=left_out)
    command = [sys.executable, "-S", "-c", "import tressette_desktop.bots.api"]
    libraries = os.environ | {"PYTHONPATH": sysconfig.get_path("purelib")}  # With -S, the real checkout is not found.
    done = subprocess.run(command, cwd=tmp_path, env=libraries, capture_output=True, text=True)
    assert done.returncode == 1
    assert complaint in done.stderr.splitlines()[-1]
    assert "core" in done.stderr
