"""Apple's tools are replaced by a recorder: this holds the order and the arguments, not what the tools do."""

import json
import plistlib
import runpy
import struct
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from installers import analysis, macos, product
from installers.tools import BuildError

from tressette_desktop.rules.record_format import SUFFIX

IDENTITY = {"MACOS_SIGNING_IDENTITY": "Developer ID Application: Example"}
NOTARY = {"MACOS_NOTARY_KEY": "key.p8", "MACOS_NOTARY_KEY_ID": "KEY", "MACOS_NOTARY_ISSUER": "ISSUER"}


@pytest.fixture
def mac(monkeypatch, tmp_path):
    def run(*command):
        system.commands.append([str(word) for word in command])
        if command[0] == "hdiutil" and system.troubles:
            raise BuildError(f"hdiutil: create failed - {system.troubles.pop()}")
        return json.dumps({"id": "42", "status": system.verdict}) if "submit" in command else "the notary's log"

    def give(variables):
        for name in IDENTITY | NOTARY:
            monkeypatch.setenv(name, variables.get(name, ""))

    system = SimpleNamespace(commands=[], verdict="Accepted", troubles=[], give=give)
    give({})
    monkeypatch.setattr(macos, "run", run)
    monkeypatch.setattr(macos.time, "sleep", lambda seconds: system.commands.append(["sleep"]))
    monkeypatch.setattr(product, "WORK", tmp_path)
    return system


def mach_o_for(major, minor):
    """A 64-bit header, a command of another kind, and LC_BUILD_VERSION with a much newer SDK."""
    commands = struct.pack("<II16x", 0x1B, 24) + struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 26 << 16, 0)
    return struct.pack("<8I", 0xFEEDFACF, 0, 0, 6, 2, len(commands), 0, 0) + commands


@pytest.fixture
def put_in_app(monkeypatch, tmp_path):
    def put(name, *versions):
        """A universal file, with an architecture for each version."""
        parts = [mach_o_for(*version) for version in versions]
        starts = [8 + 20 * len(parts) + index * len(part) for index, part in enumerate(parts)]
        table = b"".join(struct.pack(">5I", 0, 0, start, len(parts[0]), 0) for start in starts)
        library = macos.APP / "Contents/Frameworks" / name
        library.parent.mkdir(parents=True, exist_ok=True)
        library.write_bytes(struct.pack(">II", 0xCAFEBABE, len(parts)) + table + b"".join(parts))

    monkeypatch.setattr(macos, "APP", tmp_path / "Tressette.app")
    return put


def steps(mac):
    return [" ".join(words[:3] if words[0] == "xcrun" else words[:1]) for words in mac.commands]


def test_without_credentials_the_image_is_only_made(mac):
    [image] = macos.make_installers(quick=False)
    assert steps(mac) == ["codesign", "ditto", "ln", "hdiutil"]
    assert mac.commands[0][1] == "--verify"
    assert mac.commands[-1][-1] == str(image)


def test_a_busy_volume_is_waited_for(mac):
    mac.troubles = ["Resource busy"] * 2
    macos.make_installers(quick=False)
    assert steps(mac)[3:] == ["hdiutil", "sleep", "hdiutil", "sleep", "hdiutil"]


@pytest.mark.parametrize(("trouble", "attempts"), [("Resource busy", 5), ("No space left on device", 1)])
def test_a_lasting_failure_ends_the_build(mac, trouble, attempts):
    mac.troubles = [trouble] * 99
    with pytest.raises(BuildError, match=trouble):
        macos.make_installers(quick=False)
    assert steps(mac).count("hdiutil") == attempts


def test_any_library_that_needs_a_newer_system_than_promised_is_noticed(put_in_app):
    major, minor = product.OLDEST_MACOS
    put_in_app("QtCore.framework/Versions/A/QtCore", (major - 1, minor + 5), (major, minor))
    (macos.APP / "Contents/Info.plist").write_text("no library")
    assert macos.broken_promises() == []
    put_in_app("QtGui.abi3.so", (major, minor), (major, minor + 1))
    assert macos.broken_promises() == [f"its QtGui.abi3.so needs macOS {major}.{minor + 1}"]


def test_an_identity_alone_signs_the_image(mac):
    mac.give(IDENTITY)
    [image] = macos.make_installers(quick=False)
    assert mac.commands[-1] == ["codesign", "--sign", *IDENTITY.values(), "--timestamp", str(image)]


def test_the_image_is_signed_then_notarised_then_stapled(mac):
    mac.give(IDENTITY | NOTARY)
    [image] = macos.make_installers(quick=False)
    assert steps(mac)[3:] == ["hdiutil", "codesign", "xcrun notarytool submit", "xcrun stapler staple", "spctl"]
    assert mac.commands[5][3:11] == [str(image), "--key", "key.p8", "--key-id", "KEY", "--issuer", "ISSUER", "--wait"]


def test_a_refusal_by_the_notary_fails_the_build_with_its_log(mac):
    mac.give(IDENTITY | NOTARY)
    mac.verdict = "Invalid"
    with pytest.raises(BuildError, match="Invalid\nthe notary's log"):
        macos.make_installers(quick=False)
    assert steps(mac)[-1] == "xcrun notarytool log"


@pytest.mark.parametrize("absent", IDENTITY | NOTARY)
def test_half_a_set_of_credentials_is_refused(absent):
    with pytest.raises(BuildError, match=f"needs {absent}$"):
        macos.Credentials.of(IDENTITY | NOTARY | {absent: ""})


def test_the_spec_makes_a_signed_retina_app_that_owns_the_record_type(mac, monkeypatch):
    mac.give(IDENTITY)
    monkeypatch.setattr(analysis, "analyse", Mock())
    monkeypatch.setattr(sys, "path", list(sys.path))
    targets = {name: Mock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    runpy.run_path(str(product.PACKAGING / "macos.spec"), {"SPECPATH": str(product.PACKAGING), **targets})

    program, app = targets["EXE"].call_args.kwargs, targets["BUNDLE"].call_args.kwargs
    assert program["codesign_identity"] in IDENTITY.values()
    assert not program["console"] and not program["argv_emulation"]
    assert plistlib.loads(Path(program["entitlements_file"]).read_bytes())
    info = plistlib.loads(plistlib.dumps(app["info_plist"]))
    assert info["NSHighResolutionCapable"] is True
    assert info["LSMinimumSystemVersion"] == "{}.{}".format(*product.OLDEST_MACOS)
    [document], [declared] = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX.lstrip(".")]
    assert app["icon"].endswith(document["CFBundleTypeIconFile"])
