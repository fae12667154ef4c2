"""These sentences say who probably holds a card, and which clue was there to see."""

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import Tell
from tressette_desktop.coach.whereabouts import Evidence, Whereabouts
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.texts.cards import capitalised, signal_name, suit_name

LIKELY = 0.55


def clue_text(evidence: Evidence, card: Card, voice: Voice) -> str:
    """Word the evidence as a clause about a seat other than the listener's."""
    words = {"name": voice.name(evidence.seat), "suit": suit_name(card.suit)}
    return {
        Tell.ANNOUNCED: tr("{name} announced it", **words),
        Tell.DREW: tr("{name} drew it", **words),
        Tell.KNOCK: tr("{name} knocked in {suit}", **words),
        Tell.ASK: tr("{name} asked for {suit} by discards", **words),
        Tell.OPENED: tr("{name} opened {suit}", **words),
        Tell.VOID: tr("{name} has run out of {suit}", **words),
        Tell.NO_HONOUR: tr("{name} said “{signal}” in {suit}", signal=signal_name(LeadSignal.STRISCIO), **words),
        Tell.ANSWER: tr("{name} answered the busso with a lower card", **words),
        Tell.LEFT_ACE: tr("{name} let the ace of {suit} go", **words),
        Tell.KEPT_BACK: tr("{name} had a safe chance to play it and did not", **words),
        Tell.NO_KNOCK: tr("{name} opened {suit} without knocking", **words),
        Tell.REJECT: tr("{name} threw {suit} away", **words),
        Tell.RETURN: "",  # It is never cited as evidence.
    }[evidence.tell]


def holder_text(card: Card, found: Whereabouts, voice: Voice) -> str:
    """Say who holds the card, or nothing unless one seat is likely to."""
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
        if own and own.tell is Tell.ANNOUNCED:
            return tr("{name} announced {card}.", **words)
        if own and own.tell is Tell.DREW:
            return tr("{name} drew {card}.", **words)
        return tr("Only {name} can have {card}.", **words)
    if own:
        return tr("{clue}, and so probably has {card}.", clue=clue_text(own, card, voice), **words)
    # "It" in a clue would here come before the card that it stands for.
    if away := [each for each in cited if not each.tell.points_to_seat and each.tell is not Tell.KEPT_BACK]:
        return tr("{clue}, so {name} probably has {card}.", clue=clue_text(away[0], card, voice), **words)
    return tr("{name} probably has {card}.", **words)
