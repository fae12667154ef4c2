"""setup.py on a project of two tiny modules, of which the second does not compile."""

import os
import shutil
import subprocess
import sys

import pytest
from installers import product


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    shutil.copy(product.CHECKOUT / "setup.py", folder)
    search = folder / "tressette_desktop/bots/search"
    search.mkdir(parents=True)
    for name, types in {"fine": "cdef int number\n", "ruined": 'cdef extern from "absent.h":\n    pass\n'}.items():
        (search / f"{name}.py").write_text("number = 1\n", encoding="utf-8")
        (search / f"{name}.pxd").write_text(types, encoding="utf-8")
    return folder


def build(project, must_compile):
    command = [sys.executable, "setup.py", "build_ext", "--inplace"]
    variables = os.environ | {"TRESSETTE_MUST_COMPILE": must_compile}
    return subprocess.run(command, cwd=project, env=variables, capture_output=True, text=True, errors="replace")


def test_a_player_gets_an_install_with_no_extension_at_all(project):
    done = build(project, "")
    assert done.returncode == 0, done.stderr
    assert "the search will run interpreted" in done.stdout + done.stderr
    assert not [*project.rglob("*.so"), *project.rglob("*.pyd")]


def test_tests_and_releases_get_the_compilers_error(project):
    done = build(project, "1")
    assert done.returncode == 1
    assert "absent.h" in done.stdout + done.stderr or "Visual C++" in done.stderr
