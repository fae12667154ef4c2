"""Word Tressette a chiamare and its call."""

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.events import DealEvent, Said, Teamed
from tressette_desktop.rules.games.a_chiamare import AChiamare
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.wording import GameWording, Listing
from tressette_desktop.ui.table.words import SayWords
from tressette_desktop.ui.texts.cards import capitalised, card_name, the_card
from tressette_desktop.ui.texts.players import Names


class AChiamareWording(GameWording):
    def listings(self) -> dict[str, Listing]:
        return {
            AChiamare.name: Listing(
                tr("A chiamare"),
                tr("Call a 3: its holder is your secret partner."),
                "3s 3c",
                about=tr(
                    "Four play, and the sides change with every deal. The first player calls a 3, and whoever "
                    "holds it is their partner. Nobody else knows who that is until the card is played."
                ),
            )
        }

    def say_words(self, say: Say, rules: Rules) -> SayWords:
        if not say.about:
            return SayWords(say.word)
        card = Card.parse(say.about)
        aloud = f"{capitalised(card_name(card))}!"
        return SayWords(tr("Call {card}", card=the_card(card)), aloud=aloud, card=card, deal_part=tr("The call"))

    def said_text(self, said: Said, names: Names) -> str:
        card, name = the_card(Card.parse(said.say.about)), names.seat(said.seat)
        return (
            tr("You call {card}.", card=card)
            if said.seat == HUMAN
            else tr("{name} calls {card}.", name=name, card=card)
        )

    def event_text(self, event: DealEvent, names: Names) -> str | None:
        if not isinstance(event, Teamed):
            return None
        if event.witness is not None:
            return tr("You hold that card, and nobody else knows it.")
        return _pairs(event.teams, names)

    def prompt_for(self, view: SeatView, names: Names) -> str:
        return tr("Call a card: whoever holds it is your secret partner")

    def seat_marks(self, snapshot: Snapshot, seat: int) -> list[str]:
        called = snapshot.called
        if not called or snapshot.teams[seat] != snapshot.teams[called.seat]:
            return []
        return [tr("Caller") if seat == called.seat else tr("Called", "the partner")]

    def goal_text(self, rules: Rules) -> str:
        return f"{super().goal_text(rules)} {tr('The caller plays with whoever holds the called card.')}"

    def deal_note(self, score: DealScore, names: Names) -> str:
        return tr("You were with {name}.", name=names.seat(score.teams.index(score.teams[HUMAN], HUMAN + 1)))

    def score_remarks(self, score: DealScore, names: Names) -> list[str]:
        return [f"{self.deal_note(score, names)} {tr('Each of you scores what the two have taken.')}"]


def _pairs(teams: tuple[int, ...], names: Names) -> str:
    partner, rivals = (
        teams.index(teams[HUMAN], HUMAN + 1),
        [seat for seat, team in enumerate(teams) if team != teams[HUMAN]],
    )
    return tr("You are with {name}, against {names}.", name=names.seat(partner), names=names.listed(rivals))
