"""An ending plays a playout's last tricks by search, with every hand open.

By then good players have worked out most of the cards and count exactly. The policy does neither, so the search
foretells their play better. It also credits them with too much, so playouts begin their endings at different points.
"""

from collections.abc import Sequence

import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.ducking import Ducking
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.solver import Solver
from tressette_desktop.bots.core.two_seats import TwoSeatSolver

MOST_SIZES, LARGEST = 8, 28
SOLVER_NODES, DUCKING_NODES, TWO_SEAT_NODES = 12, 45, 24
"""Each search visits about so many nodes while the policy scores one position."""


class Ending:
    def __init__(self, sizes: Sequence[int], search: Solver | Ducking | TwoSeatSolver, minds_cappotto: bool) -> None:
        """Each playout's luck picks one of `sizes`. Its ending is the last whole tricks with at most so many cards."""
        if not 0 < len(sizes) <= MOST_SIZES or max(sizes) > LARGEST:
            raise ValueError("too many endings, or one that is too long")
        self.choices = len(sizes)
        self.sizes = [*sizes, *[0] * (MOST_SIZES - len(sizes))]
        self.minds_cappotto = minds_cappotto
        self.solver = search if isinstance(search, Solver) else None
        self.ducking = search if isinstance(search, Ducking) else None
        self.two_seats = search if isinstance(search, TwoSeatSolver) else None
        self.points = 5  # Side 0 ended with these when last solved. The next answer is usually near.
        self.accusi = 0  # So many points had been declared then.

    def has_begun(self, position: Position, luck: int) -> bool:
        """The searches count only points, so it waits while a sola, a cappotto or going out could decide instead."""
        if position.tricks_left * position.seats > self.sizes[luck % self.choices]:
            return False
        if position.stock_size and not position.has_packets:
            return False
        if position.has_sola and tables.COUNT[position.scorers] < 2:
            return False
        if self.minds_cappotto and tables.COUNT[position.takers] < 2:
            return False
        return position.called == codes.NOBODY and not self._is_race(position)

    def _is_race(self, position: Position) -> bool:
        left = position.thirds_left()
        for team in range(2 * position.has_going_out):
            if (position.thirds[team] + left) // 3 + position.accusi[team] >= position.needed[team]:
                return True
        return False

    def solve(self, position: Position) -> None:
        """Find how the deal ends, so that `best_card` can play the line."""
        if self.ducking is not None:
            self.ducking.solve(position)
            return
        self.accusi = position.accusi[0] + position.accusi[1]
        low = position.thirds[0] // 3
        high = (position.thirds[0] + position.thirds_left()) // 3
        self._load(position)
        if self.two_seats is not None:
            low -= self.two_seats.windfalls[1] // 3
            high += self.two_seats.windfalls[0] // 3
        while low < high:
            asked = min(max(self.points, low + 1), high)
            if self._side_zero_takes(3 * asked - position.thirds[0]):
                low = asked
            else:
                high = asked - 1
        self.points = low

    def best_card(self, position: Position) -> int:
        """Return the next card of the line last solved, on which the position must lie."""
        if self.ducking is not None:
            return self.ducking.card(position)
        if self.two_seats is not None and position.accusi[0] + position.accusi[1] != self.accusi:
            self.solve(position)  # `points` counted an accuso that has now been made.
        self._load(position)
        # Side 0 looks for a card that takes its points, and side 1 for one that denies it a point more.
        points = self.points + (position.team_of(position.turn) != 0)
        self._side_zero_takes(3 * points - position.thirds[0])
        if self.solver is not None:
            return self.solver.chosen
        return self.two_seats.chosen if self.two_seats is not None else codes.NO_MOVE

    def _load(self, position: Position) -> None:
        if self.solver is not None:
            self.solver.load(position)
        elif self.two_seats is not None:
            self.two_seats.load(position)

    def _side_zero_takes(self, need: int) -> bool:
        if self.solver is not None:
            return self.solver.side_zero_takes(need)
        return self.two_seats is not None and self.two_seats.side_zero_takes(need)

    def work(self) -> int:
        """Count the work so far, in evaluations of the policy."""
        if self.solver is not None:
            return self.solver.nodes // SOLVER_NODES
        if self.two_seats is not None:
            return self.two_seats.nodes // TWO_SEAT_NODES
        return self.ducking.nodes // DUCKING_NODES if self.ducking is not None else 0
