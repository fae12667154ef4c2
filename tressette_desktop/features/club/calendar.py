"""The calendar shows a month, and marks the days that have been played."""

from collections.abc import Collection
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.theme import colours
from tressette_desktop.ui.kit.widgets import button, column, label, row
from tressette_desktop.ui.texts.cards import capitalised
from tressette_desktop.ui.texts.club import qt_date


class _Days(QCalendarWidget):
    def __init__(self) -> None:
        super().__init__(navigationBarVisible=False)
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        self.setDateEditEnabled(False)
        heading = QTextCharFormat()
        heading.setForeground(QColor(colours().quiet))
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, heading)
        self.played: set[QDate] = set()
        self.today = QDate.currentDate()

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        scheme, is_played = colours(), day in self.played
        painter.save()
        painter.fillRect(rect, QColor(scheme.field))
        if day.month() == self.monthShown():
            side = min(rect.width(), rect.height(), 2.6 * self.fontMetrics().height()) - 4
            disc = QRectF(0, 0, side, side)
            disc.moveCenter(QRectF(rect).center())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(scheme.text), 2) if day == self.selectedDate() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(scheme.accent if is_played else scheme.wash if day == self.today else scheme.field))
            painter.drawEllipse(disc)
            font = painter.font()
            font.setBold(is_played or day == self.today)
            painter.setFont(font)
            painter.setPen(
                QColor(scheme.on_accent if is_played else scheme.text if day <= self.today else scheme.quiet)
            )
            painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(day.day()))
        painter.restore()


class Calendar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.days, self._month = _Days(), label(role="heading", centred=True)
        self.days.setAccessibleName(tr("Day to play"))
        self._back, self._forward = button("‹", lambda: self._turn(-1)), button("›", lambda: self._turn(1))
        self._back.setAccessibleName(tr("Previous month"))
        self._forward.setAccessibleName(tr("Next month"))
        self.days.currentPageChanged.connect(self._name_month)
        self.setLayout(column(row(self._back, None, self._month, None, self._forward), self.days))

    @property
    def chosen(self) -> date:
        day = self.days.selectedDate()
        return date(day.year(), day.month(), day.day())

    def show_days(self, today: date, played: Collection[date]) -> None:
        """Mark the days played. Each stays within reach, even if the clock has since gone back past it."""
        self.days.today, self.days.played = qt_date(today), set(map(qt_date, played))
        self.days.setDateRange(qt_date(date.min), qt_date(max([today, *played])))
        self.days.updateCells()
        self._name_month()

    def _turn(self, months: int) -> None:
        self.days.setSelectedDate(min(self.days.selectedDate().addMonths(months), self.days.maximumDate()))

    def _name_month(self) -> None:
        year, month, last = self.days.yearShown(), self.days.monthShown(), self.days.maximumDate()
        self._month.setText(f"{capitalised(QLocale().standaloneMonthName(month))} {year}")
        self._forward.setEnabled((year, month) < (last.year(), last.month()))
