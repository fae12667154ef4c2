"""Word Tressette for two."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.games.two_player import TwoPlayer
from tressette_desktop.ui.games.wording import GameWording, Listing


class TwoPlayerWording(GameWording):
    def listings(self) -> dict[str, Listing]:
        summary = tr("Head to head, drawing from a stock after every trick.")
        return {
            TwoPlayer.name: Listing(
                tr("Tressette for two"),
                summary,
                "Rc Cs",
                about=tr(
                    "Each of you holds ten cards, and twenty form the stock. After every trick you both draw a "
                    "card and show it, so a good memory comes to know the other hand."
                ),
            )
        }

    def rule_meanings(self) -> dict[str, str]:
        return super().rule_meanings() | {
            "going_out": tr(
                "A player who takes a trick wins at once if, after both have drawn, their total, accusi and whole "
                "points taken reach the target. Nobody scores the last trick."
            ),
        }
