"""These techniques choose which suit to open, set up or leave alone where points are wanted."""

from math import fsum

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.techniques.dilemma import (
    LONG,
    OFTEN,
    SOMETIMES,
    SURE,
    USUALLY,
    Dilemma,
    ace_of,
    is_honour,
)
from tressette_desktop.coach.techniques.teaching import Argument
from tressette_desktop.rules.cards import Card, Rank, Suit


def lead_from_honours(case: Dilemma) -> Argument | None:
    """Italian players name each pair of honours by its sum, counting the ace 16, the 2 12 and the 3 13."""
    if not case.is_lead:
        return None
    suit = case.other.suit
    ace, two, three = (Card.of(rank, suit) for rank in (Rank.ACE, Rank.TWO, Rank.THREE))
    held = case.mine(suit)
    is_waiting = {ace, three} <= {*held} and two in case.may_hold(case.opponents) and not _leads_from_two_and_ace(case)
    if is_waiting and (not case.is_one_suit or case.best < ace <= case.other):
        if case.is_one_suit:
            words = phrase("With the 3 and the ace, lead {best} to draw out the 2. Both your honours are then good.")
        elif case.other >= ace:
            words = phrase("With the 3 and the ace of {suit}, wait for the 2 before you spend either. Lead {best}.")
        else:
            words = phrase(
                "With the 3 and the ace of {suit}, let another player lead them: you may catch the 2. Lead {best}."
            )
        worth = max(case.gain_in(suit), case.denied_in(suit), case.gain_by(ace))
        if case.is_one_suit and case.gain(lambda after: after.falls_now[two]) >= SOMETIMES:
            worth = case.card_gain
        if worth >= case.card_gain / 3:
            return Argument(worth, words, card=two, suit=suit, noted=(three, ace))
    suit = case.best.suit
    ace, two, three = (Card.of(rank, suit) for rank in (Rank.ACE, Rank.TWO, Rank.THREE))
    held = case.mine(suit)
    if _leads_from_two_and_ace(case):
        words = phrase("With the 2 and the ace, lead {best} to draw out the 3. Your ace is then good.")
        if _can_wait(case):
            words = phrase("{other} can wait. First lead {best} to draw out the 3, which makes your ace good.")
        return Argument(case.gain_in(suit), words, card=three, suit=suit, noted=(two, ace))
    if two in held and three in held and case.best > ace and case.holds([case.partner], ace) >= OFTEN:
        words = phrase("With the 3 and the 2, lead {best}: it is sure to win, and partner can put the ace on it.")
        return Argument(case.gain_in(suit), words, card=ace, suit=suit, noted=(three, two))
    return None


def _leads_from_two_and_ace(case: Dilemma) -> bool:
    card, ranks = case.best, {card.rank for card in case.mine(case.best.suit)}
    is_three_out = Card.of(Rank.THREE, card.suit) in case.knowledge.hidden
    return is_three_out and {Rank.ACE, Rank.TWO} <= ranks and card.rank in (Rank.KING, Rank.TWO)


def _can_wait(case: Dilemma) -> bool:
    """Tell whether the other card is a winner, and stays one if it is kept."""
    return not case.is_one_suit and min(after.wins[case.other] for after in (case.after_other, case.after_best)) > 1 / 2


def establish(case: Dilemma) -> Argument | None:
    card, suit = case.best, case.best.suit
    held, higher = case.mine(suit), case.above(card)
    rest = [each for each in held if each != card]
    if not case.is_lead or not higher or not rest or case.more_wins(*held) < OFTEN:
        return None
    if case.is_known_with(case.partner, higher[-1]):
        return None
    worth = max(case.gain_by(*held), case.gain_in(suit))
    if case.is_one_suit and case.other > card and case.is_master(case.other):
        words = phrase("Give up the first round with {best}, and keep {other} to win a later one and run the suit.")
        return Argument(worth, words, suit=suit, noted=tuple(rest)) if len(held) > 2 else None
    if case.after_best.own_tricks[suit] - case.after_best.wins[card] < USUALLY:
        return None
    if case.is_one_suit and case.other < card:
        words = phrase("Lead {best}, not a small one: it takes {card} to beat it, and that sets up your other {suit}.")
        if len(higher) >= len(held):
            return None
        if len(higher) > 1:
            words = phrase("Lead {best}, not a small one: it forces out a high card, and sets up your other {suit}.")
    elif len(higher) == 1 and len(case.above(rest[-1])) <= 1:
        words = phrase("Lead {best} to drive out {card}. Once it has gone, your {suit} will take tricks.")
    elif case.is_one_suit or len(held) <= len(higher) or all(map(case.is_master, rest)):
        return None
    else:
        words = phrase("Work on your {suit}: lead {best} to drive out the higher cards, and the rest can become good.")
    return Argument(worth, words, card=higher[-1], suit=suit, noted=tuple(rest))


