import os
import shutil

from PySide6.QtGui import QImage

from tests.cli.programs import run
from tressette_desktop.cli.main import main
from tressette_desktop.rules.cards import PACK

DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def colour_of(card):
    return 0xFF000000 | 6 * card << 16 | 255 - 6 * card


def make_deck(folder, cards):
    folder.mkdir()
    for card in cards:
        face = QImage(120, 200, QImage.Format.Format_RGB32)
        face.fill(colour_of(card))
        assert face.save(str(folder / f"{card.code}.png"))
    return folder


def test_it_needs_no_display_saves_the_faces_and_stores_nothing(tmp_path, profile_folder):
    source = shutil.make_archive(str(tmp_path / "più belle"), "zip", make_deck(tmp_path / "deck", PACK))
    environment = {name: value for name, value in os.environ.items() if name not in DISPLAY_VARIABLES}
    result = run("--check-deck", source, "--screenshots", "new/faces", cwd=tmp_path, env=environment)
    assert (result.returncode, result.stderr) == (0, "")
    assert "forty" in result.stdout
    saved = {path.name: QImage(str(path)) for path in (tmp_path / "new/faces").iterdir()}
    middles = {name: face.pixel(face.rect().center()) for name, face in saved.items()}
    assert middles == {f"{card.code}.png": colour_of(card) for card in PACK}
    assert not profile_folder.exists()


def test_what_import_would_refuse_is_one_line_that_names_the_source(qapp, tmp_path, capsys):
    (tmp_path / "notes.zip").write_bytes(b"no zip")
    for source in (tmp_path / "absent", tmp_path / "notes.zip", make_deck(tmp_path / "short", PACK[1:])):
        assert main(["--check-deck", str(source)]) == 2
        printed = capsys.readouterr()
        (line,) = printed.err.splitlines()
        assert line.startswith(f"tressette: {source}: ")
        assert printed.out == ""
