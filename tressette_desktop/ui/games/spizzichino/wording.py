"""Word Spizzichino and the handling of its packets."""

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.events import DealEvent, Laid, Said, Transfer
from tressette_desktop.rules.games.spizzichino import Spizzichino
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import Faces, Zone
from tressette_desktop.ui.games.wording import GameWording, Listing
from tressette_desktop.ui.table.words import SayWords
from tressette_desktop.ui.texts.cards import card_name, the_card
from tressette_desktop.ui.texts.players import Names


class SpizzichinoWording(GameWording):
    def listings(self) -> dict[str, Listing]:
        return {
            Spizzichino.name: Listing(
                tr("Spizzichino"),
                tr("For two, with half the cards in packets."),
                "2c 2s",
                about=tr(
                    "A game for two. Each of you picks two of four packets as a hand. The rest lie on the table with "
                    "the top card up, to be played from there or plucked into the hand."
                ),
            )
        }

    def say_words(self, say: Say, rules: Rules) -> SayWords:
        return SayWords(tr("Packet {number}", number=int(say.about or 0) + 1), deal_part=tr("Picking"))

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

    def pile_name(self, zone: Zone) -> str:
        return tr("Packets")

    def card_on_pile(self, card: Card) -> str:
        return tr("{card}, on a packet", card=card_name(card))
