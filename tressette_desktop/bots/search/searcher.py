"""A searcher makes one decision for a searching level, from the view to the move and what each card is worth."""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from random import Random
from statistics import fmean, stdev

from tressette_desktop.bots.core import codes
from tressette_desktop.bots.core.beliefs import Beliefs
from tressette_desktop.bots.core.endgame import Endgame
from tressette_desktop.bots.core.objective import Objective
from tressette_desktop.bots.core.playouts import Playouts
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.core.rng import RandomGenerator
from tressette_desktop.bots.decisions.decision import Analysis, Decision, Estimate
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.decisions.utility import utility
from tressette_desktop.bots.heuristics.by_rule import as_casual
from tressette_desktop.bots.knowledge.encoding import decode_move, encode_move, mask_of
from tressette_desktop.bots.search.effort import Effort
from tressette_desktop.bots.search.penalties import ConventionPenalties
from tressette_desktop.bots.search.race import PLAYOUT_TEMPERATURE, CandidateMove, gap_error, race, trust_after
from tressette_desktop.bots.search.says import SaySearch
from tressette_desktop.bots.search.situation import Situation
from tressette_desktop.bots.search.strategy import Prospects, SampledDeal, Strategy
from tressette_desktop.rules.actions import Choice, Move, Say
from tressette_desktop.rules.cards import Card, Rank
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.view import SeatView

PROSPECT_BATCHES = 16
VISIBLE_GAP = 0.1
"""A card that the search passed over is not shown as better by fewer points than this, or than twice its error."""
MATCH_PRIOR_RANGE = 250  # With the match at stake, no prior is further below the best than this, in the policy's units.


@dataclass(frozen=True, slots=True)
class Searcher:
    strategy: Strategy
    effort: Effort
    seed: int
    stop: threading.Event | None = None

    def choose_card(self, view: SeatView) -> Decision:
        if len(view.legal_cards()) == 1:
            return as_casual(self.strategy.casual_card, view)
        search = _CardSearch(view, self)
        return search.decision(search.candidates[0] if len(search.candidates) == 1 else search.run())

    def analyse_cards(self, view: SeatView) -> Analysis:
        """Decide as `choose_card` does, with estimates even where there is nothing to decide."""
        search = _CardSearch(view, self)
        best = search.run()
        equals = search.equals[decode_move(best.move).card]
        return Analysis(search.decision(best), search.estimates(best), tuple(equals))

    def prospects(self, view: SeatView) -> Prospects:
        """Play the deal out as it stands, whoever is to play."""
        situation = Situation(view, self.strategy)
        playouts = self.playouts(situation, situation.policy(self.effort), situation.objective(plays_for_match=False))
        batch = partial(playouts.run, [codes.NO_MOVE], self.effort.batch, self.effort.steps, PLAYOUT_TEMPERATURE)
        leads, points = zip(*(batch()[0] for _ in range(PROSPECT_BATCHES)), strict=True)
        return Prospects(fmean(points), fmean(leads), stdev(leads) / math.sqrt(PROSPECT_BATCHES))

    def evaluate_says(self, view: SeatView, usual: Say, sample: Callable[[Random], SampledDeal]) -> dict[Say, Estimate]:
        deals = map(sample, repeat(Random(derive_seed(self.seed, "words"))))
        return SaySearch(view, self.strategy, usual).run(deals, self.effort.say_samples, self.stop)

    def playouts(self, situation: Situation, policy: Policy, objective: Objective) -> Playouts:
        rng = RandomGenerator(derive_seed(self.seed, "search"))
        beliefs = self.beliefs(situation, policy, rng)
        return Playouts(situation.root, situation.side, beliefs, policy, objective, rng)

    def beliefs(self, situation: Situation, policy: Policy, rng: RandomGenerator) -> Beliefs:
        beliefs = situation.beliefs(policy, rng)
        beliefs.settle(self.effort.warm_up)
        return beliefs


