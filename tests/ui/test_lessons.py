import re
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton
from table_driver import pump

from tests.long_cases import long_except
from tressette_desktop.app.launch import Launch
from tressette_desktop.base import wording
from tressette_desktop.base.human import HUMAN
from tressette_desktop.features.learn import screen as screen_module
from tressette_desktop.rules.actions import LeadSignal, Move
from tressette_desktop.rules.cards import Card, parse_cards
from tressette_desktop.rules.dealing import check_pack
from tressette_desktop.rules.games.terziglio import MONTE
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.zones import hand_of
from tressette_desktop.ui.games.guides import LESSONS
from tressette_desktop.ui.games.lesson_script import Cue
from tressette_desktop.ui.games.strategy_script import StrategyLesson
from tressette_desktop.ui.stage.action_bar import ActionBar
from tressette_desktop.ui.stage.figure_view import FigureView
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.texts.cards import signal_keys

Key = Qt.Key
SCENES = {key: build().scenes for key, build in LESSONS.items()}
STRATEGY = [key for key, build in LESSONS.items() if isinstance(build(), StrategyLesson)]
CARD_PAGES = ("A Lower Card…", "An Ace, a 2 or a 3…")
# What the pages say of each trick that the learner plays in: its winner, and its thirds where they are named.
TRICKS = {
    "cards": [(0, None), (0, None), (1, None), (0, None)],
    "following": [(1, None), (1, None), (2, None)],
    "thirds": [(2, 4), (3, None), (0, 5)],
    "accusi": [(0, None), (0, None)],
    "signals": [(winner, None) for winner in (2, 0, 2, 0, 2, 2, 2, 2, 0, 0, 2)],
    "whole-deal": [(winner, None) for winner in (2, 0, 0, 0, 2, 2, 1, 1, 1, 0)],
    "two-player": [(1, 0), (0, 1), (1, 1)],
    "traversone": [(3, 4), (1, 34), (0, 1), (2, None)],
    "sola": [(0, None), (0, None), (0, None), (0, 1), (3, None), (3, None)],
    "terziglio": [(0, None)],
    "a-chiamare": [(0, 4), (1, 4)],
    "col-morto": [(2, 4), (0, 5)],
    "spizzichino": [(1, None), (0, None)],
}


class Learner:
    """Uses only the keyboard, and only the widget that has the focus."""

    def __init__(self, window, qtbot, key):
        self.window, self._qtbot = window, qtbot
        window.navigator.go("lesson", key)
        self.follow()

    def follow(self):
        self.screen = self.window.navigator.screen
        self.guide = self.screen.guide
        self.wait()

    def wait(self):
        for _ in range(200):
            QApplication.processEvents()
            if self.screen.is_page_open:
                return
        self._qtbot.waitUntil(lambda: self.screen.is_page_open)

    def press(self, key):
        QTest.keyClick(QApplication.focusWidget(), key)

    def play(self, move):
        if move.signal is not self.window.stage.hand.signal:
            self.press(Key(ord(signal_keys(move.signal)[0])) if move.signal else Key.Key_Escape)
        self.handle(move.card)

    def handle(self, card):
        place = [each for each, _ in self.window.stage.view.own_cards(self.screen.offer.seat)].index(card)
        self.press(Key(Key.Key_0 + min(place + 1, 10) % 10))
        for _ in range(place - 9):
            self.press(Key.Key_Right)
        self.press(Key.Key_Return)

    def say(self, says):
        """A word on a button, or a handful of cards."""
        if handful := self.screen.offer.handful:
            for _ in self.window.stage.hand.chosen:
                self.press(Key.Key_Escape)
            for card in (card for card, say in handful.says.items() if say in says):
                self.handle(card)
        else:
            buttons = self.window.stage.findChild(ActionBar).say_buttons
            if not buttons[says[0]].isVisible():
                self.tab_to(next(each for each in self.window.findChildren(QPushButton) if each.text() in CARD_PAGES))
                self.press(Key.Key_Return)
            self.tab_to(buttons[says[0]])
        self.press(Key.Key_Return)

    def tab_to(self, widget):
        for _ in range(50):
            if widget.hasFocus():
                return
            self.press(Key.Key_Tab)
        raise AssertionError("the keyboard cannot reach it")

    def answers(self, says):
        handful = self.screen.offer.handful
        return list(combinations(says, handful.count if handful else 1))

    def wrong_answers(self):
        """One for each word that is not accepted, in a handful that is otherwise right."""
        right = self.options()[0]
        return [(*right[1:], say) for say in self.screen.offer.view.says if say not in self.screen.task.actions]

    def options(self):
        task = self.screen.task
        if self.screen.page.cue is Cue.QUESTION:
            return self.window.stage.awaited.sheet.buttons
        if task and task.wants_refusal:
            return [Move(self.screen.page.marked_card)]
        if not task:
            return [None]
        legal = [action for action in task.actions if action in self.screen.deal.legal_actions()]
        return legal if task.moves else self.answers(legal)

    def step(self, choice=0):
        index, option = self.screen.page_index, self.options()[choice]
        if isinstance(option, Move):
            self.play(option)
        elif isinstance(option, tuple):
            self.say(option)
        else:
            if option:
                assert QApplication.focusWidget() in self.options()
                option.setFocus()
            self.press(Key.Key_Return)
        self.wait()
        assert self.screen.page_index == index + 1

    def go_to(self, is_there):
        while not is_there(self.screen):
            self.step()


