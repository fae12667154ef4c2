"""These routes call up a sheet about the deal on the table. The same route puts the sheet away again."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.measuring import locate
from tressette_desktop.features.lookups.key_sheet import key_sheet
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import button
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.stage.coach_sheets import partner_sheet, whereabouts_sheet
from tressette_desktop.ui.stage.lookup_sheets import accusi, last_trick
from tressette_desktop.ui.stage.result_sheet import ResultSheet
from tressette_desktop.ui.stage.score_sheets import score_sheet
from tressette_desktop.ui.stage.screen import Context


def show_key(context: Context) -> None:
    if (screen := context.navigator.screen) and (snapshot := screen.snapshot):
        _toggle(context, "key", lambda close: key_sheet(snapshot.rules, context.stage.view.art, close))


def show_last_trick(context: Context) -> None:
    if (screen := context.navigator.screen) and (snapshot := screen.snapshot) and snapshot.tricks:
        _toggle(context, "last_trick", lambda close: last_trick(snapshot, screen.names, context.stage.view.art, close))


def show_accusi(context: Context) -> None:
    if (screen := context.navigator.screen) and (snapshot := screen.snapshot) and snapshot.accusi:
        _toggle(context, "accusi", lambda close: accusi(snapshot, screen.names, context.stage.view.art, close))


def show_score_sheet(context: Context) -> None:
    if screen := context.navigator.screen:
        match, controller = screen.match, screen.match_controller
        if controller and not controller.is_caught_up:  # The table has yet to show how this deal ends.
            match = Match(rewound(match.record, len(match.deals) - 1, 0))

        def build(close: QPushButton) -> Sheet:
            if isinstance(sheet := score_sheet(match, screen.names, [close]), ResultSheet):
                sheet.show_figures(True)
            return sheet

        _toggle(context, "score_sheet", build)


def show_whereabouts(context: Context) -> None:
    if (screen := context.navigator.screen) and (view := screen.position):
        voice, found = Voice(view, screen.names.seat, view.seat), locate(view)
        _toggle(context, "whereabouts", lambda close: whereabouts_sheet(found, voice, close))
        if controller := screen.match_controller:
            controller.mark_as_helped()


def show_partner(context: Context) -> None:
    if (screen := context.navigator.screen) and (view := screen.position) and (seat := screen.partner_who_played):
        voice = Voice(view, screen.names.seat, view.seat)
        _toggle(context, "partner", lambda close: partner_sheet(seat, voice, context.stage.view.art, close))


def _toggle(context: Context, name: str, build: Callable[[QPushButton], Sheet]) -> None:
    def named_sheet() -> Sheet:
        sheet = build(button(tr("Close"), context.stage.close_popup, "primary"))
        sheet.setObjectName(name)
        return sheet

    if (shown := context.stage.popup.sheet) and shown.objectName() == name:
        context.stage.close_popup()
    else:
        context.stage.open_popup(named_sheet)
