"""A figure is a row of captioned cards that illustrates a page of a lesson or of the rules."""

from collections.abc import Callable
from dataclasses import dataclass

from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.texts.cards import rank_name, suit_name, thirds_text


@dataclass(frozen=True, slots=True)
class Figure:
    codes: str
    caption: Callable[[Card], str]

    @staticmethod
    def ranks(codes: str) -> "Figure":
        return Figure(codes, lambda card: rank_name(card.rank))

    @staticmethod
    def suits(codes: str) -> "Figure":
        return Figure(codes, lambda card: suit_name(card.suit))

    @staticmethod
    def values(codes: str, thirds: Callable[[Card], int] = lambda card: card.thirds) -> "Figure":
        return Figure(codes, lambda card: thirds_text(thirds(card)))