@pytest.fixture
def learn(launch, qtbot):
    window = launch(Launch(size=(800, 450)))
    return lambda key: Learner(window, qtbot, key)


def offered_moves(offer):
    return [Move(card, signal) for card, signals in offer.cards.items() for signal in (None, *signals)]


def check_facts(key, matches):
    for deal in (match.deal for match in matches):
        check_pack(deal.dealt, deal.terms.plan, deal.rules.players, deal.seats)
    if key in STRATEGY:  # test_course.py checks their answers.
        return
    starts = [
        scene.tricks_played if match.deal.is_over else 0 for scene, match in zip(SCENES[key], matches, strict=True)
    ]
    tricks = [trick for start, match in zip(starts, matches, strict=True) for trick in match.deal.tricks[start:]]
    for trick, (winner, thirds) in zip(tricks, TRICKS[key], strict=True):
        assert winning_play(trick).seat == winner
        assert thirds in (None, sum(matches[0].rules.thirds(play.card) for play in trick))
    first = matches[0]
    if key == "thirds":
        us, them = zip(*(line.thirds for line in first.scores[0].counting), strict=True)
        assert (*us, them[-1]) == (9, 10, 3, -1, -1)
        assert first.totals == (7, 4)
    elif key == "accusi":
        assert [(accuso.seat, accuso.cards) for accuso in first.deal.accusi] == [
            (0, parse_cards("Ac 2c 3c")),
            (0, parse_cards("Ad Ac As")),
            (3, parse_cards("2d 2s 2b")),
        ]
    elif key == "whole-deal":
        assert first.totals == (8, 3) and not first.deal.accusi
    elif key == "two-player":
        assert [draw.card for draw in first.deal.draws[:4]] == list(parse_cards("As Ad 3s 2c"))
        assert [(accuso.seat, accuso.cards) for accuso in first.deal.accusi] == [(0, parse_cards("Ad 2d 3d"))]
    elif key == "sola":
        assert first.totals in ((9, 12, 18, 24), (30, 33, 39, 45))
        assert matches[1].scores[0].points == (0, 0, 0, 20)
        assert all(
            {winning_play(t).seat for t in m.deal.tricks[:7]} == {s} for m, s in zip(matches, (0, 3), strict=True)
        )
    elif key == "terziglio":
        assert first.deal.passages[0].source == hand_of(1)
        assert first.deal.dealt.cards_in(MONTE) == parse_cards("Cd 7c Cb 6b")
        assert set(first.deal.zones[MONTE]) < set(parse_cards("Cb Fb 6b 5b 4b"))
        assert not {*first.deal.hand(HUMAN)} & {*parse_cards("Cb Fb 6b 5b 4b")}
    elif key == "a-chiamare":
        assert [play.card for play in tricks[0]] == list(parse_cards("3d Ad 5d 4d"))
        assert all(match.deal.view(HUMAN).is_ours(1) for match in matches)
        assert not matches[1].deal.view(1).is_ours(HUMAN)
    elif key == "col-morto":
        assert [play.card for trick in tricks for play in trick] == list(parse_cards("5s 3s 7s As Ac 2c 3c 6c"))
        assert Card.parse("2s") in first.deal.hand(1)
    elif key == "spizzichino":
        taken = [each.card for each in first.deal.passages if each.target == hand_of(HUMAN) and not each.is_secret]
        assert taken == list(parse_cards("3c 2d Ad"))
        assert all(card.suit is not tricks[1][0].card.suit for card in first.deal.hand(HUMAN))


