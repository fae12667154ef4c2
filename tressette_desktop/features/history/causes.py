"""The page on mistakes shows which techniques cost the player most, and whether that is improving."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.coach.techniques.keys import Technique, technique_title
from tressette_desktop.storage.history.causes import FEWEST_FOR_A_TREND, CauseCost, Change, cause_costs
from tressette_desktop.storage.history.reviews import Review, Tally, summed
from tressette_desktop.ui.kit.empty_page import EmptyPage
from tressette_desktop.ui.kit.lazy_table import Column, Table
from tressette_desktop.ui.kit.locale_texts import NO_FIGURE, count_text, decimal_text
from tressette_desktop.ui.kit.widgets import column, label
from tressette_desktop.ui.texts.causes import cause_title


class _Row(NamedTuple):
    title: str
    cost: CauseCost
    tally: Tally | None = None


class CausesPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        changes = {
            Change.UNKNOWN: NO_FIGURE,
            Change.STEADY: tr("No clear change"),
            Change.BETTER: tr("Improving"),
            Change.WORSE: tr("Getting worse"),
        }
        columns: list[Column[_Row]] = [
            Column(tr("Technique"), lambda row: row.title),
            Column(tr("Right", "a count"), lambda row: _count(row.tally and row.tally.right), is_figure=True),
            Column(tr("Wrong", "a count"), lambda row: _count(row.tally and row.tally.wrong), is_figure=True),
            Column(tr("Cost a deal"), lambda row: decimal_text(row.cost.overall, 2), is_figure=True),
            Column(
                tr("Trend"), lambda row: changes[row.cost.change], is_bold=lambda row: row.cost.change is Change.BETTER
            ),
        ]
        self.table = Table(tr("What your mistakes cost, by technique"), columns)
        self.remark = label(role="quiet", wrap=True)
        self.empty_page = EmptyPage()
        self.empty_page.explain(
            tr("No mistakes to show"), tr("What the coach finds in your matches is listed here, by technique.")
        )
        self.setLayout(column(self.table, self.empty_page, self.remark))
        self.empty_page.hide()

    def show_reviews(self, reviews: Sequence[Review]) -> None:
        """Reviews stored without techniques follow the others, by cause. Each kind has its own costs and trends."""
        deals = [review.tallies for review in reviews if review.techniques is not None]
        older = [review.causes for review in reviews if review.techniques is None and review.causes is not None]
        tallies, titles = summed(deals), {str(each): technique_title(each) for each in Technique}
        costs = cause_costs([{key: tally.cost for key, tally in deal.items()} for deal in deals])
        rows = [_Row(titles.get(each.cause, tr("Other")), each, tallies[each.cause]) for each in costs]
        rows += [
            _Row(tr("Earlier reviews: {cause}", cause=cause_title(each.cause)), each) for each in cause_costs(older)
        ]
        self.table.show_items(rows)
        self.table.setVisible(bool(rows))
        self.empty_page.setVisible(not rows)
        count = len(deals) + len(older)
        counted = trn(
            "The coach has gone over {count} deal.",
            "The coach has gone over {count} deals.",
            count,
            count=count_text(count),
        )
        if not count:
            self.remark.clear()
        elif max(len(deals), len(older)) < FEWEST_FOR_A_TREND:
            self.remark.setText(f"{counted} {tr('A trend shows from {count} on.', count=FEWEST_FOR_A_TREND)}")
        else:
            self.remark.setText(f"{counted} {tr('The later half is held against the earlier.')}")


def _count(number: int | None) -> str:
    return NO_FIGURE if number is None else count_text(number)
