"""The game of docs/adding-a-game.md, registered from outside and played with nothing else changed."""

import pytest
from PySide6.QtWidgets import QComboBox
from table_driver import (
    assert_picture_matches_model,
    click_button,
    click_card,
    first_playable,
    settle,
    texts_in,
    wait_for,
)

from tests.games.unregistered import AChiamare
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.strategy import Strategy
from tressette_desktop.controller.controller import Phase
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.record_format import load_match
from tressette_desktop.ui.dialogs.rules_pages import rules_pages
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.texts.cards import card_name
from tressette_desktop.ui.texts.game_wording import Billing, GameWording, SayWords


class AChiamareStrategy(Strategy):
    schoolings = STRATEGIES["classic"].schoolings


class AChiamareWording(GameWording):
    def billings(self):
        return {AChiamare.name: Billing("A chiamare", "Call a 3: its holder is your secret partner.", "3d 3c")}

    def page(self):
        return ["Eldest calls a 3."]

    def say_words(self, say, rules):
        name = card_name(Card.parse(say.about)) if say.about else ""
        return SayWords(f"Call the {name}", aloud=name)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, AChiamare.name, AChiamare())
    monkeypatch.setitem(STRATEGIES, AChiamare.name, AChiamareStrategy())
    monkeypatch.setitem(WORDINGS, AChiamare.name, AChiamareWording())


@pytest.mark.parametrize("level", ["beginner", "strong"])
def test_it_is_offered_played_saved_and_reviewed(launch, profile, caplog, level):
    window = launch(opponent_level=level, show_points=True, house_rules={AChiamare.name: {"deals": 4}})
    click_button(window.stage.awaited.sheet, "A chiamare")
    game, calls = window.director.controller, 0
    while game.phase is not Phase.MATCH_OVER:
        settle(window)
        assert_picture_matches_model(window)
        if window.stage.awaited.sheet:
            game.go_on()
        elif buttons := window.stage.action_bar.say_buttons:
            calls += 1
            next(iter(buttons.values())).click()
        else:
            click_card(window, first_playable(window))
    settle(window)
    assert calls and not caplog.records
    assert "A chiamare, 4 deals" in texts_in(window.stage.awaited.sheet)
    assert load_match(profile.autosave).record == game.match.record
    (entry,) = window.director.session.history.entries()
    window.director.review(window.director.session.history.load(entry.match_id))
    wait_for(lambda: window.director.screen.analysis.is_complete)
    assert entry.variant == AChiamare.name
    assert len(window.director.screen.analysis.findings) >= 10


def test_it_has_its_house_rules_and_its_page(launch):
    window = launch()
    window.dialogs.preferences()
    window.findChild(QComboBox, f"{AChiamare.name}.deals").setCurrentIndex(1)
    assert window.settings.now.rules(AChiamare.name).deals == 1
    assert "Eldest calls a 3." in next(page for page in rules_pages() if page.variant == AChiamare.name).blocks
