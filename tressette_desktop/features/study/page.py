"""The Study page leads to every way of looking into a deal, and lists the deals that the player has set up."""

from collections.abc import Callable
from functools import partial

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.tiles import Paper, Tile, heading
from tressette_desktop.ui.kit.widgets import column, row
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.stage.unfinished import UnfinishedList
from tressette_desktop.ui.table.card_row import CardRow

_PICTURE_LINES = 3.2


class StudyPage(FeltPage):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Study"))
        go, match = context.navigator.go, context.session.match

        def tile(name: str, title: str, about: str, cards: str, follow: Callable[[], object]) -> Tile:
            picture = CardRow(context.stage.view.art, parse_cards(cards), _PICTURE_LINES, is_fanned=True)
            made = Tile(title, about, follow, picture)
            made.setObjectName(f"study.{name}")
            return made

        review = partial(go, "review") if match and match.scores else partial(go, "you", "matches")
        tiles = [
            tile(
                "set_up",
                tr("Set up a deal"),
                tr("Enter last night’s cards, and ask the coach."),
                "3d Ad",
                partial(go, "set_up"),
            ),
            tile("review", tr("Review a match"), tr("Go through your play, and try other cards."), "2c Rc", review),
            tile(
                "paste",
                tr("Paste a deal"),
                tr("Open the line that a friend has sent you."),
                "Cs Fb",
                partial(go, "paste"),
            ),
        ]
        self.first_focus = tiles[0]
        self.deals = UnfinishedList(context, studies_only=True)
        self.deals.empty_page.explain(
            tr("No deals yet"), tr("A deal that you set up is kept here until you delete it.")
        )
        kept = Paper(heading(tr("Your deals")), self.deals)
        kept.parts.setStretch(1, 1)
        halves = row(column(*tiles), kept)
        halves.setStretch(0, 9)
        halves.setStretch(1, 11)
        self.fill(halves, width=56, height=23)

    def leave(self) -> None:
        self.deals.stop_reading()