@pytest.mark.parametrize("key", long_except(LESSONS, "cards", "thirds", "sola", "two-player", "a-chiamare", "ending"))
def test_every_accepted_path_reaches_the_end_and_bears_out_the_pages(learn, key):
    paths = [[]]
    while paths:
        path, taken, learner = paths.pop(), [], learn(key)
        matches, scene_start = [learner.screen.match], 0
        while not learner.screen.is_finished:
            page = learner.screen.page
            assert learner.guide.text.text() == page.text
            assert page.marked_card in (None, *learner.screen.deal.within_reach(HUMAN))
            assert not page.marked or learner.window.stage.view.emphasis.marks[page.marked_card] is CardMark.BETTER
            if len(taken) < len(path):
                taken.append(path[len(taken)])
            else:
                # A scene starts afresh, so its choices are tried after only one way through those before it.
                if not any(taken[:scene_start]):
                    paths += [[*taken, other] for other in range(1, len(learner.options()))]
                taken.append(0)
            learner.step(taken[-1])
            if learner.screen.match is not matches[-1]:
                matches.append(learner.screen.match)
                scene_start = len(taken)
        check_facts(key, matches)
        assert learner.window.settings.now.lessons_done == (key,)


@pytest.mark.parametrize("key", long_except(LESSONS, "following", "signals", "terziglio", "spizzichino", "guarding"))
def test_every_wrong_move_is_explained_and_not_played(learn, key):
    learner = learn(key)
    while not learner.screen.is_finished:
        task, plays = learner.screen.task, learner.screen.deal.plays
        assert not learner.guide.correction.isVisible()
        for move in offered_moves(learner.screen.offer) if task else ():
            if move not in task.moves:
                learner.guide.show_correction("")
                learner.play(move)
                assert learner.guide.correction.isVisible(), move
                assert learner.screen.deal.plays == plays
        taken = list(learner.screen.deal.actions)
        for says in learner.wrong_answers() if task and task.actions and not task.moves else ():
            learner.guide.show_correction("")
            learner.say(says)
            assert learner.guide.correction.isVisible(), says
            assert learner.screen.deal.actions == taken
        learner.step()


def test_a_correction_fits_the_mistake():
    task = next(page.task for _, page in LESSONS["signals"]().pages if page.task)
    assert "Choose Busso first" in task.correction(Move.parse("5d"))
    assert "keep your high coins" in task.correction(Move.parse("2d:busso"))
    assert "long, strong suit" in task.correction(Move.parse("Ac:busso"))


def test_only_a_card_of_the_wrong_suit_passes_for_breaking_the_rule(learn):
    learner = learn("following")
    learner.go_to(lambda screen: screen.task)
    learner.press(Key(ord(signal_keys(LeadSignal.BUSSO)[0])))
    assert learner.screen.task.wants_refusal
    learner.play(Move.parse("Ab"))
    assert not learner.screen.task.wants_refusal


