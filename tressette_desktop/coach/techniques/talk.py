"""These techniques are about what partners tell each other with their cards."""

from tressette_desktop.base.wording import phrase
from tressette_desktop.bots.api import Breach
from tressette_desktop.coach.techniques.dilemma import OFTEN, SOMETIMES, USUALLY, Dilemma, is_honour
from tressette_desktop.coach.techniques.teaching import LEAST_WORTH, Argument
from tressette_desktop.rules.cards import Rank, Suit
from tressette_desktop.rules.tricks import Play


def answer_busso(case: Dilemma) -> Argument | None:
    if case.breach is not Breach.ANSWER_BUSSO or case.best != case.mine(case.best.suit)[-1]:
        return None
    if not case.beats(case.best) and not case.is_partner_winning:
        return None
    if case.after_best.wins[case.best] >= USUALLY:
        words = phrase("Partner knocked, which asks for your best card. Play {best}, then lead the suit back.")
    else:
        words = phrase("Partner knocked, which asks for your best card. Play {best}: {other} says you have no better.")
    return Argument(_by_the_book(case), words, suit=case.best.suit)


def return_suit(case: Dilemma) -> Argument | None:
    suit = case.best.suit
    if not case.is_lead or case.is_one_suit or case.asked_for is not suit:
        return None
    worth = _by_the_book(case) if case.breach is Breach.RETURN_SUIT else case.gain_in(suit)
    if case.gain(lambda after: after.wins_now(case.partner)) >= SOMETIMES:
        worth = max(worth, case.card_gain / 2)
    words = phrase("Partner asked for {suit}, and is waiting for the suit to come back. Lead {best}.")
    return Argument(worth, words, suit=suit)


def read_discard(case: Dilemma) -> Argument | None:
    suit = case.other.suit
    if case.breach is not Breach.REJECTED_SUIT or case.is_one_suit or case.partner is None:
        return None
    if case.after_other.this_trick > 1 - OFTEN:
        return None
    if is_honour(top := case.mine(suit)[-1]) and top != case.other and not case.is_master(top):
        words = phrase("Partner threw {suit} away and cannot help there, so do not lead away from {card}. Lead {best}.")
        return Argument(max(case.gain_in(suit), case.card_gain / 2), words, card=top, suit=suit, noted=(top,))
    if case.lacks(case.partner, suit):
        words = phrase(
            "Partner has no {suit} left, so {other} would run into the opponents’ higher cards. Lead {best}."
        )
    else:
        words = phrase("Partner threw {suit} away, which shows weakness there: {other} would get no help. Lead {best}.")
    return Argument(max(case.gain_in(suit), case.card_gain / 2, LEAST_WORTH), words, suit=suit)


def signal_discard(case: Dilemma) -> Argument | None:
    suit, held = case.other.suit, case.mine(case.other.suit)
    if not case.is_discard or case.partner is None or not case.rules.signals_of(case.view.seat):
        return None
    if case.breach is Breach.DISCARD_ORDER and case.is_one_suit and not case.best.thirds:
        words = phrase("The order of your discards is a signal. Throw {best}: {other} gives partner the wrong message.")
        return Argument(case.card_gain, words, noted=(held[-1],))
    if _discards(case) or case.is_one_suit or held[-1].rank < Rank.TWO or case.other == held[-1]:
        return None
    if case.lacks(case.partner, suit):
        return None
    if is_honour(case.other) or case.has_knocked([case.view.seat], suit):  # The message is not what matters then.
        return None
    words = phrase("Your first discard tells partner not to lead that suit. You want {suit} led, so throw {best}.")
    is_heeded = case.gain(lambda after: after.next_leads(case.partner, suit)) >= SOMETIMES
    worth = max(case.gain_in(suit), is_heeded * case.card_gain / 2)
    return Argument(worth, words, suit=suit, noted=(held[-1],))


def steer_partner(case: Dilemma) -> Argument | None:
    suit, seat = case.best.suit, case.view.seat
    if not case.is_discard or not case.is_partner_winning or case.is_one_suit or not case.rules.signals_of(seat):
        return None
    if is_honour(case.mine(suit)[-1]) or any(play.card.suit is suit for play in _discards(case)):
        return None
    tops = [held[-1] for each in Suit if each is not suit and (held := case.mine(each)) and case.is_master(held[-1])]
    tops = [card for card in tops if case.partner is not None and not case.lacks(case.partner, card.suit)]
    top = max(tops, key=lambda card: case.gain_in(card.suit), default=None)
    if top is None or top == case.other:
        return None
    words = phrase("Throw {best}, from a suit that you do not want led. That points partner towards your {suit}.")
    return Argument(case.gain_in(top.suit), words, suit=top.suit, noted=(top,))


def _discards(case: Dilemma) -> list[Play]:
    plays = ((play, trick[0]) for trick in case.view.tricks for play in trick)
    return [play for play, lead in plays if play.seat == case.view.seat and play.card.suit is not lead.card.suit]


def _by_the_book(case: Dilemma) -> float:
    """A convention explains whatever is lost by breaking it, and is still the reason when nothing is."""
    return max(case.card_gain, LEAST_WORTH)
