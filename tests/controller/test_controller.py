import threading

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import pump, wait_for

from tressette_desktop.controller.bot_turns import bot_action
from tressette_desktop.controller.controller import Controller, Phase
from tressette_desktop.controller.seating import new_match, seated
from tressette_desktop.controller.snapshot import snapshot_of
from tressette_desktop.controller.storyboard import Beat, action_steps, dealing_steps
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.traversone import ADD
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import STOCK
from tressette_desktop.storage.preferences import Preferences

CASUAL = Preferences(partner_level="casual", opponent_level="casual")


@pytest.fixture
def run(qapp):
    games = []

    def start(match, player=bot_action):
        games.append(Controller(seated(match, CASUAL), player=player))
        games[-1].run()
        wait_for(lambda: games[-1].is_waiting)
        return games[-1]

    yield start
    for game in games:
        game.close()


def play_a_card(game):
    game.act(Move(game.match.deal.view(0).legal_cards()[0]))
    wait_for(lambda: game.is_waiting)


def test_undo_and_redo_move_between_the_players_decisions(run):
    game = run(new_match(rules_of("two-player", target=99), CASUAL, seed=4))
    assert not game.can_undo
    positions = []
    while len(game.match.deals) < 2 or len(game.match.deal.tricks) < 2:
        positions.append(game.match.record.deals)
        play_a_card(game)
        game.go_on()
        wait_for(lambda: game.is_waiting)
    latest = game.match.record.deals
    for position in reversed(positions):
        game.undo()
        assert game.match.record.deals == position
    assert game.match.notes.used_undo
    for position in [*positions[1:], latest]:
        game.redo()
        assert game.match.record.deals == position
    game.undo()
    play_a_card(game)
    assert not game.can_redo


def test_undo_takes_back_a_sola_choice(run):
    game = run(play_first_legal(prepared_match(rules_of("traversone"), TOP_CARDS, start=(30, 0, 0, 0))))
    game.act(ADD)
    game.undo()
    wait_for(lambda: game.is_waiting)
    assert (game.phase, game.match.totals) == (Phase.QUESTION, (30, 0, 0, 0))


def test_replaying_a_deal_keeps_its_cards(run):
    game = run(prepared_match(rules_of("classic"), TOP_CARDS))
    dealt = game.match.deal.dealt
    play_a_card(game)
    game.replay_deal()
    assert (game.match.deal.dealt, game.match.deal.plays) == (dealt, [])


def test_undo_stops_a_thinking_bot_and_drops_its_answer(run):
    thinking, gave_up, given = threading.Event(), threading.Event(), []

    def slow_player(view, level, stop):
        given.append((view, threading.current_thread()))
        thinking.set()
        if stop.wait(60):
            gave_up.set()
        return Move(view.legal_cards()[0])

    game = run(prepared_match(rules_of("classic"), TOP_CARDS), slow_player)
    game.act(Move.parse("3d"))
    assert thinking.wait(60)
    game.undo()
    assert gave_up.wait(60)
    pump(50)
    assert game.match.deal.plays == []
    ((view, thread),) = given
    assert (type(view), view.seat) == (SeatView, 1)
    assert thread is not threading.main_thread()


def test_a_bot_thinks_while_the_last_card_is_still_in_the_air(run):
    asked = threading.Event()
    game = run(prepared_match(rules_of("classic"), TOP_CARDS), lambda *arguments: asked.set() or bot_action(*arguments))
    game.set_tempo(Tempo(factor=1000))
    game.act(Move.parse("3d"))
    assert asked.wait(60)
    pump(50)
    assert len(game.match.deal.plays) == 1


@pytest.mark.parametrize("fault", ["raises", "cheats"])
def test_a_failing_bot_is_logged_and_the_deal_is_still_scored_rightly(run, monkeypatch, caplog, fault):
    def broken(view, *_):
        if fault == "raises":
            raise RuntimeError("oops")
        return type("Decision", (), {"action": Move.parse("3d")})

    monkeypatch.setattr("tressette_desktop.club.bots.choose_action", broken)
    game = run(prepared_match(rules_of("classic", accusi=False), TOP_CARDS))
    while game.phase is Phase.CARD:
        play_a_card(game)
    assert game.match.totals == (11, 0)
    assert "casual bot" in caplog.text


def test_the_dealing_goes_round_in_fives_and_ends_sorted():
    match = new_match(rules_of("classic"), CASUAL, number=2)
    steps = dealing_steps(match)
    sizes = [tuple(map(len, step.snapshot.hands)) for step in steps if step.beat is Beat.DEAL]
    assert sizes[:5] == [(0, 0, 0, 5), (5, 0, 0, 5), (5, 5, 0, 5), (5, 5, 5, 5), (5, 5, 5, 10)]
    assert (steps[-1].beat, steps[-1].snapshot) == (Beat.SORT, snapshot_of(match))


def test_both_draws_are_shown_the_winners_first():
    match = play_first_legal(new_match(rules_of("two-player", accusi=False), CASUAL, number=1), 1)
    stock = match.deal.dealt.cards_in(STOCK)
    steps = action_steps(match, match.deal.apply(Move(match.deal.view(1).legal_cards()[0])))
    assert [step.beat for step in steps] == [Beat.PLAY, Beat.HOLD, Beat.COLLECT, *[Beat.SHOW_DRAW, Beat.TAKE_DRAW] * 2]
    shown = [(step.snapshot.shown.seat, step.snapshot.shown.card) for step in steps if step.snapshot.shown]
    assert shown == [(match.deal.turn, stock[0]), (1 - match.deal.turn, stock[1])]


def test_instant_has_no_durations_and_reduced_motion_keeps_only_the_pauses():
    steps = dealing_steps(new_match(rules_of("classic"), CASUAL, seed=1))
    instant, still = Tempo.of(Preferences(speed="instant")), Tempo.of(Preferences(reduced_motion=True))
    assert {instant.travel_ms(step) + instant.wait_ms(step) + still.travel_ms(step) for step in steps} == {0}
    assert [still.wait_ms(step) for step in steps] == [Tempo.of(Preferences()).wait_ms(step) for step in steps]
