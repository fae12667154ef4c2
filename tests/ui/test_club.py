"""The club in the real window."""

import json
import random
import shutil
from datetime import date, timedelta
from pathlib import Path
from threading import Event

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton
from table_driver import (
    answer,
    click_button,
    click_card,
    first_playable,
    open_match,
    press,
    pump,
    settle,
    shown,
    texts_in,
    wait_for,
)

from tests.club.club_matches import counted, play_here, played
from tests.storage.history_matches import finished, noted
from tressette_desktop.bots.api import choose_action, thinking_seed
from tressette_desktop.cli.main import main
from tressette_desktop.club import daily, days
from tressette_desktop.club.regulars import CLUB
from tressette_desktop.controller import bot_turns
from tressette_desktop.controller.controller import Phase
from tressette_desktop.features.club.seating import open_seats, with_seated
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.table.plates import Medallion
from tressette_desktop.ui.texts.club import qt_date

DAY = date(2026, 12, 29)
ONE_DEAL = {"classic": {"deals": 1}}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(days, "today", lambda: day)

    set_to(DAY)
    return set_to


@pytest.fixture
def quick_field(monkeypatch):
    """The four who search would take seconds, so Lucia plays for them."""
    monkeypatch.setattr(bot_turns, "CLUB", (*CLUB[:6], *[CLUB[5]] * 4))


def club(window, name):
    window.menus.actions[name].trigger()
    pump()
    return window.navigator.page


def press_main(window, name, text):
    click_button(club(window, name), text)
    settle(window)
    return window.navigator.controller


def play_as_casual(window, until=Phase.MATCH_OVER):
    game = window.navigator.controller
    while settle(window) or game.phase is not until:
        if view := game.position:
            game.act(choose_action(view, "casual", thinking_seed(view)).action)
        else:
            game.go_on()


def sheet_says(window, words):
    wait_for(lambda: any(words in text for text in texts_in(window.stage.awaited.sheet)))


def test_chosen_regulars_sit_down_with_their_names_and_faces_until_a_level_is_chosen(launch):
    window = launch(names=("", "Zia"))
    click_button(window.navigator.page, "Club")
    room = window.navigator.page
    assert "partner" in room.request.text()
    for name in ("Marta", "Ante", "Rosa"):
        click_button(room, name)
    assert (room.request.text(), room.company.text()) == ("Your table is ready", "With Marta, against Ante and Rosa")
    assert [rung.regular.name for rung in room.ladder.rungs if rung.is_seated] == ["Marta", "Rosa", "Ante"]
    click_button(room, "Play")
    settle(window)
    assert window.navigator.controller.match.notes.levels == ("human", "club:5", "club:2", "club:4")
    assert [window.navigator.screen.names.seat(seat) for seat in (1, 2, 3)] == ["Ante", "Marta", "Rosa"]
    assert {each.sprite.face for each in shown(window, Medallion)} == {"you", "ante", "marta", "rosa"}
    window.navigator.go("game", "classic")
    assert window.navigator.page.terms.company.text() == "With Marta, against Ante and Rosa"
    window.navigator.page.findChild(QPushButton, "opponent_level.casual").click()
    assert window.settings.now.lineup.levels(rules_of("classic")) == ("human", "casual", "club:2", "casual")
    click_button(club(window, "regulars"), "Clear the Table")
    assert window.settings.now.lineup.levels(rules_of("classic")) == ("human", "casual", "casual", "casual")


def test_a_chair_is_chosen_and_two_regulars_change_places(launch):
    window = launch(partner_regular="club:2", opponent_regulars=("club:5", "club:4"))
    room = club(window, "regulars")
    click_button(room, "Opponent: Rosa")
    click_button(room, "Marta")
    assert room.company.text() == "With Rosa, against Ante and Marta"


def test_a_regular_always_lands_in_the_chosen_seat_and_nobody_sits_twice():
    chance, preferences = random.Random(1), Preferences()
    tables = [*map(rules_of, game_modes()), rules_of("traversone", players=8), rules_of("col-morto", dummy=1)]
    for count in range(2000):
        rules, level = chance.choice(tables), chance.choice(CLUB).level
        seat = chance.choice(open_seats(rules))
        preferences = with_seated(preferences if count % 5 else Preferences(), rules, seat, level)
        levels = preferences.lineup.levels(rules)
        regulars = [levels[each] for each in open_seats(rules) if levels[each].startswith("club")]
        assert levels[seat] == level and len(regulars) == len(set(regulars)), (rules, seat, preferences.lineup)


