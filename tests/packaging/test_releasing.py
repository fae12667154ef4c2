"""The pins, the notices, the workflow and the manual must agree on what a release is."""

import re
import subprocess
import sys
import tomllib

import pytest
import renew_qt_notices
from installers import main, notices, pins, product
from installers.tools import BuildError

PROJECT = tomllib.loads((product.CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
WORKFLOW = (product.CHECKOUT / ".github/workflows/build.yml").read_text(encoding="utf-8")
MANUAL = (product.CHECKOUT / "docs/guide/installing.md").read_text(encoding="utf-8")
WHEELS = tomllib.loads((product.PACKAGING / "cibuildwheel.toml").read_text(encoding="utf-8"))["tool"]["cibuildwheel"]
SYSTEMS = ["linux", "win32", "darwin"]
FIRST_ON_NODE_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}


def numbers(version):
    return tuple(map(int, version.split(".")))


@pytest.mark.parametrize("system", SYSTEMS)
def test_all_that_a_build_needs_is_pinned_to_a_version_that_the_project_accepts(system):
    project, pinned = PROJECT["project"], pins.pinned(system)
    needs = (
        PROJECT["build-system"]["requires"] + project["dependencies"] + project["optional-dependencies"]["packaging"]
    )
    for name, least in (need.split(">=") for need in needs):
        assert numbers(pinned[name]) >= numbers(least)
    assert ("pefile" in pinned, "macholib" in pinned) == (system == "win32", system == "darwin")


@pytest.mark.parametrize("line", ["PySide6>=6.9", "--index-url https://example.org/simple", "altgraph==0.*"])
def test_the_constraints_may_hold_nothing_but_exact_versions(line, monkeypatch, tmp_path):
    monkeypatch.setattr(pins, "CONSTRAINTS", tmp_path / "constraints.txt")
    pins.CONSTRAINTS.write_text(line, encoding="utf-8")
    with pytest.raises(ValueError, match="only exact versions"):
        pins.pinned("linux")


def test_the_notices_are_those_of_the_pinned_qt():
    qt_parts = {version for name, version in pins.pinned("linux").items() if re.match("PySide6|shiboken", name)}
    assert qt_parts == {notices.qt_version_described()}


def test_players_are_not_made_to_install_the_whole_of_pyside():
    assert not [need for need in PROJECT["project"]["dependencies"] if re.match(r"(?i)pyside6(?![-_])", need)]


@pytest.fixture
def installed(monkeypatch):
    versions = {"Python": pins.PYTHON} | {name: pin for each in SYSTEMS for name, pin in pins.pinned(each).items()}
    monkeypatch.setattr(pins, "_installed", versions.get)
    return versions


@pytest.mark.parametrize("name", ["Python", "Cython", product.QT])
def test_another_version_stops_a_release_and_only_warns_otherwise(installed, name, capsys):
    main.judge(pins.differences(), release=True)
    installed[name] = "99.1"
    with pytest.raises(BuildError, match=f"{name} is 99.1, not"):
        main.judge(pins.differences(), release=True)
    main.judge(pins.differences(), release=False)
    assert f"Not for release: {name} is 99.1" in capsys.readouterr().out


def test_notices_of_another_qt_stop_a_release(installed, monkeypatch):
    monkeypatch.setattr(notices, "qt_version_described", lambda: "6.0.0")
    assert pins.differences() == [f"the third-party notices are those of Qt 6.0.0, not {installed[product.QT]}"]


def test_the_manual_promises_what_a_release_is_held_to():
    assert "glibc {}.{} or later".format(*product.OLDEST_GLIBC) in MANUAL
    assert "macOS {}.{}".format(*product.OLDEST_MACOS).removesuffix(".0") + " or later" in MANUAL
    assert set(re.findall(r"macOS (\d+)", MANUAL)) == {str(product.OLDEST_MACOS[0])}
    assert 'MACOSX_DEPLOYMENT_TARGET: "{}.{}"'.format(*product.OLDEST_MACOS) in WORKFLOW


def test_the_pins_also_hold_where_pip_compiles_the_game():
    assert re.findall(r"PIP_BUILD_CONSTRAINT: (.+)", WORKFLOW) == re.findall(r"PIP_CONSTRAINT: (.+)", WORKFLOW) != []
    assert WHEELS["build-frontend"]["args"] == ["--build-constraint", "packaging/constraints.txt"]


def test_there_is_a_wheel_for_each_python_from_the_oldest_to_the_newest_tested():
    oldest, newest = map(int, re.findall(r'python: "3\.(\d+)"', WORKFLOW))
    assert WHEELS["build"] == [f"cp3{minor}-*" for minor in range(oldest, newest + 1)]


def test_a_release_waits_for_every_other_job_and_takes_all_but_their_screenshots():
    *others, last = re.findall(r"^  ([\w-]+):$", WORKFLOW.partition("\njobs:")[2], re.MULTILINE)
    assert last == "release" and {"wheels", "qt-sources"} < set(others)
    assert f"needs: [{', '.join(others)}]" in WORKFLOW and "pattern: release-*" in WORKFLOW
    uploads = re.findall(r"^ {10}name: (\w+)-", WORKFLOW, re.MULTILINE)
    assert sorted(uploads) == ["release", "release", "release", "screenshots"]


def test_the_sources_on_offer_are_those_of_the_pinned_qt_and_of_every_module_with_a_notice():
    listing = subprocess.run(
        [sys.executable, product.PACKAGING / "list_qt_sources.py"], capture_output=True, text=True, check=True
    )
    ending = f"-everywhere-src-{pins.pinned('linux')[product.QT]}.tar.xz"
    parts = {address.rpartition("/")[2].removesuffix(ending) for address in listing.stdout.split()}
    in_qtbase = {"qtcore", "qtdbus", "qtgui", "qtnetwork"}
    assert parts >= {"qtbase", "pyside-setup", *renew_qt_notices.MODULES} - in_qtbase


def test_the_workflow_builds_releases_strictly_and_tests_the_oldest_python():
    assert set(re.findall(r"packaging/build\.py.*", WORKFLOW)) == {"packaging/build.py --release"}
    assert f'python: "{PROJECT["project"]["requires-python"].removeprefix(">=")}"' in WORKFLOW


def test_no_action_runs_on_a_retired_node():
    actions = re.findall(r"uses: actions/([\w-]+)@v(\d+)", WORKFLOW)
    assert len(actions) == WORKFLOW.count("uses:")
    assert [(name, major) for name, major in actions if int(major) < FIRST_ON_NODE_24[name]] == []
