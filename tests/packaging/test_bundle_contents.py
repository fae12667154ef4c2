import pkgutil
import re
import shutil
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import version
from pathlib import Path

import pytest
from installers import analysis, art, installed, notices, product, qt_parts, qt_sources, smoke_test
from installers.tools import BuildError, run
from PySide6.QtCore import QSize

from tressette_desktop import __version__
from tressette_desktop.cli.main import SUBCOMMANDS
from tressette_desktop.features.about.licences import BUNDLED_NOTICES
from tressette_desktop.storage.preferences import LANGUAGES
from tressette_desktop.ui.kit.assets import read_image


def create(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name, encoding="utf-8")
    return folder


def test_the_installers_describe_this_program():
    assert __version__ == product.VERSION
    assert set(product.LANGUAGES) == set(LANGUAGES)
    assert product.NOTICES == BUNDLED_NOTICES
    assert product.COPYRIGHT in (product.CHECKOUT / "LICENSE").read_text(encoding="utf-8")


def test_every_subcommand_is_frozen_and_the_training_is_not():
    names = installed.module_names(product.CHECKOUT / product.PACKAGE)
    assert {f"tressette_desktop.cli.{name}" for name in SUBCOMMANDS} | {"tressette_desktop.ui"} <= set(names)
    assert not [name for name in names if "make_" in name or "__" in name]


def test_every_module_of_the_game_is_frozen():
    package = product.CHECKOUT / product.PACKAGE
    found = {module.name for module in pkgutil.walk_packages([package], f"{product.PACKAGE}.")}
    assert found - set(installed.module_names(package)) == {f"{product.PACKAGE}.__main__"}


def test_the_game_imports_nothing_that_the_bundle_leaves_out():
    left_out = re.compile(rf"^\s*(?:import|from) ({'|'.join(analysis.UNUSED_MODULES)})\b", re.MULTILINE)
    for path in (product.CHECKOUT / product.PACKAGE).rglob("*.py"):
        assert not left_out.search(path.read_text(encoding="utf-8")), path


def test_data_is_whatever_is_not_code(tmp_path):
    code = ("a.py", "a.pxd", "a.h", "a" + EXTENSION_SUFFIXES[0], "__pycache__/a.pyc", "resources/make_deck/sample.svg")
    create(tmp_path, *code, "bots/classic.weights", "resources/it.qm")
    assert installed.data_files(tmp_path) == [Path("bots/classic.weights"), Path("resources/it.qm")]


@pytest.mark.parametrize("changed", ["tressette_desktop/a.py", "tressette_desktop/new/b.py", "resources/it.qm"])
def test_an_install_that_lags_the_checkout_is_refused(tmp_path, changed):
    checkout = create(tmp_path / "checkout", "tressette_desktop/a.py", "resources/icon.svg")
    package = shutil.copytree(checkout / "tressette_desktop", tmp_path / "installed")
    shutil.copytree(checkout / "resources", package / "resources")
    create(checkout, "resources/make_deck/draw.py", "resources/decks/kit/svg.py", "resources/it.ts")
    installed.check_up_to_date(package, checkout)
    create(checkout, changed).joinpath(changed).write_text("edited")
    with pytest.raises(BuildError, match=Path(changed).name):
        installed.check_up_to_date(package, checkout)


def test_no_program_among_the_resources_is_expected_in_an_install(tmp_path):
    checkout = tmp_path / "checkout"
    programs = [path.relative_to(product.CHECKOUT) for path in (product.CHECKOUT / "resources").rglob("*.py")]
    create(checkout, *map(str, programs))
    installed.check_up_to_date(create(tmp_path / "installed", "resources/__init__.py"), checkout)
    with pytest.raises(BuildError, match="__init__"):
        installed.check_up_to_date(tmp_path / "empty", checkout)


