"""How an install finds a C compiler, and setup.py on a project of one tiny module."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.machinery import EXTENSION_SUFFIXES

import pytest
from compiling import command, system, zig
from installers import product

NO_COMPILER = {"CC": "no-such-compiler"}
ASK_THE_BACKEND = "from compiling import backend; print(*backend.get_requires_for_build_editable())"
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows always uses Zig")


@pytest.fixture
def project(tmp_path):
    shutil.copy(product.CHECKOUT / "setup.py", tmp_path)
    shutil.copytree(product.PACKAGING / "compiling", tmp_path / "packaging/compiling")
    core = tmp_path / "tressette_desktop/bots/core"
    core.mkdir(parents=True)
    (core / "tiny.py").write_text("def twice(number):\n    return 2 * number\n", encoding="utf-8")
    (core / "tiny.pxd").write_text("cpdef int twice(int number)\n", encoding="utf-8")
    for folder in (core, *core.parents[:2]):
        (folder / "__init__.py").touch()
    return tmp_path


def python(folder, *arguments, **variables):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        errors="replace",
    )


def build(project, **variables):
    return python(project, "setup.py", "build_ext", "--inplace", **variables)


@pytest.mark.parametrize("variables", [{}, NO_COMPILER], ids=["as the system is", "with no compiler"])
def test_the_core_is_compiled(project, variables):
    done = build(project, **variables)
    assert done.returncode == 0, done.stderr
    use = "from tressette_desktop.bots.core import tiny; print(tiny.twice(21), tiny.__file__)"
    answer = python(project, "-S", "-c", use).stdout.strip()
    assert answer.startswith("42 ")
    assert answer.endswith(EXTENSION_SUFFIXES[0])


@pytest.mark.parametrize("variables", [{}, NO_COMPILER], ids=["as the system is", "with no compiler"])
def test_a_module_that_does_not_compile_stops_the_install(project, variables):
    next(project.rglob("tiny.pxd")).write_text('cdef extern from "absent.h":\n    pass\n', encoding="utf-8")
    done = build(project, **variables)
    assert done.returncode == 1
    assert "absent.h" in done.stdout + done.stderr


def test_the_training_is_compiled_in_place_but_reaches_no_wheel(project):
    training = project / "resources/weights/make_weights"
    shutil.copytree(project / "tressette_desktop/bots/core", training)
    assert python(project, "setup.py", "build_ext", "--build-lib", "lib").returncode == 0
    assert [path.name for path in (project / "lib").iterdir()] == ["tressette_desktop"]
    assert build(project).returncode == 0
    assert (training / f"tiny{EXTENSION_SUFFIXES[0]}").exists()


def test_pip_is_asked_for_zig_where_there_is_no_compiler():
    assert python(product.PACKAGING, "-c", ASK_THE_BACKEND, **NO_COMPILER).stdout.split() == [zig.REQUIREMENT]


@unix_only
@pytest.mark.parametrize(("compiler", "needs"), [("true", []), ("false", [zig.REQUIREMENT])])
def test_pip_is_spared_zig_only_by_a_compiler_that_works(compiler, needs):
    if sys.platform == "darwin" and not system.has_compiler():
        pytest.skip("without Apple's tools no compiler is tried")
    done = python(product.PACKAGING, "-c", ASK_THE_BACKEND, CC=compiler)
    assert (done.returncode, done.stdout.split()) == (0, needs)


def test_a_mac_without_apples_tools_never_runs_the_cc_that_opens_a_window(monkeypatch):
    asked = []
    monkeypatch.setattr(system, "_succeeds", lambda words: asked.append(words[0]))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert not system.has_compiler()
    assert asked == ["xcode-select"]


def test_without_pythons_headers_the_message_names_the_package(monkeypatch, tmp_path):
    monkeypatch.setattr(sysconfig, "get_path", lambda _name: str(tmp_path))
    with pytest.raises(SystemExit, match="python3-dev on Debian"):
        system.require_headers()


def test_with_no_compiler_and_no_zig_the_message_says_what_to_install(project):
    hide_zig = "import runpy, sys; sys.modules['ziglang'] = None; runpy.run_path('setup.py', run_name='__main__')"
    done = python(project, "-c", hide_zig, "build_ext", **NO_COMPILER)
    assert done.returncode == 1
    assert done.stderr.strip().endswith(f'pip install "{zig.REQUIREMENT}"')


@pytest.mark.parametrize(
    ("name", "machine", "built_for", "target"),
    [
        ("linux", "aarch64", "linux-aarch64", "aarch64-linux"),
        ("darwin", "x86_64", "macosx-10.13-universal2", "x86_64-macos"),
        ("darwin", "arm64", "macosx-10.13-universal2", "aarch64-macos"),
        ("win32", "ARM64", "win-amd64", "x86_64-windows"),
        ("win32", "ARM64", "win-arm64", "aarch64-windows"),
    ],
)
def test_zig_builds_for_any_processor_of_pythons_kind(monkeypatch, name, machine, built_for, target):
    monkeypatch.setattr(zig.platform, "machine", lambda: machine)
    monkeypatch.setattr(sysconfig, "get_platform", lambda: built_for)
    monkeypatch.setattr(sys, "platform", name)
    *_, chosen, processor = zig.compiler()
    assert chosen.startswith(target)
    assert processor == "-mcpu=baseline"


def test_the_builders_own_processor_is_left_out_of_the_flags():
    assert command.for_any_processor(["cc", "-march=native", "-O2", "-mcpu=native"]) == ["cc", "-O2"]


def test_the_tests_use_the_zig_that_players_get():
    project = tomllib.loads((product.CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert zig.REQUIREMENT in project["optional-dependencies"]["dev"]
