"""The theme beside the system's own colours: high contrast, and the scheme that the game asks for."""

from types import SimpleNamespace

import pytest
from every_page import PAGES
from inspection import Inspection
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette, QStyleHints
from PySide6.QtWidgets import QApplication
from table_driver import pump

from tests.ui.test_legibility import SCENES
from tressette_desktop.ui.kit import system_looks, theme
from tressette_desktop.ui.kit.tiles import Paper

ROLE = QPalette.ColorRole
# Like two of Windows 11's contrast themes: ground, text, disabled text, selection, selected text.
NIGHT = ("#000000", "#ffffff", "#a6a6a6", "#d6b4fd", "#2b2b2b")
DESERT = ("#fffaef", "#3d3d3d", "#676767", "#903909", "#fff5e3")


def palette_of(ground, text, disabled, selection, selected):
    palette = QPalette(QColor(ground))
    for roles, colour in (
        ((ROLE.Window, ROLE.Base, ROLE.Button), ground),
        ((ROLE.WindowText, ROLE.Text, ROLE.ButtonText), text),
        ((ROLE.Highlight,), selection),
        ((ROLE.HighlightedText,), selected),
    ):
        for role in roles:
            palette.setColor(role, QColor(colour))
    palette.setColor(QPalette.ColorGroup.Disabled, ROLE.WindowText, QColor(disabled))
    return palette


@pytest.fixture
def system(monkeypatch):
    """Set `contrast` to the colours of a contrast theme, or to None."""
    state = SimpleNamespace(contrast=None)
    monkeypatch.setattr(system_looks, "wants_high_contrast", lambda: state.contrast is not None)
    monkeypatch.setattr(system_looks, "system_palette", lambda: palette_of(*state.contrast))
    return state


def test_the_window_follows_the_system_into_high_contrast_and_out_again(system, launch):
    window = launch(theme="system")
    for contrast in (NIGHT, DESERT, None):
        system.contrast = contrast
        QApplication.sendEvent(window, QEvent(QEvent.Type.ThemeChange))
        window.navigator.go("preferences")
        pump()
        ground = window.navigator.page.findChild(Paper).grab().toImage().pixelColor(20, 4).name()
        expected = contrast[:2] if contrast else (theme.LIGHT.paper, theme.LIGHT.text)
        assert (ground, theme.colours().text) == expected


def test_a_chosen_theme_stays_in_high_contrast(system, launch):
    system.contrast = DESERT
    launch(theme="dark")
    assert theme.colours() is theme.DARK


@pytest.mark.parametrize(
    ("scene", "contrast"),
    [
        ("a game", NIGHT),
        ("matches", DESERT),
        ("club", DESERT),
        *(pytest.param(scene, contrast, marks=pytest.mark.long) for scene in PAGES for contrast in (NIGHT, DESERT)),
    ],
)
def test_all_text_stands_out_in_high_contrast(system, launch, tmp_path, qtbot, scene, contrast):
    system.contrast = contrast
    root, inspection = SCENES[scene](launch(theme="system"), tmp_path), Inspection()
    root.window().activateWindow()
    qtbot.waitUntil(root.window().isActiveWindow)
    inspection.go_through(root)
    assert theme.colours().paper == contrast[0] and len(inspection.seen) > 1
    assert not inspection.faults, "\n".join(sorted(inspection.faults))


def test_the_systems_palette_is_read_from_under_the_games_own(launch):
    launch(theme="dark")
    assert system_looks.system_palette().window().color().name() not in (theme.DARK.paper, theme.LIGHT.paper)
    assert QApplication.palette().window().color().name() == theme.DARK.paper


@pytest.mark.skipif(not hasattr(Qt, "ContrastPreference"), reason="Qt has it from 6.10")
def test_qt_is_asked_for_the_contrast_preference(monkeypatch):
    assert not system_looks.wants_high_contrast()
    wish = SimpleNamespace(contrastPreference=lambda: Qt.ContrastPreference.HighContrast)
    monkeypatch.setattr(QStyleHints, "accessibility", lambda _: wish)
    assert system_looks.wants_high_contrast()


@pytest.mark.parametrize(
    ("platform", "scheme", "is_wanted"),
    [("windows", "Unknown", True), ("windows", "Dark", False), ("xcb", "Unknown", False)],
)
def test_an_older_qt_shows_high_contrast_by_knowing_no_scheme_on_windows(monkeypatch, platform, scheme, is_wanted):
    hints = SimpleNamespace(colorScheme=lambda: Qt.ColorScheme[scheme])
    older = SimpleNamespace(styleHints=lambda: hints, platformName=lambda: platform)
    monkeypatch.setattr(system_looks, "QGuiApplication", older)
    assert system_looks.wants_high_contrast() is is_wanted


def test_each_choice_of_theme_is_passed_to_the_system_once(launch, monkeypatch):
    window, asked = launch(theme="system"), []

    def answer(_hints, scheme):
        asked.append(scheme.name)
        QGuiApplication.styleHints().colorSchemeChanged.emit(scheme)

    monkeypatch.setattr(QStyleHints, "setColorScheme", answer)
    for change in ({"theme": "dark"}, {"felt": "wine"}, {"theme": "light"}, {"theme": "system"}):
        window.settings.update(**change)
    assert asked == ["Dark", "Light", "Unknown"]