def test_the_game_waits_for_the_reader_through_clicks_and_popups(learn):
    learner = learn("cards")
    stage = learner.window.stage
    learner.go_to(lambda screen: screen.page.cue is Cue.TRICK)
    step = stage.view.step
    stage.hand.skip_asked.emit()
    learner.window.menus.actions["score_sheet"].trigger()
    assert not learner.guide.onward.isEnabled()
    learner.press(Key.Key_Escape)
    QApplication.processEvents()
    assert stage.view.step is step
    assert learner.guide.onward.hasFocus()


def test_no_card_can_be_played_before_it_is_asked_for(learn):
    learner = learn("accusi")
    learner.window.stage.hand.attempt(Move(Card.parse("3c")))
    assert learner.window.stage.hand.offer is None
    assert not learner.screen.deal.plays


def test_pages_and_corrections_are_announced(learn, monkeypatch):
    heard = []
    monkeypatch.setattr(screen_module, "announce", lambda _source, text: heard.append(text))
    learner = learn("cards")
    learner.go_to(lambda screen: screen.task)
    learner.play(Move.parse("6d"))
    page = learner.screen.page
    assert heard[-2:] == [f"{page.text} {page.task.instruction}", page.task.why_not]


def test_a_refresh_on_any_page_rewords_it_and_keeps_its_place(learn, monkeypatch):
    learner = learn("sola")
    while not learner.screen.is_finished:
        prefix = f"{learner.screen.page_index}~"
        monkeypatch.setattr(wording, "_translate", lambda text, _sense, _count, prefix=prefix: prefix + text)
        learner.window.settings.update(volume=learner.screen.page_index)
        assert learner.guide.text.text().startswith(prefix)
        learner.step()


