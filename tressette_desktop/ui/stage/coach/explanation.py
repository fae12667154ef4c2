"""These functions word a verdict as a teacher would: a headline, then the clue, then the figures."""

import re

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.grading import Grade, is_slight
from tressette_desktop.coach.techniques.teaching import Teaching
from tressette_desktop.coach.verdict import Comparison, Verdict
from tressette_desktop.rules.actions import Choice, LeadSignal, Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import cards_for_says
from tressette_desktop.rules.claim import claimed_order
from tressette_desktop.ui.stage.coach.clue_texts import clue_sentences
from tressette_desktop.ui.stage.coach.figure_texts import figure_sentences, what_changes
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.texts.cards import capitalised, listed, signal_name, suit_name, the_card


def headline(verdict: Verdict, voice: Voice) -> str:
    """Give the advice and its reason in at most 30 words, with no odds."""
    comparison = verdict.comparison
    if verdict.teaching:
        return teaching_text(verdict.teaching, voice, verdict.best, comparison.other if comparison else verdict.played)
    if verdict.grade is Grade.FORCED:
        return tr("The rest of the tricks are yours.") if claimed_order(verdict.view) else tr("There is no choice.")
    if comparison and (verdict.is_fault or comparison.gap.is_clear(verdict.view)):
        return _joined([_without_a_technique(verdict, comparison, voice)])
    return _joined([_on_a_close_choice(verdict, voice)])


def clue(verdict: Verdict, voice: Voice) -> str:
    """Say how the player could have known, from what the table has shown. It may be nothing."""
    comparison = verdict.comparison
    if not (comparison and comparison.teaching and isinstance(verdict.best, Card)):
        return ""
    return _joined(clue_sentences(comparison.teaching.argument, verdict.whereabouts, voice))


def aside(verdict: Verdict, voice: Voice) -> str:
    """Say what else the headline has no room for: a wrong signal, an equal card, or the whole best handful."""
    if verdict.signal and not verdict.is_signal_only:
        return teaching_text(verdict.signal.teaching, voice, verdict.played, verdict.played)
    if verdict.comparison and verdict.is_as_best and verdict.played != verdict.best:
        return _on_a_close_choice(verdict, voice)
    if verdict.handful and verdict.is_fault:
        cards = listed([voice.choice(say) for say in verdict.analysis.plan])
        return tr("The best choice was {cards}.", cards=cards)
    return ""


def choice_made(verdict: Verdict, voice: Voice) -> str:
    """Name what was chosen, which is every card of a handful."""
    return listed([voice.choice(each) for each in verdict.handful or [verdict.played]])


def lead_text(card: Card, signal: LeadSignal | None) -> str:
    if signal:
        return tr("You led {card} and said “{signal}”.", card=the_card(card), signal=signal_name(signal))
    return tr("You led {card} and said nothing.", card=the_card(card))


def figures(verdict: Verdict, voice: Voice) -> str:
    return _joined(figure_sentences(verdict, voice))


def verdict_text(verdict: Verdict, voice: Voice) -> str:
    praise = tr("Well found!") if verdict.is_hard else ""
    return _joined([praise, *(part(verdict, voice) for part in (headline, clue, aside, figures))])


def hint_text(verdict: Verdict, voice: Voice) -> str:
    action, why = verdict.analysis.decision.action, headline(verdict, voice)
    if cards_for_says(voice.view):
        cards = listed([voice.choice(say) for say in verdict.analysis.plan])
        return _joined([tr("Choose {cards}.", cards=cards), why if len(verdict.analysis.plan) == 1 else ""])
    comparison = verdict.comparison
    if comparison and (verdict.teaching or comparison.gap.is_clear(verdict.view)):
        opening = ""  # The headline names the choice.
    elif isinstance(action, Move):
        opening = tr("Play {card}.", card=voice.card(action.card))
    else:
        opening = tr("Choose {cards}.", cards=voice.choice(action))
    signal = action.signal if isinstance(action, Move) else None
    return _joined([opening, why, tr("Say “{signal}” with it.", signal=signal_name(signal)) if signal else ""])


def teaching_text(teaching: Teaching, voice: Voice, best: Choice, other: Choice) -> str:
    """Fill in a technique's words. A card goes by its rank alone while its suit is the one being spoken of."""
    argument, trick = teaching.argument, voice.view.trick
    choices = {"best": best, "other": other, "card": argument.card}
    is_following = trick and isinstance(best, Card) and best.suit is trick[0].card.suit
    spoken_of = trick[0].card.suit if is_following else None
    fields: dict[str, object] = {}
    for field in dict.fromkeys(argument.words.fields()):
        if (choice := choices.get(field)) is not None:
            fields[field] = voice.choice(choice, spoken_of)
            spoken_of = card.suit if (card := voice.card_in(choice)) else spoken_of
        else:
            assert argument.suit is not None, f"nothing fills {field}"
            fields[field], spoken_of = suit_name(argument.suit), argument.suit
    return _joined([argument.words.filled(fields)])


def _without_a_technique(verdict: Verdict, comparison: Comparison, voice: Voice) -> str:
    words = {"best": voice.choice(verdict.best), "other": voice.choice(comparison.other)}
    if not (verdict.is_fault or verdict.is_as_best):
        return tr("{other} is sound, and {best} is only a little better.", **words)
    if not comparison.gap.is_clear(verdict.view):
        return tr("Partner expects {best}. Little is lost with {other}, but it breaks the conventions.", **words)
    if thing := next(filter(None, (what_changes(cause, verdict) for cause in comparison.causes[:2])), ""):
        return tr(
            "Choose {best}. No simple rule says why, but {thing} then turns out better for you.",
            thing=thing,
            best=words["best"],
        )
    return tr("Choose {best}. Its gain over {other} lies deep in the play, and no simple rule explains it.", **words)


def _on_a_close_choice(verdict: Verdict, voice: Voice) -> str:
    best, played, values = verdict.best, verdict.played, verdict.analysis.values
    words = {"best": voice.choice(best), "played": voice.choice(played)}
    if played != best and verdict.is_as_best:
        return tr("{played} and {best} are equal here: either will do.", **words)
    if played != best and values[played].breach:
        return tr("{played} costs no points, but partner would expect {best}.", **words)
    if played != best:
        return tr("Between {played} and {best} it is too close to call.", **words)
    alike = [
        choice
        for choice in sorted(values, key=verdict.loss_of)
        if choice != best and not values[choice].breach and is_slight(abs(verdict.loss_of(choice)), voice.view.rules)
    ]
    if len(alike) == len(values) - 1 > 1 and isinstance(best, Card):
        return tr("Any card will do here.")
    return tr("{card} will do just as well.", card=voice.choice(alike[0])) if alike else tr("It is a close choice.")


def _joined(sentences: list[str]) -> str:
    """A sentence may begin with a card's name, which has no capital of its own."""
    text = " ".join(filter(None, sentences))
    return re.sub(r"(?:^|(?<=[.!?] ))\w", lambda first: capitalised(first[0]), text)
