"""These techniques choose how high to follow suit where points are wanted."""

from math import fsum

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.techniques.dilemma import OFTEN, SOMETIMES, USUALLY, Dilemma, ace_of, is_honour
from tressette_desktop.coach.techniques.teaching import Argument
from tressette_desktop.rules.cards import Card, Rank, Suit


def unblock(case: Dilemma) -> Argument | None:
    suit, partner = case.best.suit, case.partner
    if partner is None or case.is_discard or not case.is_one_suit or case.best < case.other:
        return None
    more = case.gain(lambda after: after.our_tricks[suit] - after.own_tricks[suit])
    if more < OFTEN or case.more_tricks(suit) < OFTEN or case.after_other.wins[case.best] < OFTEN:
        return None
    if case.length(partner, suit) < min(len(case.mine(suit)), 2) - 1 / 2:
        return None
    is_long = not case.is_lead and case.length(partner, suit) >= len(case.mine(suit))
    if not (is_long or case.has_shown(partner, suit) or (case.top and case.view.trick[0].seat == partner)):
        return None
    if shut_out_the_ace(case):
        return None
    if case.beats(case.best) and case.other != case.mine(suit)[0]:  # A smaller card would reach partner anyway.
        return None
    if case.is_lead:
        words = phrase("Unblock! Lead {best} first and keep {other} to reach partner, or partner’s suit is cut off.")
    elif case.is_partner_winning and not case.beats(case.best):
        words = phrase("Unblock! Throw {best} under {card}, or you are left on lead and partner’s {suit} die.")
    else:
        words = phrase("Unblock! Play {best} now and keep {other} to reach partner, or partner’s {suit} are cut off.")
    return Argument(case.gain_in(suit), words, card=case.top.card if case.top else None, suit=suit)


def win_cheaply(case: Dilemma) -> Argument | None:
    if not case.is_following or case.best > case.other or case.after_best.this_trick < USUALLY:
        return None
    if case.after_best.wins[case.other] < 1 / 2:
        if not (case.is_surely_partners and case.beats(case.other)) or case.beats(case.best):
            return None
        words = phrase("Do not overtake partner: the trick is safe already. Play {best}, and leave partner on lead.")
    elif case.beats(case.best) and case.after_best.wins[case.best] >= USUALLY:
        if case.is_safe(case.best) and case.best.rank is Rank.ACE:
            words = phrase("Nothing can beat {best} on this trick. Bring it home now, and keep {other} to win another.")
        elif case.is_safe(case.best):
            words = phrase("{best} is enough to win this trick. Keep {other} to win another.")
        else:
            words = phrase("{best} will probably be enough for this trick. Keep {other} to win another.")
    elif case.is_partner_winning and not case.beats(case.best) and case.beats(case.other):
        words = phrase("Do not overtake partner. Play {best}, and keep {other} for a trick of its own.")
    elif case.is_partner_winning and not case.beats(case.other):
        words = phrase("Partner’s trick does not need {other}, which can win one of its own. Play {best}.")
    else:
        return None
    worth = max(case.gain_in(case.best.suit), case.gain_by(case.best, case.other), case.card_gain / 2)
    return Argument(worth, words, suit=case.best.suit)


def second_hand_low(case: Dilemma) -> Argument | None:
    if not case.is_following or len(case.view.trick) != 1 or not case.later or case.best > case.other:
        return None
    if case.is_partner_winning or not case.beats(case.other) or case.other.rank < Rank.KNAVE:
        return None
    ace = ace_of(case.best.suit)
    worth = max(case.gain_in(case.best.suit), case.gain_by(case.other))
    higher = case.above(case.other)
    if higher and case.is_known_with(case.partner, higher[-1]) and case.after_best.wins_now(case.partner) >= USUALLY:
        words = phrase("Partner has {card}, and can take this trick. Do not waste {other} on it: play {best}.")
        return Argument(worth, words, card=higher[-1], suit=ace.suit)
    if case.best.rank >= Rank.KING or (_is_waiting_for_the_two(case) and hold_up(case)):
        return None
    if case.other > ace and case.they_hold(ace) >= OFTEN and case.gain_on(ace) > 0:
        words = phrase("Second hand stays low. Play {best}: {other} is for catching the ace.")
        return Argument(worth, words, card=ace, suit=ace.suit)
    words = phrase("Second hand stays low. Play {best}, and keep {other} for a trick with more in it.")
    return Argument(worth, words, suit=ace.suit)


