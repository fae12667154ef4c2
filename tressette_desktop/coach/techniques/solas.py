"""These techniques stop a sola or make one. They apply only when the sola is the main cause."""

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.causes import Cause
from tressette_desktop.coach.techniques.dilemma import OFTEN, SOMETIMES, Dilemma
from tressette_desktop.coach.techniques.teaching import Argument

_TRICKS_TO_SUSPECT = 3  # A player who has won fewer gives no sign of a sola.


def sola(case: Dilemma) -> Cause | None:
    """Return the sola as a cause, if it accounts for most of the gain."""
    cause = case.causes[0] if case.causes else None
    return cause if cause and cause.kind is CauseKind.SOLA and cause.points > 0 else None


def stop_sola(case: Dilemma) -> Argument | None:
    cause = sola(case)
    if not cause or cause.maker is None or case.view.is_ours(cause.maker) or cause.figures[0] <= cause.figures[1]:
        return None
    if len(case.view.tricks) < _TRICKS_TO_SUSPECT and cause.figures[0] < OFTEN:
        return None
    if case.gain(lambda after: after.this_trick) >= OFTEN:
        words = phrase("A sola is threatened. Go up with {best}: one small trick can stop the sola.")
    elif case.after_best.wins[case.other] >= SOMETIMES:
        words = phrase("A sola is threatened. Keep {other}, which can stop the sola, and play {best}.")
    elif case.more_wins(stopper := max(case.view.hand, key=case.more_wins)) >= SOMETIMES and stopper != case.best:
        words = phrase("A sola is threatened. Play {best}, so that {card} can take a trick and stop it.")
        return Argument(cause.points, words, card=stopper, noted=(stopper,))
    else:
        words = phrase("A sola is threatened, and {other} helps it along. Play {best}.")
    return Argument(cause.points, words)


def go_for_sola(case: Dilemma) -> Argument | None:
    cause = sola(case)
    if not cause or cause.maker is None or not case.view.is_ours(cause.maker) or cause.figures[1] <= cause.figures[0]:
        return None
    if cause.figures[1] < SOMETIMES * 1.5:
        return None
    words = phrase("Your high cards have a chance of taking every point. Try for the sola with {best}, not {other}.")
    if cause.figures[1] >= 1 / 2:
        words = phrase("Your cards can take every point. Go for the sola with {best}: {other} may let it slip.")
    return Argument(cause.points, words, noted=tuple(filter(case.is_master, case.view.hand)))
