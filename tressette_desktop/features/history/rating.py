"""This section shows the player's rating in one game, its curve, and the table that would be an even match."""

from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club.rating import Rating, points_of, rating_history
from tressette_desktop.club.tables import Lineup, even_table, nearest
from tressette_desktop.rules.catalogue import mode_of
from tressette_desktop.ui.kit.chart import TrendChart, axis_marks
from tressette_desktop.ui.kit.empty_page import EmptyPage
from tressette_desktop.ui.kit.figure_tile import FigureTile
from tressette_desktop.ui.kit.tiles import Panel, Paper
from tressette_desktop.ui.kit.widgets import button, column, equal_row, holding, label, row
from tressette_desktop.ui.stage.game_choice import game_choice
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.texts.club import company_text


class RatingSection(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._game = context, context.settings.now.variant
        self._table: Lineup | None = None
        self.game, self.play = game_choice(self._game, self._choose_game), button("", self._play, "primary")
        self.rating, self.equal = FigureTile(tr("Your rating")), FigureTile(tr("The regular nearest to you"))
        self.table, self.chart, self.empty_page = label(role="heading", wrap=True), TrendChart(), EmptyPage()
        self.chart.setAccessibleName(tr("Your rating"))
        even = Panel(label(tr("An even table"), "strong"), self.table, None)
        even.parts.setSpacing(0)
        fairness = tr(
            "Each card that you chose is held against what the regulars would have played, knowing only what you knew. "
            "Being dealt good cards or a good partner earns nothing."
        )
        counted = tr("Only your first look at a deal counts, up to any undo or hint.")
        self._tiles = holding(equal_row(self.rating, self.equal, even))
        paper = Paper(self.empty_page, self.chart, label(f"{fairness} {counted}", "quiet", wrap=True))
        paper.parts.setStretch(0, 1)
        self.setLayout(parts := column(row(self.game, None, self.play), self._tiles, paper))
        parts.setStretchFactor(paper, 1)
        context.club_work.changed.connect(self.refresh)
        self._choose_game(self._game)

    def refresh(self) -> None:
        rules, progress = self._context.settings.now.rules(self._game), self._context.session.club
        rating = progress.rating(mode_of(rules))
        self._table = even_table(rating.rung, rules) if rating else None
        self.play.setText(tr("Play at an Even Table") if rating else tr("Play", "a game"))
        is_known = rating is not None and not rating.is_provisional
        self._tiles.setVisible(is_known)
        self.chart.setVisible(is_known)
        self.empty_page.setVisible(not is_known)
        if rating is None or rating.is_provisional or self._table is None:
            self._explain(rating)
            return
        equal, history = nearest(rating.rung)[0], rating_history(list(progress.rated_deals(mode_of(rules))))
        basis = trn("from your last {n} deal", "from your last {n} deals", rating.deals)
        self.rating.show_figure(str(rating.points), basis)
        self.equal.show_figure(equal.name, tr("rated {rating}", rating=points_of(equal.rung)))
        self.table.setText(company_text(self._table, rules))
        figures = [points for _, points in history]
        marks = axis_marks(min(figures) - 50, max(figures) + 50)
        self.chart.plot(history, marks, lambda value: str(round(value)), tr("The chart begins with your next deal."))

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._context.club_work.rate(mode_of(self._context.settings.now.rules(game)))
        self.refresh()

    def _play(self) -> None:
        if table := self._table:
            self._context.settings.update(partner_regular=table.partner, opponent_regulars=table.opponents)
        self._context.matches.start_game(self._game)

    def _explain(self, rating: Rating | None) -> None:
        heading = tr("Your rating is provisional") if rating else tr("No rating in this game yet")
        advice = tr("Play without undo or hints, and it appears here.")
        if rating:
            advice = trn(
                "It appears here after about {n} more deal without undo or hints.",
                "It appears here after about {n} more deals without undo or hints.",
                rating.deals_needed,
            )
        is_rating = self._context.club_work.is_rating
        self.empty_page.explain(tr("Working out your rating…") if is_rating else heading, advice)
