"""The table is given the words that it needs from a game, so it knows no game itself."""

from dataclasses import dataclass

from tressette_desktop.base.wording import tr
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.tricks import Objection
from tressette_desktop.rules.zones import Zone
from tressette_desktop.ui.texts.cards import card_name
from tressette_desktop.ui.texts.events import objection_text


@dataclass(frozen=True, slots=True)
class SayWords:
    button: str
    meaning: str = ""
    key: str = ""
    """This letter key chooses the word."""
    aloud: str = ""
    """This text appears in the speaker's bubble."""
    stake: str = ""
    """This line goes under the word on its button."""
    card: Card | None = None
    """This card is shown in place of a button."""
    deal_part: str = ""
    """The review lists the word under this part of the deal."""


class TableWords:
    def say_words(self, say: Say, rules: Rules) -> SayWords:
        return SayWords(say.code, aloud=say.code)

    def seat_marks(self, snapshot: Snapshot, seat: int) -> list[str]:
        """Return short tags for a seat. They may tell only what everybody knows."""
        return []

    def goal(self, snapshot: Snapshot, seat: int) -> int:
        """Return the card points that the seat has undertaken to make, or 0."""
        return 0

    def pile_name(self, zone: Zone) -> str:
        return tr("Stock")

    def card_on_pile(self, card: Card) -> str:
        """Name the top card of one of the human's piles, for a screen reader."""
        return card_name(card)

    def refusal(self, objection: Objection, offer: Offer) -> str:
        return objection_text(objection, offer.led)
