"""Windows builds are signed by a given command, since each token or service for keys has its own tool."""

import os
import shlex
import struct
from pathlib import Path

from .tools import BuildError, run

VARIABLE = "WINDOWS_SIGN_COMMAND"
_CODE_SUFFIXES = (".exe", ".dll", ".pyd")
_HEADER_POINTER, _HEADER_BYTES = 0x3C, 24
# By the number that marks a 32-bit or 64-bit optional header, where in it the size of the signature lies.
_SIGNATURE_SIZE_OFFSETS = {0x10B: 132, 0x20B: 148}


def is_wanted() -> bool:
    """Return whether signing is set up. An empty variable counts as absent, as a workflow passes an unset secret so."""
    return bool(os.environ.get(VARIABLE, "").strip())


def sign_unsigned(folder: Path) -> None:
    """Sign each library that its makers have not, since Smart App Control checks every one as it is loaded."""
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() in _CODE_SUFFIXES and not _is_signed(path):
            sign(path)


def sign(path: Path) -> None:
    words = shlex.shlex(os.environ[VARIABLE], posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""  # A backslash parts folders here.
    command = list(words)
    try:
        run(*command, path)
    except BuildError as error:  # The command may hold a password, which must not reach a log.
        raise BuildError(str(error).replace(" ".join(command), VARIABLE)) from None
    if not _is_signed(path):
        raise BuildError(f"{VARIABLE} left {path} without a signature")


def _is_signed(path: Path) -> bool:
    data = path.read_bytes()
    optional_header = struct.unpack_from("<I", data, _HEADER_POINTER)[0] + _HEADER_BYTES
    (kind,) = struct.unpack_from("<H", data, optional_header)
    return bool(struct.unpack_from("<I", data, optional_header + _SIGNATURE_SIZE_OFFSETS[kind])[0])
