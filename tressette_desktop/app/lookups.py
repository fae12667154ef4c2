"""The commands that call up a sheet about the match on the stage. The same command puts it away again."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from tressette_desktop.app.director import Director
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import button
from tressette_desktop.ui.stage.stage import Stage


def partner_who_played(view: SeatView) -> int | None:
    seats = (play.seat for play in view.plays)
    return next((seat for seat in seats if seat not in (view.seat, view.rules.dummy) and view.is_ours(seat)), None)


class Lookups:
    def __init__(self, stage: Stage, director: Director) -> None:
        self._stage, self._director = stage, director

    def last_trick(self) -> None:
        from tressette_desktop.ui.stage import lookup_sheets as lookups

        view, screen = self._stage.view, self._director.screen
        if screen and (picture := screen.picture) and picture.tricks:
            self._toggle("last_trick", lambda close: lookups.last_trick(picture, screen.names, view.art, close))

    def accusi(self) -> None:
        from tressette_desktop.ui.stage import lookup_sheets as lookups

        view, screen = self._stage.view, self._director.screen
        if screen and (picture := screen.picture) and picture.accusi:
            self._toggle("accusi", lambda close: lookups.accusi(picture, screen.names, view.art, close))

    def score_sheet(self) -> None:
        from tressette_desktop.ui.stage import score_sheets as scores

        if screen := self._director.screen:
            match, controller = screen.match, self._director.controller
            if controller and not controller.is_caught_up:  # The table has yet to show how this deal ends.
                match = Match(rewound(match.record, len(match.deals) - 1, 0))
            self._toggle("score_sheet", lambda close: scores.score_sheet(match, screen.names, [close]))

    def whereabouts(self) -> None:
        from tressette_desktop.coach.verdict import locate
        from tressette_desktop.ui.stage.coach_sheets import whereabouts_sheet
        from tressette_desktop.ui.texts.coach.voice import Voice

        if (screen := self._director.screen) and (view := screen.position):
            voice, found = Voice(view, screen.names.seat, view.seat), locate(view)
            self._toggle("whereabouts", lambda close: whereabouts_sheet(found, voice, close))
            if controller := self._director.controller:
                controller.mark_as_helped()

    def partner(self) -> None:
        from tressette_desktop.ui.stage.coach_sheets import partner_sheet
        from tressette_desktop.ui.texts.coach.voice import Voice

        if (screen := self._director.screen) and (view := screen.position) and (seat := partner_who_played(view)):
            voice = Voice(view, screen.names.seat, view.seat)
            self._toggle("partner", lambda close: partner_sheet(seat, voice, self._stage.view.art, close))

    def _toggle(self, name: str, build: Callable[[QPushButton], Sheet]) -> None:
        def named_sheet() -> Sheet:
            sheet = build(button(tr("Close"), self._stage.close_popup, "primary"))
            sheet.setObjectName(name)
            return sheet

        if (shown := self._stage.popup.sheet) and shown.objectName() == name:
            self._stage.close_popup()
        else:
            self._stage.open_popup(named_sheet)
