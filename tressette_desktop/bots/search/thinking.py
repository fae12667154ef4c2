"""One decision of a searching level, from the view to the move and what each card is worth."""

import threading
from dataclasses import dataclass
from functools import partial
from statistics import fmean, stdev

from tressette_desktop.bots.by_rule import as_casual
from tressette_desktop.bots.decision import Analysis, Decision, Estimate, Reason
from tressette_desktop.bots.search import manners
from tressette_desktop.bots.search.core import codes, tables
from tressette_desktop.bots.search.core.dice import Dice
from tressette_desktop.bots.search.core.endgame import Endgame
from tressette_desktop.bots.search.core.playouts import Playouts
from tressette_desktop.bots.search.core.policy import Policy
from tressette_desktop.bots.search.effort import Effort
from tressette_desktop.bots.search.encoding import decode_move, encode_move, mask_of
from tressette_desktop.bots.search.race import PLAYOUT_TEMPERATURE, Runner, gap_error, race
from tressette_desktop.bots.search.situation import Situation
from tressette_desktop.bots.strategy import Prospects, Strategy
from tressette_desktop.rules.actions import Choice, LeadSignal, Move
from tressette_desktop.rules.cards import Card, Rank
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.view import SeatView

# Other players are read more loosely than the policy plays: they have their own style, and a person may do anything.
READING_TEMPERATURE = 115.0
ODDNESS = 0.06
PROSPECT_BATCHES = 16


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
        return Analysis(thought.decision(best), thought.estimates(best))

    def prospects(self, view: SeatView) -> Prospects:
        """The deal played out as it stands, whoever is to play."""
        situation = Situation(view, self.strategy)
        playouts = self.playouts(situation, Policy(situation.network), plays_for_match=False)
        batch = partial(playouts.run, [codes.NO_MOVE], self.effort.batch, self.effort.steps, PLAYOUT_TEMPERATURE)
        leads, points = zip(*(batch()[0] for _ in range(PROSPECT_BATCHES)), strict=True)
        return Prospects(fmean(points), fmean(leads), stdev(leads) / PROSPECT_BATCHES**0.5)

    def playouts(self, situation: Situation, policy: Policy, *, plays_for_match: bool) -> Playouts:
        dice = Dice(derive_seed(self.seed, "search"))
        beliefs = situation.beliefs(policy, dice, READING_TEMPERATURE, ODDNESS)
        beliefs.settle(self.effort.warm_up)
        objective = situation.objective(plays_for_match=plays_for_match)
        return Playouts(situation.root, situation.side, beliefs, policy, objective, dice)


class _Thought:
    def __init__(self, view: SeatView, thinker: Thinker) -> None:
        self.view, self.thinker = view, thinker
        self.situation = Situation(view, thinker.strategy)
        self.policy = Policy(self.situation.network)
        self.maxim = as_casual(thinker.strategy, view)
        assert isinstance(self.maxim.action, Move)
        self.maxim_card = self.maxim.action.card
        self.equals = self._equal_cards()
        self.runners = self._runners()

    def search(self) -> Runner:
        situation, thinker = self.situation, self.thinker
        if situation.is_open_endgame and len(self.view.hand) <= thinker.effort.exact_cards:
            return self._solve()
        playouts = thinker.playouts(situation, self.policy, plays_for_match=situation.could_end_match)
        return race(self.runners, playouts, self.policy, thinker.effort, thinker.stop)

    def decision(self, runner: Runner) -> Decision:
        view, maxim, move = self.view, self.maxim, decode_move(runner.move)
        if len(view.legal_cards()) == 1:
            return maxim
        card = manners.natural_card(view, self.equals[move.card], self.maxim_card)
        is_maxim = card == self.maxim_card and (maxim.reason is not Reason.KNOCK or move.signal is LeadSignal.BUSSO)
        return Decision(Move(card, move.signal), maxim.reason if is_maxim else Reason.SEARCH)

    def estimates(self, best: Runner) -> dict[Choice, Estimate]:
        """A move dropped early is compared with the best on the deals that both were tried on."""
        found: dict[Card, Estimate] = {}
        # A card tried with and without a busso keeps the version that stayed longer in the race.
        for runner in sorted(self.runners, key=lambda each: (each is best, len(each.values), sum(each.values))):
            gap = fmean(runner.points) - fmean(best.points[: len(runner.points)])
            estimate = Estimate(fmean(best.points) + gap, gap_error(runner.points, best.points))
            found.update(dict.fromkeys(self.equals[decode_move(runner.move).card], estimate))
        return {card: found[card] for card in sorted(found)}

    def _equal_cards(self) -> dict[Card, list[Card]]:
        """The legal cards in runs that play alike, each under its lowest card."""
        view, root = self.view, self.situation.root
        others = root.live & ~mask_of(view.hand) | (1 << winning_play(view.trick).card if view.trick else 0)
        lowest = tables.distinct(mask_of(view.legal_cards()), others)
        # While cards are drawn, a 2 and a 3 wait for different accusi.
        tops_differ = view.rules.accusi and root.stock_size
        runs: dict[Card, list[Card]] = {}
        for card in view.legal_cards():
            if lowest >> card & 1 or (tops_differ and card.rank > Rank.ACE):
                run = runs[card] = []
            run.append(card)
        return runs

    def _runners(self) -> list[Runner]:
        policy = self.policy
        count = policy.score_moves(self.situation.root)
        scores = zip(policy.features.moves[:count], policy.scores, strict=False)
        priors = {move: score / policy.network.unit for move, score in scores}
        runners = []
        for card, equals in self.equals.items():
            # The policy lists only the best card after partner's busso, and does not tell a 2 from its 3.
            for move in [move for move in priors if move & 63 == card] or [encode_move(Move(card))]:
                prior = priors.get(move, priors.get(move - 1, min(priors.values())))
                runners.append(
                    Runner(move, prior, manners.bonus(self.view, decode_move(move), equals, self.maxim_card))
                )
        return runners

    def _solve(self) -> Runner:
        situation = self.situation
        endgame = Endgame(situation.root, situation.objective(plays_for_match=situation.could_end_match))
        for runner in self.runners:
            value, points = endgame.result_after(runner.move)
            runner.values, runner.points = [value], [points]
        return max(self.runners, key=lambda runner: (runner.values[0], runner.prior + runner.bonus))
