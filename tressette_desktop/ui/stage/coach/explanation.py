"""These functions word a verdict as a teacher would, for the hint, the tutor, the review and `tressette review`."""

from dataclasses import replace

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import Breach, Reason
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.grading import Grade, is_slight
from tressette_desktop.coach.verdict import Comparison, Verdict
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import cards_for_says
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.stage.coach.advice import choice_name
from tressette_desktop.ui.stage.coach.cause_texts import CauseTeller
from tressette_desktop.ui.stage.coach.reason_texts import breach_text, reason_text
from tressette_desktop.ui.stage.coach.voice import Voice, odds
from tressette_desktop.ui.texts.cards import capitalised, decimal, listed, signal_name

_SECOND_CAUSE = 0.5
"""A second cause is told only if it comes to this share of the first."""
_SURE = 2.0
"""A gain is clear once it exceeds so many standard errors."""


def hint_text(verdict: Verdict, voice: Voice) -> str:
    action = verdict.analysis.decision.action
    if handled := cards_for_says(voice.view):
        cards = listed([voice.card(handled[say]) for say in verdict.analysis.plan])
        return _joined([tr("Choose {cards}.", cards=cards), _maxim(verdict, voice)])
    if not isinstance(action, Move):
        words = wording_of(voice.view.rules).say_words(action, voice.view.rules)
        opening = words.button if words.card else choice_name(action, voice.view.rules)
        return _joined([f"{opening}.", _maxim(verdict, voice), _odds_of_best(verdict)])
    opening = tr("Play {card}.", card=voice.card(action.card))
    if action.signal:
        opening = tr(
            "Play {card}, and say “{signal}”.", card=voice.card(action.card), signal=signal_name(action.signal)
        )
    return _joined([opening, *_for_the_best(verdict, voice)])


def verdict_text(verdict: Verdict, voice: Voice) -> str:
    best, played, comparison = verdict.best, verdict.played, verdict.comparison
    if played == best:
        return _joined(_for_the_best(verdict, voice))
    if not isinstance(best, Card) or not isinstance(played, Card):
        card = best if isinstance(best, Card) else wording_of(voice.view.rules).say_words(best, voice.view.rules).card
        name = voice.card(card) if card else choice_name(best, voice.view.rules)
        better = tr("{choice} was better (+{points}).", choice=name, points=decimal(verdict.cost))
        opening = better if verdict.is_fault else tr("The computer would choose {choice}.", choice=name)
        return _joined([opening, _maxim(verdict, voice), _odds_against(verdict)])
    words = {"best": voice.card(best), "played": voice.card(played)}
    if comparison is None:
        return _joined([tr("{played} and {best} are equal here: either will do.", **words)])
    return _joined([_opening(verdict, comparison, words), *_against_the_played(verdict, comparison, voice)])


def _odds_of_best(verdict: Verdict) -> str:
    gaining = verdict.analysis.values[verdict.best].gaining
    return "" if gaining is None else tr("You then win the deal {odds}.", odds=odds(gaining))


def _odds_against(verdict: Verdict) -> str:
    best, played = (verdict.analysis.values[choice].gaining for choice in (verdict.best, verdict.played))
    if best is None or played is None or odds(best) == odds(played):
        return ""
    return tr("You then win the deal {odds}, and as you chose {other}.", odds=odds(best), other=odds(played))


def _opening(verdict: Verdict, comparison: Comparison, words: dict[str, str]) -> str:
    if verdict.is_fault:
        return tr("{best} is better than {played}, by about {points} points.", points=decimal(verdict.cost), **words)
    if verdict.loss_of(verdict.played) < 0 and verdict.analysis.values[verdict.played].breach:
        return tr("{played} may score a little more, but {best} is the card to play.", **words)
    if _is_clear(comparison, verdict):
        return tr("{best} is a shade better than {played}.", **words)
    if is_slight(abs(comparison.gain), verdict.view.rules):
        return tr("{played} does as well as {best}: either will do.", **words)
    return tr("Between {played} and {best} it is too close to call.", **words)