def hold_up(case: Dilemma) -> Argument | None:
    card, suit = case.other, case.other.suit
    if not case.is_following or case.best > card or not case.beats(card) or case.after_other.wins[card] < 1 / 2:
        return None
    if case.after_best.wins[case.best] > 1 / 2 or case.after_best.wins[card] < 1 / 2:
        return None
    ace, two = ace_of(suit), Card.of(Rank.TWO, suit)
    if _is_waiting_for_the_two(case):
        words = phrase("Play {best}, and keep the 3 with the ace until the 2 has gone. Both are then good.")
        return Argument(max(case.gain_in(suit), case.gain_by(ace)), words, card=two, suit=suit, noted=(ace,))
    is_knocked = case.has_knocked(case.opponents, suit)
    if case.gain(lambda after: after.their_tricks[suit]) <= (0 if is_knocked else -SOMETIMES * 1.5):
        words = phrase("Hold up: play {best} and keep {other}. It stops the other side from running {suit}.")
        return Argument(
            max(case.denied_in(suit), case.gain_by(card), is_knocked * case.card_gain / 2), words, suit=suit
        )
    if case.more_tricks(suit) >= OFTEN and len(case.mine(suit)) > 2:
        words = phrase("Let this round go with {best}. Keep {other} to win a later one, and make the rest of the suit.")
        return Argument(max(case.gain_in(suit), case.gain_by(*case.mine(suit)), case.card_gain / 2), words, suit=suit)
    if case.best == ace or case.is_ace_on_table:
        return None
    if case.beats(case.best) and case.after_best.wins[case.best] >= OFTEN:
        words = phrase("Try {best}, which may be enough for this trick. Keep {other} to win another.")
        return Argument(case.gain_by(card, case.best), words, suit=suit)
    prey = [each for each in case.out(suit) if is_honour(each) and each < card and case.they_hold(each) >= OFTEN]
    if prey:
        words = phrase("This trick is too poor for {other}. Play {best}, and keep control while {card} is still out.")
        return Argument(case.gain_by(card), words, card=prey[-1], suit=suit)
    words = phrase("This trick is too poor for {other}. Play {best}, and wait for a richer one.")
    return Argument(case.gain_by(card), words, suit=suit)


def _is_waiting_for_the_two(case: Dilemma) -> bool:
    ace, two = ace_of(case.other.suit), Card.of(Rank.TWO, case.other.suit)
    return case.best < ace < two < case.other and ace in case.view.hand and two in case.may_hold(case.opponents)


def third_hand_high(case: Dilemma) -> Argument | None:
    trick = case.view.trick
    if not case.is_following or len(case.later) != 1 or trick[0].seat != case.partner or case.best < case.other:
        return None
    if not case.beats(case.best) or case.best.rank < Rank.KNAVE:
        return None
    if case.best.rank is Rank.ACE and not case.is_safe(case.best) and case.after_best.wins[case.best] >= OFTEN:
        words = phrase("Third hand plays high: try {best} now, with only one opponent left to play. Later it may fall.")
        return Argument(case.gain_in(case.best.suit), words, suit=case.best.suit)
    if case.is_safe(case.best):
        words = phrase("Third hand plays high. Take the trick with {best}, or the last player may win it cheaply.")
        if case.gain(lambda after: after.this_trick) < SOMETIMES:
            return None
    else:
        words = phrase("Third hand plays high: {best} takes the trick, or makes the last player pay dearly for it.")
    worth = max(case.gain(lambda after: after.points_now), case.gain_in(case.best.suit))
    return Argument(worth, words, suit=case.best.suit)


def shut_out_the_ace(case: Dilemma) -> Argument | None:
    ace = ace_of(case.best.suit)
    if not case.is_following or not case.best > ace > case.other or not case.beats(ace):
        return None
    if ace not in case.threats(case.other) or case.after_other.wins_with(ace) * case.they_hold(ace) < SOMETIMES / 4:
        return None
    words = phrase("Go up with {best}, or a later player may win this trick with the ace.")
    return Argument(max(case.gain_on(ace), case.card_gain / 2), words, card=ace, suit=ace.suit)


