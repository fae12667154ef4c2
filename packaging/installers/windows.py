"""The Windows bundle holds a windowed program and its console twin, and is packed by NSIS."""

import os
import re
import shutil
import sys
from pathlib import Path

from . import authenticode, freezing, icons, product, smoke_test
from .tools import BuildError, kibibytes, run

CONSOLE_PROGRAM = f"{product.PROGRAM}-cli"
ICON = product.WORK / "tressette.ico"
_ENGLISH, _UNICODE = 0x0409, 1200
_NSIS_PLUGINS = ("System.dll", "nsDialogs.dll")


def make_bundle(package: Path) -> Path:
    ICON.write_bytes(icons.ico())
    for program in (product.PROGRAM, CONSOLE_PROGRAM):
        version_file(program).write_text(version_resource(program), encoding="utf-8")
    freezing.freeze("windows.spec")
    freezing.show_notices()
    if authenticode.is_wanted():
        authenticode.sign_unsigned(product.BUNDLE)
    smoke_test.check_contents(product.BUNDLE, "_internal", package)
    smoke_test.check_programs(product.BUNDLE, f"{product.PROGRAM}.exe", f"{CONSOLE_PROGRAM}.exe")
    return product.BUNDLE


def broken_promises() -> list[str]:
    """Return no problems: which Windows the game runs on depends only on the pinned Python and Qt."""
    return []


def make_installers(*, quick: bool) -> list[Path]:
    installer = product.DIST / f"{product.PROGRAM}-{product.VERSION}-windows-x64-setup.exe"
    makensis, panel = _find_makensis(), product.WORK / "wizard-panel.bmp"
    panel.write_bytes(icons.wizard_panel())
    definitions = {
        "VERSION": product.VERSION,
        "NUMERIC_VERSION": ".".join(map(str, numeric_version(product.VERSION))),
        "PUBLISHER": product.PUBLISHER,
        "COPYRIGHT": product.COPYRIGHT,
        "BUNDLE": product.BUNDLE,
        "KIBIBYTES": kibibytes(product.BUNDLE),
        "ICON": ICON,
        "PANEL": panel,
        "OUTPUT": installer,
        **({"QUICK": 1} if quick else {}),
        **(_signing_definitions(makensis) if authenticode.is_wanted() else {}),
    }
    flags = [f"-D{name}={value}" for name, value in definitions.items()]
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *flags, product.PACKAGING / "windows/installer.nsi")
    return [installer]


def _signing_definitions(makensis: str) -> dict[str, object]:
    """Return NSIS's signing definitions. The installer unpacks and loads its plugins, so they must be signed too."""
    folder = re.findall(r"NSISDIR=([^,\r\n]+)", run(makensis, "-HDRINFO"))[0]
    plugins = product.WORK / "nsis-plugins"
    shutil.rmtree(plugins, ignore_errors=True)
    for name in _NSIS_PLUGINS:
        for plugin in Path(folder, "Plugins").glob(f"*-unicode/{name}"):
            (plugins / plugin.parent.name).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(plugin, plugins / plugin.parent.name / name)
    authenticode.sign_unsigned(plugins)
    return {"SIGNED_PLUGINS": plugins, "PYTHON": sys.executable, "SIGNER": product.PACKAGING / "sign_for_windows.py"}


def numeric_version(version: str) -> tuple[int, ...]:
    """Return the four numbers that Windows wants, so that "1.2rc1" is 1.2.0.0."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def version_file(program: str) -> Path:
    return product.WORK / f"{program}-version.txt"


def version_resource(program: str) -> str:
    """Return the program's version resource, in the notation that PyInstaller reads."""
    strings = {
        "CompanyName": product.PUBLISHER,
        "FileDescription": product.NAME,
        "FileVersion": product.VERSION,
        "InternalName": program,
        "LegalCopyright": product.COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": product.NAME,
        "ProductVersion": product.VERSION,
    }
    table = ", ".join(f"StringStruct({name!r}, {value!r})" for name, value in strings.items())
    numbers = numeric_version(product.VERSION)
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('{_ENGLISH:04X}{_UNICODE:04X}', [{table}])]), "
        f"VarFileInfo([VarStruct('Translation', [{_ENGLISH}, {_UNICODE}])])])"
    )


def _find_makensis() -> str:
    usual_folder = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)")) / "NSIS"
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual_folder):
        return found
    raise BuildError("the installer needs NSIS 3; install it, or pass --bundle-only")
