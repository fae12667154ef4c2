"""How much each level thinks. Work is counted, never timed, so that a seed repeats."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Effort:
    evaluations: int
    """The most uses of the policy for one move."""
    batch: int
    """Guessed deals between two looks at the standings, and at the request to stop."""
    warm_up: int
    """Steps of the chain before its first guess is used."""
    steps: int
    """Steps of the chain between two guesses."""
    prior_deals: int
    """How many guessed deals the policy's own opinion is worth. A short search leans on it more."""
    coach_samples: int = 0
    """Guessed deals on which the coach compares two cards."""
    say_samples: int
    """Made-up deals on which a bid, a call or a discard is tried."""
    exact_cards: int
    """The largest hand with which two seats' open endgame is solved exactly."""


STRONG = Effort(evaluations=9_000, batch=8, warm_up=40, steps=5, prior_deals=70, say_samples=64, exact_cards=10)
EXPERT = Effort(
    evaluations=150_000,
    batch=32,
    warm_up=150,
    steps=6,
    prior_deals=50,
    coach_samples=500,
    say_samples=768,
    exact_cards=10,
)
EFFORTS = {"strong": STRONG, "expert": EXPERT}
SOLVER_NODES = 300_000
