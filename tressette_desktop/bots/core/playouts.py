"""Playouts try every candidate on the same sampled deals with the same luck, so that little but the move differs."""

from collections.abc import Sequence

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
from tressette_desktop.bots.core.beliefs import Beliefs
from tressette_desktop.bots.core.objective import Objective
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.rng import RandomGenerator


class Playouts:
    def __init__(
        self, root: Position, side: int, beliefs: Beliefs, policy: Policy, objective: Objective, rng: RandomGenerator
    ) -> None:
        self.root = root
        self.side = side
        self.beliefs = beliefs
        self.policy = policy
        self.objective = objective
        self.rng = rng
        self.guessed = Position()
        self.line = Position()
        self.count = 0
        self.moves = [0 for _ in range(codes.MOST_MOVES)]
        self.values = [0.0 for _ in range(codes.MOST_MOVES)]
        self.points = [0.0 for _ in range(codes.MOST_MOVES)]

    def run(self, moves: Sequence[int], deals: int, steps: int, temperature: int) -> list[tuple[float, float]]:
        """Return each move's mean value and mean points over so many sampled deals, `steps` of the chain apart."""
        if len(moves) > codes.MOST_MOVES:
            raise ValueError("more moves than a hand can have")
        self.count = len(moves)
        for index in range(self.count):
            self.moves[index] = moves[index]
            self.values[index] = self.points[index] = 0.0
        thread = native.release_gil()
        for _ in range(deals):
            self._try_deal(steps, temperature)
        native.acquire_gil(thread)
        return [(self.values[index] / deals, self.points[index] / deals) for index in range(self.count)]

    def _try_deal(self, steps: int, temperature: int) -> None:
        for _ in range(steps):
            self.beliefs.step()
        self.guessed.copy_from(self.root)
        self.beliefs.deal_into(self.guessed)
        luck = self.rng.below(codes.LUCKS)
        for index in range(self.count):
            self.line.copy_from(self.guessed)
            if self.moves[index] != codes.NO_MOVE:
                self.line.play(self.moves[index])
            self.policy.play_out(self.line, temperature, luck)
            self.values[index] += self.objective.value(self.line, self.side)
            self.points[index] += self.objective.points_of(self.side)
