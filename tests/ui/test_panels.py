"""The running points and the game log."""

from pathlib import Path

from PySide6.QtGui import QTextCursor
from random_play import TOP_CARDS, prepared_match
from table_driver import click_card, first_playable, open_match, press, pump, settle, texts_in

from tressette_desktop.app.launch import Launch
from tressette_desktop.controller.timeline import frames_of
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.record_format import load_match

LAST_TRICK = Path(__file__).parents[1] / "data" / "review-last-trick.tressette"


def test_the_running_points_at_the_end_of_a_review_include_the_last_trick(launch):
    window = launch()
    window.navigator.go("review", load_match(LAST_TRICK))
    pump()
    press(window, "P")
    press(window, "End")
    assert "This deal\n5 : 6⅔" in texts_in(window.stage.rail)


def test_the_running_points_never_fall_and_end_at_the_whole_pack():
    deal = load_match(LAST_TRICK).deal
    sums = [frame.snapshot.thirds(0) + frame.snapshot.thirds(1) for frame in frames_of(deal, all_open=False)]
    assert sums == sorted(sums) and (sums[0], sums[-1]) == (0, 35)


def test_the_log_follows_play_beside_the_counter(launch, tmp_path):
    window = launch(Launch(size=(900, 600)))
    game = open_match(window, prepared_match(rules_of("classic"), TOP_CARDS), tmp_path)
    press(window, "G")
    press(window, "C")
    lines = window.side.log.lines
    while not game.match.deal.is_over:
        click_card(window, first_playable(window))
        settle(window)
        end = QTextCursor(lines.document())
        end.movePosition(QTextCursor.MoveOperation.End)
        assert lines.viewport().rect().contains(lines.cursorRect(end).center())
    assert lines.verticalScrollBar().value() > 0
