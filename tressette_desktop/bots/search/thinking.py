"""One decision of a searching level, from the view to the move and what each card is worth."""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from random import Random
from statistics import fmean, stdev

from tressette_desktop.bots.by_rule import as_casual
from tressette_desktop.bots.decision import Analysis, Decision, Estimate, Reason
from tressette_desktop.bots.search.core import codes
from tressette_desktop.bots.search.core.beliefs import Beliefs
from tressette_desktop.bots.search.core.dice import Dice
from tressette_desktop.bots.search.core.endgame import Endgame
from tressette_desktop.bots.search.core.objective import Objective
from tressette_desktop.bots.search.core.playouts import Playouts
from tressette_desktop.bots.search.core.policy import Policy
from tressette_desktop.bots.search.effort import Effort
from tressette_desktop.bots.search.encoding import decode_move, encode_move, mask_of
from tressette_desktop.bots.search.manners import Manners
from tressette_desktop.bots.search.race import PLAYOUT_TEMPERATURE, Runner, gap_error, race, trust_after
from tressette_desktop.bots.search.situation import Situation
from tressette_desktop.bots.search.words import WordTrial
from tressette_desktop.bots.strategy import Fancy, Prospects, Strategy
from tressette_desktop.rules.actions import Choice, Move, Say
from tressette_desktop.rules.cards import Card, Rank
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.view import SeatView

# Other players are read more loosely than the policy plays: they have their own style, and a person may do anything.
READING_TEMPERATURE = 115.0
ODDNESS = 0.06
PROSPECT_BATCHES = 16
VISIBLE_GAP = 0.1
"""In points. A card that the search passed over is not shown as better by less than this, or than twice its error."""
MATCH_PRIOR_RANGE = 250
"""In the policy's units."""


@dataclass(frozen=True, slots=True)
class Thinker:
    strategy: Strategy
    effort: Effort
    seed: int
    stop: threading.Event | None = None

    def choose_card(self, view: SeatView) -> Decision:
        if len(view.legal_cards()) == 1:
            return as_casual(self.strategy, view)
        thought = _Thought(view, self)
        return thought.decision(thought.runners[0] if len(thought.runners) == 1 else thought.search())

    def analyse_cards(self, view: SeatView) -> Analysis:
        """The decision of `choose_card`, with estimates even where there is nothing to decide."""
        thought = _Thought(view, self)
        best = thought.search()
        equals = thought.equals[decode_move(best.move).card]
        return Analysis(thought.decision(best), thought.estimates(best), tuple(equals))

    def prospects(self, view: SeatView) -> Prospects:
        """The deal played out as it stands, whoever is to play."""
        situation = Situation(view, self.strategy)
        playouts = self.playouts(situation, Policy(situation.network), situation.objective(plays_for_match=False))
        batch = partial(playouts.run, [codes.NO_MOVE], self.effort.batch, self.effort.steps, PLAYOUT_TEMPERATURE)
        leads, points = zip(*(batch()[0] for _ in range(PROSPECT_BATCHES)), strict=True)
        return Prospects(fmean(points), fmean(leads), stdev(leads) / math.sqrt(PROSPECT_BATCHES))

    def try_words(self, view: SeatView, usual: Say, imagine: Callable[[Random], Fancy]) -> dict[Say, Estimate]:
        fancies = map(imagine, repeat(Random(derive_seed(self.seed, "words"))))
        return WordTrial(view, self.strategy, usual).run(fancies, self.effort.fancies, self.stop)

    def playouts(self, situation: Situation, policy: Policy, objective: Objective) -> Playouts:
        dice = Dice(derive_seed(self.seed, "search"))
        beliefs = self.beliefs(situation, policy, dice)
        return Playouts(situation.root, situation.side, beliefs, policy, objective, dice)

    def beliefs(self, situation: Situation, policy: Policy, dice: Dice) -> Beliefs:
        beliefs = situation.beliefs(policy, dice, READING_TEMPERATURE, ODDNESS)
        beliefs.settle(self.effort.warm_up)
        return beliefs


