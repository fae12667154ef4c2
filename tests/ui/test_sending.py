"""Sending a position or a deal from Study, and pasting one into the game."""

import random
from dataclasses import replace
from datetime import date

import pytest
from long_cases import long_except
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel
from table_driver import answer, click_button, click_card, press, settle, texts_in, wait_for

from tests.ui.test_what_if import play_to_the_summary, played, stored
from tressette_desktop.club import daily, days
from tressette_desktop.controller import deal_analysis
from tressette_desktop.controller.seating import seated
from tressette_desktop.features.study.sending.sent_deal import Sending, SentDeal
from tressette_desktop.features.study.sending.stand_in import stand_in_for
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.loop import play_deal
from tressette_desktop.rules.match import Match
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.kit.dialog import open_dialogs
from tressette_desktop.ui.table.layout import Layer

NAME = "<b>Zia</b> & {name}"


@pytest.fixture
def no_verdicts(monkeypatch):
    monkeypatch.setattr(deal_analysis.DealAnalysis, "start", lambda _self: None)


def line_for(kind, match, count=None):
    match = seated(match, Preferences(partner_level="beginner", opponent_level="casual"))
    deal = match.deal if count is None else stand_in_for(match.deal.after(count).view(0))
    return SentDeal.of(kind, deal, replace(match.notes, names=(NAME,))).to_text()


def paste(window, text):
    QGuiApplication.clipboard().setText(f"What do you make of this? {text} Ciao!")
    press(window, "Ctrl+V")
    return window.navigator.screen


def open_cards(window):
    return {spot.card for spot in window.stage.view.spots if spot.layer is Layer.FAN and spot.card is not None}


def test_a_position_is_copied_by_keys_and_asks_the_friend_before_the_coach_answers(launch):
    window, match = launch(), played("classic")
    deal = match.deal
    count = next(at for at in range(24, 40) if len(deal.after(at).view(0).legal_cards()) > 1)
    window.navigator.go("review", match, (0, count))
    wait_for(window.navigator.screen.controls.slider.hasFocus)
    for key in ("Ctrl+C", "Return"):
        press(window, key)
    screen = paste(window, QGuiApplication.clipboard().text())
    assert screen.position == deal.after(count).view(0) and screen.names.seat(0) == "Your friend"
    wait_for(lambda: screen.is_asking)
    assert screen.controls.verdict is None and not window.stage.view.emphasis.marks
    assert not window.menus.actions["save"].isEnabled()
    settle(window)
    click_card(window, card := list(window.stage.hand.offer.cards)[-1])
    wait_for(lambda: screen.controls.verdict)
    assert screen.verdict.played == card and len(screen.deal.actions) == count
    for place in range(screen.controls.slider.maximum() + 1):
        screen.controls.slider.setValue(place)
        for key in ("Q", "I"):
            press(window, key)
        assert not open_cards(window) and not screen.controls.why.isVisible()
    assert not screen.controls.all_open.isEnabled() and not screen.analysis.surprises
    press(window, "Ctrl+C")
    assert list(window.stage.popup.sheet.kinds.buttons) == [Sending.POSITION]


@pytest.mark.usefixtures("no_verdicts")
def test_a_challenge_hides_the_senders_result_until_the_friend_has_played(launch):
    window, match = launch(), played("classic")
    screen = paste(window, line_for(Sending.CHALLENGE, match))
    assert (screen.deal.dealt.hands, screen.deal.terms) == (match.deal.dealt.hands, match.deal.terms)
    assert screen.match.notes.levels == ("human", "casual", "beginner", "casual")
    wait_for(lambda: screen.controller.is_waiting)
    assert not screen.match.scores and not open_cards(window) and not window.side.isVisible()
    play_to_the_summary(window, random.Random(1))
    us, them = match.deal.score.points
    assert f"When {NAME} played: Us\N{NBSP}{us}, Them\N{NBSP}{them}." in texts_in(window.stage.awaited)
    named = [each for each in window.findChildren(QLabel) if NAME in each.text()]
    assert len(named) >= 3 and {each.textFormat() for each in named} == {Qt.TextFormat.PlainText}
    own = screen.deal.actions
    click_button(window.stage.awaited, "See Their Play")
    study = window.navigator.screen
    assert study.deal.actions == match.deal.actions and study.controls.moment.text().startswith(f"{NAME} chose")
    study.controls.deals.setCurrentIndex(1)
    click_button(window.side, "Send…")
    click_button(window.stage.popup, "Challenge")
    reply = SentDeal.from_text(window.stage.popup.sheet.text.text())
    assert (reply.kind, reply.match.deal.actions, reply.match.notes.is_helped) == (Sending.CHALLENGE, own, False)
    assert not window.session.history.entries() and window.session.match is None


