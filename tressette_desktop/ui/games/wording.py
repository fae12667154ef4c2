"""A `GameWording` is all that the window asks of a game in words. What several games share is worded here."""

from collections.abc import Sequence
from dataclasses import dataclass

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.events import DealEvent, Said
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import RuleValue
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.table.words import TableWords
from tressette_desktop.ui.texts.cards import suit_name
from tressette_desktop.ui.texts.players import Names


@dataclass(frozen=True, slots=True)
class Listing:
    """A listing presents a game or a preset to the player."""

    title: str
    summary: str
    emblem: str
    """The emblem is the codes of a few cards."""
    is_featured: bool = False
    """A featured game is always on Home."""
    about: str = ""
    """This says what the game is in about three lines, on its page and in the help. The summary can stand in."""
    deck: str = ""
    """The game's page offers the deck with this key."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """An outcome is one answer to a `Question`, with the score sheet that it would leave."""

    say: Say
    rows: Sequence[tuple[str, Sequence[str], bool]]
    """Each row has a title, its cells, and whether it is stressed."""
    result: str


@dataclass(frozen=True, slots=True)
class Question:
    """A question is put on a sheet, with its answers side by side."""

    title: str
    intro: str
    columns: Sequence[str]
    outcomes: Sequence[Outcome]
    default: Say
    """Enter gives this answer."""


class GameWording(TableWords):
    def listings(self) -> dict[str, Listing]:
        """Return the listings of the game and its presets, by name."""
        raise NotImplementedError

    def table_title(self, mode: str, players: int) -> str:
        return self.listings()[mode].title

    def rule_names(self) -> dict[str, str]:
        return {
            "target": tr("Play to"),
            "deals": tr("The match lasts"),
            "direction": tr("Direction of play"),
            "accusi": tr("Accusi score"),
            "signals": tr("Signals are allowed"),
            "going_out": tr("Go out in mid-deal on reaching the target"),
        }

    def rule_meanings(self) -> dict[str, str]:
        return {
            "target": tr("The total that wins the match."),
            "deals": tr(
                "With a fixed number of deals the target plays no part, and the highest total wins. If the leaders "
                "are level, another deal is played."
            ),
            "direction": tr("Clockwise, the player on the dealer’s left leads, and the deal passes to the left."),
            "accusi": tr("Turn this off to score only the cards taken and the last trick."),
            "signals": tr("Turn this off to play in silence."),
            "going_out": tr(
                "A side that takes a trick wins at once if its total, accusi and whole points taken reach the target, "
                "even if the other side has more. Nobody scores the last trick."
            ),
        }

    def value_names(self) -> dict[RuleValue, str]:
        return {"anticlockwise": tr("Anticlockwise"), "clockwise": tr("Clockwise")}

    def value_name(self, key: str, value: RuleValue) -> str:
        if key == "deals":
            return trn("{n} deal", "{n} deals", int(value)) if value else tr("Until the target is reached")
        return self.value_names().get(value, str(value))

    def said_text(self, said: Said, names: Names) -> str:
        words = self.say_words(said.say, names.rules).button
        if said.seat == HUMAN:
            return tr("You say “{words}”.", words=words)
        return tr("{name} says “{words}”.", name=names.seat(said.seat), words=words)

    def event_text(self, event: DealEvent, names: Names) -> str | None:
        """Word an event that only this game has, or return None for the common sentence."""
        return None

    def prompt_for(self, view: SeatView, names: Names) -> str:
        return tr("Your turn")

    def card_prompt(self, offer: Offer) -> str:
        if not offer.led:
            return tr("Your lead")
        if offer.can_follow:
            return tr("Your turn: play {suit}", suit=suit_name(offer.led))
        return tr("You have no {suit}: play any card", suit=suit_name(offer.led))

    def goal_text(self, rules: Rules) -> str:
        """Say in a sentence or two what wins a deal and the match."""
        if rules.deals:
            return tr("Take the cards that hold points. The highest total after the last deal wins.")
        return tr("Take the cards that hold points. The first to reach {target} wins.", target=rules.target)

    def reminder(self, snapshot: Snapshot, names: Names) -> str:
        """Return up to two short lines for the rail."""
        return ""

    def question(self, terms: Terms, names: Names) -> Question | None:
        """Describe a question that needs more room than a row of buttons."""
        return None

    def ledger_labels(self) -> dict[str, str]:
        return {
            "ace-of-batons": tr("Ace of batons"),
            "other-aces": tr("Other aces"),
            "aces": tr("Aces"),
            "figures": tr("3s, 2s and courts, ⅓ each"),
            "last-trick": tr("Last trick", "of a deal, which scores"),
            "fractions-passed": tr("Fractions, to the last trick"),
            "fraction-dropped": tr("Fraction dropped"),
            "accusi": tr("Accusi"),
            "accusi-lost": tr("Lost for want of a point"),
        }

    def stake_rows(self, score: DealScore) -> list[tuple[str, list[str]]]:
        """Return the rows between the card points and the result. Each has a title, and a cell for each side."""
        return []

    def result_label(self, score: DealScore) -> str:
        return tr("This deal")

    def deal_note(self, score: DealScore, names: Names) -> str:
        return ""

    def score_remarks(self, score: DealScore, names: Names) -> list[str]:
        return []
