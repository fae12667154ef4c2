import errno
import os
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, QRect, QSize, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QImage, QPainter, QTransform
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QMenu
from table_driver import answer

from tests.ui.deck_sheets import BACK, Plan, in_columns
from tressette_desktop.features.decks.images import decoding
from tressette_desktop.features.decks.importer import DeckImporter
from tressette_desktop.features.decks.loading import jobs
from tressette_desktop.features.decks.montage.grid import Axis, Grid
from tressette_desktop.features.decks.rename import RenameDeckDialog
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.ui.kit.assets import read_image
from tressette_desktop.ui.table.decks import DEFAULT_DECK, imported_decks, own_decks

STORED_V1 = Path(__file__).parents[1] / "data" / "stored" / "v1" / "decks"
Key = Qt.Key


def colour_of(card):
    return QColor(40 + card.suit * 60, 10 + card.rank * 25, 255)


def plain(colour, width=30, height=50):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(colour)
    return image


def card_shown(path):
    colour = read_image(path, QSize(30, 50)).pixelColor(15, 25)
    return Card(round((colour.red() - 40) / 60) * 10 + round((colour.green() - 10) / 25))


def assert_true_to_the_cards(deck):
    assert tuple(card_shown(deck.picture(card)) for card in PACK) == PACK


def write_sheet(path, suits="dcsb", ranks="A234567FCR", *, upright=False, gutter=0, margin=0):
    across, down = (4, 10) if upright else (10, 4)
    montage = plain("white", across * (30 + gutter) - gutter + 2 * margin, down * (50 + gutter) - gutter + 2 * margin)
    with QPainter(montage) as painter:
        for card in PACK:
            x, y = ranks.index(card.rank.letter), suits.index(card.suit.letter)
            x, y = (y, x) if upright else (x, y)
            painter.fillRect(QRect(margin + x * (30 + gutter), margin + y * (50 + gutter), 30, 50), colour_of(card))
    montage.save(str(path))
    return path


def load(importer, path):
    importer.load(path)
    importer.worker.finish()


def finish_import(importer, profile):
    keys = []
    importer.imported.connect(keys.append)
    importer.import_button.click()
    importer.worker.finish()
    (deck,) = [deck for deck in imported_decks(profile) if [deck.key] == keys]
    return deck


@pytest.fixture
def folder(tmp_path, qapp):
    made = tmp_path / "my_cards"
    made.mkdir()
    for card in PACK:
        image = plain(colour_of(card), 30 + card % 3, 50 + card % 2)
        image.save(str(made / f"{card.rank.number}{card.suit.letter}.png"), "JPEG" if card % 2 else "PNG")
    return made


@pytest.fixture
def importer(qtbot, profile):
    made = DeckImporter(profile)
    qtbot.addWidget(made)
    made.fit_felt(QRect(10, 40, 980, 700))
    made.resize(1000, 750)
    made.show()
    yield made
    made.leave()


@pytest.fixture
def stored(profile):
    shutil.copytree(STORED_V1, profile.data_folder / "decks")
    (deck,) = imported_decks(profile)
    return deck


def test_a_folder_of_mixed_formats_and_sizes_is_normalised(importer, folder, profile):
    plain(colour_of(Card.parse("Ad")), 1200, 2000).save(str(folder / "1d.png"), "BMP")
    load(importer, folder)
    assert not importer.review.confirmation.isVisible()
    deck = finish_import(importer, profile)
    assert_true_to_the_cards(deck)
    assert (deck.name, deck.back) == ("My cards", own_decks()[0].back)
    assert {QImage(str(deck.picture(card)), "PNG").size().toTuple() for card in PACK} == {
        (round(800 * deck.aspect), 800)
    }


