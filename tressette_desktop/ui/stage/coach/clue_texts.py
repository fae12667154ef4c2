"""Who probably holds a card, and the clue that was there to see."""

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.coach.whereabouts import Evidence, Trace, Whereabouts
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.texts.cards import capitalised, signal_name, suit_name

LIKELY = 0.55


def clue_text(evidence: Evidence, card: Card, voice: Voice) -> str:
    """A clause about a seat other than the listener's."""
    words = {"name": voice.name(evidence.seat), "suit": suit_name(card.suit)}
    return {
        Trace.ANNOUNCED: tr("{name} announced it", **words),
        Trace.DREW: tr("{name} drew it", **words),
        Trace.KNOCKED: tr("{name} knocked in {suit}", **words),
        Trace.ASKED: tr("{name} asked for {suit} by discards", **words),
        Trace.OPENED: tr("{name} opened {suit}", **words),
        Trace.SHOWED_OUT: tr("{name} has run out of {suit}", **words),
        Trace.SLID: tr("{name} said “{signal}” in {suit}", signal=signal_name(LeadSignal.STRISCIO), **words),
        Trace.ANSWERED_LOWER: tr("{name} answered the busso with a lower card", **words),
        Trace.LEFT_ACE: tr("{name} let the ace of {suit} go", **words),
        Trace.KEPT_BACK: tr("{name} had a safe chance to play it and did not", **words),
        Trace.DID_NOT_KNOCK: tr("{name} opened {suit} without knocking", **words),
        Trace.REJECTED: tr("{name} threw {suit} away", **words),
    }[evidence.trace]


def holder_text(card: Card, found: Whereabouts, voice: Voice) -> str:
    """Empty unless one seat is likely to hold the card."""
    seat = found.likeliest
    if found.chances[seat] < LIKELY:
        return ""
    words = {"name": voice.name(seat), "card": voice.card(card)}
    if seat == voice.listener:
        return capitalised(tr("{card} is probably yours.", **words))
    if card in voice.view.reaches[seat]:
        return tr("{name} has {card}.", **words)
    cited = [each for each in found.evidence if each.seat != voice.listener]
    own = next((each for each in cited if each.seat == seat), None)
    if found.is_certain:
        if own and own.trace is Trace.ANNOUNCED:
            return tr("{name} announced {card}.", **words)
        if own and own.trace is Trace.DREW:
            return tr("{name} drew {card}.", **words)
        return tr("Only {name} can have {card}.", **words)
    if own:
        return tr("{clue}, and so probably has {card}.", clue=clue_text(own, card, voice), **words)
    # "It" in a clue would here come before the card that it stands for.
    if away := [each for each in cited if not each.trace.points_to_seat and each.trace is not Trace.KEPT_BACK]:
        return tr("{clue}, so {name} probably has {card}.", clue=clue_text(away[0], card, voice), **words)
    return tr("{name} probably has {card}.", **words)