def lead_to_force(case: Dilemma) -> Argument | None:
    card, cheap = case.best, case.between(case.other, case.best)
    if not case.is_lead or not case.is_one_suit or case.is_master(card):
        return None
    cheap = [each for each in cheap if case.they_hold(each) >= 1 / 2 or case.is_drawing]
    if (
        not cheap
        or card.rank is Rank.ACE
        or case.gain(lambda after: fsum(after.wins_with(each) for each in cheap)) > -SOMETIMES
    ):
        return None
    words = phrase("Lead {best}, to win or force out a high card. {other} lets even {card} take the trick.")
    return Argument(case.card_gain / 2, words, card=cheap[-1], suit=card.suit)


def lose_early(case: Dilemma) -> Argument | None:
    suit, held = case.other.suit, case.mine(case.other.suit)
    if not case.is_lead or case.is_one_suit or not case.is_master(case.other) or case.after_best.this_trick > USUALLY:
        return None
    long = case.mine(case.best.suit)
    if case.out(suit) and len(long) >= max(LONG, len(held)) and case.more_wins(*long) >= SOMETIMES:
        words = phrase("Set up your {suit} first, with {best}. Keep {other} as your way back to them.")
        return Argument(case.card_gain / 2, words, suit=case.best.suit, noted=tuple(long))
    if (len(held) < 3 and not case.plays_like(case.other)) or not case.out(suit):
        return None
    if case.after_best.own_tricks[suit] < len(held) - 1 and not (case.plays_like(case.other) and _can_wait(case)):
        return None
    words = phrase("Your {suit} can wait, and will get you back in. First give up a trick with {best}.")
    worth = case.gain_in(case.best.suit) + case.gain(lambda after: after.last_trick_points)
    return Argument(worth, words, suit=suit, noted=tuple(held))


def open_long(case: Dilemma) -> Argument | None:
    suit = case.best.suit
    held, short = case.mine(suit), case.mine(case.other.suit)
    if not case.is_lead or not case.is_unopened(suit) or len(held) < max(LONG, len(short) + 1):
        return None
    if any(len(case.mine(each)) > len(held) for each in Suit) or case.gain_in(suit) <= 0:
        return None
    if len(held) == LONG and held[-1].rank < Rank.KING:
        return None
    words = phrase("Open your long suit with {best}. That is where your small cards can become tricks.")
    if _can_wait(case) and case.out(case.other.suit):
        words = phrase("Set up your {suit} first, with {best}. Keep {other} as your way back to them.")
    return Argument(case.gain_in(suit) + max(case.gain_in(case.other.suit), 0), words, suit=suit, noted=tuple(held))


def work_on_long_suit(case: Dilemma) -> Argument | None:
    suit, held = case.best.suit, case.mine(case.best.suit)
    if not case.is_lead or case.is_one_suit or len(held) < LONG or not is_honour(held[-1]) or case.is_master(case.best):
        return None
    if len(case.mine(case.other.suit)) > len(held) or case.more_wins(*held) <= 0:
        return None
    words = phrase("Work on your long {suit}: {best} draws out a higher card, and you keep {card} in control.")
    worth = max(case.gain_by(*held), case.gain_in(suit), case.gain_by(*held, *case.mine(case.other.suit)))
    return Argument(worth, words, card=held[-1], suit=suit, noted=tuple(held)) if held[-1] != case.best else None


