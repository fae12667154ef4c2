"""Terziglio, a chiamare, col morto and Spizzichino in the real window."""

import random
from itertools import count

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel
from random_play import play_first_legal
from table_driver import (
    assert_table_matches_model,
    choose_by_mouse,
    click_button,
    click_card,
    open_match,
    press,
    random_choice,
    settle,
    texts_in,
    wait_for,
)

from tests.bots.family_tables import HASTY
from tests.long_cases import long_except
from tressette_desktop.base.human import HUMAN
from tressette_desktop.bots.api import choose_action
from tressette_desktop.bots.search.effort import EFFORTS
from tressette_desktop.coach.grading import Grade
from tressette_desktop.controller.controller import Phase
from tressette_desktop.controller.storyboard import Beat
from tressette_desktop.rules.actions import Move, Say
from tressette_desktop.rules.cards import Rank
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.terziglio import Bid
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import load_match
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.table.furniture import seat_status, seat_tags
from tressette_desktop.ui.texts.cards import card_name, signed

GAMES = ["terziglio", "a-chiamare", "col-morto", "spizzichino"]


def match_where(is_there, game, **house_rules):
    """Played by the casual level up to the first such moment."""
    for seed in count():
        match = Match(MatchRecord(rules_of(game, **house_rules)))
        match.deal_next(seed)
        while not match.deal.is_over:
            if is_there(match.deal):
                return match
            match.deal.apply(choose_action(match.deal.view(match.deal.decider), "casual", 0).action)


def asks_for(word):
    return lambda deal: deal.decider == HUMAN and any(say.word == word for say in deal.view(HUMAN).says)


def choose_by_keys(window, actions):
    hand, bar, offer = window.stage.hand, window.stage.action_bar, window.stage.hand.offer
    if isinstance(actions[0], Say) and not offer.handful:
        press(window, "Right")
        for _ in range(60):
            if (focused := QApplication.focusWidget()) is (wanted := bar.say_buttons[actions[0]]):
                break
            turns_page = isinstance(focused, QAbstractButton) and focused.text() == "A Lower Card…"
            press(window, "Return" if turns_page and not wanted.isVisible() else "Right")
        press(window, "Return")
        return
    cards = {say: card for card, say in offer.handful.says.items()} if offer.handful else {}
    for action in actions:
        for _ in range(20):
            if hand.current != (action.card if isinstance(action, Move) else cards[action]):
                press(window, "Right")
        press(window, "Return")
    if offer.handful:
        press(window, "Return")


@pytest.mark.parametrize("choose", long_except([choose_by_mouse, choose_by_keys], choose_by_mouse))
@pytest.mark.parametrize("name", long_except(GAMES, "terziglio"))
def test_a_whole_match_is_played_kept_and_reviewed(launch, profile, caplog, monkeypatch, name, choose):
    monkeypatch.setitem(EFFORTS, "expert", HASTY)
    deals = {"terziglio": 3, "a-chiamare": 4}.get(name, 1)
    window, chance, words = launch(house_rules={name: {"deals": deals}}), random.Random(name), set()
    window.navigator.go("game", name)
    click_button(window.navigator.page, "Play")
    assert window.navigator.controller.match.rules.variant == name
    window.matches.start(window.settings.now.rules(name), seed=2)
    game = window.navigator.controller
    while settle(window) or game.phase is not Phase.MATCH_OVER:
        assert_table_matches_model(window)
        if window.stage.awaited.sheet:
            press(window, "Return")
            continue
        offer, before = window.stage.hand.offer, len(game.match.deal.actions)
        actions = [Bid.CHIAMO.say] if Bid.CHIAMO.say in offer.says else random_choice(chance, offer)
        choose(window, actions)
        assert [action for _, action in game.match.deal.actions[before:][: len(actions)]] == actions
        words |= {action.word for action in actions if isinstance(action, Say)}
    assert words >= {"terziglio": {"call", "give", "discard"}, "a-chiamare": {"call"}, "spizzichino": {"pick"}}.get(
        name, set()
    )
    assert load_match(profile.autosave).record == game.match.record
    (entry,) = window.session.history.entries()
    assert (entry.variant, entry.score) == (name, game.match.totals[0])
    if choose is choose_by_mouse:
        window.navigator.go("review", window.session.history.load(entry))
        review = window.navigator.screen
        wait_for(lambda: review.analysis.is_complete)
        for frame in range(review.controls.slider.maximum() + 1):
            review.controls.slider.setValue(frame)
            assert review.controls.moment.text()
        assert any(verdict.grade is not Grade.FORCED for verdict in review.analysis.verdicts)
    assert not caplog.records