def test_long_words_in_a_large_font_scroll_and_stay_within_the_panel(learn, monkeypatch):
    learner = learn("cards")
    monkeypatch.setattr(wording, "_translate", lambda text, _sense, _count: text + " più" * (1 + len(text) // 12))
    learner.guide.setStyleSheet("QWidget { font-size: 24px; }")
    learner.go_to(lambda screen: screen.page_index == 3)
    for _ in range(10):
        QApplication.processEvents()
    guide = learner.guide
    assert learner.window.height() == 450
    assert guide.scroller.verticalScrollBar().maximum() > 0
    assert guide.scroller.widget().width() <= guide.scroller.viewport().width()
    assert all(
        figure.sizeHint().width() <= figure.width() for figure in guide.findChildren(FigureView) if figure.isVisible()
    )
    assert all(each.width() >= each.sizeHint().width() for each in guide.findChildren(QPushButton))


def test_next_lesson_and_start_again(learn):
    learner = learn("following")
    navigator = learner.window.navigator
    learner.go_to(lambda screen: screen.is_finished)
    learner.press(Key.Key_Return)
    assert navigator.screen.key == "thirds"
    navigator.screen.guide.onward.click()
    navigator.screen.guide.restart.click()
    assert (navigator.screen.key, navigator.screen.page_index) == ("thirds", 0)


def test_leaving_in_mid_trick_returns_to_the_untouched_match(launch, qtbot, profile_folder):
    window = launch(Launch(variant="classic", seed=1))
    qtbot.waitUntil(lambda: window.stage.hand.offer is not None)
    record = window.navigator.controller.match.record
    saved = {path: path.read_bytes() for path in profile_folder.rglob("*.json")}
    learner = Learner(window, qtbot, "signals")
    learner.go_to(lambda screen: screen.task)
    learner.play(learner.options()[0])
    assert saved == {path: path.read_bytes() for path in profile_folder.rglob("*.json")}
    window.navigator.back()
    qtbot.waitUntil(lambda: window.stage.hand.offer is not None)
    assert window.navigator.controller.match.record == record
    assert window.settings.now.lessons_done == ()


def test_a_newcomer_is_led_from_the_first_lesson_through_a_whole_deal_to_a_match(learn):
    learner, keys = learn("cards"), []
    navigator = learner.window.navigator
    while not navigator.controller:
        learner.follow()
        keys.append(learner.screen.key)
        learner.go_to(lambda screen: screen.is_finished)
        shown = [each.text() for each in learner.window.findChildren(QPushButton) if each.isVisible()]
        assert shown.count("Next Lesson") + shown.count("Play a Match") == 1
        learner.press(Key.Key_Return)
    assert keys == ["cards", "following", "thirds", "accusi", "signals", "whole-deal"]
    assert learner.window.settings.now.lessons_done == tuple(keys)
    assert navigator.controller.match.rules.variant == "classic" and navigator.page is None


@pytest.mark.parametrize("key", long_except(LESSONS, "accusi", "ending"))
def test_any_page_can_be_turned_back_and_the_lesson_goes_on_where_it_was(learn, key):
    learner, seen = learn(key), []
    guide, stage = learner.guide, learner.window.stage
    assert not guide.previous.isEnabled()
    while True:
        seen.append((guide.text.text(), stage.view.snapshot))
        if len(seen) > 1:
            actions, offer, has_sheet = list(learner.screen.deal.actions), stage.hand.offer, bool(stage.awaited.sheet)
            for earlier in reversed(seen[-3:-1]):
                guide.previous.click()
                assert (guide.text.text(), stage.view.snapshot) == earlier and stage.hand.offer is None
            for later in seen[-3:][1:]:
                guide.onward.click()
                assert (guide.text.text(), stage.view.snapshot) == later
            assert (learner.screen.deal.actions, stage.hand.offer) == (actions, offer)
            assert bool(stage.awaited.sheet) == has_sheet
        if learner.screen.is_finished:
            break
        learner.step()


def test_the_first_lesson_keeps_the_order_in_view_while_it_asks(learn):
    learner = learn("cards")
    while not learner.screen.is_finished:
        if learner.screen.task:
            pump(5)
            (chart,) = (each for each in learner.guide.findChildren(FigureView) if each.isVisible())
            assert len(chart.cards) == 10 and learner.screen.task.moves[0].card in chart.cards
            assert learner.guide.scroller.verticalScrollBar().maximum() == 0
        learner.step()


def test_lessons_use_the_signal_words_that_the_player_chose(launch):
    launch(signal_words="liscio")
    pages = [page for build in LESSONS.values() for _, page in build().pages]
    told = " ".join(
        f"{page.text} {page.task.instruction} {page.task.why_not}" if page.task else page.text for page in pages
    )
    assert "liscio" in told and "piombo" in told and not re.search("(?i)striscio|volo", told)


def test_a_worked_example_plays_itself_and_an_exercise_waits(learn):
    learner = learn("partner")
    learner.go_to(lambda screen: screen.page.marked)
    assert learner.window.stage.hand.offer is None and learner.guide.caption.text() == "An example"
    learner.step()
    assert [play.card.code for play in learner.screen.deal.plays if play.seat == HUMAN] == ["3b", "Cb"]
    learner.step()
    assert learner.guide.caption.text() == "Exercise 1 of 3" and learner.window.stage.hand.offer


def test_an_exercise_in_counting_lists_the_cards_only_after_a_miss(learn):
    learner = learn("counting")
    learner.go_to(lambda screen: screen.task)
    assert not learner.guide.counter.isVisible()
    learner.play(Move.parse("4d"))
    assert learner.guide.counter.isVisible() and learner.guide.correction.isVisible()


def test_the_table_does_not_invite_any_lead_while_the_lesson_asks_for_one(learn):
    learner = learn("signals")
    learner.go_to(lambda screen: screen.task)
    assert learner.screen.offer.signals and learner.window.stage.view.prompt[0] == "Your lead"


def test_a_figure_that_stands_alone_is_larger_than_a_whole_suit(learn):
    learner, heights = learn("cards"), {}
    learner.window.resize(1258, 708)
    while not learner.screen.task:
        pump(5)
        for figure in (each for each in learner.guide.findChildren(FigureView) if each.isVisible()):
            heights[len(figure.cards)] = max(each.height() for each in figure.findChildren(CardRow) if each.isVisible())
        assert learner.guide.scroller.verticalScrollBar().maximum() == 0
        learner.step()
    assert heights[4] > 1.5 * heights[10]
