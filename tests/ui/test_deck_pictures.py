import struct
import zlib
from pathlib import PurePosixPath

import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QTransform

from tests.ui.deck_sheets import SMOOTH, as_jpeg, canvas, card_image, drawing
from tressette_desktop.features.decks.images.decoding import decode
from tressette_desktop.features.decks.images.file_facts import facts_of
from tressette_desktop.features.decks.images.likeness import Likeness
from tressette_desktop.features.decks.images.padding import decode_card
from tressette_desktop.features.decks.images.sources import ImageFile, find_image_files
from tressette_desktop.rules.cards import PACK, Card

pytestmark = pytest.mark.usefixtures("qapp")
SIZE = QSize(120, 200)
GIF = b"GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\xff\xff!\xf9\4\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"


def source(path):
    (picture,) = find_image_files(path)
    return picture


def saved(image, path):
    if path.suffix[1:].encode() not in QImageWriter.supportedImageFormats():
        pytest.skip(f"this Qt cannot write {path.suffix}")
    assert image.save(str(path), quality=100 if path.suffix == ".webp" else -1)
    return path


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def exif(orientation):
    return b"II*\0" + struct.pack("<IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)


def with_exif(path, orientation, size):
    data, block = path.read_bytes(), exif(orientation)
    if path.suffix == ".png":
        data = data[:33] + png_chunk(b"eXIf", block) + data[33:]
    elif path.suffix == ".jpg":
        data = data[:2] + b"\xff\xe1" + struct.pack(">H", len(block) + 8) + b"Exif\0\0" + block + data[2:]
    else:
        sides = b"".join((side - 1).to_bytes(3, "little") for side in size.toTuple())
        chunks = b"VP8X\x0a\0\0\0\x08\0\0\0" + sides + data[data.index(b"VP8L") :]
        chunks += b"EXIF" + struct.pack("<I", len(block)) + block
        data = b"RIFF" + struct.pack("<I", len(chunks) + 4) + b"WEBP" + chunks
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("suffix", [".png", ".webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_png_and_webp_are_turned_as_qt_turns_a_jpeg(tmp_path, suffix, orientation):
    image = canvas(48, 80, "black").convertToFormat(QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(0, 0, 16, 16, QColor("white"))

    def seen(name):
        read = decode(source(with_exif(saved(image, tmp_path / name), orientation, image.size())), 800).image
        corners = [(x, y) for x in (4, read.width() - 4) for y in (4, read.height() - 4)]
        return read.size(), [read.pixelColor(*corner).lightness() > 128 for corner in corners]

    assert seen(f"card{suffix}") == seen("card.jpg")


def test_a_large_48_bit_scan_is_read(tmp_path):
    line, packer = b"\0" + b"\xff\xff\x80\x80\0\0" * 5100, zlib.compressobj(1)
    pixels = b"".join(packer.compress(line) for _ in range(7000)) + packer.flush()
    chunks = (b"IHDR", struct.pack(">IIBBBBB", 5100, 7000, 16, 2, 0, 0, 0)), (b"IDAT", pixels), (b"IEND", b"")
    (tmp_path / "scan.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(png_chunk(*chunk) for chunk in chunks))
    image = decode_card(source(tmp_path / "scan.png"), 800).image
    assert (image.height(), image.pixelColor(200, 400).name()) == (800, "#ff8000")


def test_such_a_scan_is_within_the_limit_uncompressed(tmp_path):
    with ImageFile(PurePosixPath("scan.tif"), "tiff", 5100 * 7000 * 6, tmp_path).on_disk() as file:
        assert file == tmp_path


@pytest.mark.parametrize("kind", ["jpeg", "png", "bmp", "webp", "tiff", "gif", "svg"])
def test_a_truncated_file_is_told_from_a_whole_one(tmp_path, kind):
    path = tmp_path / f"card.{kind}"
    written = {"gif": GIF, "svg": b'<svg xmlns="http://www.w3.org/2000/svg"><g><path d="M0 0h9v9"/></g></svg >'}
    whole = (
        written.get(kind)
        or saved(drawing("clear", "7d").convertToFormat(QImage.Format.Format_RGB32), path).read_bytes()
    )
    for data, is_truncated in (
        (whole, False),
        (whole + b"\n" * 9, False),
        (whole[: len(whole) * 9 // 10], True),
        (whole[:14], True),
    ):
        path.write_bytes(data)
        assert facts_of(path, kind).is_truncated == is_truncated


def test_the_end_of_a_thumbnail_is_not_the_end_of_the_photograph(tmp_path):
    path = saved(drawing("clear", "7d"), tmp_path / "card.jpg")
    whole = path.read_bytes()
    path.write_bytes(whole[:2] + b"\xff\xe1\0\6\xff\xd8\xff\xd9" + whole[2:-500])
    assert facts_of(path, "jpeg").is_truncated


@pytest.mark.parametrize(
    ("canvas_size", "ground", "card"),
    [
        ((210, 210), "transparent", QRect(45, 5, 120, 200)),
        ((180, 300), "transparent", QRect(10, 70, 120, 200)),
        ((400, 250), "#303030", QRect(100, 30, 120, 200)),
    ],
)
def test_padding_is_cut_away(tmp_path, canvas_size, ground, card):
    image = canvas(*canvas_size, ground)
    with QPainter(image) as painter:
        painter.drawImage(card, card_image("neapolitan", PACK[0], card.size(), corner=0.06))
    assert decode_card(source(saved(image, tmp_path / "card.png")), 800).image.size() == card.size()


def test_padding_costs_no_sharpness(tmp_path):
    image = canvas(1000, 1000, "transparent")
    with QPainter(image) as painter:
        painter.fillRect(350, 250, 300, 500, QColor("red"))
    assert decode_card(source(saved(image, tmp_path / "card.png")), 400).image.size() == QSize(240, 400)


@pytest.mark.parametrize("width", [120, 200])
def test_a_drawing_without_paper_is_not_enlarged(tmp_path, width):
    image = canvas(width, 200, "transparent")
    with QPainter(image) as painter:
        painter.setBrush(QColor("red"))
        painter.drawEllipse(width // 2 - 20, 65, 40, 70)
    assert decode_card(source(saved(image, tmp_path / "ace.png")), 800).image.size() == SIZE


def faces(art):
    return {card.code: card_image(art, card, SIZE) for card in PACK}


@pytest.mark.parametrize("art", ["neapolitan", "clear", "indexed", "flat"])
def test_cards_that_only_look_alike_are_no_twins(art):
    assert Likeness({code: as_jpeg(image, 40) for code, image in faces(art).items()}).twins() == []


def rescanned(image):
    again = canvas(image.width(), image.height(), "white")
    with QPainter(again) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(QTransform().translate(3, -2).rotate(0.4))
        painter.drawImage(0, 0, image)
        painter.fillRect(image.rect(), QColor(0, 0, 0, 10))
    return as_jpeg(again, 70)


@pytest.mark.parametrize("art", ["neapolitan", "clear"])
@pytest.mark.parametrize("copy", [rescanned, lambda image: as_jpeg(image.scaled(SIZE * 0.6, *SMOOTH), 50)])
def test_another_copy_of_a_picture_is_its_twin(art, copy):
    images = faces(art)
    images["7s"] = copy(card_image(art, Card.parse("6s"), SIZE))
    assert list(map(sorted, Likeness(images).twins())) == [["6s", "7s"]]


def test_a_whole_suit_twice_is_found():
    images = faces("neapolitan")
    images |= {f"{code[0]}b": as_jpeg(image, 60) for code, image in images.items() if code[1] == "s"}
    assert sorted(map(sorted, Likeness(images).twins())) == [[f"{rank}b", f"{rank}s"] for rank in "234567ACFR"]
