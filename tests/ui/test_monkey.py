"""A seeded monkey at the real window. MONKEY_ACTIONS and MONKEY_SEED set a longer or another run."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest
from every_page import PAGES
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QPushButton
from random_play import ALL_BUT_POOR_CARDS, POOR_CARDS, TOP_CARDS, prepared_match, random_rules
from table_driver import assert_table_matches_model, click_card, point_on, press, pump, settle

from tests.long_cases import long_except
from tests.ui.witness import Witness
from tressette_desktop.features.study.entering.line import EnteredLine
from tressette_desktop.features.study.entering.set_up_page import SetUpPage
from tressette_desktop.features.study.screen import StudyScreen
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import PACK
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.record_format import load_match, record_text
from tressette_desktop.storage.preferences import CHOICES
from tressette_desktop.ui.kit.dialog import dismiss_dialogs, open_dialogs

RUNS = [int(asked)] if (asked := os.environ.get("MONKEY_ACTIONS")) else long_except([250, 1000], 250)
SEED = int(os.environ.get("MONKEY_SEED", "1"))
EARLIER_RELEASE = Path(__file__).parents[1] / "data/stored/ffc4fee"
SAMPLES = (EARLIER_RELEASE.parent / "lines-1.jsonl").read_text(encoding="utf-8").splitlines()
SENT_LINES = [json.loads(sample)["line"] for sample in SAMPLES]
KEYS = ["Left", "Right", "Return", "Return", "Space", "Esc", "Tab", "Home", "PgDown", *"1370BVSLATPCGHRNEI"]
SHORTCUTS = ["Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "Ctrl+R", "Ctrl+N"]
BUTTONS = [Qt.MouseButton.LeftButton] * 4 + [Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton]


class Monkey:
    def __init__(self, window, folder):
        self.window, self.stage, self.folder = window, window.stage, folder
        self.chance, self.copies = random.Random(SEED), []
        self.pages, self.visited = self.chance.sample(list(PAGES), len(PAGES)), set()
        self.weights = {
            self.play_on: 50, self.type: 14, self.click_anywhere: 8, self.click_button: 5, self.drag: 3,
            self.shortcut: 2, self.resize: 1.5, self.change_preference: 2, self.new_game: 0.8, self.wander: 3,
            self.open_sola: 0.1, self.open_something_to_say: 0.3,
            self.save_a_copy: 0.6, self.open_a_copy: 0.6, self.same_cards_again: 0.2, self.take_up: 0.4,
            self.paste: 0.8, self.study: 1.5, self.set_up_a_deal: 0.4,
        }  # fmt: skip

    def act(self):
        self.chance.choices(list(self.weights), list(self.weights.values()))[0]()
        pump(self.chance.choice([0, 0, 0, 2, 5, 25]))

    def play_on(self):
        if self.window.navigator.page:
            press(self.window, "Esc")
        elif self.stage.popup.sheet:
            self.stage.close_popup()
        elif sheet := self.stage.awaited.sheet:
            sheet.buttons[-1].click()
        elif offer := self.stage.hand.offer:
            choice = self.chance.choice([*offer.cards, *offer.says, *(offer.handful.says if offer.handful else ())])
            if choice in offer.says:
                self.stage.action_bar.say_buttons[choice].click()
            elif self.stage.hand.may_confirm:
                self.stage.action_bar.confirm.click()
            else:
                click_card(self.window, choice)
        elif self.window.navigator.controller is None and self.chance.random() < 0.1:
            self.window.navigator.go("match")
        else:
            QTest.mouseClick(self.stage.view.viewport(), Qt.MouseButton.LeftButton)

    def type(self):
        press(self.window, self.chance.choice(KEYS))

    def shortcut(self):
        press(self.window, self.chance.choice(SHORTCUTS))

    def somewhere(self):
        return QPoint(self.chance.randrange(1, self.stage.width()), self.chance.randrange(1, self.stage.height()))

    def click_anywhere(self):
        point = self.somewhere()
        top = self.window.navigator.page or self.stage
        target = top.childAt(point) or top
        click = self.chance.choice([QTest.mouseClick, QTest.mouseDClick])
        click(target, self.chance.choice(BUTTONS), pos=target.mapFrom(top, point))

    def click_button(self):
        top = self.window.navigator.page or self.window.centralWidget()
        buttons = [each for each in top.findChildren(QAbstractButton) if each.isVisible()]
        if buttons := [each for each in buttons if not (isinstance(each, QPushButton) and each.menu())]:
            self.chance.choice(buttons).click()

    def drag(self):
        if cards := self.stage.view.own_cards():
            viewport, start = self.stage.view.viewport(), point_on(self.window, self.chance.choice(cards)[0])
            QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=start)
            QTest.mouseMove(viewport, end := self.somewhere())
            self.chance.choice([self.shortcut, self.resize, pump, pump, pump, pump])()
            QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=end)

    def resize(self):
        self.window.resize(self.chance.randrange(800, 1400), self.chance.randrange(450, 900))

    def change_preference(self):
        choices = {
            key: CHOICES[key]
            for key in ("hand_order", "suit_order", "forced_cards", "back", "felt", "indices", "theme", "language")
        } | {
            "speed": ["instant"] * 5 + ["fast"],
            "hold_ms": [0, 0, 20],
            "deck": ["clear", "neapolitan", "triestine"],
            "names": [(), ("<b>&", "{name}", "W" * 24)],
            **dict.fromkeys(
                ("auto_declare", "click_twice", "tutor", "reduced_motion", "show_values"), (False, False, False, True)
            ),
        }
        key = self.chance.choice([*choices, "speed", "speed"])
        self.window.settings.update(**{key: self.chance.choice(choices[key])})

    def new_game(self):
        self.window.matches.start(random_rules(self.chance, target=11), seed=self.chance.getrandbits(32))

    def open_sola(self):
        path = self.folder / "sola.tressette"
        path.write_text(record_text(prepared_match(rules_of("traversone"), TOP_CARDS, start=(30, 40, 0, 0)).record))
        self.window.navigator.go("open_record", path)

    def open_something_to_say(self):
        hand = self.chance.choice([TOP_CARDS, POOR_CARDS, ALL_BUT_POOR_CARDS])
        match = prepared_match(rules_of("treseta", redeal=True, deals=2), hand, dealer=self.chance.randrange(4))
        (path := self.folder / "treseta.tressette").write_text(record_text(match.record))
        self.window.navigator.go("open_record", path)

    def save_a_copy(self):
        if controller := self.window.navigator.controller:
            self.copies.append(self.folder / f"copy-{len(self.copies)}.tressette")
            self.copies[-1].write_text(record_text(controller.match.record))

    def open_a_copy(self):
        if self.copies:
            self.window.navigator.go("open_record", self.chance.choice(self.copies[-3:]))

    def same_cards_again(self):
        if (controller := self.window.navigator.controller) and (number := controller.match.deals[0].dealt.number):
            self.window.matches.start(controller.match.rules, number=number)

    def take_up(self):
        if unfinished := self.window.session.unfinished():
            self.window.navigator.go("take_up", self.chance.choice(unfinished))

    def paste(self):
        """Paste a sample, a damaged one, or whatever was last copied."""
        line = self.chance.choice(SENT_LINES)
        if text := self.chance.choice([line, line, line, line[:-5], ""]):
            QApplication.clipboard().setText(text)
        press(self.window, "Ctrl+V")

    def study(self):
        """Open a deal if need be, then go on with a what-if or send it."""
        if not isinstance(self.window.navigator.screen, StudyScreen) or self.window.navigator.page:
            self.paste()
        for _ in range(self.chance.randrange(2, 9)):
            self.tidy_up()
            screen = self.window.navigator.screen
            if isinstance(screen, StudyScreen) and screen.line.is_a_branch and self.chance.random() < 0.2:
                self.chance.choice(screen.line.controls.seats.actions()).trigger()
            elif self.chance.random() < 0.3:
                press(self.window, self.chance.choice(["I", "I", "Ctrl+C"]))
            else:
                self.chance.choice([self.play_on, self.click_button, self.type])()

    def set_up_a_deal(self):
        """Set a deal up under any rules, then enter, correct and refill it. What is kept must be what is shown."""
        navigator, chance = self.window.navigator, self.chance
        navigator.go("set_up")
        for _ in range(chance.randrange(10, 40)):
            screen, page = navigator.screen, navigator.page
            if isinstance(page, SetUpPage):
                self.fill_in(page)
            elif page or not (isinstance(screen, StudyScreen) and isinstance(line := screen.line, EnteredLine)):
                return
            elif chance.random() < 0.7:
                actions = line.deal.after(screen.frame.actions).legal_actions()
                cards = [action.card for action in actions if isinstance(action, Move)]
                QTest.keyClicks(line.entry.field, chance.choice(["", "", "b", "v", "s"]))
                QTest.keyClicks(line.entry.field, chance.choice(cards or PACK).code)
                assert load_match(line.draft.file).record == line.match.record or line.draft.fitted().waiting
            elif chance.random() < 0.3:
                screen.controls.slider.setValue(chance.randrange(screen.controls.slider.maximum() + 1))
            else:
                chance.choice([self.click_button, self.click_button, self.play_on, self.type, self.shortcut])()
                for dialog in open_dialogs(self.window):
                    self.choose_in(dialog)
                    chance.choice(dialog.sheet.buttons).click()
            self.tidy_up()

    def choose_in(self, holder):
        if boxes := [box for box in holder.findChildren(QComboBox) if box.isVisible() and box.isEnabled()]:
            (box := self.chance.choice(boxes)).setCurrentIndex(self.chance.randrange(box.count()))

    def fill_in(self, page):
        if self.chance.random() < 0.5:
            self.chance.choice([page.terms.house_rules, page.clear]).click()
            pump(0)
            self.choose_in(self.window)
            self.tidy_up()
        for each in self.chance.sample(list(page.picker.buttons.values()), len(PACK)):
            if not each.isChecked():
                each.click()
        page.go_on.click()

    def wander(self):
        """Go to the page that has waited longest, so that a run visits them all, and press things there."""
        self.pages.append(name := self.pages.pop(0))
        self.window.navigator.go(*PAGES[name])
        self.visited.add(name)
        for _ in range(self.chance.randrange(1, 5)):
            self.chance.choice([self.click_button, self.click_button, self.type, self.resize])()
            self.tidy_up()
        levels = dict.fromkeys(("partner_level", "opponent_level"), "casual")
        self.window.settings.update(speed="instant", muted=True, **levels)  # Or the run would take far longer.

    def tidy_up(self):
        dismiss_dialogs(self.window)
        for chooser in self.window.findChildren(QDialog):
            chooser.reject()
        if popup := QApplication.activePopupWidget():
            popup.close()
        if QApplication.activeWindow() is not self.window:
            pump()
            self.window.activateWindow()


@pytest.mark.parametrize("actions", RUNS)
def test_the_picture_matches_the_model_after_any_abuse(launch, profile, tmp_path, actions):
    shutil.copytree(EARLIER_RELEASE, profile.data_folder, dirs_exist_ok=True)
    window = launch(speed="fast")
    monkey, witness = Monkey(window, tmp_path), Witness(window.session)
    monkey.new_game()
    positions = set()
    for count in range(1, actions + 1):
        monkey.act()
        monkey.tidy_up()
        if count % 50 == 0:
            window.navigator.return_to_match()
            settle(window)
            assert_table_matches_model(window)
            record = window.navigator.controller.match.record
            assert load_match(profile.data_folder / "autosave.tressette").record == record
            positions.add(record)
            witness.check(profile)
    assert len(positions) > actions // 100
    while monkey.visited != PAGES.keys():
        monkey.wander()
    assert not window.notice_bar.notices
