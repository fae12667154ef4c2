"""Resuming, opening and saving, and what happens when files go wrong."""

import shutil
from pathlib import Path

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import (
    answer,
    assert_table_matches_model,
    choose_file,
    click_button,
    click_card,
    first_playable,
    open_match,
    open_window,
    press,
    settle,
    texts_in,
)

from tests.storage.history_matches import noted
from tressette_desktop.app.launch import Launch
from tressette_desktop.controller.controller import Phase
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.record_format import load_match, record_text
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.table.decks import imported_decks

STORED = Path(__file__).parents[1] / "data/stored/v1"


def in_mid_trick(launch, tmp_path):
    window = launch()
    match = play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS, dealer=1), 2)
    return window, open_match(window, match, tmp_path)


@pytest.mark.parametrize("variant", [None, "classic"])
def test_a_later_launch_resumes_in_mid_trick(launch, tmp_path, variant):
    window, game = in_mid_trick(launch, tmp_path)
    window.close()
    again = launch(Launch(variant=variant))
    settle(again)
    assert again.navigator.controller.match.record == game.match.record
    assert len(again.stage.view.snapshot.trick) == 2
    assert again.focusWidget() is again.stage.view
    assert_table_matches_model(again)


def test_a_whole_version_1_profile_opens(qtbot, tmp_path):
    profile = Profile.in_folder(shutil.copytree(STORED, tmp_path / "old"))
    profile.open()
    window = open_window(profile, Launch(language="en"))
    qtbot.addWidget(window)
    assert (
        window.navigator.controller.match.record.deals[0] == load_match(STORED / "autosave.tressette").record.deals[0]
    )
    assert window.session.history.entries()
    assert window.notice_bar.notices == []
    window.close()
    profile.close()


def test_a_damaged_save_is_kept_and_the_game_starts(launch, profile):
    (profile.data_folder / "autosave.tressette").write_text("{oops")
    window = launch()
    assert "autosave.kept-1.tressette" in texts_in(window.notice_bar)[0]
    click_button(window.notice_bar, "Dismiss")
    assert not window.notice_bar.isVisible()
    assert window.navigator.routes == ["home"]


def test_play_goes_on_when_nothing_can_be_saved(launch, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    window, game = in_mid_trick(launch, tmp_path)
    monkeypatch.setattr("os.fsync", full)
    while game.phase is Phase.CARD:
        click_card(window, first_playable(window))
        settle(window)
    assert len(window.notice_bar.notices) == len(game.match.scores) == 1


@pytest.mark.parametrize(
    ("content", "cause"), [("<b>", "line 1, column 1"), ("[" * 999, "nested"), (" " * 5_000_001, "5 MB")], ids=range(3)
)
def test_a_bad_record_leaves_the_match_alone(launch, tmp_path, profile, content, cause):
    window, game = in_mid_trick(launch, tmp_path)
    (tmp_path / "bad.tressette").write_text(content)
    window.navigator.go("open_record", tmp_path / "bad.tressette")
    assert cause in answer(window, "Close")
    assert window.navigator.controller is game
    assert load_match(window.session.autosave).record == game.match.record


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("mine.tressette", "mine.tressette"), ("partita", "partita.tressette"), ("del 25.12", "del 25.12.tressette")],
)
def test_save_as_adds_the_suffix_and_asks_before_it_overwrites(launch, tmp_path, typed, saved):
    window, game = in_mid_trick(launch, tmp_path)
    press(window, "Ctrl+S")
    choose_file(window, tmp_path / typed)
    assert load_match(tmp_path / saved).record == game.match.record
    (tmp_path / saved).write_text("precious")
    for choice in ("Cancel", "Replace"):
        assert (tmp_path / saved).read_text() == "precious"
        window.navigator.go("save_record")
        choose_file(window, tmp_path / typed)
        assert answer(window, choice) == f"{saved} already exists. Replace it?"
    assert load_match(tmp_path / saved).record == game.match.record


def test_a_rematch_of_an_opened_record_keeps_its_rules_until_the_preferences_change(launch, tmp_path):
    window, rules = launch(), rules_of("classic", target=5)
    for house_rules, expected in (({}, rules), ({"classic": {"target": 31}}, rules_of("classic", target=31))):
        game = open_match(window, play_first_legal(prepared_match(rules, TOP_CARDS), 36), tmp_path)
        window.settings.update(house_rules=house_rules)
        click_card(window, game.match.deal.hand(0)[0])
        for text in ("See the Result", "Rematch"):
            settle(window)
            click_button(window.stage.awaited, text)
        assert window.navigator.controller.match.rules == expected


def test_a_finished_match_is_recorded_once_though_the_last_run_never_got_to_it(launch, profile):
    match = play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS))
    (profile.data_folder / "autosave.tressette").write_text(record_text(noted(match, match_id="mine").record))
    for _ in range(2):
        window = launch()
        assert len(window.session.history.entries()) == 1
        window.close()


def test_a_finished_record_opens_in_review_and_is_not_the_players(launch, tmp_path):
    window, game = in_mid_trick(launch, tmp_path)
    open_match(window, play_first_legal(prepared_match(rules_of("classic"), TOP_CARDS)), tmp_path)
    assert "Review" in texts_in(window.side)
    press(window, "Esc")
    assert (window.navigator.controller.match.record, window.session.history.entries()) == (
        game.match.record,
        [],
    )


def test_a_deck_that_has_gone_falls_back_with_a_notice(launch, profile):
    shutil.copytree(STORED / "decks", profile.data_folder / "decks")
    from_disk = imported_decks(profile)[0]
    window = launch(deck=from_disk.key)
    window.matches.start(rules_of("classic"), seed=1)
    settle(window)
    assert window.stage.view.art.deck == from_disk
    shutil.rmtree(from_disk.folder)
    window.resize(1300, 800)
    settle(window)
    assert window.stage.view.art.deck.key == window.settings.now.deck == "neapolitan"
    assert len(window.notice_bar.notices) == 1


def test_replaying_the_last_deal_adds_a_marked_entry_and_keeps_the_real_result(launch, tmp_path):
    window = launch()
    game = open_match(window, prepared_match(rules_of("classic"), TOP_CARDS), tmp_path)
    endings = []
    for pick in (0, -1):
        while game.phase is Phase.CARD:
            click_card(window, [*window.stage.hand.offer.cards][pick])
            settle(window)
        endings.append(game.match.record.deals)
        press(window, "Ctrl+R")
        settle(window)
    history = window.session.history
    assert [history.load(entry).record.deals for entry in history.entries()] == endings
    window.navigator.go("you", "matches")
    model = window.navigator.page.section.table.model()
    assert [model.index(row, 5).data() for row in range(2)] == ["Replay", ""]
