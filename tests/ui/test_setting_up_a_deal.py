"""Setting up a deal in Study and entering its play, in the real window and in the draft beneath it."""

import json
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from table_driver import answer, click_button, click_card, press, pump, wait_for

from tests.long_cases import long_except
from tests.rules.test_unknown_hands import OWN, TABLES, entered, real_deal, told
from tressette_desktop.app.launch import Launch
from tressette_desktop.coach.verdict import verdict_on
from tressette_desktop.features.study.entering.card_field import read_typed
from tressette_desktop.features.study.entering.draft import Draft
from tressette_desktop.features.study.entering.line import EnteredLine
from tressette_desktop.rules.actions import Move, Say
from tressette_desktop.rules.cards import Card, parse_cards
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes
from tressette_desktop.rules.record_format import load_match, record_from_json, record_to_json
from tressette_desktop.ui.kit.dialog import open_dialogs
from tressette_desktop.ui.texts.letters import isolated

FOUR_TRICKS = "3d:busso Ad 4d 5d 2d 6d Fd 6c 7d Cd Rd 7c 3c Fc 4c Ac"


def codes(deal):
    return " ".join(action.code for _, action in deal.actions)


def draft_of(plays, **keys):
    return Draft.of(Match(record_from_json(entered(plays, **keys))))


def corrected(draft, count, code):
    return draft.with_action(draft.fitted().deal.after(count), Move.parse(code))


@pytest.mark.parametrize(
    "table", long_except(TABLES[::3], ("classic", 0), ("a-chiamare", 0), ("col-morto", 0)), ids=str
)
def test_any_real_deal_can_be_entered_from_one_hand_and_comes_out_whole(table):
    _, match = real_deal(*table)
    whole = match.deal
    hands = tuple(hand if seat in (0, match.rules.dummy) else () for seat, hand in enumerate(whole.dealt.hands))
    opener = whole.opener and whole.opener.seat
    head = replace(match.record, deals=(), notes=MatchNotes(is_study=True))
    draft = Draft(head, whole.terms.dealer, hands, opener, tuple(whole.accusi))
    if not whole.plays:
        return assert_it_reopens(draft)
    for seat, action in whole.actions:
        if seat == 0 or action not in (Say("keep"), Say("declare")):
            moment = draft.fitted().deal
            assert moment.could_take(action)
            draft = draft.with_action(moment, action)
    deal = draft.fitted().match.deal
    assert (deal.plays, deal.score) == (whole.plays, whole.score)
    assert_it_reopens(draft)


def assert_it_reopens(draft):
    match = draft.fitted().match
    assert Draft.of(Match(record_from_json(record_to_json(match.record)))).fitted().match.record == match.record


def test_a_correction_keeps_each_seats_later_cards_under_the_new_leader():
    fit = corrected(draft_of("7d 4d 5d 6d 4c 6c 7c Fc"), 1, "Rd").fitted()
    assert (codes(fit.deal), fit.waiting) == ("7d Rd 5d 6d 6c 7c Fc 4c", 0)


def test_cards_beyond_one_that_no_longer_fits_wait_for_it():
    draft = corrected(draft_of(FOUR_TRICKS), 1, "6d")
    fit = draft.fitted()
    assert (codes(fit.deal), fit.misfit, fit.waiting) == ("3d:busso 6d 4d 5d 2d", Move.parse("6d"), 11)
    assert codes(corrected(draft, 5, "Ad").fitted().deal) == "3d:busso 6d 4d 5d 2d Ad" + FOUR_TRICKS[23:]


def test_a_signal_goes_when_its_seat_no_longer_leads():
    fit = corrected(draft_of("7d 4d 5d 6d 4c:busso 6c 7c Fc"), 1, "Rd").fitted()
    assert codes(fit.deal).endswith("Fc 4c")


@pytest.mark.parametrize(
    ("text", "moves", "rest"),
    [
        ("3dAC, 10s 0b;8d 9c 1b", "3d Ac Rs Rb Fd Cc Ab", ""),
        ("b3d v 4c s7s 2d:busso", "3d:busso 4c:volo 7s:striscio 2d:busso", ""),
        ("cc c", "Cc", "c"),
        ("3d 3x 4d", "3d", "3x 4d"),
    ],
)
def test_typed_cards_are_read(text, moves, rest):
    assert read_typed(text) == (list(map(Move.parse, moves.split())), rest)