def drop_an_honour(case: Dilemma) -> Argument | None:
    card, held = case.best, case.mine(case.best.suit)
    prey = [each for each in case.between(case.other, card) if is_honour(each) and case.they_hold(each) >= 1 / 2]
    if not case.is_following or not prey or not case.is_safe(card) or case.after_best.falls_now[prey[-1]] < 1 / 2:
        return None
    words = phrase("Go up with {best}: {card} is probably bare, and falls under it.")
    return Argument(max(case.gain_by(*held), case.gain_in(card.suit)), words, card=prey[-1], suit=card.suit)


def take_the_lead(case: Dilemma) -> Argument | None:
    """The trick itself may be poor, but the lead lets the seat run a suit."""
    if not case.is_following or case.gain(lambda after: after.wins_now(case.view.seat)) < OFTEN:
        return None
    winners = {suit: [card for card in case.mine(suit) if card != case.best and case.is_master(card)] for suit in Suit}
    suit = max(Suit, key=lambda each: case.gain_by(*winners[each]))
    if not winners[suit] or case.more_wins(*(card for card in case.mine(suit) if card != case.best)) < OFTEN:
        return None
    is_own_suit = suit is case.best.suit
    if is_own_suit and (not case.is_safe(case.best) or shut_out_the_ace(case)):
        return None
    if case.is_partner_winning and case.after_other.wins_now(case.partner) >= USUALLY:
        words = phrase("Overtake partner with {best}: your good {suit} take tricks only if you have the lead.")
    elif is_own_suit:
        words = phrase("Make sure of the trick with {best}, then go on with your {suit}. {other} may lose the lead.")
    else:
        words = phrase("Go up with {best}: you need the lead to cash what is good in {suit}.")
    return Argument(case.gain_by(*case.mine(suit)), words, suit=suit, noted=tuple(winners[suit]))


def take_trick(case: Dilemma) -> Argument | None:
    card = case.best
    if not case.is_following or not case.beats(card) or card < case.other:
        return None
    worth = case.gain(lambda after: after.points_now)
    if case.is_safe(case.other):
        words = phrase("Either card wins, so use {best}: its points are safe now, and kept it may be captured.")
        is_saved = card.thirds > case.other.thirds and case.gain_on(card) > 0
        return Argument(max(case.gain_on(card), case.gain_by(card)), words) if is_saved else None
    ace = ace_of(card.suit)
    if card.rank is Rank.TWO and ace in case.view.hand and case.other < ace and case.threats(card):
        words = phrase("Go up with {best}: it wins the trick, or draws out the 3 and makes your ace good.")
        return Argument(max(worth, case.gain_by(card, ace)), words, suit=card.suit, noted=(ace,))
    if case.more_wins(card) >= OFTEN and case.after_best.wins[card] >= USUALLY and not case.is_master(card):
        words = phrase("Go up with {best} while it can win. Kept back, it may never take a trick.")
        if case.is_surely_partners:
            words = phrase(
                "Overtake partner with {best}: it wins now and gives you the lead, while later it may be captured."
            )
        return Argument(max(worth, case.gain_by(card)), words, suit=card.suit)
    if case.gain(lambda after: after.this_trick) < SOMETIMES * 2:
        return None
    if case.is_partner_winning:
        words = phrase("Partner’s card may not hold. Go up with {best}, so that the trick stays on your side.")
    else:
        words = phrase("Go up with {best}: {other} lets the other side have this trick, and the lead with it.")
    return Argument(worth, words, suit=card.suit)


def force_an_honour(case: Dilemma) -> Argument | None:
    card, suit = case.best, case.best.suit
    if not case.is_following or card < case.other or not case.beats(card) or case.is_safe(card) or not card.thirds:
        return None
    threats = case.threats(card)
    is_forced = case.gain(lambda after: fsum(after.falls_now[each] for each in threats)) >= SOMETIMES
    if not is_forced and case.gain(lambda after: after.this_trick) < SOMETIMES:
        return None
    words = phrase("Put in {best}: it wins the trick or forces out a higher card, while {other} lets them win cheaply.")
    kept = tuple(each for each in case.mine(suit) if each != card and is_honour(each))
    worth = max(case.gain_in(suit), case.gain(lambda after: after.points_now))
    return Argument(worth, words, card=threats[-1], suit=suit, noted=kept)
