import re

import pytest
from installers import authenticode, product, windows

from tressette_desktop.rules.record_format import SUFFIX

SCRIPT = (product.PACKAGING / "windows" / "installer.nsi").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("version", "numbers"),
    [("0.1.0", (0, 1, 0, 0)), ("2", (2, 0, 0, 0)), ("1.2rc1", (1, 2, 0, 0)), ("1.2.3.dev4", (1, 2, 3, 0))],
)
def test_a_version_becomes_four_numbers(version, numbers):
    assert windows.numeric_version(version) == numbers


def test_the_version_resource_names_each_program():
    def record(*values, **named):
        return [*values, *named.values()]

    names = "VSVersionInfo FixedFileInfo StringFileInfo StringTable StringStruct VarFileInfo VarStruct"
    _, [[[[_, strings]]], _] = eval(windows.version_resource("tressette-cli"), dict.fromkeys(names.split(), record))
    assert dict(strings)["OriginalFilename"] == "tressette-cli.exe"
    assert dict(strings)["ProductVersion"] == product.VERSION


def test_makensis_is_given_every_value_that_the_script_uses(monkeypatch, tmp_path):
    def makensis(*command):
        commands.append(" ".join(map(str, command)))
        return f"NSISDIR={tmp_path}"

    commands = []
    monkeypatch.setenv(authenticode.VARIABLE, "signtool sign")
    monkeypatch.setattr(windows, "run", makensis)
    monkeypatch.setattr(windows.shutil, "which", lambda name: name)
    monkeypatch.setattr(product, "BUNDLE", tmp_path)
    monkeypatch.setattr(product, "WORK", tmp_path)
    windows.make_installers(quick=False)
    own = set(re.findall(r"!define (\w+)", SCRIPT)) | {"NSISDIR", "PATH"}
    used = {name for name in re.findall(r"\$\{([A-Z_]+)\}", SCRIPT) if not name.startswith("LANG_")}
    assert used - own == set(re.findall(r" -D(\w+)=", commands[-1]))


def test_the_installer_deletes_only_what_it_installed():
    removed = re.findall(r'^\s*(?:Delete|RMDir /r) "([^"]+)"', SCRIPT, re.MULTILINE)
    assert removed
    assert all(re.fullmatch(r"\$(INSTDIR|SMPROGRAMS)\\[\w.-]+|\$\{PROGRAM\}", path) for path in removed)


def test_the_installer_claims_the_suffix_of_a_record():
    assert f'WriteRegStr HKCU "${{CLASSES}}\\{SUFFIX}"' in SCRIPT
    assert "HKLM" not in SCRIPT