@pytest.mark.usefixtures("quick_field")
def test_the_day_is_played_in_duplicate_across_a_restart_and_midnight(launch, clock):
    window = launch()
    press_main(window, "daily", "Play the Four Deals")
    play_as_casual(window, Phase.NEXT_DEAL)
    sheet_says(window, "With your cards")
    window.matches.start(rules_of("traversone"))
    window.close()
    clock(DAY + timedelta(1))
    window = launch()
    dialog = club(window, "daily")
    dialog.calendar.days.setSelectedDate(qt_date(DAY))
    click_button(dialog, "Continue")
    assert len(window.navigator.controller.match.scores) == 1
    play_as_casual(window)
    sheet_says(window, "You are ahead of")
    click_button(window.stage.awaited.sheet, "Back to the Club")
    page, progress = window.navigator.page, window.session.club
    points, field = progress.days_played()[DAY].points, progress.field_of(DAY)
    assert points == field.points[5] != field.points[0]
    assert (page.calendar.chosen, page.streak.figure.text()) == (DAY, "1 day")
    page.copy.click()
    assert QGuiApplication.clipboard().text() == (
        f"Tressette, 2026-12-29: {' + '.join(map(str, points))} = {sum(points)}, "
        f"ahead of {sum(sum(each) < sum(points) for each in field.points)} of the ten regulars"
    )
    page.main.click()
    assert window.navigator.controller.match.notes.used_undo, "cards seen before must not count for the rating"


@pytest.mark.usefixtures("quick_field")
def test_with_the_clock_put_back_a_day_played_is_still_there_and_tomorrow_stays_shut(launch, clock):
    window = launch()
    window.session.club.note_result(played(daily.record_for(DAY)))
    clock(DAY - timedelta(40))
    page = club(window, "daily")
    page.calendar.days.setSelectedDate(qt_date(DAY - timedelta(39)))
    assert not page.main.isEnabled()
    page.calendar.days.setSelectedDate(qt_date(DAY))
    wait_for(page.copy.isVisible)
    pump()
    assert "Ettore" in texts_in(page)


def test_a_tournament_survives_quitting_and_ends_as_its_rounds_did(launch):
    window, wins = launch(house_rules=ONE_DEAL), []
    game = press_main(window, "tournament", "Enter the Tournament")
    record = game.match.record
    window.close()
    window = launch()
    assert press_main(window, "tournament", "Continue Round 1").match.record == record
    while True:
        play_as_casual(window)
        wins.append(window.navigator.controller.match.winners == (0,))
        click_button(window.stage.awaited.sheet, "Back to the Club")
        if len(wins) == 3 or wins.count(False) == 2:
            break
        click_button(window.navigator.page, f"Play Round {len(wins) + 1}")
    shown = " ".join(texts_in(window.navigator.page))
    assert ["no cup", "no cup", "silver cup is yours", "gold cup is yours"][sum(wins)] in shown
    assert [entry.level for entry in window.session.history.entries()] == ["club"] * len(wins)


def test_starting_afresh_asks_first(launch):
    window = launch()
    first = press_main(window, "tournament", "Enter the Tournament").match.notes.occasion
    for reply, is_same in (("Cancel", True), ("Start Afresh", False)):
        click_button(club(window, "tournament"), "Start Afresh…")
        answer(window, reply)
        assert (window.navigator.controller.match.notes.occasion == first) == is_same


def test_a_tournament_is_continued_under_house_rules_that_amount_to_a_preset(launch):
    window = launch(variant="traversone", house_rules={"traversone": {"partners": True}})
    first = press_main(window, "tournament", "Enter the Tournament").match.notes.occasion
    assert press_main(window, "tournament", "Continue Round 1").match.notes.occasion == first


@pytest.mark.usefixtures("quick_field")
@pytest.mark.parametrize("keys", ["H", "Ctrl+R"])
def test_help_with_the_day_stays_marked_when_its_match_is_left_and_deleted(launch, keys):
    window = launch()
    game, session = press_main(window, "daily", "Play the Four Deals"), window.session
    if keys == "Ctrl+R":
        click_card(window, first_playable(window))
        settle(window)
    press(window, keys)
    wait_for(lambda: game.match.notes.is_helped)
    first_look = counted(session.club)
    window.matches.start(rules_of("traversone"))
    for each in session.unfinished():
        session.delete(each)
    assert press_main(window, "daily", "Play the Four Deals").match.notes.is_helped
    play_as_casual(window, Phase.NEXT_DEAL)
    assert counted(session.club) == first_look
    play_as_casual(window)
    assert session.club.days_played()[DAY].is_helped


@pytest.mark.usefixtures("quick_field")
def test_a_what_if_leads_to_none_of_the_days_later_deals(launch):
    window = launch()
    press_main(window, "daily", "Play the Four Deals")
    play_as_casual(window, Phase.NEXT_DEAL)
    window.navigator.go("review")
    window.navigator.screen.controls.what_if.click()
    window.matches.begin_opened(Match(window.navigator.screen.match.record))  # As if it were saved and opened.
    play_as_casual(window, Phase.NEXT_DEAL)
    (game := window.navigator.controller).go_on()
    assert game.match.deal.dealt not in [deal.dealt for deal in played(daily.record_for(DAY)).deals]


def test_a_numbered_deal_that_was_reviewed_is_not_rated(launch):
    window, record = launch(), played(MatchRecord(rules_of("classic", deals=1))).record
    window.navigator.go("review", Match(record))
    window.matches.start(record.rules, number=record.deals[0].dealt.number)
    play_as_casual(window, Phase.NEXT_DEAL)
    assert counted(window.session.club) == 0


