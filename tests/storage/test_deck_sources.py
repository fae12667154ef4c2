import stat
import zipfile

import pytest

from tressette_desktop.features.decks.images import sources as deck_sources
from tressette_desktop.features.decks.images.sources import find_image_files
from tressette_desktop.storage.imported_decks import DeckError

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(200))
FILES = {
    "coppe/1.png": b"GIF89a...",
    "no extension": PNG,
    "vector.svg": b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    "fake.png": b"<html><svg></svg></html>",
    "empty.png": b"",
    ".hidden.png": PNG,
    "__MACOSX/1.png": PNG,
}
PICTURES = [("coppe/1.png", "gif"), ("no extension", "png"), ("vector.svg", "svg")]


def zipped(tmp_path, files, compression=zipfile.ZIP_STORED):
    path = tmp_path / "deck.bin"
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def unpacked(tmp_path, files):
    for name, data in files.items():
        path = tmp_path / "deck" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return tmp_path / "deck"


either_source = pytest.mark.parametrize("make", [zipped, unpacked])


@either_source
def test_pictures_are_told_by_content_and_litter_is_skipped(tmp_path, make):
    pictures = find_image_files(make(tmp_path, FILES))
    assert [(str(picture.name), picture.format) for picture in pictures] == PICTURES
    with pictures[1].on_disk() as file:
        assert file.read_bytes() == PNG


def test_links_in_a_folder_are_not_followed(tmp_path):
    folder = unpacked(tmp_path, {"1d.png": PNG})
    try:
        (folder / "loop").symlink_to(folder, target_is_directory=True)
        (folder / "2d.png").symlink_to(folder / "1d.png")
    except OSError:
        pytest.skip("this account cannot make links")
    assert [str(picture.name) for picture in find_image_files(folder)] == ["1d.png"]


@pytest.mark.parametrize(
    "name", ["../1d.png", "a/../../1d.png", "/1d.png", "..\\1d.png", "C:1d.png", "__MACOSX/../../x"]
)
def test_a_path_that_leaves_the_archive_is_refused(tmp_path, name):
    with pytest.raises(DeckError, match="leads out of its folder"):
        find_image_files(zipped(tmp_path, {"2d.png": PNG, name: PNG}))


@pytest.mark.parametrize("raw", ["Totò".encode(), "Toto\u0300".encode(), "Totò".encode("cp437")])
def test_a_name_that_the_archive_does_not_flag_as_utf_8(tmp_path, raw):
    stand_in = "#" * len(raw)
    path = zipped(tmp_path, {f"{stand_in}/1d.png": PNG})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), raw))
    (picture,) = find_image_files(path)
    assert str(picture.name) == "Totò/1d.png"
    with picture.on_disk() as file:
        assert file.read_bytes() == PNG


def test_a_link_in_an_archive_is_refused(tmp_path):
    link = zipfile.ZipInfo("1d.png")
    link.external_attr = stat.S_IFLNK << 16
    with pytest.raises(DeckError, match="is a link"):
        find_image_files(zipped(tmp_path, {link: b"2d.png"}))


def test_an_encrypted_archive_is_refused(tmp_path):
    path = zipped(tmp_path, {"1d.png": PNG})
    data = bytearray(path.read_bytes())
    data[data.index(b"PK\1\2") + 8] |= 1
    path.write_bytes(data)
    with pytest.raises(DeckError, match="password"):
        find_image_files(path)


def test_compression_without_a_memory_bound_is_refused(tmp_path):
    with pytest.raises(DeckError, match="unusual compression"):
        find_image_files(zipped(tmp_path, {"1d.png": PNG}, zipfile.ZIP_BZIP2))


def test_damage_anywhere_in_an_archive_is_refused_or_harmless(tmp_path):
    path = zipped(tmp_path, {"1d.png": PNG[:30]}, zipfile.ZIP_DEFLATED)
    whole = path.read_bytes()
    messages = set()
    for place in range(2, len(whole)):
        for data in (whole[:place], whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :]):
            path.write_bytes(data)
            try:
                for picture in find_image_files(path):
                    with picture.on_disk() as file:
                        assert file.read_bytes() == PNG[:30]
            except DeckError as error:
                messages.add(str(error))
    assert "The archive is damaged or incomplete." in messages


@pytest.mark.parametrize(
    ("make", "limit", "value", "message"),
    [
        (zipped, "MAX_ARCHIVE_BYTES", 100, "archive is larger"),
        (zipped, "MAX_UNPACKED_BYTES", 100, "unpacks to more"),
        (zipped, "MAX_ENTRIES", 3, "more than 3 files"),
        (zipped, "_MAX_INDEX_BYTES", 300, "more than 2000 files"),
        (zipped, "MAX_DEPTH", 0, "deep"),
        (unpacked, "MAX_ENTRIES", 3, "more than 3 files"),
        (unpacked, "MAX_DEPTH", 0, "deep"),
    ],
)
def test_limits(tmp_path, monkeypatch, make, limit, value, message):
    monkeypatch.setattr(deck_sources, limit, value)
    with pytest.raises(DeckError, match=message):
        find_image_files(make(tmp_path, FILES))


@either_source
def test_an_oversized_picture_is_refused_only_when_used(tmp_path, monkeypatch, make):
    monkeypatch.setattr(deck_sources, "MAX_PICTURE_BYTES", 100)
    (picture,) = find_image_files(make(tmp_path, {"1d.png": PNG}))
    with pytest.raises(DeckError, match=r"1d\.png is larger"), picture.on_disk():
        pass


def test_a_source_that_is_gone_is_named(tmp_path):
    with pytest.raises(DeckError, match="gone could not be read"):
        find_image_files(tmp_path / "gone")
