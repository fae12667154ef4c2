"""An effort says how much a level thinks. Work is counted, never timed, so that a seed repeats."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Effort:
    evaluations: int  # The policy scores so many positions. The endings' work is counted in the same unit.
    batch: int  # So many deals are sampled between two looks at the standings, and at the request to stop.
    warm_up: int  # The Markov chain takes so many steps before its first sample.
    steps: int  # The chain takes so many steps between two samples.
    coach_samples: int = 0
    coach_evaluations: int = 0
    """The coach compares two cards on so many sampled deals, or fewer if they take this much work."""
    review_evaluations: int = 0  # The coach shares so many among a player's cards where there are more than ten.
    say_samples: int  # A bid, a call or a discard is tried on so many sampled deals.
    exact_cards: int  # Two seats' open endgame is solved exactly with hands of up to so many cards.
    has_long_endings: bool = False


STRONG = Effort(evaluations=19_000, batch=8, warm_up=100, steps=5, say_samples=96, exact_cards=10)
EXPERT = Effort(
    evaluations=180_000,
    batch=32,
    warm_up=150,
    steps=6,
    coach_samples=500,
    coach_evaluations=250_000,
    review_evaluations=1_500_000,
    say_samples=768,
    exact_cards=10,
    has_long_endings=True,
)
EFFORTS = {"strong": STRONG, "expert": EXPERT}
SOLVER_NODES = 300_000
