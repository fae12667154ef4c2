"""These functions write dates and numbers as the player's locale does."""

from PySide6.QtCore import QDateTime, QLocale

from tressette_desktop.base.wording import tr

NO_FIGURE = "–"


def moment_text(seconds: int) -> str:
    moment = QDateTime.fromSecsSinceEpoch(seconds)
    return f"{day_text(seconds)}  {QLocale().toString(moment.time(), QLocale.FormatType.ShortFormat)}"


def day_text(seconds: int) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds).date(), QLocale.FormatType.ShortFormat)


def count_text(count: int) -> str:
    return QLocale().toString(float(count), "f", 0)


def decimal_text(value: float | None, places: int = 1) -> str:
    return NO_FIGURE if value is None else QLocale().toString(float(value), "f", places)


def percent_text(share: float | None) -> str:
    return NO_FIGURE if share is None else tr("{number}%", number=round(100 * share))