def test_a_club_left_open_past_midnight_offers_the_new_day(launch, clock):
    dialog = club(launch(), "daily")
    clock(DAY + timedelta(1))
    dialog.date_watch.setInterval(0)
    wait_for(lambda: dialog.calendar.chosen == DAY + timedelta(1))
    assert "30" in dialog.heading.text()


def test_a_first_rating_is_provisional_and_says_how_much_more_play_it_needs(launch):
    window = launch(house_rules={"classic": {"deals": 3}})
    window.matches.start(window.settings.now.rules(), seed=1)
    play_as_casual(window)
    press(window, "Ctrl+Z")
    press(window, "Ctrl+Y")
    play_as_casual(window)
    sheet_says(window, "Your rating is provisional, and needs about")
    rating, page = window.session.club.rating("classic"), club(window, "rating").section
    assert rating.deals == 3 and f"after about {rating.deals_needed} more deals" in " ".join(texts_in(page))
    assert str(rating.points) not in texts_in(page)
    click_button(window.navigator.page, "Play at an Even Table")
    assert window.navigator.controller.match.notes.levels == ("human", "club:5", "club:6", "club:7")


def test_the_window_and_the_command_give_the_same_rating_for_an_upgraded_profile(launch, profile, capsys):
    shutil.copytree(Path(__file__).parents[1] / "data/stored/ffc4fee", profile.data_folder, dirs_exist_ok=True)
    assert main(["profile", "--json"]) == 0
    window = launch()
    page = club(window, "rating").section
    wait_for(lambda: not window.club_work.is_rating)
    assert page.rating.figure.text() == str(json.loads(capsys.readouterr().out)["ratings"]["classic"]["rating"])
    assert page.equal.figure.text() == "Ante" and "±" not in " ".join(texts_in(page))
    token, rungs = f"You: {page.rating.figure.text()}", club(window, "regulars").ladder.rungs
    assert {rung.regular.name: rung.token for rung in rungs if rung.token} == {"Ante": token}


def test_somebody_elses_record_keeps_its_names_and_its_mistakes(launch):
    window = launch(partner_regular="club:2", opponent_regulars=("club:9",))
    match = Match(rewound(finished(4, deals=2).record, 0, 40))
    window.navigator.go("review", noted(match, levels=(), names=("Anna", "Bruno", "Carla", "Dino")))
    screen = window.navigator.screen
    wait_for(lambda: screen.analysis.is_complete)
    assert screen.names.listed(range(4)) == "Anna, Bruno, Carla and Dino"
    assert screen.analysis.mistakes and not window.session.club.mistakes_due(DAY)


def test_the_mistakes_in_a_record_that_i_take_over_are_not_mine(launch, tmp_path):
    window = launch()
    open_match(window, Match(rewound(finished(4, deals=2).record, 0, 40)), tmp_path)
    sheet_says(window, "mistake")
    assert not window.session.club.mistakes_due(DAY)


def test_a_rematch_against_other_regulars_begins_a_new_series(launch):
    window, series = launch(house_rules=ONE_DEAL, opponent_regulars=("club:1",)), []
    window.matches.start_game("classic")
    for opponent in ("club:1", "club:4"):
        play_as_casual(window)
        window.settings.update(opponent_regulars=(opponent,))
        window.stage.awaited.sheet.buttons[-1].click()
        series.append(sum(window.navigator.controller.match.notes.series))
    assert series == [1, 0]


@pytest.mark.usefixtures("quick_field")
def test_a_regulars_score_opens_the_deal_as_they_played_it_once_the_day_is_done(launch):
    window = launch()
    wait_for(lambda: window.club_work.field_of(DAY))
    field = window.session.club.field_of(DAY)
    window.navigator.go("regulars_deal", DAY, 2, 2)
    assert window.navigator.screen is None
    play_here(window.session, played(daily.record_for(DAY)).record)
    click_button(club(window, "daily"), f"Marta, 3: {field.points[1][2]}")
    screen = window.navigator.screen
    assert (screen.line.index, screen.deal.score.points[0]) == (2, field.points[1][2])
    assert (screen.names.seat(0), screen.names.face(0), screen.match.notes.seed) == ("Marta", "marta", None)
    for count, (seat, action) in enumerate(screen.deal.actions):
        level = screen.match.notes.levels[seat]
        assert action == bot_turns.bot_action(screen.deal.after(count).view(seat), level, Event())
    window.navigator.back()
    assert window.navigator.routes[-1] == "daily"


def test_a_days_ranking_from_an_earlier_release_has_no_play_to_open(launch):
    window = launch()
    play_here(window.session, played(daily.record_for(DAY)).record)
    window.session.club.add_field(daily.DayField(DAY, ((5, 6, 7, 8),) * 10))
    page = club(window, "daily")
    assert "Marta" in texts_in(page)
    assert not [each for each in page.findChildren(QPushButton) if each.accessibleName().startswith("Marta")]
