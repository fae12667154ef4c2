"""What Tressette for two is called."""

from typing import TYPE_CHECKING

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.games.two_player import TwoPlayer
from tressette_desktop.ui.texts.game_wording import Billing, GameWording

if TYPE_CHECKING:
    from tressette_desktop.ui.games.page_blocks import Block


class TwoPlayerWording(GameWording):
    def billings(self) -> dict[str, Billing]:
        summary = tr("Head to head, drawing from a stock after every trick.")
        return {TwoPlayer.name: Billing(tr("Tressette for two"), summary, "Rc Cs")}

    def rule_meanings(self) -> dict[str, str]:
        return super().rule_meanings() | {
            "going_out": tr(
                "A player who takes a trick wins at once if, after both have drawn, their total, accusi and whole "
                "points taken reach the target. Nobody scores the last trick."
            ),
        }

    def page(self) -> "list[Block]":
        from tressette_desktop.ui.games.two_player.page import rules_blocks

        return rules_blocks()
