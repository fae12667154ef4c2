"""A pasted line becomes a screen. It is never the player's match, so the one in progress stays as it is."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.club import daily, days
from tressette_desktop.club.looks import hand_keys
from tressette_desktop.features.study.branch import Branch
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.features.study.screen import StudyScreen
from tressette_desktop.features.study.seat_screen import SeatScreen
from tressette_desktop.features.study.sending.sent_deal import Sending, SentDeal
from tressette_desktop.features.study.what_if_controls import comparison_lines
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.ui.kit.widgets import button
from tressette_desktop.ui.stage.screen import Context, Screen
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.texts.players import Names


class SentPosition(StudyLine):
    """Only the sender's hand is real, so the stand-ins in the others are never shown, judged or saved."""

    is_a_question = True
    can_be_saved = False

    @property
    def known(self) -> frozenset[int]:
        return frozenset({HUMAN})

    @property
    def title(self) -> str:
        return tr("Position")


class ChallengeScreen(SeatScreen):
    """The sender's play comes into view only once the player has finished the deal."""

    def __init__(self, context: Context, theirs: StudyLine) -> None:
        notes = replace(theirs.match.notes, names=context.settings.now.names[:1], used_hints=False)
        dealt = Match(replace(rewound(theirs.match.record, 0, 0), notes=notes))
        super().__init__(context, [theirs], Branch(theirs, dealt), with_dealing=True)
        self._theirs, self._looks = theirs, context.session.club.looks

    def enter(self) -> None:
        with contextlib.suppress(OSError):
            if self._looks.has_shown(self.deal.dealt):  # A result sent back must say so.
                self.match.notes = replace(self.match.notes, used_undo=True)
        self._looks.note_shown(self.deal)
        super().enter()

    def step_back(self) -> bool:
        return False

    def company(self) -> Company:
        return replace(super().company(), occasion=tr("Challenge from {name}", name=self._theirs.player))

    def report(self) -> list[QWidget]:
        return comparison_lines(self._played, self._theirs.player)

    def sheet_buttons(self) -> list[QPushButton | None]:
        lines = [self._theirs, StudyLine(self.match)]
        return [
            button(tr("See Their Play"), lambda: self._go("study_line", lines, lines[0], None)),
            None,
            button(tr("Review"), lambda: self._go("study_line", lines, lines[1], None), "primary"),
        ]


def line_of(sent: SentDeal) -> StudyLine:
    match = Match(sent.match.record)
    match.notes = replace(match.notes, names=(match.notes.names[HUMAN] or tr("Your friend"),))
    kind = SentPosition if sent.kind is Sending.POSITION else StudyLine
    return kind(match, player=Names.at(match).seat(HUMAN))


def screen_for(context: Context, sent: SentDeal) -> Screen:
    line = line_of(sent)
    if sent.kind is Sending.CHALLENGE:
        return ChallengeScreen(context, line)
    return StudyScreen(context, [line], count=len(line.deal.actions) if sent.kind is Sending.POSITION else None)


def warning_for(context: Context, sent: SentDeal) -> str:
    """Say so if the line shows cards on which the player's first look still counts."""
    shown = set(hand_keys(sent.match.deal.dealt, line_of(sent).known))

    def is_spoiled(dealt: Dealt) -> bool:
        return not shown.isdisjoint(hand_keys(dealt)) and context.session.club.looks.is_at_stake(dealt)

    if (match := context.matches.unfinished) and is_spoiled(match.deal.dealt):
        return tr("These are the cards of the deal that you are playing. If you open them, it counts as helped.")
    if any(map(is_spoiled, _daily_deals())):
        return tr("These cards are from a daily deal that you have yet to play. If you open them, it counts as helped.")
    return ""


def _daily_deals() -> Iterator[Dealt]:
    """A friend's today may be the player's yesterday or tomorrow."""
    for offset in (-1, 0, 1):
        yield from daily.deals_of(days.today() + timedelta(days=offset))
