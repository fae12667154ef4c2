"""These techniques choose a lead for the sake of partner's cards."""

from math import fsum

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.techniques.dilemma import OFTEN, SOMETIMES, USUALLY, Dilemma, ace_of
from tressette_desktop.coach.techniques.forecast import Forecast
from tressette_desktop.coach.techniques.teaching import Argument


def put_partner_in(case: Dilemma) -> Argument | None:
    higher, partner = case.above(case.best), case.partner
    if not case.is_lead or not higher or not case.is_known_with(partner, higher[-1]):
        return None
    if case.after_best.wins_now(partner) < 1 / 2 or case.gain(lambda after: after.wins_now(partner)) < SOMETIMES:
        return None
    worth = case.gain(lambda after: _partners_haul(case, after))
    if case.is_one_suit:
        words = phrase("Partner has {card}. Let it win, by leading {best}, and keep {other} for a trick of its own.")
    else:
        words = phrase("Partner has {card}. Lead {best} to put partner in, and keep the lead on your side.")
        worth = max(worth, case.card_gain / 2)
    return Argument(worth, words, card=higher[-1], suit=case.best.suit)


def lead_to_partner(case: Dilemma) -> Argument | None:
    suit, partner = case.best.suit, case.partner
    if not case.is_lead or partner is None or case.after_best.wins_now(partner) < OFTEN + SOMETIMES:
        return None
    if case.gain(lambda after: after.wins_now(partner)) < SOMETIMES * 1.5:
        return None
    higher = case.above(case.best)
    card = max(higher, key=lambda each: case.after_best.falls_now[each] * case.after_best.wins[each])
    worth = max(case.gain(lambda after: after.points_now), case.gain(lambda after: _partners_haul(case, after)))
    if case.is_one_suit:
        words = phrase("Lead {best} for partner to take, and keep {other} for a trick of its own.")
        if case.best > case.other or case.after_best.wins[case.other] < OFTEN:
            return None
    elif case.is_known_with(partner, card):
        words = phrase("Partner has {card}. Lead {best} to put partner in, and keep the lead on your side.")
    elif case.has_knocked([partner], suit):
        words = phrase("Partner knocked in {suit}, and should be able to win there. Lead {best} to put partner in.")
    elif case.lacks(partner, case.other.suit):
        words = phrase("Partner has no {suit}, and cannot help {other}. Lead {best}, which partner may be able to win.")
        suit = case.other.suit
    elif case.holds([partner], card) >= 1 / 2:
        words = phrase("Partner probably has {card}. Lead {best} to put partner in: {other} would get less help.")
    else:
        words = phrase("Lead {best} towards partner, who has a better chance of taking that than of taking {other}.")
    return Argument(worth, words, card=card, suit=suit)


def help_partners_ace(case: Dilemma) -> Argument | None:
    if not case.is_lead or case.is_one_suit:
        return None
    helped, exposed = ace_of(case.best.suit), ace_of(case.other.suit)
    if case.holds([case.partner], helped) >= USUALLY and case.gain_on(helped) >= SOMETIMES:
        words = phrase("Partner probably has the ace of {suit}. Lead {best}, to help it home.")
        if case.is_known_with(case.partner, helped):
            words = phrase("Partner has the ace of {suit}. Lead {best} towards it, to help it home.")
            return Argument(max(case.gain_on(helped), case.card_gain / 2), words, card=helped, suit=helped.suit)
        return Argument(case.gain_on(helped), words, card=helped, suit=helped.suit)
    if case.holds([case.partner], exposed) >= 1 / 2 and case.gain_on(exposed) >= SOMETIMES:
        words = phrase("Partner may well have the ace of {suit}, and leading them would expose it. Lead {best}.")
        if case.is_known_with(case.partner, exposed):
            words = phrase("Partner has the ace of {suit}, and leading them would expose it. Lead {best}.")
        return Argument(case.gain_on(exposed), words, card=exposed, suit=exposed.suit)
    return None


def spare_called_card(case: Dilemma) -> Argument | None:
    card = case.view.called.card if case.view.called else None
    if not case.is_lead or case.is_one_suit or card is None or card not in case.knowledge.hidden:
        return None
    if card.suit is not case.other.suit or case.after_other.falls_now[card] < 1 / 2 or case.they_hold(card) > OFTEN:
        return None
    words = phrase("Do not lead {suit} yet: that draws {card}, which was called, onto a poor trick. Lead {best}.")
    return Argument(max(case.gain_in(card.suit), case.gain_by(card)), words, card=card, suit=card.suit)


def _partners_haul(case: Dilemma, after: Forecast) -> float:
    return fsum(after.points_in) - fsum(after.haul[card] for card in case.view.hand)
