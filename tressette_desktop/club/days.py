"""The club stores a date as a day on the player's own calendar, with no time or zone."""

from datetime import date

from tressette_desktop.base.json_input import expect, unexpected
from tressette_desktop.base.refusals import quoted
from tressette_desktop.base.wording import tr


def today() -> date:
    return date.today()


def expect_day(value: object) -> date:
    try:
        return date.fromisoformat(expect(value, str))
    except ValueError:
        raise unexpected(tr("a date"), quoted(value)) from None
