"""These routes open a match record, or save one."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import SUFFIX, load_match, record_text
from tressette_desktop.storage.files import cause_of, write_json
from tressette_desktop.ui.games.catalogue import match_title
from tressette_desktop.ui.kit.dialog import tell
from tressette_desktop.ui.kit.file_chooser import ask_what_to_open, ask_where_to_save, documents_folder
from tressette_desktop.ui.stage.screen import Context


def choose_record(context: Context) -> None:
    def chosen(path: Path) -> None:
        context.matches.records_folder = path.parent
        open_record(context, path)

    ask_what_to_open(context.window, tr("Open a Match"), _folder(context), _kinds(), chosen)


def open_record(context: Context, path: Path) -> None:
    """Go on with an unfinished record, review a finished one, or show a study."""
    if match := _load(context, path):
        if match.notes.is_study:
            context.navigator.go("entered_deal", match)
        elif match.winners:
            context.navigator.go("review", match)
        else:
            context.matches.begin_opened(match)


def take_up(context: Context, unfinished: Match | Path) -> None:
    """Go back to a match that was left for another."""
    match, file = (unfinished, None) if isinstance(unfinished, Match) else (_load(context, unfinished), unfinished)
    if match and match.notes.is_study:
        context.navigator.go("entered_deal", match, file or context.session.shelf.path_for(match.record))
    elif match:
        context.matches.begin(match, shelf_file=file)


def save_record(context: Context, match: Match | None = None, saved: Callable[[], object] = lambda: None) -> None:
    """Ask where to save a match, by default the one on the table. `saved` is called if that succeeds."""
    screen = context.navigator.screen
    if not (match := match or (screen.match if screen else None)):
        return
    record = match.record

    def save(path: Path) -> None:
        context.matches.records_folder = path.parent
        try:
            write_json(path, record_text(record))
        except OSError as error:
            text = tr("{name} cannot be saved.\n\n{cause}", name=path, cause=cause_of(error))
            tell(context.window, tr("Save the Match"), text)
        else:
            context.session.note_copy(record)
            saved()

    proposal = _folder(context) / f"{match_title(record.rules)} {date.today()}{SUFFIX}"
    ask_where_to_save(context.window, tr("Save the Match"), proposal, _kinds(), save)


def _load(context: Context, path: Path) -> Match | None:
    """Return None, and tell the player why, if the file is not a good record."""
    try:
        return load_match(path)
    except (OSError, RefusalError) as error:
        text = tr("{name} cannot be opened.\n\n{cause}", name=path.name, cause=cause_of(error))
        tell(context.window, tr("Open a Match"), text)
        return None


def _folder(context: Context) -> Path:
    return context.matches.records_folder or documents_folder()


def _kinds() -> list[str]:
    return [f"{tr('Tressette matches')} (*{SUFFIX})", f"{tr('All files')} (*)"]
