"""The overview shows the main figures, and charts one of them over time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.storage.history import statistics as figures
from tressette_desktop.storage.history.entry import Entry, is_avoidance
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.kit.chart import TrendChart, axis_marks
from tressette_desktop.ui.kit.figure_tile import FigureTile
from tressette_desktop.ui.kit.forms import ComboBox
from tressette_desktop.ui.kit.locale_texts import count_text, decimal_text, percent_text
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.tiles import Panel, Paper
from tressette_desktop.ui.kit.widgets import column, label, row, rule


@dataclass(frozen=True, slots=True)
class _Plot:
    title: str
    measure: figures.Measure
    text_of: Callable[[float], str]
    when_empty: str


class Overview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._entries: Sequence[Entry] = ()
        too_few = tr("The chart begins with your second match.")
        unreviewed = tr("Review your deals in two matches or more, and the chart shows what your mistakes cost.")
        self._plots = (
            _Plot(tr("Matches won"), figures.wins, percent_text, too_few),
            _Plot(tr("Points a deal"), figures.points, lambda value: decimal_text(value, 2), too_few),
            _Plot(tr("Cost of mistakes"), figures.mistake_cost, lambda value: decimal_text(value, 2), unreviewed),
        )
        self.won, self.points, self.cost = (FigureTile(plot.title) for plot in self._plots)
        self.streak = FigureTile(tr("Current streak"))
        self.accusi, self.sole, self.cappotti = (label(role="heading") for _ in range(3))
        self.chart, self._span = TrendChart(), label(role="quiet", wrap=True)
        self.plotted = ComboBox()
        self.plotted.setAccessibleName(tr("Figure shown in the chart"))
        self.plotted.addItems([plot.title for plot in self._plots])
        self.plotted.currentIndexChanged.connect(self._plot)

        grid = QGridLayout()
        grid.setSpacing(GAP)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, tile in enumerate((self.won, self.streak, self.points, self.cost)):
            grid.addWidget(tile, 0, place)
            grid.setColumnStretch(place, 1)
        grid.addWidget(self._chart_sheet(), 1, 0, 1, 3)
        grid.addWidget(self._feats_sheet(), 1, 3)
        grid.setRowStretch(1, 1)
        self.setLayout(grid)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        total = figures.statistics_of(entries)
        self.won.show_figure(percent_text(total.win_rate), _results_remark(total))
        self.streak.show_figure(_streak_text(total.streak), _best_streak_remark(total.best_streak))
        self.points.show_figure(decimal_text(total.points_a_deal), _points_remark(entries))
        self.cost.show_figure(decimal_text(total.cost_a_deal, 2), _cost_remark(total.reviewed_deals))
        self.accusi.setText(count_text(total.accusi))
        self.sole.setText(count_text(total.sole))
        self.cappotti.setText(count_text(total.cappotti))
        self._accusi_worth.setText(
            trn(
                "worth {count} point",
                "worth {count} points",
                total.accusi_points,
                count=count_text(total.accusi_points),
            )
        )
        self._plot()

    def _chart_sheet(self) -> QFrame:
        heading = row(self.plotted, self._span)
        heading.setStretch(1, 1)
        return Paper(heading, self.chart)

    def _feats_sheet(self) -> QFrame:
        self._accusi_worth = label(role="quiet", wrap=True)
        accusi = column(row(label(tr("Accusi"), "strong"), None, self.accusi), self._accusi_worth)
        accusi.setSpacing(0)
        cappotti = row(label(tr("Cappotti"), "strong"), None, self.cappotti)
        sole = row(label(tr("Sole", "plural of sola"), "strong"), None, self.sole)
        return Panel(None, accusi, None, rule(), None, cappotti, None, rule(), None, sole, None)

    def _plot(self) -> None:
        plot = self._plots[self.plotted.currentIndex()]
        entries = figures.comparable_in_points(self._entries) if plot.measure is figures.points else self._entries
        trend = figures.trend(entries, plot.measure)
        values = [value for _, value in trend.values] or [0.0]
        marks = [0, 0.25, 0.5, 0.75, 1] if plot.measure is figures.wins else axis_marks(min(values), max(values))
        self.chart.setAccessibleName(tr("Chart: {figure}", figure=plot.title))
        self.chart.plot(trend.values, marks, plot.text_of, plot.when_empty)
        span = trn(
            "moving average of up to {count} match",
            "moving average of up to {count} matches",
            trend.span,
            count=count_text(trend.span),
        )
        self._span.setText(span if len(values) > 1 else "")


def _results_remark(total: figures.Statistics) -> str:
    won, lost = count_text(total.won), count_text(total.lost)
    if total.shared:
        return tr("{won} won ({shared} shared), {lost} lost", won=won, shared=count_text(total.shared), lost=lost)
    return tr("{won} won, {lost} lost", won=won, lost=lost)


def _streak_text(streak: int) -> str:
    return trn("{n} win", "{n} wins", streak) if streak >= 0 else trn("{n} loss", "{n} losses", -streak)


def _best_streak_remark(best: int) -> str:
    return trn("best: {n} win", "best: {n} wins in a row", best) if best else tr("your first win is still to come")


def _points_remark(entries: Sequence[Entry]) -> str:
    counted = figures.comparable_in_points(entries)
    deals = sum(entry.deals for entry in counted)
    count = count_text(deals)
    if len(counted) < len(entries):
        game = listing_of(game_modes()[next(filter(is_avoidance, entries)).variant][0].name).title
        return trn("{count} deal, {game} left out", "{count} deals, {game} left out", deals, count=count, game=game)
    if counted and is_avoidance(counted[0]):
        return trn("{count} deal; lower is better", "{count} deals; lower is better", deals, count=count)
    return trn("over {count} deal", "over {count} deals", deals, count=count)


def _cost_remark(deals: int) -> str:
    if not deals:
        return tr("review a deal to find out")
    return trn(
        "points, in {count} reviewed deal", "points a deal, over {count} reviewed deals", deals, count=count_text(deals)
    )
