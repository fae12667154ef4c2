"""What the rules help says, page by page."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QKeySequence

from tressette_desktop.frozen import frozen
from tressette_desktop.rules.house_rules import OPTIONS, Rules, Variant
from tressette_desktop.rules.tricks import LeadSignal
from tressette_desktop.ui.figure import Figure
from tressette_desktop.ui.table.hand_input import SIGNAL_KEYS
from tressette_desktop.ui.texts.cards import signal_meaning, signal_name
from tressette_desktop.ui.texts.house_rules import rule_name, rule_value_name, variant_name, variant_summary
from tressette_desktop.wording import tr

_Key = QKeySequence.StandardKey


@frozen
class Heading:
    text: str


@frozen
class Terms:
    entries: Sequence[tuple[str, str]]
    """Each a term and its meaning."""


Block = str | Heading | Terms | Figure


@frozen
class RulesPage:
    title: str
    blocks: Sequence[Block]
    variant: Variant | None = None


def rules_pages() -> list[RulesPage]:
    return [
        RulesPage(tr("The cards"), _cards()),
        _variant_page(Variant.CLASSIC, _classic()),
        _variant_page(Variant.TWO_PLAYER, _two_player()),
        _variant_page(Variant.TRAVERSONE, _traversone()),
        RulesPage(tr("Playing well"), _advice()),
        RulesPage(tr("Mouse and keys"), _controls()),
    ]


def _variant_page(variant: Variant, blocks: Sequence[Block]) -> RulesPage:
    return RulesPage(variant_name(variant), [variant_summary(variant), *blocks], variant)


def _cards() -> list[Block]:
    return [
        tr(
            "All three games use the Italian pack: forty cards in four suits. No suit outranks another, and there are "
            "no trumps."
        ),
        Figure.suits("Ad Ac As Ab"),
        Heading(tr("Strength")),
        tr("The 3 is the strongest card, then the 2, then the ace. This is a whole suit, from strongest to weakest."),
        Figure.ranks("3d 2d Ad Rd Cd Fd 7d 6d 5d 4d"),
        tr(
            "King, knight and knave are the court cards. Where they carry a letter, it is R for re, C for cavallo and "
            "F for fante."
        ),
        Heading(tr("Value")),
        tr(
            "An ace is worth one point. Each 3, 2 and court card is worth a third of a point. The 4, 5, 6 and 7 are "
            "blanks, worth nothing."
        ),
        Figure.values("Ac 3c 2c Rc Cc Fc 7c 6c 5c 4c"),
        Heading(tr("Tricks")),
        tr(
            "Dealing and play go anticlockwise. The first dealer is drawn by lot, and the deal then passes to the "
            "right."
        ),
        tr(
            "The player on the dealer’s right leads any card. The others must follow suit if they can, and otherwise "
            "play any card. Nobody has to try to win."
        ),
        tr("The strongest card of the suit led takes the trick, and its player leads to the next."),
    ]


def _classic() -> list[Block]:
    return [
        tr(
            "Partners sit opposite each other, and everyone is dealt ten cards. Each side tries to take the valuable "
            "cards in its tricks, and to win the last trick."
        ),
        Heading(tr("Scoring")),
        tr("An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point."),
        Figure.values("Ad 3d 2d Rd Cd Fd"),
        tr(
            "Each side adds up its points and drops the fraction, so the cards and the last trick always give 11 in "
            "all. For example, 6⅓ and 5⅓ score 6 and 5."
        ),
        tr(
            "The first side to have 21 at the end of a deal wins. If both have, the higher total wins. If they are "
            "level, another deal is played."
        ),
        Heading(tr("Accusi")),
        tr(
            "Some combinations score just for being dealt to one player. The ace, 2 and 3 of one suit make a "
            "napoletana, worth 3 points."
        ),
        Figure.ranks("Ac 2c 3c"),
        tr("Three aces, three 2s or three 3s are also worth 3 points. All four of them are worth 4."),
        Figure.suits("3d 3s 3b"),
        tr(
            "Accusi are announced for everyone when the first trick ends, and the card just played still counts. They "
            "add up, and one card may serve in two. The suits are named, so everybody learns where those cards are."
        ),
        Heading(tr("Signals")),
        tr("Whoever leads to a trick may say one word with the card. Everybody hears it."),
        Terms([(signal_name(signal), signal_meaning(signal)) for signal in LeadSignal]),
        tr(
            "Busso may be said with any lead. Volo needs your last card of the suit, and striscio needs at least one "
            "more."
        ),
        Heading(tr("Feats")),
        tr("These are named on the score sheet, but earn no extra points."),
        Terms(
            [
                (tr("Cappotto"), tr("One side takes all ten tricks.")),
                (tr("Cappottone"), tr("One player takes all ten tricks.")),
                (tr("Stramazzo"), tr("The losers take a trick, but less than one point.")),
            ]
        ),
        *_house_rules(
            Variant.CLASSIC,
            {
                "opening": tr(
                    "If the holder of the 4 of coins opens the match, they may lead any card, and they deal the "
                    "second deal."
                ),
                "signals": tr("Turn this off to play in silence."),
                "cappotto_wins": tr("A side that takes all ten tricks wins the match at once, whatever the score."),
            },
        ),
    ]


def _two_player() -> list[Block]:
    return [
        tr("Each player is dealt ten cards. The other twenty lie face down as the stock."),
        Heading(tr("Drawing")),
        tr(
            "After each trick the winner draws a card, and then the other player does. Every card drawn is shown to "
            "both, so a good memory pays."
        ),
        tr("You must follow suit throughout, even while there is a stock. There are twenty tricks, and no signals."),
        Heading(tr("Scoring")),
        tr("An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point."),
        Figure.values("As 3s 2s Rs Cs Fs"),
        tr(
            "Fractions are dropped. The first player to have 21 at the end of a deal wins. If both have, the higher "
            "total wins. If they are level, another deal is played."
        ),
        Heading(tr("Accusi")),
        tr(
            "The ace, 2 and 3 of one suit score 3 points, as do three aces, three 2s or three 3s. All four score 4. "
            "Those that you are dealt are announced when the first trick ends."
        ),
        tr(
            "After that, each card that you draw scores every combination that it completes in your hand. So three "
            "aces score 3, and drawing the fourth while you still hold them scores 4 more."
        ),
        Figure.suits("Ad Ac As Ab"),
        *_house_rules(
            Variant.TWO_PLAYER,
            {
                "going_out": tr(
                    "A player who takes a trick wins at once if, after both have drawn, their total, accusi and whole "
                    "points taken reach the target. Nobody scores the last trick."
                ),
            },
        ),
    ]


def _traversone() -> list[Block]:
    return [
        tr("Tricks are played as in Tressette, but points are bad. There are no partners, accusi or signals."),
        Heading(tr("Scoring")),
        tr("The ace of batons is worth 11 points. The other aces are worth one, and each 3, 2 and court card a third."),
        Figure.values("Ab Ad 3d 2d Rd Cd Fd", Rules.of(Variant.TRAVERSONE).thirds),
        tr("The last trick counts one third, which makes a deal worth exactly 21. Everyone drops their fraction."),
        tr(
            "A player who has 51 at the end of a deal is out. The match ends there, and the lowest total wins. Equal "
            "lowest totals share the win."
        ),
        Heading(tr("The sola")),
        tr(
            "A player who scores all 21 points of a deal has made a sola, and does not add them. Instead, each of the "
            "others gets 21."
        ),
        tr(
            "If the maker’s total was 21 or more before the deal, they may choose to take 21 off it instead. That is "
            "the usual choice."
        ),
        tr(
            "One third in somebody else’s tricks stops a sola. The player who tried then scores 20, and the others "
            "nothing."
        ),
        tr("The house rule for the sola has four settings."),
        Terms(
            [
                (rule_value_name("ask"), tr("With a high enough total, the maker sees both results and picks one.")),
                (
                    rule_value_name("subtract"),
                    tr("With a high enough total, the points always come off it. Otherwise they go to the others."),
                ),
                (rule_value_name("add"), tr("The maker never subtracts. This is the oldest form.")),
                (rule_value_name("off"), tr("Whoever takes every point simply scores them all.")),
            ]
        ),
        Heading(tr("The last trick")),
        tr("No rule book that we found settles how the last trick counts in Traversone, so you may choose."),
        Terms(
            [
                (
                    rule_value_name("third"),
                    tr(
                        "Everyone drops their fraction. We start from this, because it is the only reading in which a "
                        "single third stops a sola and leaves 20."
                    ),
                ),
                (
                    rule_value_name("remainder"),
                    tr(
                        "The others drop their fractions, and the winner of the last trick scores all the rest. It "
                        "then takes a whole point, or the last trick, to stop a sola."
                    ),
                ),
            ]
        ),
        *_house_rules(
            Variant.TRAVERSONE,
            {
                "players": tr(
                    "From two to eight. Three play without the 4 of cups, six without the 4s, and seven without the "
                    "4s and the 5 of cups. Two play with a stock, as in Tressette for two."
                ),
                "target": tr("The total that puts a player out at the end of a deal."),
                "sola": tr("How a sola is scored, as described above."),
                "ending": tr(
                    "Either the match ends, or the others play on until one is left. If the last players go out "
                    "together, the lowest of them wins."
                ),
                "ace_of_batons": tr("Either 11 or 1. With 1, a deal and a sola are worth 11 instead of 21."),
                "last_trick": tr("How the last trick is scored, as described above."),
            },
        ),
    ]


def _house_rules(variant: Variant, own_meanings: Mapping[str, str]) -> list[Block]:
    meanings = {
        "target": tr("The total that wins the match."),
        "accusi": tr("Turn this off to score only the cards taken and the last trick."),
        "going_out": tr(
            "A side that takes a trick wins at once if its total, accusi and whole points taken reach the target, "
            "even if the other side has more. Nobody scores the last trick."
        ),
        **own_meanings,
    }
    entries = []
    for key, option in OPTIONS[variant].items():
        if isinstance(option.default, bool):
            default = tr("On by default.") if option.default else tr("Off by default.")
        else:
            default = tr("Default: {value}.", value=rule_value_name(option.default))
        entries.append((rule_name(variant, key), f"{meanings[key]} {default}"))
    return [
        Heading(tr("House rules")),
        tr("Every table has its own customs. You can set these in Preferences."),
        Terms(entries),
    ]


def _advice() -> list[Block]:
    return [
        Heading(tr("With a partner")),
        Terms(
            [
                (
                    tr("Open your longest suit"),
                    tr("Say busso if it has the 3, 2 or ace. Avoid opening a lone card, or a suit of two weak ones."),
                ),
                (
                    tr("Answer a busso"),
                    tr(
                        "Play your best card, even the ace. If you win, take your sure tricks and then return the "
                        "suit. When an opponent knocks, play low."
                    ),
                ),
                (
                    tr("Feed your partner"),
                    tr(
                        "Put aces and court cards on tricks that your partner is sure to win, and blanks on the others."
                    ),
                ),
                (
                    tr("Read the discards"),
                    tr(
                        "A first discard rejects that suit. Do not lead what your partner throws; lead what the "
                        "opponents throw."
                    ),
                ),
                (
                    tr("Plan the ending"),
                    tr(
                        "Keep a winner with which to reach your long suit, and remember the last trick. With a poor "
                        "hand, make sure of one whole point first."
                    ),
                ),
            ]
        ),
        Heading(tr("Hunting aces")),
        tr("An ace is worth three times as much as the cards that beat it. Keep your 3s and 2s to catch aces."),
        Figure.values("3s 2s As"),
        tr("Keep a low card beside a 2 or an ace. Left alone, it must be played when the 3 is led."),
        Heading(tr("In Traversone")),
        Terms(
            [
                (
                    tr("Lose with high cards"),
                    tr("Play the highest card that still loses. If you must win, win with your most dangerous card."),
                ),
                (
                    tr("Discard the worst"),
                    tr("When you cannot follow suit, throw the ace of batons first, then other aces, 3s and 2s."),
                ),
                (
                    tr("Mind the batons"),
                    tr(
                        "Without their ace, 2 or 3, lead batons to force out the ace. With the 2 or 3, discard them "
                        "while the ace is still out."
                    ),
                ),
                (
                    tr("Keep a way out"),
                    tr("Save low cards for giving the lead away. Never lead a suit that nobody else holds."),
                ),
                (
                    tr("Watch for a sola"),
                    tr(
                        "While one player has every point, keep a winner. Take one third, then give that player all "
                        "the rest. With a hand of top cards, try for the sola yourself."
                    ),
                ),
                (tr("Watch the totals"), tr("Do not put a player out if that ends the match while you are behind.")),
            ]
        ),
    ]


def _controls() -> list[Block]:
    return [
        Heading(tr("With the mouse")),
        Terms(
            [
                (
                    tr("Play a card"),
                    tr("Click it, or drag it to the middle. In Preferences you can ask for a second click to confirm."),
                ),
                (
                    tr("Give a signal"),
                    tr("When you lead, click the signal and then the card. Or right-click the card."),
                ),
                (tr("Move things along"), tr("Click the table to cut short the dealing or a pause.")),
            ]
        ),
        Heading(tr("Playing by keyboard")),
        Terms(
            [
                (_keys("Left", "Right"), tr("Choose a card")),
                (_keys("Home", "End"), tr("Choose the first or the last card")),
                ("1 … 9, 0", tr("Choose one of the first ten cards, from the left")),
                (_keys("Return", "Space"), tr("Play the chosen card, or cut a pause short")),
                *(
                    (_keys(key), tr("Say “{signal}” with the card that you lead", signal=signal_name(signal)))
                    for signal, key in SIGNAL_KEYS.items()
                ),
                (_keys("Esc"), tr("Take back a signal or a choice, or put away what you looked up")),
            ]
        ),
        Heading(tr("During a match")),
        Terms(
            [
                (_keys("H"), tr("Ask for a hint")),
                (_keys(_Key.Undo), tr("Take back your last card")),
                (_keys(_Key.Redo), tr("Play it again")),
                (_keys("Ctrl+R"), tr("Replay this deal")),
                (_keys("L"), tr("See the last trick")),
                (_keys("A"), tr("See the accusi")),
                (_keys("T"), tr("See the score sheet")),
                (_keys("P"), tr("Show or hide the running points")),
                (_keys("C"), tr("Show or hide the card counter")),
                (_keys("G"), tr("Show or hide the game log")),
                (_keys("R"), tr("Review the deals played")),
            ]
        ),
        Heading(tr("In the review")),
        Terms(
            [
                (_keys("Left", "Right"), tr("One card back or forward")),
                (_keys("PgUp", "PgDown"), tr("One trick back or forward")),
                (_keys("N"), tr("Go to the next mistake")),
                (_keys("B"), tr("Go to the previous mistake")),
                (_keys("Esc"), tr("Leave the review")),
            ]
        ),
        Heading(tr("At any time")),
        Terms(
            [
                (_keys(_Key.New), tr("Start a new match")),
                (_keys("Ctrl+D"), tr("Play a numbered deal")),
                (_keys(_Key.Open), tr("Open a saved match")),
                (_keys(_Key.Save), tr("Save the match to a file")),
                (_keys("Ctrl+T"), tr("See your history and statistics")),
                (_keys("Ctrl+,"), tr("Open Preferences")),
                (_keys("M"), tr("Turn the sound off or on")),
                (_keys("F11"), tr("Enter or leave full screen")),
                (_keys("F1"), tr("Open these pages")),
                (_keys("Ctrl+Q"), tr("Quit the game")),
            ]
        ),
    ]


def _keys(*keys: str | QKeySequence.StandardKey) -> str:
    return " / ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)
