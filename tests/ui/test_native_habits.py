"""What a system's own file chooser and menu bar do, as far as Qt lets it be tried without them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog
from table_driver import answer, press

from tressette_desktop.ui.kit import file_chooser
from tressette_desktop.ui.kit.dialog import open_dialogs


class NativeChooser(QFileDialog):
    """Qt keeps its own dialog off the screen while the system's is shown."""

    def open(self):
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.would_ask = not self.testOption(QFileDialog.Option.DontConfirmOverwrite)

    def pick(self, path):
        self.selectedFiles = lambda: [str(path)]
        QDialog.done(self, QDialog.DialogCode.Accepted)


@pytest.fixture
def saving(launch, monkeypatch, tmp_path):
    monkeypatch.setattr(file_chooser, "QFileDialog", NativeChooser)
    window, saved = launch(), []
    (tmp_path / "mine.csv").write_text("precious")
    file_chooser.ask_where_to_save(window, "Save", tmp_path / "new.csv", ["*.csv"], saved.append)
    return window, window.findChild(NativeChooser), saved


def test_what_the_systems_chooser_has_asked_is_not_asked_again(saving, tmp_path):
    window, chooser, saved = saving
    assert chooser.would_ask
    chooser.pick(tmp_path / "mine.csv")
    assert (saved, open_dialogs(window)) == ([tmp_path / "mine.csv"], [])


def test_a_name_that_is_taken_only_with_its_suffix_is_still_asked_about(saving, tmp_path):
    window, chooser, saved = saving
    chooser.pick(tmp_path / "mine")
    assert saved == []
    assert answer(window, "Replace") == "mine.csv already exists. Replace it?"
    assert saved == [tmp_path / "mine.csv"]


def test_the_menus_have_no_bare_letters_while_another_window_has_the_keys(launch, qtbot):
    def keys():
        return {each.toString() for action in window.menus.actions.values() for each in action.shortcuts()}

    window = launch()
    at_the_table = keys()
    window.menus.actions["open"].trigger()
    qtbot.waitUntil((chooser := window.findChild(QFileDialog)).isActiveWindow)
    assert keys() == {each for each in at_the_table if len(each) > 1} != at_the_table
    chooser.reject()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    assert keys() == at_the_table
    press(window, "M")
    assert not window.settings.now.muted
