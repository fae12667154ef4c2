"""These sentences say who probably holds a card, and which clue was there to see."""

from collections.abc import Iterator, Mapping

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import Tell, deduce, read_tells
from tressette_desktop.coach.techniques.teaching import Argument
from tressette_desktop.coach.whereabouts import Evidence, Whereabouts
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Card, Rank, Suit, of_suit
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.texts.cards import accuso_phrase, capitalised, listed, signal_name, suit_name

LIKELY = 0.55
_MOST_CLUES = 2
_FEW = 3  # So many cards of a suit can be named one by one.
_ON_SUITS = (Tell.KNOCK, Tell.ASK, Tell.OPENED, Tell.NO_HONOUR, Tell.REJECT)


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


def clue_sentences(argument: Argument, whereabouts: Mapping[Card, Whereabouts], voice: Voice) -> list[str]:
    """List the few things shown at the table that bear on an argument's card and suit."""
    card, suit, sentences = argument.card, argument.suit, []
    if card is not None and (found := whereabouts.get(card)):
        if found.evidence or found.is_certain or found.undeclared:
            sentences.append(holder_text(card, found, voice))
        if found.undeclared and not any(each.tell is Tell.ANNOUNCED for each in found.evidence):
            accuso = found.undeclared[0]
            words = {"name": voice.name(accuso.seat), "accuso": accuso_phrase(accuso), "card": voice.card(card)}
            sentences.insert(0, tr("{name} did not declare {accuso}, and so lacks {card}.", **words))
    if suit is not None:
        told = " ".join(sentences)
        sentences += [each for each in _about_the_suit(suit, voice) if each.rstrip(".") not in told]
    return list(filter(None, sentences))[:_MOST_CLUES]


def _about_the_suit(suit: Suit, voice: Voice) -> Iterator[str]:
    view, name = voice.view.at_play(), suit_name(suit)
    knowledge = deduce(view)
    out = sorted(of_suit(knowledge.hidden, suit), reverse=True)
    if not out:
        yield tr("All the other {suit} have been played.", suit=name)
        return
    others = [seat for seat in view.seats if seat not in (view.seat, voice.listener)]
    void = [seat for seat in others if not of_suit(knowledge.may_hold(seat), suit)]
    shown = {play.seat: tell for play, tell in read_tells(view).items() if play.card.suit is suit and tell in _ON_SUITS}
    for seat in others:
        if tell := Tell.VOID if seat in void else shown.get(seat):
            yield f"{clue_text(Evidence(tell, seat), out[0], voice)}."
    gone = sorted(
        (play.card for play in view.plays if play.card.suit is suit and play.card.rank >= Rank.ACE), reverse=True
    )
    if len(out) <= _FEW:
        yield tr("Still out in {suit}: {cards}.", suit=name, cards=listed([voice.card(each, suit) for each in out]))
    elif gone:
        yield tr(
            "Already played in {suit}: {cards}.", suit=name, cards=listed([voice.card(each, suit) for each in gone])
        )
    elif view.rules.is_avoidance and all(trick[0].card.suit is not suit for trick in view.tricks):
        yield tr("There has been no full round of {suit} yet.", suit=name)
