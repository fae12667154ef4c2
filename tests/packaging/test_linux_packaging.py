import configparser
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from xml.etree import ElementTree

import pytest
from installers import debian, linux, linux_libraries, product

from tressette_desktop import APP_NAME
from tressette_desktop.rules.record_format import SUFFIX

LINKS = {
    "libqxcb.so": ["libxcb-cursor.so.0", "libfontconfig.so.1", "libc.so.6"],
    "libxcb-cursor.so.0": ["libxcb-image.so.0"],
    "libfontconfig.so.1": ["libexpat.so.1"],
    "libQt6Multimedia.so.6": ["libpulse.so.0"],
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    if sys.platform == "win32":
        pytest.skip("Windows has no file modes")
    folder = tmp_path_factory.mktemp("deb")
    (folder / "bundle").mkdir()
    for name in (product.PROGRAM, product.NOTICES):
        (folder / "bundle" / name).touch(0o600)
    debian.lay_out(folder / "bundle", folder / "root", datetime(2026, 1, 2, tzinfo=UTC))
    debian.write_control(folder / "root", "amd64", ["libc6 (>= 2.35)"], ["libpulse0"])
    return folder / "root"


@pytest.fixture
def objdump(monkeypatch):
    def run(_program, _flag, *paths):
        needed = "".join(f"  NEEDED  {name}\n" for path in paths for name in LINKS.get(path.name, ()))
        return needed + "0x0 0x00 02 GLIBC_2.9\n0x0 0x00 03 GLIBC_2.34\n0x0 0x00 04 GLIBCXX_3.4.29\n"

    monkeypatch.setattr(linux_libraries, "run", run)


def test_the_menu_entry_leads_to_the_program_its_icon_and_its_file_type(root):
    share = root / "usr/share"
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string((share / f"applications/{APP_NAME}.desktop").read_text(encoding="utf-8"))
    entry = parser["Desktop Entry"]
    program, argument = entry["Exec"].split()
    assert (root / "usr/bin" / program).stat().st_mode & 0o777 == 0o755
    assert argument == "%f"
    assert (share / f"icons/hicolor/48x48/apps/{entry['Icon']}.png").is_file()
    [file_type] = ElementTree.parse(share / "mime/packages/tressette.xml").getroot()
    assert entry["MimeType"] == file_type.get("type") + ";"
    assert file_type.find("{*}glob").get("pattern") == "*" + SUFFIX
    component = ElementTree.parse(share / f"metainfo/{product.IDENTIFIER}.metainfo.xml")
    assert component.findtext("launchable") == f"{APP_NAME}.desktop"
    assert component.find("releases/release").get("version") == product.VERSION


@pytest.mark.parametrize(
    "command",
    [
        "desktop-file-validate usr/share/applications/tressette.desktop",
        f"appstreamcli validate --no-net usr/share/metainfo/{product.IDENTIFIER}.metainfo.xml",
        "dpkg-deb --root-owner-group --build . ../test.deb",
        "md5sum --check --quiet DEBIAN/md5sums",
    ],
)
def test_the_systems_own_tools_accept_the_package(root, command):
    if sys.platform != "linux" or not shutil.which(command.split()[0]):
        pytest.skip("this system lacks the tool")  # On Linux, run.py installs both validators.
    done = subprocess.run(command.split(), cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_bundle_carries_what_a_desktop_may_lack_and_no_more(objdump):
    loose = ["libxcb-cursor.so.0", "libxcb-image.so.0", "libfontconfig.so.1", "libexpat.so.1", "libpython3.12.so.1.0"]
    found = [(name, f"/lib/{name}", "BINARY") for name in ["plugins/libqxcb.so", *loose]]
    kept = {entry[0] for entry in linux_libraries.without_the_systems(found)}
    assert kept == {"plugins/libqxcb.so", "libxcb-cursor.so.0", "libxcb-image.so.0", "libpython3.12.so.1.0"}


def test_the_package_depends_on_what_is_linked_and_recommends_sound(objdump):
    depends, recommends = linux_libraries.debian_relations([Path("libqxcb.so"), Path("libQt6Multimedia.so.6")])
    assert depends == ["libc6 (>= 2.34)", "libfontconfig1", "xkb-data"]
    assert recommends == ["libpulse0"]


def test_a_library_that_nobody_supplies_is_found(objdump):
    assert linux_libraries.unresolved([Path("libqxcb.so"), Path("libxcb-cursor.so.0")]) == ["libxcb-image.so.0"]


@pytest.mark.parametrize(("promised", "faults"), [((2, 34), 0), ((2, 33), 1), ((2, 10), 1)])
def test_a_bundle_that_needs_a_newer_glibc_than_promised_is_noticed(objdump, monkeypatch, promised, faults):
    monkeypatch.setattr(product, "OLDEST_GLIBC", promised)
    assert len(linux.broken_promises()) == faults