@pytest.fixture
def window(launch):
    return launch(Launch(size=(800, 450)))


def type_(text):
    for letter in text:
        QTest.keyClicks(QApplication.focusWidget(), letter)


def named(window, name):
    return next(each for each in window.findChildren(QWidget, name) if each.isVisible())


def click(widget):
    assert widget.isVisible()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def line_of(window):
    return window.navigator.screen.line


def opened(window, data, folder):
    (path := folder / "deal.tressette").write_text(json.dumps(data))
    window.navigator.go("open_record", path)
    pump()
    return line_of(window) if window.navigator.screen else None


def kept(window):
    return [load_match(path) for path in window.session.unfinished()]


def test_a_hand_and_four_tricks_take_56_keys_and_are_kept(window):
    press(window, "Ctrl+E")
    press(window, "Return")
    type_(OWN.replace(" ", ""))
    press(window, "Return")
    pump()
    type_("b" + FOUR_TRICKS.replace(":busso", "").replace(" ", ""))
    (match,) = kept(window)
    assert (codes(match.deal), match.deal.unknown, match.notes.is_study) == (FOUR_TRICKS, {1, 2, 3}, True)
    assert window.session.match is None
    press(window, "Esc")
    assert window.navigator.routes[-1] == "study"
    wait_for(lambda: window.navigator.page.deals.has_matches)
    window.navigator.page.deals.table.setFocus()
    press(window, "Return")
    pump()
    type_("as")
    assert [codes(each.deal) for each in kept(window)] == [f"{FOUR_TRICKS} As"]


@pytest.mark.long
def test_a_hand_and_four_tricks_take_31_clicks(window):
    for name in ("home.study", "study.set_up", *(f"pick.{code}" for code in OWN.split()), "go_on"):
        click(named(window, name))
        pump()
    line = line_of(window)
    click(window.stage.action_bar.buttons[Move.parse("3d:busso").signal])
    for card in (Move.parse(code).card for code in FOUR_TRICKS.split()):
        if card in parse_cards(OWN):
            wait_for(lambda: window.stage.hand.offer)
            click_card(window, card)
        else:
            click(line.entry.picker.buttons[card])
    click(line.entry.no_accusi)
    assert (codes(line.deal), line.deal.hearsay.accusi) == (FOUR_TRICKS, ())


def test_what_cannot_have_happened_is_not_offered_and_is_refused_with_its_cause(window, tmp_path):
    line = opened(window, entered("3d 6c 4d 5d 2d") | {"names": ["", "Gennaro", "", ""]}, tmp_path)
    offered = [card for card, each in line.entry.picker.buttons.items() if each.is_offered]
    assert offered == [move.card for move in line.deal.legal_actions()] and Card.parse("6d") not in offered
    type_("6d")
    assert f"{isolated('Gennaro')} showed out of coins in trick 1" in line.entry.message.text()
    type_("3x")
    assert "“3x” is not a card" in line.entry.message.text()
    assert (codes(line.deal), kept(window)) == ("3d 6c 4d 5d 2d", [])


def test_the_coach_advises_and_grades_as_in_the_whole_deal(window, tmp_path):
    _, match = real_deal("traversone", 5)
    count = [at for at, (seat, _) in enumerate(match.deal.actions) if seat == 0][-3]
    line, view = opened(window, told(match, count, {0}), tmp_path), match.deal.after(count).view(0)
    screen = window.navigator.screen
    assert line.deal.unknown and screen.position == view
    wait_for(lambda: screen.verdict)
    assert screen.verdict.best == verdict_on(view, None).best
    press(window, "W")
    assert window.stage.popup.sheet
    press(window, "Esc")
    wait_for(line.entry.field.hasFocus)


@pytest.mark.parametrize(
    ("hand", "plays", "advice"),
    [
        ("3d 2d Ad 7d Rc 5c 4c 3s 5b 6b", "3b 4b 7b", r"^Play the [56] of batons\. "),
        ("2d Ad Rd 7d 6d 5c 4c 4s 5b 6b", "", r"Say “[Bb]usso” with it\.$"),
    ],
)
def test_the_advice_names_the_card_and_the_signal(window, tmp_path, hand, plays, advice):
    deal = {"dealer": 0 if plays else 3, "hands": [hand.split(), None, None, None], "plays": plays.split()}
    opened(
        window, {"format": "tressette-match", "version": 2, "rules": {"variant": "classic"}, "deals": [deal]}, tmp_path
    )
    panel = window.navigator.screen.controls
    wait_for(lambda: panel.verdict)
    assert re.search(advice, panel.verdict.headline.text())