def test_a_dropped_zip_with_a_back(importer, folder, profile, tmp_path):
    plain("red").save(str(folder / "retro.png"))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(shutil.make_archive(tmp_path / "cards", "zip", folder))])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    drop = QDropEvent(QPointF(), actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    importer.dropEvent(drop)
    importer.worker.finish()
    assert drop.dropAction() == Qt.DropAction.CopyAction
    deck = finish_import(importer, profile)
    assert_true_to_the_cards(deck)
    assert QImage(str(deck.back)).pixelColor(15, 25) == QColor("red")


def test_a_photograph_is_turned_as_its_exif_says(importer, folder):
    upright = plain("blue", 600, 1000)
    with QPainter(upright) as painter:
        painter.fillRect(0, 0, 600, 500, QColor("red"))
    path = folder / "1d.png"
    upright.transformed(QTransform().rotate(-90)).save(str(path), "JPEG")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    path.write_bytes(b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + path.read_bytes()[2:])
    load(importer, folder)
    image = importer.review.grid.assignment()[Card.parse("Ad")].image
    assert image.pixelColor(240, 100).red() > 200 > image.pixelColor(240, 700).red()


@pytest.mark.parametrize("shape", [{}, {"upright": True}, {"gutter": 4, "margin": 20}])
def test_a_sheet_is_cut_exactly_and_must_be_confirmed(importer, profile, tmp_path, shape):
    load(importer, write_sheet(tmp_path / "sheet.png", **shape))
    assert not importer.import_button.isEnabled()
    importer.review.confirmation.click()
    deck = finish_import(importer, profile)
    assert_true_to_the_cards(deck)
    last = Card.parse("Rb")
    image = QImage(str(deck.picture(last)))
    assert {image.pixel(x, y) for x, y in ((0, 25), (29, 25), (15, 0), (15, 49))} == {colour_of(last).rgb()}


def test_suits_and_ranks_are_reassigned_by_keyboard(qtbot, importer, profile, tmp_path):
    load(importer, write_sheet(tmp_path / "sheet.png", "scdb", "3ARCF76542"))
    grid = importer.review.grid
    for _ in range(4):
        qtbot.keyClick(importer.review.orders, Key.Key_Down)
    for heading, keys in ((grid.suit_buttons[0], [Key.Key_Down] * 2), (grid.rank_buttons[1], [Key.Key_Up] * 2)):
        qtbot.keyClick(heading, Key.Key_Space)
        (menu,) = [menu for menu in grid.findChildren(QMenu) if menu.isVisible()]
        for key in (*keys, Key.Key_Return):
            qtbot.keyClick(menu, key)
    qtbot.keyClick(importer.review.confirmation, Key.Key_Space)
    assert_true_to_the_cards(finish_import(importer, profile))


def test_two_cards_are_swapped_and_escape_only_puts_one_down(qtbot, importer, folder, profile):
    for old, new in (("1d", "x"), ("2c", "1d"), ("x", "2c")):
        (folder / f"{old}.png").rename(folder / f"{new}.png")
    load(importer, folder)
    qtbot.mouseClick(importer.review.grid.tiles[0, 0], Qt.MouseButton.LeftButton)
    importer.review.grid.tiles[0, 0].setFocus()
    for key in (Key.Key_Down, Key.Key_Escape, Key.Key_Right, Key.Key_Space, Key.Key_Up, Key.Key_Left, Key.Key_Space):
        qtbot.keyClick(importer.focusWidget(), key)
    assert_true_to_the_cards(finish_import(importer, profile))


def test_the_second_of_two_decks_can_be_chosen(importer, folder, tmp_path, profile):
    numbered = tmp_path / "numbered"
    numbered.mkdir()
    for card in PACK:
        plain(colour_of(card)).save(str(numbered / f"{card.suit * 10 + card.rank.number}.png"))
    load(importer, tmp_path)
    assert importer.import_button.isEnabled()
    importer.choices.setCurrentIndex(1)
    importer.worker.finish()
    assert not importer.import_button.isEnabled()
    importer.review.confirmation.click()
    assert finish_import(importer, profile).name == "Numbered"


@pytest.mark.qt_log_ignore("libpng", extend=True)
def test_missing_and_damaged_cards_are_named(importer, folder):
    (folder / "10b.png").unlink()
    (folder / "4c.png").write_bytes((folder / "4c.png").read_bytes()[:60])
    (folder / "9c.png").write_text("not a picture")
    load(importer, folder)
    assert importer.review.status.text() == (
        "3 cards are missing: 4, knight of cups; king of batons. Truncated, so part of the picture is lost: 4c.png."
    )
    assert not importer.import_button.isEnabled()


def test_a_card_on_its_side_is_named(importer, folder):
    plain("red", 50, 30).save(str(folder / "4c.png"))
    load(importer, folder)
    assert importer.review.status.text() == "1 card is missing: 4 of cups. Damaged, or not the shape of a card: 4c.png."


def test_twin_pictures_are_named_and_must_be_confirmed(importer, folder, profile):
    plain(colour_of(Card.parse("6c")), 60, 100).save(str(folder / "7c.png"), "JPEG")
    load(importer, folder)
    assert "6c.png = 7c.png" in importer.review.status.text().replace("7c.png = 6c.png", "6c.png = 7c.png")
    assert "All forty" not in importer.review.status.text()
    assert not importer.import_button.isEnabled()
    importer.review.confirmation.click()
    assert card_shown(finish_import(importer, profile).picture(Card.parse("7c"))) == Card.parse("6c")


@pytest.mark.qt_log_ignore("JPEG", extend=True)
def test_a_truncated_jpeg_is_named_and_must_be_confirmed(importer, folder):
    plain(colour_of(Card.parse("7c")), 300, 500).save(str(folder / "7c.png"), "JPEG")
    (folder / "7c.png").write_bytes((folder / "7c.png").read_bytes()[:-500])
    load(importer, folder)
    assert importer.review.status.text().startswith("Truncated, so part of the picture is lost: 7c.png.")
    assert not importer.import_button.isEnabled()
    importer.review.confirmation.click()
    assert importer.import_button.isEnabled()


def adjust(importer, button):
    button.click()
    importer.montage_page.worker.finish()
    return importer.montage_page


def use_grid(importer):
    importer.cut_button.click()
    importer.montage_page.worker.finish()
    importer.worker.finish()
    importer.review.confirmation.click()


def test_a_grid_that_was_not_found_is_typed_in(qtbot, importer, profile, tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "find_grid", lambda *_: None)
    load(importer, write_sheet(tmp_path / "sheet.png", gutter=4, margin=20))
    assert "does not look like a sheet" in importer.invitation.problem.text()
    page = adjust(importer, importer.invitation.grid_button)
    for number in (10, 20, 20, 4, 4, 20, 20, 4):
        field = importer.focusWidget()
        assert field.focusPolicy() & Qt.FocusPolicy.StrongFocus == Qt.FocusPolicy.StrongFocus
        field.selectAll()
        qtbot.keyClicks(field, str(number))
        qtbot.keyClick(field, Key.Key_Tab)
    assert page.grid == Grid(Axis(10, 20, 356, 4), Axis(4, 20, 232, 4))
    use_grid(importer)
    deck = finish_import(importer, profile)
    assert_true_to_the_cards(deck)
    assert QImage(str(deck.picture(PACK[0]))).size() == QSize(30, 50)


def test_margins_gaps_and_the_whole_grid_are_dragged(qtbot, importer, tmp_path):
    load(importer, write_sheet(tmp_path / "sheet.png", gutter=4, margin=20))
    page = adjust(importer, importer.review.adjust_button)

    def drag(start, end):
        start, end = (page.view.to_view(QPointF(*point)).toPoint() for point in (start, end))
        qtbot.mousePress(page.view, Qt.MouseButton.LeftButton, pos=start)
        qtbot.mouseMove(page.view, end)
        qtbot.mouseRelease(page.view, Qt.MouseButton.LeftButton, pos=end)
        return [number for axis in (page.grid.across, page.grid.down) for number in (axis.start, axis.end, axis.gap)]

    qtbot.waitUntil(lambda: page.view.height() > 2 * page.view.minimumSizeHint().height())
    assert drag((35, 45), (40, 35)) == pytest.approx([25, 361, 4, 10, 222, 4], abs=1)
    assert drag((25, 10), (-30, 20)) == pytest.approx([0, 361, 4, 20, 222, 4], abs=1)
    assert drag((16, 67), (16, 63)) == pytest.approx([0, 361, 4, 20, 222, 12], abs=1)


def test_a_grid_that_holds_no_deck_says_why_and_escape_goes_back(qtbot, launch, profile, tmp_path):
    (window := launch()).navigator.go("import_deck")
    importer = window.navigator.page
    load(importer, write_sheet(tmp_path / "sheet.png"))
    page = adjust(importer, importer.review.adjust_button)
    for rows, cause in ((3, "needs forty"), (9, "not the shape"), (60, "at most")):
        page.down.count.setValue(rows)
        assert cause in page.status.text()
        assert not importer.cut_button.isEnabled()
    qtbot.keyClick(page.down.count, Key.Key_Escape)
    importer.review.confirmation.click()
    assert_true_to_the_cards(finish_import(importer, profile))


def test_the_order_and_the_back_of_a_sheet_are_chosen(qtbot, importer, profile, tmp_path):
    run = [*(card for line in in_columns() for card in line), BACK]
    Plan([run[start : start + 7] for start in range(0, 41, 7)], "flat", (30, 50)).draw().save(str(tmp_path / "s.png"))
    load(importer, tmp_path / "s.png")
    page = adjust(importer, importer.review.adjust_button)
    assert page.backs.currentText() == "Row 6, column 6"
    for _ in range(page.orders.findText("40 cards, rank by rank in rows")):
        qtbot.keyClick(page.orders, Key.Key_Down)
    qtbot.keyClick(page.backs, Key.Key_Up)
    page.across.before.stepUp()  # The choices outlast a change of the grid.
    use_grid(importer)
    assert importer.review.grid.assignment()[Card.parse("2d")].origin == "row 1, column 5"
    assert finish_import(importer, profile).back == own_decks()[0].back


def test_an_unreadable_profile_is_explained(launch, importer, folder, profile, monkeypatch):
    def refusing(function):
        def call(path=".", *arguments, **options):
            if str(profile.data_folder) in str(path):
                raise PermissionError(errno.EACCES, "Permission denied")
            return function(path, *arguments, **options)

        return call

    window = launch()
    load(importer, folder)
    with monkeypatch.context() as patch:  # Permissions do not bind root.
        for name in ("stat", "mkdir", "scandir", "listdir"):
            patch.setattr(os, name, refusing(getattr(os, name)))
        importer.import_button.click()
        importer.worker.finish()
        window.navigator.go("preferences", "table")
    chooser = window.navigator.page.section.decks
    assert "Permission denied" in importer.problem.text()
    assert "cannot be read (Permission denied)" in chooser.problem.text()


def test_an_oversized_card_is_refused_and_the_last_preview_dropped(importer, folder, monkeypatch):
    load(importer, folder)
    monkeypatch.setattr(decoding, "MAX_MEGAPIXELS", 1)
    plain("red", 900, 1500).save(str(folder / "3s.png"))
    load(importer, folder)
    assert "3s.png is 900 × 1500 pixels" in importer.invitation.problem.text()
    assert importer.invitation.problem.isVisible()
    assert not importer.import_button.isEnabled()


def test_one_card_is_not_a_sheet(importer, folder):
    load(importer, folder / "1d.png")
    assert "choose the folder" in importer.invitation.problem.text()
    assert not importer.invitation.grid_button.isVisible()


def test_a_failed_copy_is_explained_and_can_be_tried_again(importer, folder, profile):
    obstacle = profile.data_folder / "decks"
    obstacle.touch()
    load(importer, folder)
    importer.import_button.click()
    importer.worker.finish()
    assert "Cannot save" in importer.problem.text()
    obstacle.unlink()
    assert_true_to_the_cards(finish_import(importer, profile))


def test_every_control_has_a_name(importer, folder):
    load(importer, folder)
    buttons = importer.findChildren(QAbstractButton)
    fields = importer.findChildren(QComboBox) + importer.findChildren(QLineEdit)
    assert all(each.accessibleName() or each.text() for each in buttons)
    assert all(each.accessibleName() for each in fields)


def test_a_deck_stored_by_version_1_opens(qapp, stored):
    assert (stored.key, stored.name, stored.aspect) == ("imported-5a1c0de0f001", "Carte di città", 0.6)
    assert stored.back.parent == stored.folder
    assert_true_to_the_cards(stored)


def test_listing_decks_loads_no_importer():
    probe = (
        "import sys, tressette_desktop.ui.table.decks;"
        "sys.exit('tressette_desktop.features.decks.images.sources' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0


def test_the_chooser_imports_renames_and_removes(launch, profile, folder, stored):
    window = launch(deck="imported-gone")
    window.navigator.go("preferences", "table")
    chooser = window.navigator.page.section.decks
    assert (chooser.key, chooser.remove_button.isEnabled()) == (DEFAULT_DECK, False)

    chooser.import_button.click()
    load(window.navigator.page, folder)
    deck = finish_import(window.navigator.page, profile)
    chooser = window.navigator.page.section.decks
    assert window.settings.now.deck == deck.key == chooser.key

    chooser.rename_button.click()
    renamer = window.findChild(RenameDeckDialog)
    renamer.name.setText("  ")
    assert not renamer.rename_button.isEnabled()
    renamer.name.setText(stored.name)
    renamer.rename_button.click()
    assert (chooser.key, chooser.decks.tiles[deck.key].accessibleName()) == (deck.key, "Carte di città 2")

    chooser.remove_button.click()
    assert deck.folder.exists()
    answer(window, "Remove")
    assert window.settings.now.deck == DEFAULT_DECK
    assert imported_decks(profile) == [stored]
