"""The page on mistakes shows which causes cost the player most, and whether that is improving."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.storage.history.causes import FEWEST_FOR_A_TREND, CauseCost, Change, cause_costs
from tressette_desktop.ui.kit.lazy_table import Column, Table
from tressette_desktop.ui.kit.locale_texts import NO_FIGURE, count_text, decimal_text
from tressette_desktop.ui.kit.widgets import column, label
from tressette_desktop.ui.texts.causes import cause_title


class CausesPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        changes = {
            Change.UNKNOWN: NO_FIGURE,
            Change.STEADY: tr("No clear change"),
            Change.BETTER: tr("Improving"),
            Change.WORSE: tr("Getting worse"),
        }
        columns: list[Column[CauseCost]] = [
            Column(tr("Cause"), lambda each: cause_title(each.cause)),
            Column(tr("Cost a deal"), lambda each: decimal_text(each.overall, 2), is_figure=True),
            Column(tr("Earlier"), lambda each: decimal_text(each.earlier, 2), is_figure=True),
            Column(tr("Lately"), lambda each: decimal_text(each.lately, 2), is_figure=True),
            Column(tr("Trend"), lambda each: changes[each.change], is_bold=lambda each: each.change is Change.BETTER),
        ]
        self.table, self.remark = (
            Table(tr("What your mistakes cost, by cause"), columns),
            label(role="quiet", wrap=True),
        )
        self.setLayout(column(self.table, self.remark))

    def show_deals(self, deals: Sequence[Mapping[str, float]]) -> None:
        self.table.show_items(cause_costs(deals))
        count = count_text(len(deals))
        counted = trn(
            "The coach has gone over {count} deal.", "The coach has gone over {count} deals.", len(deals), count=count
        )
        if len(deals) < FEWEST_FOR_A_TREND:
            self.remark.setText(f"{counted} {tr('A trend shows from {count} on.', count=FEWEST_FOR_A_TREND)}")
        else:
            self.remark.setText(f"{counted} {tr('The later half is held against the earlier.')}")
