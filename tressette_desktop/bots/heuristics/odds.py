"""The odds say how likely each hidden card is to be in each hand."""

from collections.abc import Iterable
from math import fsum

from tressette_desktop.bots.heuristics.clues import FACE_DOWN, Clue
from tressette_desktop.bots.knowledge.facts import Knowledge
from tressette_desktop.rules.cards import PACK, Card

FITTING_ROUNDS = 3
LEAST_WEIGHT = 0.02  # No run of clues amounts to a certainty.


class Odds:
    """Odds are the clues' weights after iterative proportional fitting to the hands' sizes and one place a card."""

    def __init__(self, knowledge: Knowledge, others: list[int], clues: Iterable[Clue]) -> None:
        located = frozenset[Card]().union(*(knowledge.held[seat] for seat in others))
        loose = sorted(knowledge.hidden - located)
        factors = {seat: [1.0] * len(PACK) for seat in (*others, FACE_DOWN)}
        for seat, cards, factor in clues:
            if seat in factors:
                for card in cards:
                    factors[seat][card] *= factor
        rows = [
            [0.0 if card in knowledge.not_held[seat] else factors[seat][card] + LEAST_WEIGHT for card in loose]
            for seat in others
        ]
        room = [knowledge.hand_sizes[seat] - len(knowledge.held[seat]) for seat in others]
        if knowledge.face_down:
            rows.append([factors[FACE_DOWN][card] for card in loose])
            room.append(knowledge.face_down)
        self._chance = {seat: [0.0] * len(PACK) for seat in others}
        self._candidates = {}
        for seat, row in zip(others, _fit(rows, room), strict=False):
            self._candidates[seat] = len(row) - row.count(0.0)
            for card, chance in zip(loose, row, strict=True):
                self._chance[seat][card] = chance
            for card in knowledge.held[seat]:
                self._chance[seat][card] = 1.0

    def holds(self, seat: int, card: Card) -> float:
        return self._chance[seat][card]

    def holds_none(self, seat: int, cards: Iterable[Card]) -> float:
        """Each card that the hand lacks makes the next one likelier, as in drawing without replacement."""
        chances, left = self._chance[seat], self._candidates[seat] or 1
        none, candidates = 1.0, left
        for card in cards:
            if chance := chances[card]:
                if chance * candidates >= left:
                    return 0.0
                none *= 1 - chance * candidates / left
                left -= 1
        return none

    def length(self, seat: int, cards: Iterable[Card]) -> float:
        return fsum(map(self._chance[seat].__getitem__, cards))


def _fit(rows: list[list[float]], room: list[int]) -> list[list[float]]:
    for _ in range(FITTING_ROUNDS):
        scales = [size / (fsum(row) or 1) for row, size in zip(rows, room, strict=True)]
        rows = [[weight * scale for weight in row] for row, scale in zip(rows, scales, strict=True)]
        totals = [fsum(column) or 1 for column in zip(*rows, strict=True)]
        rows = [[weight / total for weight, total in zip(row, totals, strict=True)] for row in rows]
    return rows
