import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QTransform

from tests.ui.deck_sheets import BACK, Plan, canvas, card_image, in_rows
from tressette_desktop.features.decks.check import check_deck
from tressette_desktop.rules.cards import PACK
from tressette_desktop.storage.imported_decks import DeckError

pytestmark = pytest.mark.usefixtures("qapp")
IN_ORDER = [card for suit in in_rows() for card in suit]
ASKS = "Import would ask you to confirm"


def face(item):
    return card_image("panel", item, QSize(60, 100))


def write(folder, images):
    folder.mkdir(parents=True, exist_ok=True)
    for name, image in images.items():
        assert image.save(str(folder / name))
    return folder


@pytest.fixture
def deck(tmp_path):
    return write(tmp_path / "deck", {f"{card.code}.jpg": face(card) for card in PACK})


@pytest.fixture
def out(tmp_path):
    return write(tmp_path / "out", {})


def assert_saved_truly(out):
    assert sorted(path.name for path in out.iterdir()) == sorted(f"{card.code}.png" for card in PACK)
    for card in PACK:
        saved, wanted = (image.pixelColor(30, 20) for image in (QImage(str(out / f"{card.code}.png")), face(card)))
        assert max(abs(one - other) for one, other in zip(saved.getRgb(), wanted.getRgb(), strict=True)) < 7


def test_a_plain_deck_asks_nothing_and_stores_nothing(deck, out, profile_folder):
    lines = check_deck(deck, out)
    assert "All forty cards were recognised." in lines
    assert not any(ASKS in line for line in lines)
    assert_saved_truly(out)
    assert not profile_folder.exists()


def test_a_sheet_beside_a_logo(tmp_path, out):
    logo = canvas(300, 200, "white")
    logo.setPixelColor(9, 9, QColor("red"))
    montage = Plan([*in_rows(12), [BACK]], "panel", (60, 100)).draw()
    lines = check_deck(write(tmp_path / "art", {"logo.bmp": logo, "cards.png": montage}), out)
    assert {"The sheet is read as 48 cards, a row for each suit.", "Back: row 5, column 1"} <= set(lines)
    assert ASKS in lines[-1]
    assert_saved_truly(out)


@pytest.mark.parametrize(("upright", "turned"), [("", "Rotate"), ("b", "a"), ("upright", "")])
def test_the_usable_deck_comes_before_a_turned_copy(tmp_path, out, upright, turned):
    for place, angle in ((upright, 0), (turned, 90)):
        images = (face(card).transformed(QTransform().rotate(angle)) for card in IN_ORDER)
        write(tmp_path / "deck" / place, {f"carta_{number}.png": image for number, image in enumerate(images, 1)})
    check_deck(tmp_path / "deck", out)
    assert_saved_truly(out)


@pytest.mark.parametrize("items", [[*IN_ORDER, BACK], [BACK, *IN_ORDER]], ids=["last", "first"])
def test_the_back_among_numbered_scans_is_told_by_its_picture(tmp_path, out, items):
    scans = {f"Scan {number}.png" if number else "Scan.png": face(item) for number, item in enumerate(items)}
    check_deck(write(tmp_path / "scans", scans), out)
    assert_saved_truly(out)


def test_a_missing_card_is_a_refusal(deck):
    (deck / "7c.jpg").unlink()
    with pytest.raises(DeckError, match=r"^1 card is missing: 7 of cups\.$"):
        check_deck(deck, None)


def test_faces_that_cannot_be_saved_are_a_refusal(deck, out):
    (out / "3s.png").mkdir()
    with pytest.raises(DeckError, match="cannot be saved in"):
        check_deck(deck, out)


def test_a_cause_is_one_line(tmp_path):
    with pytest.raises(DeckError, match=r"two\?lines could not be read"):
        check_deck(tmp_path / "two\nlines", None)


def test_it_needs_no_display_and_leaves_the_telling_to_its_caller(deck):
    whole = (deck / "7c.jpg").read_bytes()
    (deck / "7c.jpg").write_bytes(whole[:-200])
    program = (
        "import pathlib, sys; from tressette_desktop.features.decks.check import check_deck;"
        "print(ascii(check_deck(pathlib.Path(sys.argv[1]), None)))"
    )
    bare = {
        key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    done = subprocess.run([sys.executable, "-c", program, deck], env=bare, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Truncated, so part of the picture is lost: 7c.jpg." in done.stdout
    assert ASKS in done.stdout