def _against_the_played(verdict: Verdict, comparison: Comparison, voice: Voice) -> list[str]:
    played = comparison.other
    breach, convention = verdict.analysis.values[played].breach, _convention(verdict, voice)
    against = [breach_text(breach, voice.card(played))] if breach else []
    is_book_first = any(cause.kind is CauseKind.BOOK for cause in comparison.causes[:1])
    if breach and (is_book_first or verdict.loss_of(played) < 0):
        return against if verdict.top == played else [*against, *convention]
    is_grave = breach is not None and breach.is_grave
    told = (
        _causes(verdict, voice, 2 if verdict.is_fault and not is_grave else 1) if _is_clear(comparison, verdict) else []
    )
    return [*told, *(against if is_grave or 0 < len(told) < 3 else ()), *convention]


def _for_the_best(verdict: Verdict, voice: Voice) -> list[str]:
    best, values, rules = verdict.best, verdict.analysis.values, voice.view.rules
    maxim = _maxim(verdict, voice)
    if verdict.grade is Grade.FORCED:
        return [maxim or tr("There was no choice.")]
    if not isinstance(best, Card):
        return [maxim, _odds_of_best(verdict)]
    if verdict.analysis.decision.reason is Reason.GO_OUT:
        return [reason_text(Reason.GO_OUT)]
    sentences = [maxim]
    if (comparison := verdict.comparison) and _is_clear(comparison, verdict) and (told := _causes(verdict, voice, 1)):
        sentences += [tr("Why not {card}?", card=voice.card(comparison.other)), *told]
    alike = [
        card
        for card in sorted(values, key=verdict.loss_of)
        if isinstance(card, Card) and card != best and not values[card].breach
        if is_slight(max(abs(verdict.loss_of(card)), values[card].error), rules)
    ]
    if len(alike) == len(values) - 1 > 1:
        sentences = [tr("Any card will do here.")]
    elif alike:
        sentences.append(tr("{card} will do just as well.", card=voice.card(alike[0])))
    sentences += _convention(verdict, voice)
    return sentences if any(sentences) else [tr("No other card does better, but it is close.")]


def _is_clear(comparison: Comparison, verdict: Verdict) -> bool:
    return comparison.gain > _SURE * comparison.error and not is_slight(comparison.gain, verdict.view.rules)


def _causes(verdict: Verdict, voice: Voice, most: int) -> list[str]:
    comparison, best = verdict.comparison, verdict.best
    assert comparison and isinstance(best, Card)
    voice = replace(voice, plain_suit=best.suit if best.suit is comparison.other.suit else None)
    teller = CauseTeller(voice, comparison.other, best, verdict.whereabouts)
    told = [
        (cause, words) for cause in comparison.causes[:3] if cause.points > 0 and (words := teller.sentences(cause))
    ]
    # The match score tells how much is at stake, but not how the cards bring it about.
    least = _SECOND_CAUSE * next((cause.points for cause, _ in told if cause.kind is not CauseKind.MATCH_SCORE), 0)
    weighty = [words for cause, words in told if cause.points >= least]
    return [sentence for words in weighty[:most] for sentence in words]


def _convention(verdict: Verdict, voice: Voice) -> list[str]:
    """Say why the card with the top figure is not the best."""
    top, convention = verdict.top, verdict.convention
    if not convention or not isinstance(top, Card):
        return []
    card = voice.card(top)
    if isinstance(convention, Breach):
        return [tr("{card} has a better figure.", card=card), breach_text(convention, tr("it", "the card"))]
    return [tr("{card} has a better figure for this deal, but is no better for the match.", card=card)]


def _maxim(verdict: Verdict, voice: Voice) -> str:
    """Maxims speak to the player, so they are not said of another seat."""
    return reason_text(verdict.analysis.decision.reason) if voice.listener == voice.view.seat else ""


def _joined(sentences: list[str]) -> str:
    return " ".join(capitalised(sentence) for sentence in sentences if sentence)
