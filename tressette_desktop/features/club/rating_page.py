"""The rating page shows the player's rating in one game, its history, and the table that would be an even match."""

from PySide6.QtWidgets import QStackedLayout

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club.rating import Rating, points_of, rating_history
from tressette_desktop.club.tables import Lineup, even_table, nearest
from tressette_desktop.features.club.host import ClubHost
from tressette_desktop.features.club.page import ClubPage, framed
from tressette_desktop.ui.kit.chart import TrendChart, axis_marks
from tressette_desktop.ui.kit.empty_page import EmptyPage
from tressette_desktop.ui.kit.figure_tile import FigureTile
from tressette_desktop.ui.kit.widgets import column, holding, label, row
from tressette_desktop.ui.texts.club import company_text


class RatingPage(ClubPage):
    def __init__(self, host: ClubHost) -> None:
        super().__init__(host)
        self._table: Lineup | None = None
        self.rating, self.equal = FigureTile(tr("Your rating")), FigureTile(tr("The regular nearest to you"))
        self.table, self.chart, self.empty_page = label(role="heading", wrap=True), TrendChart(), EmptyPage()
        self.chart.setAccessibleName(tr("Your rating"))
        even, tiles = column(label(tr("An even table"), "strong"), self.table, None), row()
        even.setSpacing(0)
        for tile in (self.rating, self.equal, framed(even)):
            tiles.addWidget(tile, 1)
        fairness = tr(
            "Each card that you chose is held against what the regulars would have played, knowing only what you knew. "
            "Being dealt good cards or a good partner earns nothing."
        )
        counted = tr("Only your first look at a deal counts, up to any undo or hint.")
        method = f"{fairness} {counted}"
        self._stack = QStackedLayout()
        self._stack.addWidget(self.empty_page)
        self._stack.addWidget(holding(figures := column(tiles, self.chart, label(method, "quiet", wrap=True))))
        figures.setStretchFactor(self.chart, 1)
        self.fill(column(self._stack))

    def refresh(self) -> None:
        game, rules = self.host.played_as(self.game), self.host.settings.now.rules(self.game)
        rating = self.host.progress.rating(game)
        self._table = even_table(rating.rung, rules) if rating else None
        self.main.setText(tr("Play at an Even Table") if rating else tr("Play", "a game"))
        self._stack.setCurrentIndex(rating is not None and not rating.is_provisional)
        if rating is None or rating.is_provisional or self._table is None:
            self._explain(rating)
            return
        equal, history = nearest(rating.rung)[0], rating_history(list(self.host.progress.rated_deals(game)))
        basis = trn("from your last {n} deal", "from your last {n} deals", rating.deals)
        self.rating.show_figure(str(rating.points), basis)
        self.equal.show_figure(equal.name, tr("rated {rating}", rating=points_of(equal.rung)))
        self.table.setText(company_text(self._table, rules))
        figures = [points for _, points in history]
        marks = axis_marks(min(figures) - 50, max(figures) + 50)
        self.chart.plot(history, marks, lambda value: str(round(value)), tr("The chart begins with your next deal."))

    def go(self) -> None:
        self.host.play(self.game, self._table)

    def _explain(self, rating: Rating | None) -> None:
        heading = tr("Your rating is provisional") if rating else tr("No rating in this game yet")
        advice = tr("Play without undo or hints, and it appears here.")
        if rating:
            advice = trn(
                "It appears here after about {n} more deal without undo or hints.",
                "It appears here after about {n} more deals without undo or hints.",
                rating.deals_needed,
            )
        self.empty_page.explain(tr("Working out your rating…") if self.host.work.is_rating else heading, advice)
