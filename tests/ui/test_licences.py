"""The way from About to the licences."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit
from table_driver import click_button


def licences_shown(window):
    window.menus.actions["about"].trigger()
    click_button(window.navigator.page, "Licences")
    reader = window.navigator.page.findChild(QPlainTextEdit)
    assert reader.isVisible()
    return reader.toPlainText()


def test_from_source_they_are_the_games_and_qts(launch):
    text = licences_shown(launch())
    assert (Path(__file__).parents[2] / "LICENSE").read_text(encoding="utf-8") in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text and "GNU GENERAL PUBLIC LICENSE" in text


def test_a_bundle_shows_its_own_notices(launch, tmp_path, monkeypatch):
    (tmp_path / "LICENCES.txt").write_text("Of all that is bundled, in Tromsø", encoding="utf-8")
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    assert licences_shown(launch()) == "Of all that is bundled, in Tromsø"
