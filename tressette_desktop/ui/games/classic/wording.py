"""Word classic Tressette, its house rules and what its players say."""

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.events import Said, ThrownIn
from tressette_desktop.rules.games.classic import DECLARE, KEEP, REDEAL, TRESETA, Classic
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import RuleValue
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.wording import GameWording, Listing
from tressette_desktop.ui.table.words import SayWords
from tressette_desktop.ui.texts.players import Names


class ClassicWording(GameWording):
    def listings(self) -> dict[str, Listing]:
        return {
            Classic.name: Listing(
                tr("Tressette"),
                tr("The classic: you and a partner against two, with signals and accusi."),
                "Rd Cd 3d 2d Ad",
                is_featured=True,
                about=tr(
                    "You and your partner take tricks against two opponents. There are no trumps: the 3 is the "
                    "strongest card, and aces count most. A word as you lead tells your partner what you hold."
                ),
            ),
            TRESETA.name: Listing(
                tr("Trešeta"),
                tr("As in Dalmatia and Istria: clockwise, and best with Triestine cards."),
                "As Ac",
                deck="triestine",
                about=tr(
                    "Tressette as it is played in Dalmatia and Istria. Play goes clockwise, you declare your "
                    "own accusi before your first card, and there is no volo."
                ),
            ),
        }

    def rule_names(self) -> dict[str, str]:
        return super().rule_names() | {
            "opening": tr("First lead of the match"),
            "redeal": tr("A hand under one point may be thrown in"),
            "declaring": tr("Accusi are announced"),
            "accusi_need_point": tr("Accusi count only with a point in cards"),
            "volo": tr("Volo is one of the signals"),
            "cappotto_wins": tr("A cappotto wins the match"),
        }

    def rule_meanings(self) -> dict[str, str]:
        return super().rule_meanings() | {
            "opening": tr(
                "If the holder of the 4 of coins opens the match, they may lead any card, and they deal the "
                "second deal."
            ),
            "redeal": tr(
                "This is andare a monte. Before the first lead, a player who was dealt less than one point may ask "
                "for new cards, and the same dealer deals again. Nobody learns of a poor hand that is kept."
            ),
            "declaring": tr(
                "On one’s own turn, they count only if declared just before one’s first card, so silence proves "
                "nothing. The table declares yours, unless you turn that off in Preferences."
            ),
            "accusi_need_point": tr(
                "A side loses its accusi unless its cards and the last trick make a whole point. This also holds "
                "when a side goes out."
            ),
            "volo": tr("Turn this off to allow only busso and striscio."),
            "cappotto_wins": tr("A side that takes all ten tricks wins the match at once, whatever the score."),
        }

    def value_names(self) -> dict[RuleValue, str]:
        return super().value_names() | {
            "dealer-right": tr("The player after the dealer"),
            "four-of-coins": tr("Whoever holds the 4 of coins"),
            "after-first-trick": tr("After the first trick"),
            "own-turn": tr("By each on their own turn"),
        }

    def say_words(self, say: Say, rules: Rules) -> SayWords:
        return {
            KEEP: SayWords(tr("Keep", "a poor hand"), tr("Play with these cards"), "K"),
            REDEAL: SayWords(tr("New Cards"), tr("Throw the deal in"), "N", tr("A monte!")),
            DECLARE: SayWords(tr("Declare"), tr("Announce your accusi"), "D"),
        }[say]

    def said_text(self, said: Said, names: Names) -> str:
        name, is_human = names.seat(said.seat), said.seat == HUMAN
        if said.say == DECLARE:
            return ""  # The accusi that follow say it.
        if said.say == REDEAL:
            return tr("You ask for new cards.") if is_human else tr("{name} asks for new cards.", name=name)
        return tr("You keep your hand.")  # Nobody hears of another's.

    def prompt_for(self, view: SeatView, names: Names) -> str:
        if DECLARE in view.says:
            return tr("Declare your accusi before you play, or lose them")
        return tr("You were dealt less than a point. Keep the hand, or ask for new cards?")

    def score_remarks(self, score: DealScore, names: Names) -> list[str]:
        if isinstance(score.cut_short, ThrownIn) and score.cut_short.seat is not None:
            seat = score.cut_short.seat
            poor_hand = (
                tr("You were dealt less than one point.")
                if seat == HUMAN
                else tr("{name} was dealt less than one point.", name=names.seat(seat))
            )
            return [f"{poor_hand} {tr('The same dealer deals again.')}"]
        return []
