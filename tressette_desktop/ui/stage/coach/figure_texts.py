"""These sentences give the figures behind a verdict, which the player sees only on request."""

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import Breach, utility
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.causes import Cause
from tressette_desktop.coach.verdict import Comparison, Verdict
from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.stage.coach.voice import Voice, two_odds
from tressette_desktop.ui.texts.cards import decimal, the_card

_WORTH_TELLING = 0.1  # Two odds must differ by this much, unless they are about the match.
_MOST_ODDS = 2


def figure_sentences(verdict: Verdict, voice: Voice) -> list[str]:
    comparison, sentences = verdict.comparison, []
    if comparison and comparison.causes and comparison.gap.loss > 0:
        words = {"best": voice.choice(verdict.best), "other": voice.choice(comparison.other)}
        if not comparison.gap.is_for_the_match and (points := round(comparison.gap.loss, 1)):
            sentences.append(
                tr("On average {best} is better than {other} by {points} points.", points=decimal(points), **words)
            )
        told = (_odds_text(cause, verdict, comparison, words) for cause in comparison.causes[:3] if cause.points > 0)
        sentences += list(dict.fromkeys(filter(None, told)))[:_MOST_ODDS]
    return [*sentences, *_convention(verdict, voice)]


def what_changes(cause: Cause, verdict: Verdict) -> str:
    """Name the card or the trick that the cause is about, if it goes the seat's way clearly more often."""
    worse, better = cause.figures
    if utility(verdict.view.rules, better - worse) < _WORTH_TELLING:
        return ""
    if cause.card and cause.kind is not CauseKind.THIRD:
        return the_card(cause.card)
    return {CauseKind.THIS_TRICK: tr("this trick"), CauseKind.LAST_TRICK: tr("the last trick")}.get(cause.kind, "")


def _odds_text(cause: Cause, verdict: Verdict, comparison: Comparison, words: dict[str, str]) -> str:
    kind, (worse, better) = cause.kind, cause.figures
    if not isinstance(verdict.best, Card):
        after = (verdict.analysis.values[choice] for choice in (comparison.other, verdict.best))
        is_match = kind is CauseKind.MATCH_SCORE
        worse, better = ((each.winning if is_match else each.gaining) or 0.0 for each in after)
        kind = kind if is_match else CauseKind.CONTRACT
    if abs(better - worse) < (0.005 if kind is CauseKind.MATCH_SCORE else _WORTH_TELLING):
        return ""
    odds = two_odds(max(better, worse), min(better, worse))
    words = words | dict(zip(("after_best", "after_other"), odds if better > worse else odds[::-1], strict=True))
    if kind is CauseKind.MATCH_SCORE and better > worse:
        return tr("With {best} you win the match {after_best}; with {other}, {after_other}.", **words)
    if kind is CauseKind.CONTRACT and better > worse:
        return tr("With {best} you win the deal {after_best}; with {other}, {after_other}.", **words)
    if kind is CauseKind.SOLA:
        return tr("With {best} the sola is made {after_best}; with {other}, {after_other}.", **words)
    if not (thing := what_changes(cause, verdict)):
        return ""
    if sum(map(verdict.view.is_ours, verdict.view.seats)) > 1 or verdict.view.called:
        return tr(
            "With {best} your side takes {thing} {after_best}; with {other}, {after_other}.", thing=thing, **words
        )
    return tr("With {best} you take {thing} {after_best}; with {other}, {after_other}.", thing=thing, **words)


def _convention(verdict: Verdict, voice: Voice) -> list[str]:
    """Say why the choice with the top figure is not the best."""
    if not verdict.convention:
        return []
    top = voice.choice(verdict.top)
    if isinstance(verdict.convention, Breach):
        return [tr("{card} has a better figure, but it goes against the conventions.", card=top)]
    return [tr("{card} has a better figure for this deal, but is no better for the match.", card=top)]
