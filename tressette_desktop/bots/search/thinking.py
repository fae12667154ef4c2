"""One decision of a searching level, from the view to the move and what each card is worth."""

import threading
from dataclasses import dataclass
from statistics import fmean

from tressette_desktop.bots.decision import Decision, Reason
from tressette_desktop.bots.heuristics import casual
from tressette_desktop.bots.search import manners
from tressette_desktop.bots.search.core import tables
from tressette_desktop.bots.search.core.dice import Dice
from tressette_desktop.bots.search.core.endgame import Endgame
from tressette_desktop.bots.search.core.playouts import Playouts
from tressette_desktop.bots.search.core.policy import Policy
from tressette_desktop.bots.search.effort import Effort
from tressette_desktop.bots.search.encoding import decode_move, encode_move, mask_of
from tressette_desktop.bots.search.networks import network_for
from tressette_desktop.bots.search.race import Runner, gap_error, race
from tressette_desktop.bots.search.situation import Situation
from tressette_desktop.rules.cards import Card, Rank
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.tricks import LeadSignal, Move, winning_play
from tressette_desktop.rules.view import SeatView

# Other players are read more loosely than the policy plays: they have their own style, and a person may do anything.
READING_TEMPERATURE = 115.0
ODDNESS = 0.06


@dataclass(frozen=True, slots=True)
class Estimate:
    points: float
    """What the seat's side can expect from this deal; in Traversone the seat's penalty, its own sola being negative."""
    error: float
    """The standard error of the difference from the chosen card."""


@dataclass(frozen=True, slots=True)
class Analysis:
    decision: Decision
    values: dict[Card, Estimate]
    """For every legal card."""


def choose(view: SeatView, effort: Effort, seed: int, stop: threading.Event | None = None) -> Decision:
    if len(view.legal_cards()) == 1:
        return casual.choose(view)
    thought = _Thought(view, effort, seed, stop)
    return thought.decision(thought.runners[0] if len(thought.runners) == 1 else thought.search())


def analyse(view: SeatView, effort: Effort, seed: int, stop: threading.Event | None = None) -> Analysis:
    """The decision of `choose`, with estimates even where there is nothing to decide."""
    thought = _Thought(view, effort, seed, stop)
    best = thought.search()
    return Analysis(thought.decision(best), thought.estimates(best))


class _Thought:
    def __init__(self, view: SeatView, effort: Effort, seed: int, stop: threading.Event | None) -> None:
        self.view, self.effort, self.seed, self.stop = view, effort, seed, stop
        self.situation = Situation(view)
        self.policy = Policy(network_for(self.situation.game))
        self.maxim = casual.choose(view)
        self.equals = self._equal_cards()
        self.runners = self._runners()

    def search(self) -> Runner:
        situation = self.situation
        if situation.is_open_endgame and len(self.view.hand) <= self.effort.exact_cards:
            return self._solve()
        dice = Dice(derive_seed(self.seed, "search"))
        beliefs = situation.beliefs(self.policy, dice, READING_TEMPERATURE, ODDNESS)
        beliefs.settle(self.effort.warm_up)
        playouts = Playouts(situation.root, beliefs, self.policy, situation.objective(), dice)
        return race(self.runners, playouts, self.policy, self.effort, self.stop)

    def decision(self, runner: Runner) -> Decision:
        view, maxim, move = self.view, self.maxim, decode_move(runner.move)
        if len(view.legal_cards()) == 1:
            return maxim
        card = manners.natural_card(view, self.equals[move.card], maxim.move.card)
        is_maxim = card == maxim.move.card and (maxim.reason is not Reason.KNOCK or move.signal is LeadSignal.BUSSO)
        return Decision(Move(card, move.signal), maxim.reason if is_maxim else Reason.SEARCH)

    def estimates(self, best: Runner) -> dict[Card, Estimate]:
        """A move dropped early is compared with the best on the deals that both were tried on."""
        found: dict[Card, Estimate] = {}
        # A card tried with and without a busso keeps the version that stayed longer in the race.
        for runner in sorted(self.runners, key=lambda each: (each is best, len(each.values), sum(each.values))):
            gap = fmean(runner.points) - fmean(best.points[: len(runner.points)])
            estimate = Estimate(fmean(best.points) + gap, gap_error(runner.points, best.points))
            found.update(dict.fromkeys(self.equals[decode_move(runner.move).card], estimate))
        return dict(sorted(found.items()))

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
                    Runner(move, prior, manners.bonus(self.view, decode_move(move), equals, self.maxim.move.card))
                )
        return runners

    def _solve(self) -> Runner:
        situation = self.situation
        endgame = Endgame(situation.root, situation.objective())
        for runner in self.runners:
            value, points = endgame.result_after(runner.move)
            runner.values, runner.points = [value], [points]
        return max(self.runners, key=lambda runner: (runner.values[0], runner.prior + runner.bonus))
