"""A race spends the playouts on the moves that could still be the best."""

import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field

from tressette_desktop.bots.core.playouts import Playouts
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.search.effort import Effort

# Scores, like these, are in the policy's units.
PLAYOUT_TEMPERATURE = 40
TYPICAL_DEVIATION = 700
"""Two moves are assumed to differ so much on one deal, so that a few batches which agree by luck settle nothing."""
PRIOR_SHARE = 0.05  # The policy's prior counts as `prior_deals` sampled deals, plus this share of those tried.
CONFIDENCE = 2.5
FEWEST_BATCHES, MOST_BATCHES = 3, 64


@dataclass(slots=True)
class CandidateMove:
    """A candidate's `prior` and `bonus` are in points. Its `values` and `points` hold one mean a batch."""

    move: int
    prior: float
    bonus: float = 0.0
    values: list[float] = field(default_factory=list)
    points: list[float] = field(default_factory=list)


def race(
    candidates: Sequence[CandidateMove],
    playouts: Playouts,
    policy: Policy,
    effort: Effort,
    prior_deals: float,
    stop: threading.Event | None,
) -> CandidateMove:
    """Return the best. Every candidate gets at least one batch, and the best gets them all."""
    running = list(candidates)
    deviation = TYPICAL_DEVIATION / policy.network.unit
    for batches in range(1, MOST_BATCHES + 1):
        means = playouts.run([candidate.move for candidate in running], effort.batch, effort.steps, PLAYOUT_TEMPERATURE)
        for candidate, (value, points) in zip(running, means, strict=True):
            candidate.values.append(value)
            candidate.points.append(points)
        deals = batches * effort.batch
        trust = trust_after(deals, prior_deals)
        standings = [_standing(candidate, trust) for candidate in running]
        leader = running[standings.index(top := max(standings))]
        if policy.work() >= effort.evaluations or (stop and stop.is_set()):
            break
        if batches >= FEWEST_BATCHES:
            doubt = deviation / math.sqrt(deals + prior_deals)
            running = [
                candidate
                for candidate, standing in zip(running, standings, strict=True)
                if top - standing < CONFIDENCE * joint_error(trust * gap_error(candidate.values, leader.values), doubt)
            ]
            if len(running) == 1:
                break
    return leader


def trust_after(deals: int, prior_deals: float) -> float:
    return deals / (deals * (1 + PRIOR_SHARE) + prior_deals)


def _standing(candidate: CandidateMove, trust: float) -> float:
    return trust * math.fsum(candidate.values) / len(candidate.values) + (1 - trust) * candidate.prior + candidate.bonus


def gap_error(first: Sequence[float], second: Sequence[float]) -> float:
    """Return the standard error of the mean gap over shared batches, which absorb the likeness of nearby samples."""
    gaps = [one - other for one, other in zip(first, second, strict=False)]
    if len(gaps) < 2:
        return 0.0
    mean = math.fsum(gaps) / len(gaps)
    return math.sqrt(math.fsum([(gap - mean) * (gap - mean) for gap in gaps]) / (len(gaps) - 1) / len(gaps))


def joint_error(first: float, second: float) -> float:
    """Combine two independent errors. `math.hypot` would round differently from one Python to the next."""
    return math.sqrt(first * first + second * second)
