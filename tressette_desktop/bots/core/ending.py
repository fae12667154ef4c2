"""An ending plays a playout's last tricks by search, with every hand open.

By then good players have worked out most of the cards and count exactly. The policy does neither, so the search
foretells their play better. It also credits them with too much, so playouts begin their endings at different points.
"""

from collections.abc import Sequence

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.ducking import Ducking
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.pressure import Pressure
from tressette_desktop.bots.core.solver import Solver

CAPACITY = 16384  # All the playouts of one decision share a table of so many bounds.
MOST_SIZES, LARGEST = 8, 28
SOLVER_NODES, DUCKING_NODES = 12, 45  # Each search visits about so many nodes while the policy scores one position.


class Ending:
    def __init__(
        self, sizes: Sequence[int], is_avoidance: bool, minds_cappotto: bool, pressure: Pressure | None
    ) -> None:
        """Each playout's luck picks one of `sizes`. Its ending is the last whole tricks with at most so many cards.

        There must be no stock. Points must be wanted by two pairs, or shunned by seats without partners.
        """
        if not 0 < len(sizes) <= MOST_SIZES or max(sizes) > LARGEST:
            raise ValueError("too many endings, or one that is too long")
        self.choices = len(sizes)
        self.sizes = [*sizes, *[0] * (MOST_SIZES - len(sizes))]
        self.minds_cappotto = minds_cappotto
        self.solver = None if is_avoidance else Solver(CAPACITY)
        self.ducking = Ducking(pressure)
        self.points = 5  # Side 0 ended with these when last solved. The next answer is usually near.

    def has_begun(self, position: Position, luck: int) -> bool:
        """The searches count only points, so it waits while a sola, a cappotto or going out could decide instead."""
        if position.tricks_left * position.seats > self.sizes[luck % self.choices]:
            return False
        if position.has_sola and tables.COUNT[position.scorers] < 2:
            return False
        if self.minds_cappotto and tables.COUNT[position.takers] < 2:
            return False
        return position.called == codes.NOBODY and not self._is_race(position)

    def _is_race(self, position: Position) -> bool:
        left = 3 + position.pot + tables.worth(position.live)
        for team in range(2 * position.has_going_out):
            if (position.thirds[team] + left) // 3 + position.accusi[team] >= position.needed[team]:
                return True
        return False

    def solve(self, position: Position) -> None:
        """Find how the deal ends, so that `best_card` can play the line."""
        if self.solver is None:
            self.ducking.solve(position)
            return
        self.solver.load(position)
        low = position.thirds[0] // 3
        high = (position.thirds[0] + self.solver.left) // 3
        while low < high:
            asked = min(max(self.points, low + 1), high)
            if self.solver.side_zero_takes(3 * asked - position.thirds[0]):
                low = asked
            else:
                high = asked - 1
        self.points = low

    def best_card(self, position: Position) -> int:
        """Return the next card of the line last solved, on which the position must lie."""
        if self.solver is None:
            return self.ducking.card(position)
        self.solver.load(position)
        # Side 0 looks for a card that takes its points, and side 1 for one that denies it a point more.
        points = self.points + (position.team_of(position.turn) != 0)
        self.solver.side_zero_takes(3 * points - position.thirds[0])
        return self.solver.chosen

    def work(self) -> int:
        """Count the work so far, in evaluations of the policy."""
        return self.ducking.nodes // DUCKING_NODES if self.solver is None else self.solver.nodes // SOLVER_NODES
