"""This module finds the images in a folder, a zip or a single file, within limits."""

import io
import os
import re
import shutil
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath

from tressette_desktop.base.wording import tr
from tressette_desktop.storage.files import cause_of
from tressette_desktop.storage.imported_decks import DeckError

MEGABYTE = 1_000_000
MAX_PICTURE_BYTES = 300 * MEGABYTE
"""This allows fifty uncompressed megapixels of 48 bits."""
MAX_DRAWING_BYTES = 50 * MEGABYTE
MAX_ARCHIVE_BYTES = 300 * MEGABYTE
MAX_UNPACKED_BYTES = 500 * MEGABYTE
MAX_ENTRIES = 2000
MAX_DEPTH = 8
_MAX_INDEX_BYTES = 1000 * MAX_ENTRIES
_HEAD_BYTES = 4096
_UTF8_FLAG = 0x800
_SIGNATURES = {
    "png": rb"\x89PNG\r\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "bmp": rb"BM....\0\0\0\0",
    "webp": rb"RIFF....WEBP",
    "tiff": rb"II\*\0|MM\0\*",
    "svg": rb"(?:\xef\xbb\xbf)?\s*(?:<(?:\?xml|!--|!DOCTYPE svg).*)?<svg[\s>]",
}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


@dataclass(frozen=True, slots=True)
class ImageFile:
    name: PurePosixPath
    """The name is the path within the folder or the archive."""
    format: str
    size: int
    file: Path
    member: zipfile.ZipInfo | None = None

    @contextmanager
    def on_disk(self) -> Iterator[Path]:
        """Yield the file's path, or that of a temporary copy of an archive's member, under a name of our own."""
        limit = MAX_DRAWING_BYTES if self.format == "svg" else MAX_PICTURE_BYTES
        if self.size > limit:
            raise DeckError(
                tr("{name} is larger than the limit of {limit} MB.", name=self.name, limit=limit // MEGABYTE)
            )
        if self.member is None:
            with _as_deck_error(self.file):
                yield self.file
            return
        with _as_deck_error(self.file), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            copy = Path(folder, "picture")
            with _opened_archive(self.file) as archive, archive.open(self.member) as member, copy.open("wb") as file:
                shutil.copyfileobj(member, file)
            yield copy


def find_image_files(source: Path) -> list[ImageFile]:
    """List the images, recognised by content, in order of name. Raise DeckError if the source is refused."""
    with _as_deck_error(source):
        if source.is_dir():
            return _images_among(_files_under(source), source)
        if not stat.S_ISREG(source.stat().st_mode):
            return []
        if _head(source).startswith(b"PK"):
            return _images_in_archive(source)
        return _images_among([source], source.parent)


@contextmanager
def _as_deck_error(source: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name = Path(error.filename).name if isinstance(error.filename, str) else source.name
        raise DeckError(tr("{name} could not be read ({cause}).", name=name, cause=cause_of(error))) from error


def _head(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(_HEAD_BYTES)


def _format_of(head: bytes) -> str | None:
    return next((name for name, signature in _SIGNATURES.items() if re.match(signature, head, re.DOTALL)), None)


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _too_many_entries() -> DeckError:
    return DeckError(tr("It holds more than {limit} files. Choose one with just the deck in it.", limit=MAX_ENTRIES))


def _too_deep() -> DeckError:
    return DeckError(tr("Its folders go more than {limit} deep. Choose one with just the deck in it.", limit=MAX_DEPTH))


def _files_under(root: Path) -> list[Path]:
    files, waiting, seen = [], [(root, 0)], 0
    while waiting:
        folder, depth = waiting.pop()
        if depth > MAX_DEPTH:
            raise _too_deep()
        with os.scandir(folder) as entries:
            for entry in entries:
                seen += 1
                if seen > MAX_ENTRIES:
                    raise _too_many_entries()
                if _is_litter(entry.name):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    waiting.append((Path(entry), depth + 1))
                elif entry.is_file(follow_symlinks=False):
                    files.append(Path(entry))
    return sorted(files)


def _images_among(files: list[Path], root: Path) -> list[ImageFile]:
    images = []
    for file in files:
        with suppress(OSError):  # A stray that is locked must not stop the rest; a card will be named as missing.
            if found := _format_of(_head(file)):
                name = PurePosixPath(file.relative_to(root).as_posix())
                images.append(ImageFile(name, found, file.stat().st_size, file))
    return images


class _ArchiveFile(io.FileIO):
    """zipfile takes in the whole index with one read, before its entries can be counted: stop a huge one there."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _MAX_INDEX_BYTES:
            raise _too_many_entries()
        return super().read(size)


@contextmanager
def _opened_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    if path.stat().st_size > MAX_ARCHIVE_BYTES:
        raise DeckError(tr("The archive is larger than the limit of {limit} MB.", limit=MAX_ARCHIVE_BYTES // MEGABYTE))
    try:
        with _ArchiveFile(path) as file, zipfile.ZipFile(file) as archive:
            yield archive
    except _DAMAGE as error:
        raise DeckError(tr("The archive is damaged or incomplete.")) from error


def _images_in_archive(path: Path) -> list[ImageFile]:
    with _opened_archive(path) as archive:
        members = archive.infolist()
        if len(members) > MAX_ENTRIES:
            raise _too_many_entries()
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise DeckError(
                tr("The archive unpacks to more than the limit of {limit} MB.", limit=MAX_UNPACKED_BYTES // MEGABYTE)
            )
        images = []
        for name, member in sorted({_checked_name(member): member for member in members}.items()):
            if not member.file_size or any(map(_is_litter, name.parts)):
                continue
            with archive.open(member) as content:
                if found := _format_of(content.read(_HEAD_BYTES)):
                    images.append(ImageFile(name, found, member.file_size, path, member))
        return images


def _name_of(member: zipfile.ZipInfo) -> str:
    """Archivers on macOS and Linux write UTF-8 without saying so, and zipfile then reads it as DOS text."""
    name = member.filename
    if not member.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name)


def _checked_name(member: zipfile.ZipInfo) -> PurePosixPath:
    name = _name_of(member)
    path = PureWindowsPath(name)  # Knows both separators, and drives.
    shown = name[:80]
    if path.anchor or ".." in path.parts:
        raise DeckError(tr("The archive is unsafe: the path {name} leads out of its folder.", name=shown))
    if stat.S_ISLNK(member.external_attr >> 16):
        raise DeckError(tr("The archive is unsafe: {name} is a link to another file.", name=shown))
    if member.flag_bits & 1:
        raise DeckError(tr("The archive is protected by a password. Unpack it, then choose the folder."))
    # Only for these two does zipfile bound the memory that one read takes.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise DeckError(tr("The archive uses an unusual compression. Unpack it, then choose the folder."))
    if len(path.parts) > MAX_DEPTH + 1:
        raise _too_deep()
    return PurePosixPath(*path.parts)