def test_discards_can_be_changed_until_confirmed_and_are_undone_together(launch, tmp_path):
    window = launch()
    game, hand = open_match(window, match_where(asks_for("discard"), "terziglio"), tmp_path), window.stage.hand
    cards, record = game.match.deal.hand(HUMAN)[:5], game.match.record
    for card in cards:
        assert window.stage.action_bar.confirm.isEnabled() == (card == cards[4])
        click_card(window, card)
    assert window.stage.view.prompt[0] == "Take one back first, or confirm"
    click_card(window, cards[1])
    click_card(window, cards[4])
    assert hand.chosen == (cards[0], *cards[2:]) and game.match.record == record
    assert f"{card_name(cards[0])}, chosen" in [each.accessibleName() for each in window.findChildren(QAbstractButton)]
    assert_table_matches_model(window)
    click_button(window.stage.action_bar, "Confirm")
    assert [said.say.about for said in game.match.deal.said[-4:]] == [card.code for card in (cards[0], *cards[2:])]
    settle(window)
    game.undo()
    settle(window)
    assert game.match.record.deals == record.deals and hand.offer.handful.count == 4


@pytest.mark.parametrize(("name", "word"), [("terziglio", "discard"), ("terziglio", "give"), ("spizzichino", "pick")])
def test_a_hint_lays_out_a_whole_handful(launch, tmp_path, name, word):
    window = launch()
    open_match(window, match_where(asks_for(word), name), tmp_path)
    press(window, "H")
    wait_for(lambda: window.stage.hand.may_confirm)
    assert all(card_name(card) in window.stage.view.prompt[0] for card in window.stage.hand.chosen)


def test_the_tutor_stops_a_handful_for_its_worst_card(launch, tmp_path):
    def threes(deal):
        return [card for card in deal.hand(HUMAN) if card.rank is Rank.THREE]

    window = launch(tutor=True)
    match = match_where(lambda deal: asks_for("discard")(deal) and len(threes(deal)) > 2, "terziglio")
    game, hand = open_match(window, match, tmp_path), window.stage.hand
    press(window, "H")
    wait_for(lambda: hand.may_confirm)
    cards, record = [hand.chosen[0], *threes(match.deal)[:3]], game.match.record
    hand.choose(cards)
    click_button(window.stage.action_bar, "Confirm")
    wait_for(lambda: window.stage.popup.sheet)
    assert window.stage.popup.sheet.findChild(CardRow).accessibleName().startswith(tuple(map(card_name, cards[1:])))
    assert game.match.record.deals == record.deals
    click_button(window.stage.popup.sheet, "Go On Anyway")
    assert [said.say.about for said in game.match.deal.said[-4:]] == [card.code for card in cards]


def test_bids_stand_at_the_seats_and_a_rash_one_is_graded(launch, tmp_path):
    def is_weak_and_last(deal):
        return asks_for("pass")(deal) and len(deal.said) == 2 and sum(card.rank > 7 for card in deal.hand(HUMAN)) < 2

    window = launch()
    game = open_match(window, match_where(is_weak_and_last, "terziglio"), tmp_path)
    snapshot = window.stage.view.snapshot
    tags = {
        tag.text
        for seat in (1, 2)
        for tag in seat_tags(snapshot, seat, wording_of(snapshot.rules), 0, show_points=False)
    }
    assert {"Chiamo ×1", "Pass"} <= tags
    click_button(window.stage.action_bar, "Solissimo\n4 from each")
    while settle(window) or not game.match.deal.is_over:
        choose_by_mouse(window, random_choice(random.Random(0), window.stage.hand.offer))
    click_button(window.stage.awaited.sheet, "How It Adds Up")
    assert {"Solissimo, 4 from each", "−8", "+4"} <= set(texts_in(window.stage.awaited.sheet))
    window.navigator.go("review", game.match)
    review = window.navigator.screen
    wait_for(lambda: review.analysis.findings)
    assert review.verdict.grade is Grade.BLUNDER and review.verdict.causes[0].kind == "bid"
    review.controls.answer.click()
    assert review.controls.heading.text() == "Auction · Blunder"
    assert review.controls.verdict.headline.text().startswith("This hand is too thin for “Solissimo”")


