"""A small script stands in for the signing tool: it sets the size of the signature in a file's header."""

import struct
import subprocess
import sys

import pytest
from installers import authenticode, product, windows
from installers.tools import BuildError

SIZE_OFFSETS = {32: 220, 64: 236}
SIGNER = """
import pathlib, sys
path = pathlib.Path(sys.argv[-1])
data = bytearray(path.read_bytes())
data[236 if data[89] == 2 else 220] = 8
path.write_bytes(data + sys.argv[1].encode())
"""


def program(path, bits=64, signature=0):
    data = bytearray(512)
    struct.pack_into("<I", data, 0x3C, 64)
    struct.pack_into("<H", data, 88, {32: 0x10B, 64: 0x20B}[bits])
    struct.pack_into("<I", data, SIZE_OFFSETS[bits], signature)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def signed_in(folder):
    return sorted(path.name for path in folder.rglob("*.*") if path.read_bytes().endswith(rb"C:\keys\my #1"))


@pytest.fixture
def signer(monkeypatch, tmp_path):
    script = tmp_path / "the signer.py"
    script.write_text(SIGNER)
    monkeypatch.setenv(authenticode.VARIABLE, rf'"{sys.executable}" "{script}" "C:\keys\my #1"')
    return script


def test_an_empty_command_asks_for_no_signing(monkeypatch):
    monkeypatch.setenv(authenticode.VARIABLE, "")
    assert not authenticode.is_wanted()


def test_all_code_is_signed_but_that_which_its_makers_signed(signer, tmp_path):
    bundle = tmp_path / "bundle"
    for name, bits, signature in (("a.exe", 64, 0), ("in/b.pyd", 64, 0), ("in/c.DLL", 32, 0), ("in/qt.dll", 64, 9)):
        program(bundle / name, bits, signature)
    (bundle / "LICENCES.txt").write_text("no code")
    authenticode.sign_unsigned(bundle)
    assert signed_in(bundle) == ["a.exe", "b.pyd", "c.DLL"]


def test_a_command_that_signs_nothing_stops_the_build(signer, tmp_path):
    signer.write_text("")
    with pytest.raises(BuildError, match="without a signature"):
        authenticode.sign(program(tmp_path / "a.exe"))


def test_a_failure_is_told_without_the_commands_secrets(signer, tmp_path):
    signer.write_text("raise SystemExit('no such key')")
    command = [sys.executable, product.PACKAGING / "sign_for_windows.py", program(tmp_path / "a.exe")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and "no such key" in done.stderr and "keys" not in done.stderr


def test_nsis_is_given_the_signer_and_signed_copies_of_its_plugins(signer, tmp_path, monkeypatch):
    def makensis(*command):
        commands.append(list(map(str, command)))
        return f"Defined symbols: NSISDIR={tmp_path / 'nsis'},NSIS_VERSION=v3"

    commands = []
    for name in ("System.dll", "nsDialogs.dll", "Splash.dll"):
        program(tmp_path / "nsis/Plugins/x86-unicode" / name, 32)
    monkeypatch.setattr(windows, "run", makensis)
    monkeypatch.setattr(windows.shutil, "which", lambda name: name)
    monkeypatch.setattr(product, "BUNDLE", tmp_path)
    monkeypatch.setattr(product, "WORK", tmp_path)
    windows.make_installers(quick=True)
    assert signed_in(tmp_path / "nsis-plugins/x86-unicode") == ["System.dll", "nsDialogs.dll"]
    assert signed_in(tmp_path / "nsis") == []
    assert {
        f"-DSIGNED_PLUGINS={tmp_path / 'nsis-plugins'}",
        f"-DPYTHON={sys.executable}",
        f"-DSIGNER={product.PACKAGING / 'sign_for_windows.py'}",
    } <= set(commands[-1])
