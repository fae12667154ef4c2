"""The macOS .app is packed in a .dmg, which is signed and notarised when credentials are given."""

import json
import os
import platform
import shutil
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from . import freezing, icons, mach_o, product, smoke_test
from .tools import BuildError, run

APP = product.DIST / f"{product.NAME}.app"
ICON = product.WORK / "tressette.icns"
ENTITLEMENTS = product.PACKAGING / "macos" / "entitlements.plist"
_RECORD_TYPE = f"{product.IDENTIFIER}.match"
_PAUSES_WHILE_BUSY = (5, 10, 20, 40)
_IDENTITY = "MACOS_SIGNING_IDENTITY"
_NOTARY_FLAGS = {"MACOS_NOTARY_KEY": "--key", "MACOS_NOTARY_KEY_ID": "--key-id", "MACOS_NOTARY_ISSUER": "--issuer"}


@dataclass(frozen=True, slots=True)
class Credentials:
    identity: str | None
    notary_flags: tuple[str, ...]

    @staticmethod
    def of(environment: Mapping[str, str]) -> "Credentials":
        """Read the credentials. An empty variable counts as absent, as a workflow passes an unset secret so."""
        identity = environment.get(_IDENTITY) or None
        if not any(environment.get(name) for name in _NOTARY_FLAGS):
            return Credentials(identity, ())
        if missing := [name for name in (_IDENTITY, *_NOTARY_FLAGS) if not environment.get(name)]:
            raise BuildError(f"notarising also needs {', '.join(missing)}")
        flags = (word for name, flag in _NOTARY_FLAGS.items() for word in (flag, environment[name]))
        return Credentials(identity, tuple(flags))


def make_bundle(package: Path) -> Path:
    Credentials.of(os.environ)  # Refuse half a set before the long work.
    ICON.write_bytes(icons.icns())
    freezing.freeze("macos.spec")
    program = f"Contents/MacOS/{product.PROGRAM}"
    smoke_test.check_contents(APP, "Contents/Resources", package)
    smoke_test.check_programs(APP, program, program)
    return APP


def broken_promises() -> list[str]:
    (major, minor), name = max((mach_o.oldest_system(path), path.name) for path in mach_o.binaries_in(APP))
    return [f"its {name} needs macOS {major}.{minor}"] if (major, minor) > product.OLDEST_MACOS else []


def make_installers(*, quick: bool) -> list[Path]:
    credentials = Credentials.of(os.environ)
    image = product.DIST / f"{product.PROGRAM}-{product.VERSION}-macos-{platform.machine()}.dmg"
    run("codesign", "--verify", "--deep", "--strict", APP)  # PyInstaller only warns when its signing fails.
    folder = product.WORK / "dmg"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    run("ditto", APP, folder / APP.name)
    run("ln", "-s", "/Applications", folder / "Applications")
    layout = ("-volname", product.NAME, "-fs", "HFS+", "-format", "UDZO" if quick else "ULMO")
    _create_image(*layout, "-srcfolder", folder, image)
    if credentials.identity:
        run("codesign", "--sign", credentials.identity, "--timestamp", image)
    if credentials.notary_flags:
        _notarise(image, credentials.notary_flags)
    return [image]


def _create_image(*arguments: str | Path) -> None:
    """Make the disk image, with retries: hdiutil gives up if macOS's malware scanner holds the new volume."""
    for pause in (*_PAUSES_WHILE_BUSY, None):
        try:
            run("hdiutil", "create", "-ov", *arguments)
        except BuildError as error:
            if pause is None or "Resource busy" not in str(error):
                raise
            time.sleep(pause)
        else:
            return


def _notarise(image: Path, flags: tuple[str, ...]) -> None:
    verdict = json.loads(run("xcrun", "notarytool", "submit", image, *flags, "--wait", "--output-format", "json"))
    if verdict["status"] != "Accepted":  # A refusal still ends with status 0.
        reasons = run("xcrun", "notarytool", "log", verdict["id"], *flags)
        raise BuildError(f"Apple did not notarise {image.name}: {verdict['status']}\n{reasons}")
    run("xcrun", "stapler", "staple", image)
    run("spctl", "--assess", "--type", "open", "--context", "context:primary-signature", image)


def info_plist() -> dict[str, object]:
    """Return the keys to add to those that PyInstaller writes."""
    return {
        "CFBundleVersion": product.VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(product.LANGUAGES),
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": "{}.{}".format(*product.OLDEST_MACOS),
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": product.COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Tressette match",
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": ICON.name,
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_RECORD_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _RECORD_TYPE,
                "UTTypeDescription": "Tressette match",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeIconFile": ICON.name,
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["tressette"],
                    "public.mime-type": ["application/x-tressette"],
                },
            }
        ],
    }