class _CardSearch:
    def __init__(self, view: SeatView, searcher: Searcher) -> None:
        self.view = view = view.at_play()
        self.searcher, self.emphasis = searcher, searcher.strategy.emphasis(view)
        self.situation = Situation(view, searcher.strategy)
        self.policy = self.situation.policy(searcher.effort)
        self.maxim = as_casual(searcher.strategy.casual_card, view)
        assert isinstance(self.maxim.action, Move)
        self.penalties = ConventionPenalties(view, self.maxim.action.card)
        self.equals = {self.penalties.natural_card(run): run for run in self._runs_of_equals()}
        self.candidates = self._candidates()
        self.is_exact = self.situation.is_solvable(searcher.effort.exact_cards)

    def run(self) -> CandidateMove:
        situation, searcher = self.situation, self.searcher
        if self.is_exact:
            return self._solve()
        objective = situation.objective(plays_for_match=situation.plays_for_match)
        objective.scale, objective.card_share = self.emphasis
        playouts = searcher.playouts(situation, self.policy, objective)
        return race(self.candidates, playouts, self.policy, searcher.effort, situation.prior_deals, searcher.stop)

    def decision(self, candidate: CandidateMove) -> Decision:
        move = decode_move(candidate.move)
        if move == self.maxim.action:
            return self.maxim
        return Decision(move, Reason.GO_OUT if move.card in self.penalties.going_out else Reason.SEARCH)

    def estimates(self, best: CandidateMove) -> dict[Choice, Estimate]:
        """A move dropped early is compared with the best on the deals that both were tried on."""
        found: dict[Card, Estimate] = {}
        for candidate in self.candidates:
            card = decode_move(candidate.move).card
            gain, breach = self._gain(candidate, best), self.penalties.breach(card)
            error = gap_error(candidate.points, best.points)
            if gain > 0 and (gain < max(VISIBLE_GAP, 2 * error) or not (breach or self.situation.plays_for_match)):
                gain = 0.0
            estimate = Estimate(fmean(best.points) + utility(self.view.rules, gain), error, breach)
            found.update(dict.fromkeys(self.equals[card], estimate))
        return {card: found[card] for card in sorted(found)}

    def _gain(self, candidate: CandidateMove, best: CandidateMove) -> float:
        """Return the utility gained over the best, weighed as in the race but without the book or the match score."""
        scale, card_share = self.emphasis
        shared, point = len(candidate.points), scale * self.situation.value_of_a_point
        if self.situation.plays_for_match or self.is_exact or card_share:
            return utility(self.view.rules, fmean(candidate.points) - fmean(best.points[:shared]))
        played = (fmean(candidate.values) - fmean(best.values[:shared])) / point
        trust = trust_after(shared * self.searcher.effort.batch, self.situation.prior_deals)
        return trust * played + (1 - trust) * (candidate.prior - best.prior) / point

    def _runs_of_equals(self) -> list[list[Card]]:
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

    def _candidates(self) -> list[CandidateMove]:
        policy, penalties = self.policy, self.penalties
        count = policy.score_cards(self.situation.root, mask_of(self.view.legal_cards()))
        cards = (decode_move(move).card for move in policy.features.moves[:count])
        scores = dict(zip(cards, policy.scores, strict=False))
        # The policy knows little of the match, so with that at stake its strongest opinions are toned down.
        floor = max(scores.values()) - (MATCH_PRIOR_RANGE if self.situation.could_end_match else math.inf)
        candidates = []
        for card in self.equals:
            # The policy lists the lowest of a run, and does not tell a 2 from its 3.
            prior = max(scores[max(listed for listed in scores if listed <= card)], floor) / policy.network.unit
            candidates.append(CandidateMove(encode_move(penalties.book.move_with(card)), prior, penalties.bonus(card)))
        return candidates

    def _solve(self) -> CandidateMove:
        situation = self.situation
        endgame = Endgame(situation.root, situation.objective(plays_for_match=situation.plays_for_match))
        for candidate in self.candidates:
            value, points = endgame.result_after(candidate.move)
            candidate.values, candidate.points = [value], [points]
        going_out = [
            candidate for candidate in self.candidates if decode_move(candidate.move).card in self.penalties.going_out
        ]
        return max(
            going_out or self.candidates, key=lambda candidate: (candidate.values[0], candidate.prior + candidate.bonus)
        )
