"""In the smallest window, no sheet of the table scrolls sideways, and no sheet or side panel cuts a button short."""

import random
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QPushButton
from random_play import random_action
from table_driver import pump, settle

from tests.long_cases import long_except
from tressette_desktop.app.launch import Launch
from tressette_desktop.base.human import HUMAN
from tressette_desktop.controller.controller import Phase
from tressette_desktop.controller.deal_analysis import DealAnalysis
from tressette_desktop.controller.seating import new_match
from tressette_desktop.features.study.entering.draft import Draft
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.rules.loop import play_deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.storage.preferences import LANGUAGES, Preferences
from tressette_desktop.ui.stage.result_sheet import ResultSheet

TABLES = {mode: Preferences().rules(mode) for mode in game_modes()}
TABLES["eight"] = rules_of("traversone", players=8, target=21, ending="elimination")
USUAL = {("eight", "hr"), ("classic", "it")}
CASES = [
    pytest.param(table, language, marks=[pytest.mark.long] * ((table, language) not in USUAL))
    for table in TABLES
    for language in LANGUAGES
]


def assert_fits(overlay):
    sheet = overlay.sheet
    for shows_figures in (False, True)[: 1 + isinstance(sheet, ResultSheet)]:
        if shows_figures:
            sheet.show_figures(True)
        pump(5)
        assert overlay.rect().contains(sheet.geometry())
        assert not sheet.scroller.horizontalScrollBar().maximum(), (sheet.accessibleName(), shows_figures)
        assert [each.text() for each in sheet.buttons if each.width() < each.sizeHint().width()] == []


@pytest.mark.parametrize(("table", "language"), CASES)
def test_every_sheet_fits(launch, table, language):
    window = launch(Launch(size=(800, 450)), language=language, show_log=True)
    match, chance = new_match(TABLES[table], window.settings.now, seed=1), random.Random(1)

    def play_until(is_wanted):
        while not is_wanted():
            if match.deal.is_over:
                match.deal_next(1)
            else:
                match.deal.apply(random_action(chance, match.deal))
        window.matches.begin(Match(match.record))
        settle(window)

    play_until(lambda: len(match.deal.tricks) > 1 and match.deal.decider == HUMAN)
    for route in ("key", "last_trick", "score_sheet", "whereabouts", *["accusi"] * bool(match.deal.accusi)):
        window.navigator.go(route)
        assert_fits(window.stage.popup)
    play_until(lambda: match.deal.is_over)
    assert_fits(window.stage.awaited)
    play_until(lambda: match.winners)
    assert_fits(window.stage.awaited)
    window.navigator.controller.go_on()
    settle(window)
    assert window.navigator.controller.phase is Phase.MATCH_OVER
    assert_fits(window.stage.awaited)


@pytest.mark.parametrize("size", long_except([(800, 450), (1600, 900)], (1600, 900)))
@pytest.mark.parametrize("language", long_except(LANGUAGES, "it"))
def test_no_button_of_studys_panel_is_cut_short(launch, monkeypatch, language, size):
    monkeypatch.setattr(DealAnalysis, "start", lambda _self: None)
    window = launch(Launch(size=size), language=language)
    match, chance = new_match(TABLES["classic"], window.settings.now, seed=1), random.Random(1)
    play_deal(match.deal, lambda view: chance.choice(view.actions))

    def cut_short():
        pump(5)
        buttons = (each for each in window.side.findChildren(QPushButton) if each.isVisible() and each.text())
        return [each.text() for each in buttons if each.width() < each.sizeHint().width()]

    window.navigator.go("review", match)
    assert cut_short() == []
    window.navigator.screen.controls.what_if.click()
    assert cut_short() == []
    draft = Draft.of(Match(rewound(match.record, 0, 4)))
    window.navigator.go("enter_play", replace(draft, hands=(draft.hands[HUMAN], (), (), ()), accusi=None))
    slider = window.navigator.screen.controls.slider
    for place in range(slider.maximum() + 1):
        slider.setValue(place)
        assert cut_short() == []