def test_the_defenders_share_one_count_on_the_summary_and_pay_apart(launch, tmp_path):
    match = match_where(lambda deal: len(deal.tricks) == 11 and deal.teams == (0, 1, 0), "terziglio")
    window, deal = launch(), play_first_legal(match).deal
    open_match(window, match, tmp_path)
    cells = [each.accessibleName() for each in window.stage.awaited.sheet.findChildren(QLabel)]
    (ours, theirs, _), stake = deal.score.card_points, deal.score.points[HUMAN]
    assert [cell for cell in cells if cell.startswith(("Card points", "This deal"))] == [
        f"Card points, You and Elena: {ours}",
        f"Card points, Bruno: {theirs}",
        f"This deal, You: {signed(stake)}",
        f"This deal, Elena: {signed(stake)}",
        f"This deal, Bruno: {signed(-2 * stake)}",
    ]


def test_nothing_on_the_table_pairs_the_seats_before_the_called_card_falls(launch, tmp_path):
    def is_called_between_others(deal):
        called = deal.secret_call
        return called and deal.decider == HUMAN != called.seat and called.card not in deal.hand(HUMAN)

    window, steps = launch(show_points=True), []
    game = open_match(window, match_where(is_called_between_others, "a-chiamare"), tmp_path)
    game.stepped.connect(steps.append)
    while settle(window) or not game.match.deal.is_over:
        choose_by_mouse(window, random_choice(random.Random(0), window.stage.hand.offer))
    (reveal,) = [place for place, step in enumerate(steps) if step.beat is Beat.REVEAL]
    assert game.match.deal.called.card in [
        play.card for trick in (*steps[reveal].snapshot.tricks, steps[reveal].snapshot.trick) for play in trick
    ]
    company = window.stage.view.company
    for snapshot in (step.snapshot for step in steps[:reveal]):
        assert snapshot.teams == (0, 1, 2, 3) and not snapshot.partners
        assert all(seat_status(snapshot, company, seat) != "Partner" for seat in snapshot.seats)
    assert len(steps[reveal].snapshot.partners) == 1
    assert "You are with " in window.side.log.lines.toPlainText()


def test_it_is_plain_which_hand_is_to_play(launch, tmp_path):
    window = launch()
    game = open_match(window, match_where(lambda deal: deal.turn == 2 and len(deal.tricks) == 1, "col-morto"), tmp_path)
    view, deal = window.stage.view, game.match.deal
    assert {item.spot.card for item in view.cards.items if item.opacity() < 1} == set(deal.hand(HUMAN))
    assert "dummy" in view.prompt[0] and seat_status(view.snapshot, view.company, 2) == "Your turn"
    click_card(window, deal.hand(HUMAN)[0])
    assert view.prompt[0] == "Play from the dummy’s hand now" and deal.turn == 2


def test_a_pluck_is_shown_before_it_is_taken_and_no_buried_card_ever_is(launch, tmp_path):
    window, steps = launch(), []
    game = open_match(window, match_where(asks_for("pick"), "spizzichino"), tmp_path)
    game.stepped.connect(steps.append)
    while settle(window) or not game.match.deal.is_over:
        choose_by_mouse(window, random_choice(random.Random(0), window.stage.hand.offer))
    left = [card for zone in game.match.deal.view(HUMAN).seat_piles for card in game.match.deal.dealt.cards_in(zone)]
    assert {step.snapshot.shown.card for step in steps if step.beat is Beat.SHOW_DRAW} == {
        card for card in left if card.rank >= 7
    }
    assert not any(card for step in steps for _, cards in step.snapshot.piles for card in cards[1:])
