"""These functions begin a study, or take one up from a record."""

from dataclasses import replace
from datetime import datetime

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.features.study.entering.draft import Draft
from tressette_desktop.features.study.entering.line import EnteredLine
from tressette_desktop.features.study.entering.terms_form import plain_levels, rules_to_set_up, under_rules
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.features.study.screen import StudyScreen
from tressette_desktop.rules.games import DEFAULT_VARIANT
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord, new_match_id
from tressette_desktop.rules.turning import turned, turned_record
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.kit.dialog import tell
from tressette_desktop.ui.stage.screen import Context, Screen


def blank_draft(preferences: Preferences) -> Draft:
    """Begin with the player's preferred game if it can be set up, and with the player to lead."""
    rules = rules_to_set_up(preferences, preferences.variant) or preferences.rules(DEFAULT_VARIANT)
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    notes = MatchNotes(match_id=new_match_id(), started=started, is_study=True)
    return under_rules(Draft(MatchRecord(rules, notes=notes), 0, ()), rules, preferences)


def as_a_study(match: Match, preferences: Preferences, *, is_kept: bool) -> Match:
    """Seat the player at a hand that the record gives, and drop the notes that belong to a match played here."""
    record, notes = match.record, match.notes
    people = [seat for seat in match.deal.seats if not match.rules.is_vacant(seat)] if match.deals else []
    seat = next((seat for seat in people if seat not in match.left_out[-1]), HUMAN) if HUMAN in people else HUMAN
    record = turned_record(record, seat)
    own = MatchNotes(
        match_id=(notes.match_id if is_kept else "") or new_match_id(),
        names=turned(notes.names, seat) if not seat or len(notes.names) == match.rules.players else (),
        levels=plain_levels(preferences, record.rules),
        started=notes.started,
        is_study=True,
    )
    return Match(replace(record, notes=own))


def can_be_entered(match: Match) -> bool:
    return bool(match.deals) and HUMAN in match.deal.seats and not match.deal.terms.plan.piles


def screen_of(context: Context, draft: Draft, *, is_changed: bool) -> Screen:
    line = EnteredLine(context, draft, is_changed=is_changed)
    return StudyScreen(context, [*_lines_to_read(line.match, line.index), line], line, len(line.deal.actions))


def reading_screen(context: Context, match: Match) -> Screen | None:
    """Show a record whose last deal cannot be changed here."""
    if lines := _lines_to_read(match, len(match.deals)):
        return StudyScreen(context, lines)
    tell(context.window, tr("Study"), tr("This record has no deal in which your hand is known."))
    return None


def _lines_to_read(match: Match, count: int) -> list[StudyLine]:
    return [StudyLine(match, index) for index in range(count) if HUMAN not in match.deals[index].unknown]