def test_a_correction_that_leaves_a_gap_loses_nothing_that_was_kept(window, tmp_path):
    line = opened(window, entered(FOUR_TRICKS), tmp_path)
    type_("as")
    window.navigator.screen.controls.slider.setValue(1)
    type_("6d")
    assert "the 6 of coins was played in trick 1" in line.entry.message.text()
    assert [codes(each.deal) for each in kept(window)] == [f"{FOUR_TRICKS} As"]
    type_("ad")
    assert [codes(each.deal) for each in kept(window)] == [f"3d:busso 6d 4d 5d 2d Ad{FOUR_TRICKS[23:]} As"]
    for key in ("Ctrl+Z", "Ctrl+Z", "Backspace"):
        press(window, key)
    assert [codes(each.deal) for each in kept(window)] == [FOUR_TRICKS]


def test_the_pack_is_worked_by_the_arrows(window, tmp_path):
    line = opened(window, entered("3d"), tmp_path)
    for key in ("Tab", "Tab", "Right", "Right", "Space"):
        press(window, key)
    assert codes(line.deal) == "3d Ad"
    type_("4d")
    assert codes(line.deal) == "3d Ad 4d"


def test_accusi_are_entered_and_then_rule_cards_out(window, tmp_path):
    line = opened(window, entered("3d 4d 5d 6d 2d"), tmp_path)
    click(line.entry.some_accusi)
    boxes = open_dialogs(window)[0].boxes
    for seat in (2, 3):
        boxes[seat][0].setCurrentText("Three aces, without batons")
    answer(window, "Done")
    assert open_dialogs(window) and line.deal.accusi == []
    boxes[3][0].setCurrentIndex(0)
    answer(window, "Done")
    assert [(each.seat, each.cards) for each in kept(window)[0].deal.accusi] == [(2, parse_cards("Ad Ac As"))]
    type_("ad")
    assert "announced three aces, without batons" in line.entry.message.text()


@pytest.mark.long
def test_the_other_hands_open_the_cards_and_a_won_match_stays_out_of_the_history(window, tmp_path):
    _, match = real_deal("classic", 3)
    data = told(match, len(match.deal.actions) - 5, {0})
    data["rules"]["target"], data["start"] = 1, [0, 0]
    data["rules"] |= {"going_out": False, "deals": 0}
    line = opened(window, data, tmp_path)
    assert not line.is_whole
    click(line.entry.hands)
    for seat in (1, 2):
        window.navigator.page.whose.setCurrentIndex(seat)
        type_("".join(card.code for card in match.deal.dealt.hands[seat]))
    press(window, "Return")
    pump()
    line = line_of(window)
    assert line.is_whole and line.deal.plays == match.deal.plays[:-5]
    type_("".join(play.card.code for play in match.deal.plays[-5:]))
    (study,) = kept(window)
    assert study.winners and record_to_json(study.record)["version"] == 1
    assert window.session.history.entries() == []


