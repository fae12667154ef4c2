"""An action is a card to play or something to say. Each has a short code, which records use."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from tressette_desktop.base.refusals import UnreadableError, quoted
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import Card

MASK = "?"


class LeadSignal(StrEnum):
    BUSSO = "busso"
    VOLO = "volo"
    STRISCIO = "striscio"


@dataclass(frozen=True, slots=True)
class Move:
    """A move is a card, and any signal said with it."""

    card: Card
    signal: LeadSignal | None = None

    @staticmethod
    def parse(text: object) -> "Move":
        """Read "3d" or "3d:busso"."""
        if not isinstance(text, str) or ":" not in text:
            return Move(Card.parse(text))
        code, _, word = text.partition(":")
        if word.strip().lower() not in tuple(LeadSignal):
            raise UnreadableError(
                tr("{value} is not a signal (choose {choices})", value=quoted(word), choices=", ".join(LeadSignal))
            )
        return Move(Card.parse(code), LeadSignal(word.strip().lower()))

    @property
    def code(self) -> str:
        return f"{self.card.code}:{self.signal}" if self.signal else self.card.code


@dataclass(frozen=True, slots=True)
class Say:
    """A say is any other decision: one of the game's words, perhaps about a card, a number or an option."""

    word: str
    about: str = ""

    @property
    def code(self) -> str:
        return f"{self.word}:{self.about}" if self.about else self.word


Action = Move | Say
Choice = Card | Say
"""A choice is an action without its signal. A hint gives a figure for each."""


def choice_in(action: Action) -> Choice:
    return action.card if isinstance(action, Move) else action


def parse_action(text: object, words: Collection[str]) -> Action:
    """Read a move, or one of these words, in any letter case."""
    if isinstance(text, str):
        word, colon, about = (part.strip().lower() for part in text.partition(":"))
        if word in words:
            if colon and not re.fullmatch(r"[a-z0-9]{1,12}|\?", about):
                raise UnreadableError(tr("{value} is not a decision", value=quoted(text)))
            return Say(word, about.capitalize() if len(about) == 2 else about)  # As a card's code is written.
    return Move.parse(text)
