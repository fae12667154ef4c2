"""These routes lead to Study's pages and its screen."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.seating import seated
from tressette_desktop.features.study.branch import Branch
from tressette_desktop.features.study.entering.draft import Draft
from tressette_desktop.features.study.entering.opening import (
    as_a_study,
    blank_draft,
    can_be_entered,
    reading_screen,
    screen_of,
)
from tressette_desktop.features.study.entering.set_up_page import SetUpPage
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.features.study.page import StudyPage
from tressette_desktop.features.study.screen import StudyScreen
from tressette_desktop.features.study.seat_screen import SeatScreen
from tressette_desktop.features.study.sending.receiving import screen_for, warning_for
from tressette_desktop.features.study.sending.sent_deal import SentDeal
from tressette_desktop.features.study.what_if import WhatIf
from tressette_desktop.rules.match import Match
from tressette_desktop.ui.kit.dialog import confirm, tell
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context, Screen
from tressette_desktop.ui.texts.players import Names


def open_study(context: Context) -> FeltPage:
    return StudyPage(context)


def open_set_up(context: Context, draft: Draft | None = None, seat: int = HUMAN) -> FeltPage:
    return SetUpPage(context, draft or blank_draft(context.settings.now), seat)


def enter_play(context: Context, draft: Draft) -> Screen:
    return screen_of(context, draft, is_changed=True)


def open_entered_deal(context: Context, match: Match, file: Path | None = None) -> Screen | None:
    """Go on with a study. `file` is its place among the unfinished matches, if it has one."""
    match = as_a_study(match, context.settings.now, is_kept=file is not None)
    if not can_be_entered(match):
        return reading_screen(context, match)
    draft = Draft.of(match, file)
    if draft.hands[HUMAN]:
        return screen_of(context, draft, is_changed=False)
    context.navigator.go("set_up", draft)
    return None


def open_review(context: Context, match: Match | None = None, moment: tuple[int, int] | None = None) -> Screen | None:
    """Review a match, by default the player's own. `moment` is a deal's index and a number of actions in it."""
    if not (match := match or context.session.match):
        return None
    is_recorded = bool(match.notes.match_id)  # A record without an id is a stranger's.
    levels_only = replace(context.settings.now, partner_regular="", opponent_regulars=())  # No regular played in it.
    match = seated(match, levels_only)
    lines = [StudyLine(match, index, is_recorded=is_recorded) for index in range(len(match.scores))]
    for line in lines:
        context.session.club.looks.note_shown(line.deal)
    return StudyScreen(context, lines, lines[moment[0]], moment[1] or None) if moment else StudyScreen(context, lines)


def open_line(context: Context, lines: Sequence[StudyLine], line: StudyLine, count: int | None) -> Screen:
    return StudyScreen(context, lines, line, count)


def open_branch(context: Context, lines: Sequence[StudyLine], branch: Branch, count: int | None) -> Screen:
    return StudyScreen(context, lines, WhatIf(context, lines, branch.real, branch), count)


def sit_in(context: Context, lines: Sequence[StudyLine], branch: Branch) -> Screen:
    return SeatScreen(context, lines, branch)


def paste(context: Context) -> None:
    """Open the line on the clipboard, or say why that cannot be done."""
    title = tr("Paste a Deal")
    try:
        sent = SentDeal.from_text(QGuiApplication.clipboard().text())
    except RefusalError as error:
        tell(context.window, title, str(error))
        return
    if warning := warning_for(context, sent):
        confirm(context.window, title, warning, tr("Open Anyway"), partial(context.navigator.go, "sent_deal", sent))
    else:
        context.navigator.go("sent_deal", sent)


def open_sent_deal(context: Context, sent: SentDeal) -> Screen:
    return screen_for(context, sent)


def open_regulars_deal(context: Context, day: date, rung: int, index: int) -> Screen | None:
    """Show how a regular played one of a day's deals, once the player has finished that day."""
    club = context.session.club
    if day not in club.days_played() or not (field := club.field_of(day)):
        return None
    try:
        match = field.match_of(rung)
    except RefusalError as error:
        tell(context.window, tr("Review", "title"), tr("This deal cannot be shown ({cause}).", cause=error))
        return None
    lines = [StudyLine(match, each, player=Names.at(match).seat(HUMAN)) for each in range(len(match.deals))]
    return StudyScreen(context, lines, lines[index])
