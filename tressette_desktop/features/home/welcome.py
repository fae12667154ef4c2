"""The first launch asks one question, and sets the table for a newcomer if the answer is yes."""

from tressette_desktop.base.levels import LEVELS
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.ui.games.course import FIRST_LESSON
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.tiles import Tile
from tressette_desktop.ui.kit.widgets import equal_row, label
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.card_row import CardRow


class WelcomePage(FeltPage):
    def __init__(self, context: Context) -> None:
        super().__init__("Tressette")
        self._settings, self._go = context.settings, context.navigator.go
        question = tr("New to Italian cards?")
        self.setAccessibleName(question)
        self.back.hide()
        cards = CardRow(context.stage.view.art, parse_cards("Ab Cs Ad Rc Ac"), 6, is_fanned=True, is_growing=True)
        yes = Tile(
            tr("Yes, teach me"),
            tr("A short lesson, labelled cards and gentle company."),
            self._teach,
            is_upright=True,
        )
        no = Tile(tr("No, let me play"), tr("Go straight to the games."), self.step_back, is_upright=True)
        self.first_focus = yes
        parts = self.fill(cards, label(question, "title", centred=True), equal_row(yes, no), width=50, height=28)
        parts.setStretch(0, 1)

    def step_back(self) -> bool:
        self._settings.update(is_new=False)
        self._go("home")
        return True

    def _teach(self) -> None:
        gentlest = LEVELS[0]
        self._settings.update(indices="always", show_values=True, partner_level=gentlest, opponent_level=gentlest)
        self.step_back()
        self._go("lesson", FIRST_LESSON)
