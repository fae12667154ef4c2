"""Dates as the club stores them: a day on the player's own calendar, with no time or zone to shift."""

from datetime import date

from tressette_desktop.base.json_input import expect
from tressette_desktop.base.refusals import UnreadableError, quoted
from tressette_desktop.base.wording import tr


def today() -> date:
    return date.today()


def expect_day(value: object) -> date:
    try:
        return date.fromisoformat(expect(value, str))
    except ValueError:
        raise UnreadableError(tr("expected {kind}, found {value}", kind=tr("a date"), value=quoted(value))) from None
