"""The help's last page explains the mouse and lists the keys."""

from typing import Protocol

from PySide6.QtGui import QKeySequence

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import LeadSignal, Say
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games import GAMES
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.games.page_blocks import Block, Glossary, Heading
from tressette_desktop.ui.stage.review_keys import review_keys
from tressette_desktop.ui.table.words import SayWords
from tressette_desktop.ui.texts.cards import signal_keys, signal_name


class KeyList(Protocol):
    def __call__(self, *, is_for_a_match: bool) -> list[tuple[QKeySequence, str]]:
        """Return the shortcut and the description of each command in one part of the page."""


def key_blocks(key_list: KeyList) -> list[Block]:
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
                    (
                        _keys(*signal_keys(signal)),
                        tr("Say “{signal}” with the card that you lead", signal=signal_name(signal)),
                    )
                    for signal in LeadSignal
                ),
                *((_keys(words.key), words.meaning) for words in _lettered_says()),
                (_keys("Esc"), tr("Take back a signal or a choice, put away what you looked up, or go back")),
            ]
        ),
        Heading(tr("During a match")),
        Glossary([(_keys(keys), text) for keys, text in key_list(is_for_a_match=True)]),
        Heading(tr("In the review")),
        Glossary([(_keys(*keys), text) for keys, text in review_keys().values()]),
        Heading(tr("At any time")),
        Glossary([(_keys(keys), text) for keys, text in key_list(is_for_a_match=False)]),
    ]


def _lettered_says() -> list[SayWords]:
    """Return the wording of each decision that a letter key makes at the table."""
    says = ((game, Say(word)) for game in GAMES.values() for word in game.words if word not in game.keyed_words)
    return [words for game, say in says if (words := WORDINGS[game.name].say_words(say, rules_of(game.name))).key]


def _keys(*keys: str | QKeySequence) -> str:
    return " / ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)
