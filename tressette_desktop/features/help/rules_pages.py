"""What the rules help says, page by page."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtGui import QKeySequence

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.game import Game
from tressette_desktop.rules.games import GAMES
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.guides import ADVICE, RULES_PAGES
from tressette_desktop.ui.games.page_blocks import Block, Glossary, Heading
from tressette_desktop.ui.games.wording import GameWording
from tressette_desktop.ui.table.words import SayWords
from tressette_desktop.ui.texts.cards import SIGNAL_KEYS, signal_name

_Key = QKeySequence.StandardKey


@dataclass(frozen=True, slots=True)
class RulesPage:
    title: str
    blocks: Sequence[Block]
    variant: str | None = None


def rules_pages() -> list[RulesPage]:
    return [
        RulesPage(tr("The cards"), _cards()),
        *(_game_page(game, WORDINGS[name]) for name, game in GAMES.items()),
        RulesPage(tr("Playing well"), [block for advice in ADVICE for block in advice()]),
        RulesPage(tr("Mouse and keys"), _controls()),
    ]


def _game_page(game: Game, wording: GameWording) -> RulesPage:
    names, meanings, entries = wording.rule_names(), wording.rule_meanings(), []
    for option in game.options:
        if isinstance(option.default, bool):
            default = tr("On by default.") if option.default else tr("Off by default.")
        else:
            default = tr("The default is “{value}”.", value=wording.value_name(option.key, option.default))
        entries.append((names[option.key], f"{meanings[option.key]} {default}"))
    house_rules = Heading(tr("House rules")), tr("Every table has its own customs. You can set these in Preferences.")
    listing = wording.listings()[game.name]
    return RulesPage(
        listing.title, [listing.summary, *RULES_PAGES[game.name](), *house_rules, Glossary(entries)], game.name
    )


def _cards() -> list[Block]:
    return [
        tr(
            "All these games use the Italian pack: forty cards in four suits. No suit outranks another, and there are "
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
            "right. Where the house rules say clockwise, read left for right."
        ),
        tr(
            "The player on the dealer’s right leads any card. The others must follow suit if they can, and otherwise "
            "play any card. Nobody has to try to win."
        ),
        tr("The strongest card of the suit led takes the trick, and its player leads to the next."),
    ]


def _controls() -> list[Block]:
    return [
        Heading(tr("With the mouse")),
        Glossary(
            [
                (
                    tr("Play a card"),
                    tr("Click it, or drag it to the middle. In Preferences you can ask for a second click to confirm."),
                ),
                (
                    tr("Give a signal"),
                    tr("When you lead, click the signal and then the card. Or right-click the card."),
                ),
                (
                    tr("Read the trick"),
                    tr("An arrow marks the card that was led, and a crown the one that is taking the trick."),
                ),
                (tr("Move things along"), tr("Click the table to cut short the dealing or a pause.")),
            ]
        ),
        Heading(tr("Playing by keyboard")),
        Glossary(
            [
                (_keys("Left", "Right"), tr("Choose a card")),
                (_keys("Home", "End"), tr("Choose the first or the last card")),
                ("1 … 9, 0", tr("Choose one of the first ten cards, from the left")),
                (_keys("Return", "Space"), tr("Play the chosen card, or cut a pause short")),
                *(
                    (_keys(key), tr("Say “{signal}” with the card that you lead", signal=signal_name(signal)))
                    for signal, key in SIGNAL_KEYS.items()
                ),
                *((_keys(words.key), words.meaning) for words in _lettered_says()),
                (_keys("Esc"), tr("Take back a signal or a choice, or put away what you looked up")),
            ]
        ),
        Heading(tr("During a match")),
        Glossary(
            [
                (_keys("E"), tr("Claim the rest, when none of your cards can be beaten")),
                (_keys("H"), tr("Ask for a hint")),
                (_keys("W"), tr("Where are the cards?")),
                (_keys("Y"), tr("What did partner mean?")),
                (_keys(_Key.Undo), tr("Take back your last decision")),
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
        Glossary(
            [
                (_keys("Left", "Right"), tr("One card back or forward")),
                (_keys("PgUp", "PgDown"), tr("One trick back or forward")),
                (_keys("N"), tr("Go to the next mistake")),
                (_keys("B"), tr("Go to the previous mistake")),
                (_keys("S"), tr("Show both cards played on in a likely deal")),
                (_keys("Q"), tr("Ask about another player’s card")),
                (_keys("Esc"), tr("Leave the review")),
            ]
        ),
        Heading(tr("At any time")),
        Glossary(
            [
                (_keys(_Key.New), tr("Go to the home screen")),
                (_keys("Ctrl+D"), tr("Play a numbered deal")),
                (_keys(_Key.Open), tr("Open a saved match")),
                (_keys(_Key.Save), tr("Save the match to a file")),
                (_keys("Ctrl+T"), tr("See your history and statistics")),
                (_keys("Ctrl+K"), tr("Go to the club")),
                (_keys("Ctrl+,"), tr("Open Preferences")),
                (_keys("M"), tr("Turn the sound off or on")),
                (_keys("F11"), tr("Enter or leave full screen")),
                (_keys("F1"), tr("Open these pages")),
                (_keys("Ctrl+Q"), tr("Quit the game")),
            ]
        ),
    ]


def _lettered_says() -> list[SayWords]:
    """Those that a letter says from the table."""
    says = ((game, Say(word)) for game in GAMES.values() for word in game.words if word not in game.keyed_words)
    return [words for game, say in says if (words := WORDINGS[game.name].say_words(say, rules_of(game.name))).key]


def _keys(*keys: str | QKeySequence.StandardKey) -> str:
    return " / ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)
