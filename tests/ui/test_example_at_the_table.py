"""The example game in the real window."""

import random

import pytest
from table_driver import (
    assert_table_matches_model,
    choose_by_mouse,
    click_button,
    press,
    random_choice,
    settle,
    shown,
    texts_in,
    wait_for,
)

from tests.bots.family_tables import HASTY
from tests.games import example
from tests.ui import test_nothing_covers_a_card
from tressette_desktop.base.levels import LEVELS
from tressette_desktop.bots.search.effort import EFFORTS
from tressette_desktop.controller.controller import Phase
from tressette_desktop.features.help.rules_pages import rules_pages
from tressette_desktop.ui.table.labels import Tag

NAME = example.Treasure.name


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    example.register(monkeypatch)


def play(window, chance):
    choose_by_mouse(window, random_choice(chance, window.stage.hand.offer))
    settle(window)
    assert_table_matches_model(window)


@pytest.mark.parametrize("level", LEVELS)
def test_it_is_played_saved_reopened_and_reviewed(launch, caplog, monkeypatch, level):
    monkeypatch.setitem(EFFORTS, "expert", HASTY)
    window = launch(house_rules={NAME: {"deals": 1}}, partner_level=level, opponent_level=level)
    chance = random.Random(level)
    for name in ("More games", "Treasure", "Play"):
        click_button(window.navigator.page, name)
    settle(window)
    assert "Chest" in [placed.sprite.text for placed in shown(window, Tag)]
    for _ in range(4):
        play(window, chance)
    record = window.navigator.controller.match.record
    assert (record.rules.variant, record.notes.levels[1:]) == (NAME, (level,) * 3)
    window.close()

    window = launch()
    settle(window)
    game = window.navigator.controller
    assert (game.match.record, window.settings.now.variant) == (record, NAME)
    while game.phase is Phase.CARD:
        play(window, chance)
    assert any("The chest held the" in text for text in texts_in(window.stage.awaited.sheet))
    press(window, "Return")
    settle(window)
    assert (game.phase, sum(game.match.totals)) == (Phase.MATCH_OVER, 11)

    history = window.session.history
    (entry,) = history.entries()
    window.navigator.go("review", history.load(entry))
    review = window.navigator.screen
    wait_for(lambda: review.analysis.is_complete)
    for frame in range(review.controls.slider.maximum() + 1):
        review.controls.slider.setValue(frame)
        assert review.controls.moment.text()
    assert len(review.analysis.verdicts) == 9
    assert not caplog.records


def test_its_pile_covers_no_card():
    test_nothing_covers_a_card.test_every_face_is_in_full_view((NAME, 4))


def test_the_help_has_its_page_and_its_house_rules():
    (page,) = [page for page in rules_pages(lambda **_: []) if page.topic == NAME]
    assert example.rules_blocks()[0] in page.blocks() and len(page.blocks()[-1].entries) == len(
        example.Treasure.options
    )
