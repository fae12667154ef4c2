"""The first launch, Home, and each game's page."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import (
    click_button,
    click_card,
    first_playable,
    open_match,
    open_window,
    press,
    pump,
    settle,
    texts_in,
    wait_for,
)

from tests.storage.history_matches import finished
from tressette_desktop.app.launch import Launch
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.preferences import Preferences, PreferencesFile
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.games.course import FIRST_LESSON


@pytest.fixture
def start(profile, cache_folder, qtbot):
    """Opens the window on the profile as it is, which `launch` would give preferences first."""
    windows, profile.cache_folder = [], cache_folder

    def start(**flags):
        windows.append(window := open_window(profile, Launch(size=(1000, 680), language="en", **flags)))
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return window

    yield start
    for window in windows:
        window.save_guard.quit_anyway()
        window.deleteLater()
    pump(0)


def part(window, name):
    pump()
    return window.navigator.page.findChild(QWidget, name)


def test_a_newcomer_gets_labelled_cards_gentle_company_and_the_first_lesson(start, profile):
    window = start()
    assert "New to Italian cards?" in texts_in(window.navigator.page)
    press(window, "Return")
    assert window.navigator.page is None and window.navigator.screen.key == FIRST_LESSON
    assert PreferencesFile(profile).load() == Preferences(
        indices="always", show_values=True, partner_level="beginner", opponent_level="beginner"
    )
    window.navigator.back()
    assert window.navigator.routes == ["home"]


def test_the_question_is_put_until_it_is_answered_and_no_changes_nothing(start, profile):
    start().close()
    window = start()
    click_button(window.navigator.page, "No, let me play")
    assert (window.navigator.routes, window.settings.now.indices, window.settings.now.is_new) == (
        ["home"],
        "auto",
        False,
    )
    window.close()
    assert start().navigator.routes == ["home"]


def test_a_player_with_preferences_or_a_history_is_not_asked(start, launch, profile):
    History(profile).add(finished(0, target=11))
    (window := start()).close()
    assert not window.settings.now.is_new
    assert launch().navigator.routes == ["home"]


@pytest.mark.parametrize("flags", [{"variant": "traversone"}, {"seed": 3}])
def test_a_flag_goes_straight_to_play_even_on_the_first_launch(start, flags):
    window = start(**flags)
    assert window.navigator.controller and window.navigator.page is None


def test_home_has_about_ten_controls_and_the_arrows_change_nothing(launch):
    window = launch()
    page, before, visited = window.navigator.page, window.settings.now, set()
    assert len([each for each in page.findChildren(QAbstractButton) if each.isVisible()]) == 13
    for key in ("Down", "Right", "Up", "Down", "Down", "Right", "Left", "Left", "Left"):
        press(window, key)
        visited.add(QApplication.focusWidget().objectName())
    assert {"home.traversone", "home.classic.options", "home.games", "home.lesson"} <= visited
    assert window.settings.now == before


def test_an_old_hand_gets_traversone_to_31_with_the_sola_added(launch):
    window = launch(house_rules={"traversone": {"deals": 4}})
    part(window, "home.traversone.options").click()
    assert part(window, "deals.4").isChecked() and not part(window, "target.51").isChecked()
    for name in ("target.31", "opponent_level.beginner", "house_rules"):
        part(window, name).click()
    assert part(window, "house_rules").accessibleName() == "House rules"
    part(window, "traversone.sola").setCurrentText("Always add to the others")
    assert part(window, "house_rules").accessibleName() == "House rules: 1 changed"
    assert not part(window, "deals.4").isChecked() and not part(window, "partner_level").isVisible()
    press(window, "Esc")
    assert part(window, "home.traversone.options").text().startswith("Out at 31 · Beginner")
    click_button(window.navigator.page, "Traversone")
    match = window.navigator.controller.match
    assert (match.rules, set(match.notes.levels[1:])) == (rules_of("traversone", target=31, sola="add"), {"beginner"})


def test_every_game_is_reached_from_home_and_the_last_one_played_stays_there(launch):
    window = launch()
    for mode in game_modes():
        window.navigator.go("home")
        if listing_of(mode).is_featured:
            part(window, f"home.{mode}.options").click()
        else:
            part(window, "home.games").click()
            part(window, f"games.{mode}").click()
        assert listing_of(mode).about in texts_in(window.navigator.page) and listing_of(mode).about
    part(window, "play").click()
    assert window.navigator.controller.match.rules == rules_of(mode)
    window.navigator.go("home")
    assert part(window, f"home.{mode}").isVisible()


def test_a_preset_is_on_its_games_page_and_treseta_offers_its_deck(launch):
    window = launch()
    window.navigator.go("game", "classic")
    assert not [text for text in texts_in(window.navigator.page) if "Deck" in text]
    part(window, "preset.treseta").click()
    assert QApplication.focusWidget() is part(window, "preset.treseta") and part(window, "target.41").isChecked()
    click_button(window.navigator.page, "Use Its Deck: Triestine")
    assert window.stage.view.art.deck.key == "triestine"
    press(window, "Esc")
    assert window.navigator.routes == ["home"]


def test_a_games_page_lists_only_its_own_unfinished_matches(launch, tmp_path):
    window = launch()
    for game in ("traversone", "classic", "traversone"):
        open_match(window, play_first_legal(prepared_match(rules_of(game), TOP_CARDS), 8), tmp_path)
        click_card(window, first_playable(window))
    for mode, count in (("two-player", 0), ("classic", 1)):
        window.navigator.go("game", mode)
        shelf = window.navigator.page.unfinished
        wait_for(lambda: not shelf.is_reading)  # noqa: B023
        assert (shelf.table.model().rowCount(), shelf.isVisible()) == (count, bool(count))
    click_button(shelf, "Resume")
    assert window.navigator.controller.match.rules.variant == "classic"


@pytest.mark.parametrize("from_lesson", [False, True])
def test_my_match_goes_on_from_home(launch, from_lesson):
    window = launch(Launch(variant="classic", seed=1, size=(1000, 680)), show_log=True)
    settle(window)
    click_card(window, first_playable(window))
    settle(window)
    record = window.navigator.controller.match.record
    if from_lesson:
        window.navigator.go("lesson", "cards")
    press(window, "Ctrl+N")
    assert not window.side.isVisible()
    press(window, "Return")
    settle(window)
    assert (window.navigator.controller.match.record, window.side.isVisible()) == (record, True)
    assert window.stage.hand.offer and window.navigator.page is None


def test_the_house_rules_come_into_view_as_they_are_unfolded(launch):
    window = launch(Launch(size=(800, 450)))
    window.navigator.go("game", "traversone")
    part(window, "house_rules").click()
    wait_for(lambda: not part(window, "traversone.last_trick").visibleRegion().isEmpty())
    assert not part(window, "house_rules").visibleRegion().isEmpty()


def test_the_two_games_stand_level_though_one_summary_is_a_line_shorter(launch):
    window = launch(language="nb")
    pump()
    titles = [part(window, f"home.{mode}").title for mode in ("classic", "traversone")]
    assert len({title.mapTo(window, title.rect().topLeft()).y() for title in titles}) == 1
