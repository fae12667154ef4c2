"""Word Tressette col morto and its dummy."""

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.offer import Offer
from tressette_desktop.rules.events import DealEvent, Laid
from tressette_desktop.rules.games.col_morto import DUMMY, ColMorto
from tressette_desktop.rules.options import RuleValue
from tressette_desktop.rules.tricks import Objection
from tressette_desktop.rules.zones import Faces
from tressette_desktop.ui.games.wording import GameWording, Listing
from tressette_desktop.ui.texts.cards import suit_name
from tressette_desktop.ui.texts.players import Names


class ColMortoWording(GameWording):
    def listings(self) -> dict[str, Listing]:
        return {
            ColMorto.name: Listing(
                tr("Col morto"),
                tr("For three: the fourth hand lies open."),
                "Fd Rb",
                about=tr(
                    "Tressette for three. The fourth hand, the dummy, lies open on the table, and the player "
                    "opposite plays it as well as their own. The other two defend together."
                ),
            )
        }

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

    def card_prompt(self, offer: Offer) -> str:
        if offer.seat == HUMAN:
            return super().card_prompt(offer)
        if not offer.led:
            return tr("Lead from the dummy")
        if offer.can_follow:
            return tr("Play {suit} from the dummy", suit=suit_name(offer.led))
        return tr("The dummy has no {suit}: play any of its cards", suit=suit_name(offer.led))

    def refusal(self, objection: Objection, offer: Offer) -> str:
        if objection is Objection.NOT_HELD and offer.seat != HUMAN:
            return tr("Play from the dummy’s hand now")
        return super().refusal(objection, offer)
