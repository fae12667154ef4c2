"""An illustration plays two cards on in one likely deal, until the difference between them shows."""

from dataclasses import dataclass

from tressette_desktop.bots.analysis import cards_in
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.causes import Attribution, Cause
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.tricks import Trick


@dataclass(frozen=True, slots=True)
class Illustration:
    hands: dict[int, tuple[Card, ...]]
    ours: frozenset[int]
    """These seats are the side's own in this deal, which may guess at a secret partner."""
    worse: tuple[Trick, ...]
    better: tuple[Trick, ...]


def illustrate(attribution: Attribution, cause: Cause) -> Illustration | None:
    """Pick a typical sampled deal that shows this cause, preferably early."""
    key = cause.kind, cause.card or cause.suit
    showing = sorted(
        (
            (better.worth - worse.worth, index)
            for index, (worse, better) in enumerate(trial.lines for trial in attribution.trials)
            if better.worth > worse.worth
            and (cause.kind in (CauseKind.MATCH_SCORE, CauseKind.BOOK) or attribution.gaps[index].get(key, 0) > 0)
        ),
    )
    if not showing:
        return None
    quarter = len(showing) // 4
    typical = [attribution.trials[index] for _, index in showing[quarter : len(showing) - quarter]]
    typical.sort(key=lambda trial: attribution.tricks_to_show(cause, trial))
    trial = typical[len(typical) // 4]
    worse, better = (tuple(line.tricks[: attribution.tricks_to_show(cause, trial)]) for line in trial.lines)
    hands = {seat: cards_in(mask) for seat, mask in trial.hands.items()}
    return Illustration(hands, trial.lines[0].ours, worse, better)
