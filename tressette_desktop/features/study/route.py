"""These routes lead to Study's screen."""

from collections.abc import Sequence
from dataclasses import replace

from tressette_desktop.controller.seating import seated
from tressette_desktop.features.study.branch import Branch
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.features.study.screen import StudyScreen
from tressette_desktop.features.study.seat_screen import SeatScreen
from tressette_desktop.features.study.what_if import WhatIf
from tressette_desktop.rules.match import Match
from tressette_desktop.ui.stage.screen import Context, Screen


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