class _Thought:
    def __init__(self, view: SeatView, thinker: Thinker) -> None:
        self.view = view = view.at_play()
        self.thinker, self.emphasis = thinker, thinker.strategy.emphasis(view)
        self.situation = Situation(view, thinker.strategy)
        self.policy = Policy(self.situation.network)
        self.maxim = as_casual(thinker.strategy, view)
        assert isinstance(self.maxim.action, Move)
        self.manners = Manners(view, self.maxim.action.card)
        self.equals = {self.manners.natural_card(run): run for run in self._runs_of_equals()}
        self.runners = self._runners()
        self.is_exact = self.situation.is_solvable(thinker.effort.exact_cards)

    def search(self) -> Runner:
        situation, thinker = self.situation, self.thinker
        if self.is_exact:
            return self._solve()
        objective = situation.objective(plays_for_match=situation.could_end_match)
        objective.scale, objective.card_share = self.emphasis
        playouts = thinker.playouts(situation, self.policy, objective)
        return race(self.runners, playouts, self.policy, thinker.effort, thinker.stop)

    def decision(self, runner: Runner) -> Decision:
        move = decode_move(runner.move)
        if move == self.maxim.action:
            return self.maxim
        return Decision(move, Reason.GO_OUT if move.card in self.manners.going_out else Reason.SEARCH)

    def estimates(self, best: Runner) -> dict[Choice, Estimate]:
        """A move dropped early is compared with the best on the deals that both were tried on."""
        found: dict[Card, Estimate] = {}
        sign = -1 if self.view.rules.is_avoidance else 1
        for runner in self.runners:
            card = decode_move(runner.move).card
            gain, breach = self._gain(runner, best), self.manners.breach(card)
            error = gap_error(runner.points, best.points)
            if gain > 0 and (gain < max(VISIBLE_GAP, 2 * error) or not (breach or self.situation.could_end_match)):
                gain = 0.0
            estimate = Estimate(fmean(best.points) + sign * gain, error, breach)
            found.update(dict.fromkeys(self.equals[card], estimate))
        return {card: found[card] for card in sorted(found)}

    def _gain(self, runner: Runner, best: Runner) -> float:
        """In points, weighed as the race weighed it, but without the book or the match score."""
        scale, card_share = self.emphasis
        shared, point = len(runner.points), scale * self.situation.value_of_a_point
        if self.situation.could_end_match or self.is_exact or card_share:
            return (fmean(runner.points) - fmean(best.points[:shared])) * (-1 if self.view.rules.is_avoidance else 1)
        played = (fmean(runner.values) - fmean(best.values[:shared])) / point
        trust = trust_after(shared, self.thinker.effort)
        return trust * played + (1 - trust) * (runner.prior - best.prior) / point

    def _runs_of_equals(self) -> list[list[Card]]:
        """The legal cards in runs that play alike."""
        view, root = self.view, self.situation.root
        lowest = root.distinct(mask_of(view.legal_cards()))
        # While cards are drawn, a 2 and a 3 wait for different accusi.
        tops_differ = view.rules.accusi and root.stock_size
        runs: list[list[Card]] = []
        for card in view.legal_cards():
            if lowest >> card & 1 or (tops_differ and card.rank > Rank.ACE):
                runs.append([])
            runs[-1].append(card)
        return runs

    def _runners(self) -> list[Runner]:
        policy, manners = self.policy, self.manners
        count = policy.score_cards(self.situation.root, mask_of(self.view.legal_cards()))
        scores = {move & 63: score for move, score in zip(policy.features.moves[:count], policy.scores, strict=False)}
        # The policy knows nothing of the match, so with that at stake its strongest opinions are toned down.
        floor = max(scores.values()) - (MATCH_PRIOR_RANGE if self.situation.could_end_match else math.inf)
        runners = []
        for card in self.equals:
            # The policy lists the lowest of a run, and does not tell a 2 from its 3.
            prior = max(scores[max(listed for listed in scores if listed <= card)], floor) / policy.network.unit
            runners.append(Runner(encode_move(manners.book.move_with(card)), prior, manners.head_start(card)))
        return runners

    def _solve(self) -> Runner:
        situation = self.situation
        endgame = Endgame(situation.root, situation.objective(plays_for_match=situation.could_end_match))
        for runner in self.runners:
            value, points = endgame.result_after(runner.move)
            runner.values, runner.points = [value], [points]
        going_out = [runner for runner in self.runners if decode_move(runner.move).card in self.manners.going_out]
        return max(going_out or self.runners, key=lambda runner: (runner.values[0], runner.prior + runner.bonus))