def avoid_their_suit(case: Dilemma) -> Argument | None:
    suit, higher = case.other.suit, case.above(case.other)
    if not case.is_lead or case.is_one_suit or not higher or case.after_other.this_trick > OFTEN:
        return None
    if case.tricks_left <= 2:  # There is no suit left to run.
        return None
    fewer = -case.gain(lambda after: after.their_tricks[suit])
    if fewer < SOMETIMES * 1.5 or case.they_hold(higher[-1]) < USUALLY or case.after_other.their_tricks[suit] < 1.3:
        return None
    held, is_sure = case.mine(suit), case.they_hold(higher[-1]) == 1
    is_theirs = is_sure and any(case.is_known_with(seat, higher[-1]) for seat in case.opponents)
    if case.has_knocked(case.opponents, suit):
        words = phrase("An opponent knocked in {suit}, so leading them plays into that long suit. Lead {best}.")
    elif case.partner is not None and case.lacks(case.partner, suit):
        words = phrase(
            "Partner has no {suit} left, so {other} would run into the opponents’ higher cards. Lead {best}."
        )
    elif is_theirs and higher[-1] > held[-1]:
        words = phrase("Keep off {suit}: an opponent has {card}, and would take the lead and go on. Lead {best}.")
    elif len(case.above(held[-1])) > 1 and max(case.length(seat, suit) for seat in case.opponents) >= len(held):
        words = phrase("Keep off {suit}: you cannot stop them, and an opponent who wins may run the suit. Lead {best}.")
    elif is_honour(held[-1]) and held[-1] != case.other:
        words = phrase(
            "Do not lead away from {card}: it is worth more when the others must lead the suit to you. Lead {best}."
        )
        return Argument(max(case.gain_in(suit), case.denied_in(suit)), words, card=held[-1], suit=suit)
    else:
        words = phrase(
            "Do not lead {other}: it gives the other side a cheap trick in {suit}, and the lead. Lead {best}."
        )
    return Argument(max(case.gain_in(suit), case.denied_in(suit)), words, card=higher[-1], suit=suit)


def keep_control(case: Dilemma) -> Argument | None:
    suit, top = case.other.suit, case.mine(case.other.suit)[-1]
    if not case.is_lead or case.is_one_suit or case.is_master(case.other) or not case.is_master(top):
        return None
    if case.after_other.this_trick > USUALLY:
        return None
    prey = max(case.above(case.other, case.opponents))
    if prey.rank is Rank.TWO:  # That is no cheap win.
        return None
    words = phrase("Do not lead {other} from under your top card: {card} could then win cheaply. Lead {best}.")
    return Argument(max(case.gain_in(suit), case.gain_on(ace_of(suit))), words, card=prey, suit=suit, noted=(top,))


def safe_lead(case: Dilemma) -> Argument | None:
    suit, held = case.other.suit, case.mine(case.other.suit)
    if not case.is_lead or case.is_master(case.other):
        return None
    kept = held[-1]
    is_lone_king = kept.rank is Rank.KING and Card.of(Rank.KNIGHT, suit) not in held
    is_doomed = sum(case.they_hold(card) >= SURE for card in case.above(kept)) >= len(held)
    is_a_target = not is_doomed and (kept.rank is not Rank.ACE or not case.is_master(kept))
    if (
        not case.is_one_suit
        and kept > case.other
        and is_a_target
        and (is_honour(kept) or is_lone_king)
        and case.above(held[-2])
    ):
        words = phrase(
            "Do not lead away from {card}: it is worth more when the others must lead the suit to you. Lead {best}."
        )
        if len(held) <= len(case.above(kept, case.opponents)) + 1:
            words = phrase(
                "Leading {other} strips a guard from {card}, which is safer if the others lead that suit. Lead {best}."
            )
        worth = max(case.gain_by(kept), case.gain_in(suit), case.denied_in(suit))
        if case.gain_by(kept) > 0 and worth >= case.card_gain / 3:
            return Argument(worth, words, card=kept, suit=suit, noted=(kept,))
    if case.other.thirds > case.best.thirds and case.after_other.this_trick < 1 / 2:
        words = phrase("{other} would probably be captured. Give up the lead with {best}, which is worth nothing.")
        if not case.best.thirds:
            return Argument(max(case.gain_on(case.other), case.gain_by(case.other)), words, suit=suit)
    return None


def break_accuso(case: Dilemma) -> Argument | None:
    suit = case.best.suit
    honours = [card for card in case.out(suit) if is_honour(card) and case.they_hold(card) >= USUALLY]
    if not case.is_lead or not case.is_drawing or not honours:
        return None
    card = max(honours, key=lambda each: case.after_best.falls_now[each])
    has_another = any(each != card and case.they_hold(each) >= SURE for each in case.above(case.best))
    if (
        has_another
        or case.after_best.falls_now[card] < USUALLY
        or case.gain(lambda after: after.falls_now[card]) < OFTEN
    ):
        return None
    words = phrase("Lead {best} to force out {card}, before it can become part of an accuso.")
    return Argument(case.gain_from(CauseKind.ACCUSI), words, card=card, suit=suit)
