"""Zig's C compiler can be installed by pip, and brings the C headers and libraries of every system."""

import platform
import sys
import sysconfig
from pathlib import Path

REQUIREMENT = "ziglang>=0.17.1,<0.18"
NOT_INSTALLED = (
    "Tressette compiles its bots as it installs, and found no C compiler that it can use.\n"
    f'Install one with: pip install "{REQUIREMENT}"'
)
# The oldest systems that PySide6 6.9 runs on.
_SYSTEMS = {"linux": "linux-gnu.2.28", "darwin": "macos.12.0", "win32": "windows-gnu"}


def target() -> str:
    """Return Zig's target. Without one, it would build for this very processor and look for the system's C headers."""
    # On Windows for ARM, `machine` names the hardware even when Python is an x86-64 program.
    machine = sysconfig.get_platform() if sys.platform == "win32" else platform.machine()
    return f"{'aarch64' if machine.endswith(('arm64', 'aarch64')) else 'x86_64'}-{_SYSTEMS[sys.platform]}"


def compiler() -> list[str]:
    return [sys.executable, "-m", "ziglang", "cc", "-target", target(), "-mcpu=baseline"]


def extension_flags() -> list[str]:
    """Return the flags that make a C file into an extension module of this Python."""
    headers = Path(sysconfig.get_path("include"))
    flags = ["-shared", "-s", "-DNDEBUG", f"-I{headers}", f"-I{sysconfig.get_path('platinclude')}"]
    if sys.platform == "win32":
        library = "python{}{}.lib".format(*sys.version_info)
        # Older headers define this only for Microsoft's compiler.
        return [*flags, "-DMS_WIN64=", str(Path(sys.base_prefix, "libs", library))]
    if sys.platform == "darwin":
        return [*flags, "-undefined", "dynamic_lookup"]
    # Debian's pyconfig.h only points to the real one, in another folder beside it.
    return [*flags, "-fPIC", "-idirafter", str(headers.parent)]