@pytest.mark.usefixtures("no_verdicts")
@pytest.mark.parametrize("kind", Sending)
def test_pasting_keeps_the_match_in_progress(launch, kind):
    window = launch()
    window.matches.start(rules_of("two-player"), seed=3)
    settle(window)
    click_card(window, next(iter(window.stage.hand.offer.cards)))
    settle(window)
    record, autosave = window.session.match.record, window.session.autosave.read_bytes()
    screen = paste(window, line_for(kind, played("terziglio"), 20 if kind is Sending.POSITION else None))
    assert screen.match.rules.variant == "terziglio"
    window.navigator.back()
    assert (window.navigator.controller.match.record, window.session.autosave.read_bytes()) == (record, autosave)


def test_the_field_for_cards_takes_pasted_cards_and_lets_a_line_through(launch):
    window, match = launch(), played("classic")
    window.navigator.go("set_up")
    QGuiApplication.clipboard().setText("3d 2d")
    press(window, "Ctrl+V")
    assert window.navigator.page.count.text() == "2 of 10"
    assert paste(window, line_for(Sending.CHALLENGE, match)).deal.dealt.hands == match.deal.dealt.hands


def test_a_damaged_line_is_refused_and_changes_nothing(launch):
    window = launch()
    page, before = window.navigator.page, stored(window)
    paste(window, line_for(Sending.DEAL, played("classic"))[:-9])
    assert "damaged" in answer(window, "Close")
    assert (window.navigator.page, stored(window)) == (page, before)


@pytest.mark.usefixtures("no_verdicts")
@pytest.mark.parametrize("kind", long_except(Sending, Sending.POSITION))
def test_a_line_from_todays_deals_asks_first_and_then_ends_the_first_look(launch, monkeypatch, kind):
    monkeypatch.setattr(days, "today", lambda: date(2026, 12, 29))
    window, friends = launch(), seated(Match(daily.record_for(days.today())), Preferences())
    play_deal(friends.deal, lambda view: view.actions[0])
    text, looks = line_for(kind, friends, 8 if kind is Sending.POSITION else None), window.session.club.looks
    paste(window, text)
    assert "daily deal" in answer(window, "Cancel") and not looks.helps_in(friends.deal.dealt)
    paste(window, text)
    answer(window, "Open Anyway")
    window.matches.start_occasion(daily.record_for(days.today()), is_first_try=True)
    assert window.session.match.notes.is_helped
    paste(window, text)
    assert not open_dialogs(window)


@pytest.mark.usefixtures("no_verdicts")
def test_the_picture_of_a_position_does_not_depend_on_the_hidden_cards(launch):
    window, match, pictures = launch(), played("classic"), []
    twin = SentDeal.of(Sending.DEAL, stand_in_for(match.deal.after(4).view(0)), match.notes).match
    play_deal(twin.deal, lambda view: view.actions[0])
    for each, kind in ((match, "Position"), (twin, "Position"), (twin, "Whole deal")):
        window.navigator.go("review", Match(replace(each.record, notes=replace(each.notes, names=()))), (0, 4))
        window.navigator.screen.controls.all_open.setChecked(True)
        click_button(window.side, "Send…")
        click_button(window.stage.popup, kind)
        click_button(window.stage.popup, "Copy Picture")
        pictures.append(QGuiApplication.clipboard().image())
        assert any("Copied" in each.text() for each in window.stage.popup.sheet.buttons)
    assert twin.deal.dealt.hands[1:] != match.deal.dealt.hands[1:]
    assert pictures[0] == pictures[1] != pictures[2] and pictures[0].width() >= 1200


@pytest.mark.usefixtures("no_verdicts")
def test_a_what_if_can_be_sent_but_not_as_a_challenge(launch):
    window = launch()
    window.navigator.go("review", played("classic"))
    for text in ("What If…", "Send…"):
        click_button(window.side, text)
    assert list(window.stage.popup.sheet.kinds.buttons) == [Sending.POSITION, Sending.DEAL]
    assert "Send to a friend" in texts_in(window.stage.popup)
