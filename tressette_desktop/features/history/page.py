"""The You page gathers what the game knows about the player, a section at a time."""

from functools import partial

from PySide6.QtWidgets import QTableView

from tressette_desktop.base.wording import tr
from tressette_desktop.features.history.matches import FinishedMatches
from tressette_desktop.features.history.rating import RatingSection
from tressette_desktop.features.history.results import Filter, Mistakes, StatisticsSection
from tressette_desktop.ui.kit.sections import SectionedPage, Sections
from tressette_desktop.ui.kit.tiles import Paper
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.stage.unfinished import UnfinishedList


class YouPage(SectionedPage):
    def __init__(self, context: Context, section: str, chosen: Filter) -> None:
        super().__init__(tr("You", "a page"))
        self._filter = chosen
        sections: Sections = {
            "rating": (tr("Rating"), partial(RatingSection, context)),
            "statistics": (tr("Statistics"), partial(StatisticsSection, context, chosen)),
            "mistakes": (tr("Mistakes"), partial(Mistakes, context, chosen)),
            "matches": (tr("Matches"), partial(FinishedMatches, context, chosen)),
            "unfinished": (tr("Unfinished", "matches"), lambda: Paper(UnfinishedList(context))),
        }
        self.offer_sections(sections, section)
        listing = self.section.findChild(QTableView)
        if section in ("matches", "unfinished") and listing and listing.isVisibleTo(self.section):
            self.first_focus = listing

    def route_arguments(self) -> tuple[object, ...]:
        return self.section_key, self._filter

    def leave(self) -> None:
        for unfinished in self.findChildren(UnfinishedList):
            unfinished.stop_reading()
