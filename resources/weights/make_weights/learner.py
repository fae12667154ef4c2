"""The learner improves the policy by policy iteration on paired playouts.

The policy plays a deal against itself. At each decision some rival moves are also played on for a few tricks, with the
same cards and the same luck. The critic says what each line is then worth, and the gaps between the moves' scores are
pulled toward the gaps between the lines. The critic learns from how the deal went on.
"""

import tressette_desktop.bots.core.book as book
import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
from resources.weights.make_weights.critic import Critic
from resources.weights.make_weights.optimiser import Optimiser
from tressette_desktop.bots.core.objective import Objective
from tressette_desktop.bots.core.policy import Network, Policy
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.rng import RandomGenerator

LEAST_COMPARISON_RATE = 0.12
"""Clearly worse moves are compared this seldom, which keeps the network's few units for the close ones."""
OFF_BOOK_SHARE = 0.3
"""This share of decisions also compares cards against the book: the search and the beliefs need their scores."""
LOOSE_SHARE = 0.1
"""This share of seats plays loosely, so that the policy learns to play with people who do not play its way."""
FEWEST_JUDGED = 3  # With fewer tricks left, a deal is played to its end instead.
TD_LAMBDA = 0.5  # This share of the critic's target comes from beyond its next estimate.


class Learner:
    def __init__(self, weights: bytes, critic: bytes, unit: int, seed: int) -> None:
        self.network = Network(weights, unit)
        self.policy = Policy(self.network)
        self.rollout = Policy(self.network)
        """`rollout` shares the network, so that a playout leaves the rows of `policy` alone."""
        self.horizon = 2
        """A line runs so many tricks past the move. With few the policy learns the critic's errors; with all, noise."""
        self.rng = RandomGenerator(seed)
        self.start = Position()
        self.line = Position()
        self.branch = Position()
        self.moves = [0] * 40
        self.compared = [0] * 40
        self.errors = [0.0] * 40
        self.optimiser = Optimiser(self.policy)
        self.critic = Critic(Network(critic, unit))
        self.estimates = [0.0] * 168  # The critic's values of the line played, indexed by tricks left * 8 + seat.

    def learn(self, start: Position, objective: Objective, temperature: int, rate: float, critic_rate: float) -> None:
        """Learn from one deal, given before its first card. At `rate` 0 only the critic learns."""
        self.optimiser.rate = rate
        self.critic.optimiser.rate = critic_rate
        self.start.copy_from(start)
        self.start.is_stock_sampled = True
        self._loosen(start.seats)
        self._learn_from_deal(objective, temperature, self.rng.below(codes.LUCKS))

    def duel(self, rival: Policy, start: Position, objective: Objective) -> float:
        """Return the mean result of one side against `rival`, the deal being played from every side."""
        self._loosen(0)
        total = 0.0
        teams = 0
        for side in range(objective.sides):
            if start.team_of(side) != side:
                continue
            teams += 1
            self.line.copy_from(start)
            self.line.is_stock_sampled = True
            while self.line.tricks_left:
                policy = self.policy if start.team_of(self.line.turn) == side else rival
                index = policy.pick(self.line, 0, 0)
                self.line.play(policy.features.moves[index])
            total += objective.value(self.line, side)
        return total / teams

    def _loosen(self, seats: int) -> None:
        loose = 0
        for seat in range(seats):
            loose |= (self.rng.fraction() < LOOSE_SHARE) << seat
        self.policy.loose_seats = self.rollout.loose_seats = loose

    def _learn_from_deal(self, objective: Objective, temperature: int, luck: int) -> None:
        self.line.copy_from(self.start)
        judged = self.rng.below(self.line.seats)
        uses_critic = self.horizon < self.start.tricks_left
        length = 0
        while self.line.tricks_left:
            index = self.policy.pick(self.line, temperature, luck)
            self.moves[length] = self.policy.features.moves[index]
            self.line.play(self.moves[length])
            length += 1
            if self.line.played == 0 and (self.line.tricks_left == 0 or self.line.tricks_left >= FEWEST_JUDGED):
                for seat in range(self.line.seats):
                    if self.line.tricks_left == 0 or (uses_critic and (seat == judged or self.optimiser.rate)):
                        self.estimates[self.line.tricks_left * 8 + seat] = self._worth(self.line, seat, objective)
        self.line.copy_from(self.start)
        for ply in range(length):
            if self.optimiser.rate:
                self._compare(objective, self.moves[ply], temperature, luck)
            self.line.play(self.moves[ply])
            if uses_critic and self.line.played == 0 and self.line.tricks_left >= FEWEST_JUDGED:
                self.critic.learn(self.line, judged, self._lambda_return(self.line.tricks_left, judged))

    def _worth(self, position: Position, seat: int, objective: Objective) -> float:
        if position.tricks_left:
            return self.critic.value(position, seat)
        return objective.value(position, position.team_of(seat))

    def _lambda_return(self, tricks_left: int, seat: int) -> float:
        """Blend the later estimates, the nearest counting most."""
        blend = self.estimates[seat]
        for later in range(FEWEST_JUDGED, tricks_left):
            blend = TD_LAMBDA * blend + (1 - TD_LAMBDA) * self.estimates[later * 8 + seat]
        return blend

    def _compare(self, objective: Objective, move: int, temperature: int, luck: int) -> None:
        """Pull the scores of the move played and of some rivals toward their worth, all but their common level."""
        is_free = self.rng.fraction() < OFF_BOOK_SHARE
        cards = book.legal_cards(self.line) if is_free else book.faithful_cards(self.line)
        played = self.policy.score_cards(self.line, cards) - 1
        while codes.card_of(self.policy.features.moves[played]) > codes.card_of(move):
            played -= 1
        seat = self.line.turn
        until = self.line.tricks_left - 1 - self.horizon
        until = until if until >= FEWEST_JUDGED else 0
        count = 0
        total = 0.0
        for index in range(self.policy.features.count):
            gap = self.policy.scores[played] - self.policy.scores[index]
            if index == played:
                worth = self.estimates[until * 8 + seat]
            elif self.rng.fraction() < LEAST_COMPARISON_RATE + native.exp(-max(gap, -gap) / (3.0 * temperature)):
                self._play_branch(self.policy.features.moves[index], until, temperature, luck)
                worth = self._worth(self.branch, seat, objective)
            else:
                continue
            self.compared[count] = index
            self.errors[count] = (worth * self.network.unit + gap) / 1024.0
            total += self.errors[count]
            count += 1
        if count > 1:
            for place in range(count):
                self.optimiser.raise_score(self.compared[place], 2 * (self.errors[place] - total / count))
            self.optimiser.finish()

    def _play_branch(self, move: int, until: int, temperature: int, luck: int) -> None:
        self.branch.copy_from(self.line)
        self.branch.play(move)
        while self.branch.tricks_left > until:
            index = self.rollout.pick(self.branch, temperature, luck)
            self.branch.play(self.rollout.features.moves[index])
