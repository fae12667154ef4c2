"""What Spizzichino and the handling of its packets are called."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.events import DealEvent, Laid, Said, Transfer
from tressette_desktop.rules.games.spizzichino import Spizzichino
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import Faces
from tressette_desktop.ui.texts.cards import the_card
from tressette_desktop.ui.texts.game_wording import Billing, GameWording, SayWords
from tressette_desktop.ui.texts.players import Names

if TYPE_CHECKING:
    from tressette_desktop.ui.games.lesson_script import Lesson
    from tressette_desktop.ui.games.page_blocks import Block


class SpizzichinoWording(GameWording):
    def billings(self) -> dict[str, Billing]:
        return {Spizzichino.name: Billing(tr("Spizzichino"), tr("For two, with half the cards in packets."), "2c 2s")}

    def page(self) -> "list[Block]":
        from tressette_desktop.ui.games.spizzichino.page import rules_blocks

        return rules_blocks()

    def lessons(self) -> "dict[str, Callable[[], Lesson]]":
        from tressette_desktop.ui.games.spizzichino.lesson import lesson

        return {Spizzichino.name: lesson}

    def say_words(self, say: Say, rules: Rules) -> SayWords:
        return SayWords(tr("Packet {number}", number=int(say.about or 0) + 1), stage=tr("Picking"))

    def said_text(self, said: Said, names: Names) -> str:
        words = {"name": names.seat(said.seat), "number": int(said.say.about) + 1}
        return (
            tr("You pick packet {number}.", **words)
            if said.seat == HUMAN
            else tr("{name} picks packet {number}.", **words)
        )

    def event_text(self, event: DealEvent, names: Names) -> str | None:
        match event:
            case Transfer(seat, card, is_secret=False) if card:
                words = {"name": names.seat(seat), "card": the_card(card)}
                return tr("You pluck {card}.", **words) if seat == HUMAN else tr("{name} plucks {card}.", **words)
            case Transfer():
                return ""
            case Laid(zone, (top, *_), Faces.TOP_UP) if top and zone.owner is not None:
                words = {"name": names.seat(zone.owner), "card": the_card(top)}
                return (
                    tr("You turn up {card}.", **words)
                    if zone.owner == HUMAN
                    else tr("{name} turns up {card}.", **words)
                )
        return None

    def prompt_for(self, view: SeatView, names: Names) -> str:
        return tr("Choose two packets for your hand. The other two stay on the table")
