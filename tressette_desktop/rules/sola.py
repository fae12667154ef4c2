"""Traversone's sola: what happens when one player scores the whole deal."""

from collections.abc import Sequence
from enum import StrEnum

from tressette_desktop.frozen import frozen
from tressette_desktop.rules.house_rules import Rules


class SolaChoice(StrEnum):
    SUBTRACT = "subtract"
    ADD = "add"


@frozen
class Sola:
    """A sola made by `seat`. Everything in it is public."""

    rules: Rules
    seat: int
    seats: tuple[int, ...]
    totals: tuple[int, ...]
    """Before the deal."""

    @property
    def choices(self) -> tuple[SolaChoice, ...]:
        """Two when the player decides, else the one that the rules impose."""
        if self.rules.sola == "add" or self.totals[self.seat] < self.rules.deal_worth:
            return (SolaChoice.ADD,)
        return (SolaChoice.SUBTRACT,) if self.rules.sola == "subtract" else tuple(SolaChoice)

    def points(self, choice: SolaChoice) -> tuple[int, ...]:
        """The change to each total."""
        worth, everyone = self.rules.deal_worth, range(self.rules.players)
        if choice is SolaChoice.SUBTRACT:
            return tuple(-worth if seat == self.seat else 0 for seat in everyone)
        return tuple(worth if seat in self.seats and seat != self.seat else 0 for seat in everyone)

    def totals_after(self, choice: SolaChoice) -> tuple[int, ...]:
        return tuple(total + change for total, change in zip(self.totals, self.points(choice), strict=True))


def sola_maker(rules: Rules, card_points: Sequence[int]) -> int | None:
    if rules.sola != "off" and rules.deal_worth in card_points:
        return card_points.index(rules.deal_worth)
    return None