def test_a_card_that_may_be_picked_is_as_bright_as_one_that_is(window):
    window.navigator.go("set_up")
    card = named(window, "pick.4d")
    wait_for(lambda: card.isVisible() and not card.underMouse())

    def brightest():
        picture = card.grab().toImage()
        middle = range(picture.width() * 2 // 5, picture.width() * 3 // 5)
        return max(picture.pixelColor(x, picture.height() // 2).lightness() for x in middle)

    card.grab()  # This asks for the picture. Until it is drawn, a whiter blank stands in.
    window.stage.view.finish_drawing()
    offered = brightest()
    card.setChecked(True)
    assert offered == brightest()
    card.setChecked(False)
    card.is_offered = False
    assert brightest() < 128


def test_a_lesson_leads_back_to_the_deal_that_was_being_entered(window, tmp_path):
    line = opened(window, entered("3d 6c 4d 5d"), tmp_path)
    window.navigator.go("lesson", "guarding")
    pump(20)
    press(window, "Escape")
    pump(20)
    type_("2d")
    assert window.navigator.screen.line is line and codes(line.deal) == "3d 6c 4d 5d 2d"


def test_another_hand_begins_with_the_cards_that_it_has_played(window, tmp_path):
    click(opened(window, entered(FOUR_TRICKS), tmp_path).entry.hands)
    page = window.navigator.page
    page.whose.setCurrentIndex(1)
    assert {card.code for card, each in page.picker.buttons.items() if each.isChecked()} == {"Ad", "6d", "Cd", "Ac"}
    type_("4d")
    assert page.message.text() == "The 4 of coins was played in trick 1."
    assert not named(window, "pick.4d").is_offered
    type_("ad7b")
    assert page.count.text() == "5 of 10"
    click(page.clear)
    assert page.count.text() == "4 of 10"
    click(page.go_on)
    assert line_of(window).deal.unknown == {1, 2, 3} and codes(line_of(window).deal) == FOUR_TRICKS


def test_a_hand_must_be_whole_and_a_score_below_the_target(window):
    window.navigator.go("set_up")
    page = window.navigator.page
    type_(OWN[:-2])
    press(window, "Return")
    assert page.message.text() == "Your hand: 1 card is missing."
    type_("5b6b")
    assert page.message.text().startswith("This hand is full")
    QTest.keyClicks(named(window, "score.1"), "21")
    press(window, "Return")
    assert page.message.text().startswith("Each score must be below 21")
    page.terms.game.setCurrentIndex(page.terms.game.findData("col-morto"))
    press(window, "Return")
    assert page.message.text() == f"{isolated('Dummy')}: 10 cards are missing."
    assert window.settings.now.variant == "classic"


def test_anothers_call_is_picked_from_the_pack_and_can_be_taken_back(window, tmp_path):
    line = opened(window, entered("", rules={"variant": "a-chiamare"}, dealer=0), tmp_path)
    type_("3c6c")
    window.navigator.screen.controls.slider.setValue(0)
    press(window, "Backspace")
    type_("3s")
    assert codes(line.deal) == "call:3s 6c"


def test_a_record_of_another_seats_hand_is_seen_from_that_seat(window, tmp_path):
    line = opened(window, entered("4d 5d 3d", hands=[None, None, OWN.split(), None]), tmp_path)
    assert (line.deal.plays[-1].seat, line.deal.unknown) == (0, {1, 2, 3})


def test_a_record_of_no_hand_asks_for_the_players(window, tmp_path):
    opened(window, entered("4d 5d", hands=[None] * 4), tmp_path)
    assert window.navigator.routes[-1] == "set_up"


def test_house_rules_hold_for_this_deal_alone_and_offer_no_stock(window):
    window.navigator.go("set_up")
    page = window.navigator.page
    page.terms.game.setCurrentIndex(page.terms.game.findData("traversone"))
    click(page.terms.house_rules)
    players = named(window, "traversone.players")
    assert players.findData(2) == -1
    players.setCurrentIndex(players.findData(8))
    answer(window, "Done")
    page.terms.dealer.setCurrentIndex(4)
    pump()
    QTest.keyClicks(named(window, "score.7"), "40")
    page.field.setFocus()
    type_("3d2d7d4c5c")
    press(window, "Return")
    terms = line_of(window).deal.terms
    assert (len(terms.seats), terms.dealer, terms.totals[7], window.settings.now.house_rules) == (8, 4, 40, {})


@pytest.mark.long
@pytest.mark.parametrize("keys", [{}, {"accusi": []}, {"accusi": [{"seat": 1, "cards": ["Ad", "Ac", "As"]}]}])
def test_a_position_sent_from_an_entered_deal_arrives_as_it_was_seen(window, tmp_path, keys):
    opened(window, entered(f"{FOUR_TRICKS} 6s 7s", **keys), tmp_path)
    seen = window.navigator.screen.position
    if not keys:  # Accusi that nobody remembers are sent as they are judged, under rules that have none.
        seen = replace(seen, terms=replace(seen.terms, rules=rules_of("classic", accusi=False)))
    press(window, "Ctrl+C")
    click_button(window.stage.popup.sheet, "Copy Line")
    window.navigator.go("paste")
    pump()
    assert not isinstance(line_of(window), EnteredLine) and window.navigator.screen.position == seen