@pytest.mark.parametrize("name", ["decks/neapolitan/Rd.svg", "portraits/ciro.svg", "icons/tick.svg"])
def test_the_art_in_a_bundle_draws_as_it_does_in_the_checkout(qapp, tmp_path, name):
    path = Path("resources", name)
    source, bundled = product.CHECKOUT / path, art.to_bundle(product.CHECKOUT, path, tmp_path)
    assert (bundled.stat().st_size < source.stat().st_size / 2) == (not name.startswith("icons"))
    picture = read_image(bundled, QSize(60, 100))
    assert not picture.isNull() and picture == read_image(source, QSize(60, 100))


def test_a_build_of_another_version_is_refused():
    smoke_test.check_version(f"tressette {__version__} (compiled search)\n")
    with pytest.raises(BuildError, match="is not version"):
        smoke_test.check_version("tressette 0.0.1 (compiled search)\n")


@pytest.mark.parametrize("lost", ["data/game/it.qm", "data/LICENCES.txt", "PySide6/qtbase_it.qm", "QtMultimedia.pyd"])
def test_a_bundle_with_a_part_missing_is_refused(tmp_path, lost):
    package = create(tmp_path / "game", "it.qm")
    qt_files = ("PySide6/qtbase_it.qm", "QtMultimedia.pyd", "qsvgicon.dll")
    bundle = create(tmp_path / "bundle", "data/game/it.qm", "data/LICENCES.txt", *qt_files)
    smoke_test.check_contents(bundle, "data", package)
    (bundle / lost).unlink()
    with pytest.raises(BuildError, match=Path(lost).stem):
        smoke_test.check_contents(bundle, "data", package)


@pytest.mark.parametrize(
    ("path", "is_used"),
    [
        ("plugins/platforms/libqxcb.so", True),
        ("plugins/platforms/libqwayland-generic.so", True),
        ("plugins/platforms/qwindows.dll", True),
        ("plugins/platforms/libqcocoa.dylib", True),
        ("plugins/styles/libqmacstyle.dylib", True),
        ("plugins/imageformats/qwebp.dll", True),
        ("translations/qtbase_it.qm", True),
        ("plugins/platforms/libqvnc.so", False),
        ("plugins/imageformats/libqpdf.dylib", False),
        ("plugins/platforminputcontexts/qtvirtualkeyboardplugin.dll", False),
        ("plugins/multimedia/ffmpegmediaplugin.dll", False),
        ("translations/qtbase_de.qm", False),
        ("opengl32sw.dll", False),
    ],
)
def test_only_the_parts_of_qt_in_use_are_kept(path, is_used):
    assert qt_parts.is_used(f"PySide6/{path}") is is_used


@pytest.fixture
def titles(monkeypatch):
    monkeypatch.setattr(notices, "_licence_of", str)  # PyInstaller need not be installed.
    return lambda *paths: notices.notices_for([Path(path) for path in paths]).split("\n\n")[1]


def test_the_notices_follow_the_libraries(titles):
    linux = titles("libpython3.12.so.1.0", "PySide6/Qt/lib/libicudata.so.73", "libxcb-cursor.so.0")
    windows = titles("python312.dll", "PySide6/Qt6Core.dll", "VCRUNTIME140.dll", "libffi-8.dll", "_bz2.pyd")
    assert "charset-normalizer" in titles("charset_normalizer/md.cp312-win_amd64.pyd")
    mac = titles("Python.framework/Versions/3.12/Python", "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui")
    assert "ICU" in linux and "XCB" in linux and "Microsoft" not in linux
    assert "Microsoft" in windows and "libffi" in windows and "bzip2" in windows and "ICU" not in windows
    assert "Qt, PySide6" in mac and "XCB" not in mac


def test_the_notices_name_the_sources_that_the_release_offers(titles):
    text = notices.notices_for([])
    assert all(name in text for name in qt_sources.archives(version(product.QT)))
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text


@pytest.mark.parametrize("stranger", ["libssl.so.3", "PySide6/avcodec-61.dll", "libreadline.8.dylib"])
def test_a_library_of_unknown_licence_stops_the_build(titles, stranger):
    with pytest.raises(BuildError, match=Path(stranger).name):
        titles(stranger)


def test_a_failed_tool_is_quoted():
    with pytest.raises(BuildError, match="status 1:\nno luck"):
        run(sys.executable, "-c", "raise SystemExit('no luck')")
