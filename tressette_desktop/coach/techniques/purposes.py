"""These techniques give a lead a purpose that a player can count out from the cards.

A teacher names such a purpose before any drawback of another lead, so each needs only a gain in the right direction.
"""

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.techniques.dilemma import OFTEN, SOMETIMES, USUALLY, Dilemma, ace_of
from tressette_desktop.coach.techniques.teaching import Argument
from tressette_desktop.rules.cards import Card, Rank


def capture_bare_ace(case: Dilemma) -> Argument | None:
    ace = ace_of(case.best.suit)
    if not case.is_lead or case.out(ace.suit) != [ace] or case.is_one_suit or case.best < ace:
        return None
    if case.they_hold(ace) < OFTEN or case.after_best.captures[case.best, ace] < USUALLY:
        return None
    words = phrase("Only the ace is still out in {suit}. Lead {best}, and it must fall.")
    return Argument(case.card_gain / 2, words, card=ace, suit=ace.suit)


def cash_for_discard(case: Dilemma) -> Argument | None:
    suit, partner = case.best.suit, case.partner
    if not case.is_lead or partner is None or not case.lacks(partner, suit) or not case.is_master(case.best):
        return None
    if case.is_master(case.other) or not case.out(suit) or case.gain(lambda after: after.points_now) < OFTEN:
        return None
    if case.after_best.captures[case.best, ace_of(suit)] >= OFTEN:
        return None
    if case.best.rank is Rank.ACE or case.best_suit_runs:
        return None  # Saving the ace, or running the suit, is then the greater idea.
    words = phrase("Cash {best} now: it is sure to win, and partner, who has no {suit}, can throw points on it.")
    return Argument(case.card_gain / 2, words, suit=suit)


def drive_out_stopper(case: Dilemma) -> Argument | None:
    card, suit = case.best, case.best.suit
    rest, higher = [each for each in case.mine(suit) if each != card], case.above(card)
    if not case.is_lead or len(higher) != 1 or not rest or case.they_hold(higher[0]) < 1 / 2:
        return None
    if case.is_one_suit:
        is_forced = case.gain(lambda after: after.falls_now[higher[0]]) >= OFTEN and case.more_tricks(suit) > 0
        words = phrase("Lead {best} to drive out {card} at once, and set up the suit. {other} does not force it out.")
        return (
            Argument(case.card_gain / 2, words, card=higher[0], suit=suit) if is_forced and card > case.other else None
        )
    if case.above(rest[-1]) != higher or case.more_wins(*rest) < SOMETIMES * 1.5:
        return None
    words = phrase("Lead {best} to drive out {card}. Once it has gone, your {suit} will take tricks.")
    return Argument(max(case.gain_by(*rest), case.card_gain / 2), words, card=higher[0], suit=suit, noted=tuple(rest))


def clear_for_partner(case: Dilemma) -> Argument | None:
    ace, three = ace_of(case.best.suit), Card.of(Rank.THREE, case.best.suit)
    if not case.is_lead or case.best.rank is not Rank.TWO or case.threats(case.best) != [three]:
        return None
    least = 0 if case.is_known_with(case.partner, ace) else SOMETIMES
    if case.holds([case.partner], ace) < OFTEN or case.gain_on(ace) <= least:
        return None
    words = phrase("Lead {best} to draw out the 3. That clears the way for the ace, if partner has it.")
    if case.is_known_with(case.partner, ace):
        words = phrase("Partner has the ace of {suit}. Lead {best} to draw out the 3, and the ace is then good.")
    return Argument(max(case.gain_on(ace), case.card_gain / 2), words, card=ace, suit=ace.suit)


def exit_with_bare_ace(case: Dilemma) -> Argument | None:
    ace, top = case.best, case.mine(case.other.suit)[-1]
    if not case.is_lead or ace.rank is not Rank.ACE or case.is_one_suit or case.is_drawing or top == case.other:
        return None
    if len(case.mine(ace.suit)) > len(case.above(ace, case.opponents)) or case.after_other.taken[ace] > USUALLY:
        return None
    if top.rank < Rank.ACE or case.gain_in(top.suit) <= 0:
        return None
    words = phrase("{best} is too short of guards to be protected, so lead it now. Do not lead away from {card}.")
    return Argument(max(case.gain_in(top.suit), case.card_gain / 2), words, card=top, suit=top.suit, noted=(top,))
