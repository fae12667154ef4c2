"""What Tressette col morto and its dummy are called."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.events import DealEvent, Laid
from tressette_desktop.rules.games.col_morto import DUMMY, ColMorto
from tressette_desktop.rules.options import RuleValue
from tressette_desktop.rules.zones import Faces
from tressette_desktop.ui.texts.game_wording import Billing, GameWording
from tressette_desktop.ui.texts.players import Names

if TYPE_CHECKING:
    from tressette_desktop.ui.games.lesson_script import Lesson
    from tressette_desktop.ui.games.page_blocks import Block


class ColMortoWording(GameWording):
    def billings(self) -> dict[str, Billing]:
        return {ColMorto.name: Billing(tr("Col morto"), tr("For three: the fourth hand lies open."), "Fd Rb")}

    def page(self) -> "list[Block]":
        from tressette_desktop.ui.games.col_morto.page import rules_blocks

        return rules_blocks()

    def lessons(self) -> "dict[str, Callable[[], Lesson]]":
        from tressette_desktop.ui.games.col_morto.lesson import lesson

        return {ColMorto.name: lesson}

    def rule_names(self) -> dict[str, str]:
        return super().rule_names() | {DUMMY.key: tr("The dummy sits")}

    def rule_meanings(self) -> dict[str, str]:
        return super().rule_meanings() | {
            DUMMY.key: tr("Opposite you, its cards are yours to play. In either other seat, you and a partner defend."),
            "signals": tr("Only the two defenders may signal. Turn this off to play in silence."),
        }

    def value_name(self, key: str, value: RuleValue) -> str:
        if key != DUMMY.key:
            return super().value_name(key, value)
        return (tr("After you: you defend"), tr("Opposite you: you play it"), tr("Before you: you defend"))[
            int(value) - 1
        ]

    def event_text(self, event: DealEvent, names: Names) -> str | None:
        if isinstance(event, Laid) and event.faces is Faces.UP:
            return tr("The dummy’s cards are laid open.")
        return None
