"""These techniques say why a card is worth keeping where points are wanted."""

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.techniques.aces import guard_ace
from tressette_desktop.coach.techniques.dilemma import (
    ENDING,
    FEW,
    LONG,
    OFTEN,
    SOMETIMES,
    USUALLY,
    Dilemma,
    ace_of,
    is_honour,
)
from tressette_desktop.coach.techniques.teaching import Argument
from tressette_desktop.rules.cards import Card, Rank, Suit, of_suit


def guard_two(case: Dilemma) -> Argument | None:
    suit = case.other.suit
    two, three = Card.of(Rank.TWO, suit), Card.of(Rank.THREE, suit)
    if case.is_one_suit or case.mine(suit) != [case.other, two] or three not in case.may_hold(case.opponents):
        return None
    if case.more_wins(two) < SOMETIMES:
        return None
    words = phrase("Keep {other}: without it your 2 is bare, and falls under the 3. Play {best}.")
    if case.other.rank is Rank.ACE:
        words = phrase("Keep {other} with your 2: together they stand up to the 3, and can get you in. Play {best}.")
    return Argument(max(case.gain_by(two), case.gain_in(suit)), words, card=three, suit=suit, noted=(two,))


def keep_stopper(case: Dilemma) -> Argument | None:
    suit, held = case.other.suit, case.mine(case.other.suit)
    if case.is_following or case.gain(lambda after: after.their_tricks[suit]) > -SOMETIMES * 1.5:
        return None
    worth = max(case.denied_in(suit), case.gain_in(suit))
    if case.other == held[-1] and case.after_best.wins[case.other] >= OFTEN and case.out(suit):
        if len(held) > 1 and (case.is_master(held[-2]) or len(case.out(suit)) < len(held)):  # It cannot be run.
            return None
        freed = [card for card in case.out(suit) if card >= Card.of(Rank.KING, suit) and case.they_hold(card) >= OFTEN]
        is_top_freed = freed and freed[-1] == case.out(suit)[-1] > max(held[:-1], default=-1)
        if case.is_lead and case.is_master(case.other) and is_top_freed and len(case.out(suit)) > FEW:
            words = phrase(
                "Keep {other} to stop the suit: cashed, it may draw only small cards and make {card} good. Lead {best}."
            )
            return Argument(worth, words, card=freed[-1], suit=suit)
        if case.is_lead and case.is_master(case.other):
            words = phrase("Keep {other} to stop the suit: cashing it only sets up their {suit}. Lead {best}.")
        elif case.is_discard:
            words = phrase("Keep {other}: it is what stops the other side from running {suit}. Throw {best}.")
        else:
            return None
        return Argument(worth, words, suit=suit)
    stopper = held[-1]
    if (
        case.is_discard
        and not case.is_one_suit
        and 0 < len(case.above(stopper)) < len(held)
        and case.more_wins(stopper) >= SOMETIMES
    ):
        words = phrase("Keep {other} as a guard, so that {card} can still stop their suit. Throw {best}.")
        return Argument(worth, words, card=stopper, suit=suit, noted=(stopper,))
    return None


def keep_entry(case: Dilemma) -> Argument | None:
    entry = case.other
    if case.after_best.wins[entry] < 1 / 2 or (case.is_one_suit and case.best > entry) or not is_honour(entry):
        return None
    suit = max((each for each in Suit if each is not entry.suit), key=lambda each: case.gain_by(*case.mine(each)))
    held = case.mine(suit)
    if len(held) < 2 or case.more_wins(*held) < OFTEN:
        return None
    is_promising = (len(held) >= LONG and held[-1].rank >= Rank.KING) or (
        len(held) > 2 and len(case.above(held[-1])) < 2
    )
    if case.is_lead and case.best.suit is suit and is_promising and not all(map(case.is_master, held)):
        words = phrase("Set up your {suit} first, with {best}. Keep {other} as your way back to them.")
    elif case.is_discard or (case.is_following and not any(map(case.is_master, held))):
        words = phrase("Keep {other}: it is your way back on lead, to make your {suit}. Play {best}.")
    else:
        return None
    return Argument(case.gain_by(*held), words, suit=suit, noted=tuple(held))


def keep_a_way_back(case: Dilemma) -> Argument | None:
    entry = case.other
    if not case.is_lead or case.is_one_suit or not case.is_master(entry) or not case.out(entry.suit):
        return None
    if case.after_best.this_trick > 1 / 2 or case.after_best.wins[entry] < 1 / 2 or not is_honour(entry):
        return None
    if case.plays_like(entry):  # That card would be a way back just as well.
        return None
    later = case.gain(lambda after: after.points - after.points_now)
    words = phrase("Give up the lead now with {best}, and keep {other}: it is your way back in for the later tricks.")
    is_borne_out = case.gain_by(entry) > 0 or case.gain(lambda after: after.last_trick) > 0
    return Argument(later / 2, words, suit=entry.suit) if is_borne_out else None


def keep_winner(case: Dilemma) -> Argument | None:
    card, held = case.other, case.mine(case.other.suit)
    if case.is_lead or case.beats(card) or case.beats(case.best):
        return None
    is_high = card.rank >= Rank.KING or card == held[-1] or case.is_master(card)
    least = SOMETIMES if case.is_master(card) else SOMETIMES * 1.5
    if not is_high or case.more_wins(card) < least or (case.is_one_suit and case.best > card):
        return None
    is_saved = card.rank is Rank.ACE and case.after_other.this_trick >= USUALLY
    if is_saved and case.is_master(card):
        words = phrase("No opponent can beat {other}, so it needs no saving: it is a trick of its own. Play {best}.")
    elif is_saved and len(held) > len(case.above(card, case.opponents)):
        words = phrase("{other} is guarded, so it needs no saving yet, and can take a trick of its own. Play {best}.")
    elif case.is_master(card) and case.is_master(case.best) and card.thirds > case.best.thirds:
        words = phrase("One of your winners must go. Throw {best}, and keep {other}, which is a whole point.")
        if card.rank is not Rank.ACE:
            return None
    elif case.is_master(card):
        words = phrase("Do not throw a winner: no opponent can beat {other} in its suit. Play {best}.")
    elif len(higher := case.above(card)) == 1:
        words = phrase("Do not give up {other}: only {card} can beat it, so it may well take a trick. Play {best}.")
        return Argument(case.gain_by(card), words, card=higher[0], suit=card.suit)
    else:
        words = phrase("Do not give up {other}: it can take a trick later. Play {best}.")
    return Argument(max(case.gain_by(card), case.gain_on(card)), words, suit=card.suit)


def keep_length(case: Dilemma) -> Argument | None:
    card, suit = case.other, case.other.suit
    held = case.mine(suit)
    top = held[-1]
    if not case.is_discard or case.is_one_suit or is_honour(card) or card == top:
        return None
    if guard_two(case) or guard_ace(case):
        return None
    worth, higher = case.gain_by(*held), case.above(top, case.opponents)
    small = [each for each in held[:-1] if not is_honour(each)]
    is_solid = len(held) > 2 and not higher and (case.is_master(held[-2]) or len(held) > len(case.out(suit)))
    more, needs_guards = case.more_wins(*held), bool(higher) or any(map(is_honour, case.out(suit)))
    if (is_solid and more >= 0) or (case.more_wins(*small) >= SOMETIMES and more >= SOMETIMES * 1.5):
        missing = max(of_suit(case.may_hold(case.opponents), suit), default=card)
        if not higher and len(case.out(suit)) > len(held) and is_honour(missing):
            words = phrase("Keep the small {suit}, so that your high ones can wait for {card}. Throw {best}.")
            return Argument(worth, words, card=missing, suit=suit, noted=tuple(held))
        if not higher:
            words = phrase("Do not shorten your {suit}: behind {card}, even {other} can take a trick. Throw {best}.")
        elif len(higher) == 1:
            words = phrase("Keep your {suit} whole: once {card} has gone, they can take several tricks. Throw {best}.")
            return Argument(worth, words, card=higher[0], suit=suit, noted=tuple(held))
        else:
            words = phrase("Keep your {suit} whole: even the small ones can take tricks later. Throw {best}.")
    elif is_honour(top) and needs_guards and card.rank < Rank.KING and _is_weak(case, case.best.suit):
        words = phrase(
            "Throw {best}, from a weak suit. Keep the small cards beside {card}, so that it is not forced out early."
        )
        worth = max(worth, case.gain_in(suit), case.denied_in(suit), case.gain_on(ace_of(suit)))
    elif len(held) - 2 < len(higher) <= 2 and case.more_wins(top) >= SOMETIMES * 1.5:
        words = phrase("Keep {other} as a guard, or {card} may fall under a higher card. Throw {best}.")
    elif case.more_wins(*held) >= SOMETIMES * 1.5:
        words = phrase("Keep {other}, so that {card} can wait for the right trick. Throw {best}.")
    else:
        return None
    return Argument(worth, words, card=top, suit=suit, noted=tuple(held))


def keep_guards(case: Dilemma) -> Argument | None:
    """Small cards let an honour wait, even when it has one more of them than it strictly needs."""
    suit, held = case.other.suit, case.mine(case.other.suit)
    top, rivals = held[-1], [card for card in case.out(suit) if is_honour(card) and case.they_hold(card) >= OFTEN]
    if not case.is_discard or case.is_one_suit or not is_honour(top) or is_honour(case.other) or not rivals:
        return None
    if len(held) > len(rivals) + 2 or is_honour(case.best):
        return None
    words = phrase("Keep {other}, so that {card} can wait for the right trick. Throw {best}.")
    if case.above(top, case.opponents):
        words = phrase("Keep the guards of {card} while a higher card is out. {best} is easier to spare.")
    worth = max(case.gain_by(*held), case.gain_in(suit), case.denied_in(suit), case.gain_on(ace_of(suit)))
    return Argument(worth, words, card=top, suit=suit, noted=tuple(held))


def idle_winner(case: Dilemma) -> Argument | None:
    """A good card is worth nothing if its suit is never led."""
    card, kept = case.best, case.mine(case.other.suit)
    if not case.is_discard or case.is_one_suit or not case.is_master(card) or Rank.ACE in (card.rank, case.other.rank):
        return None
    if case.above(card) or case.after_other.wins[card] > 1 / 2 or len(case.out(card.suit)) > FEW:
        return None
    if case.more_wins(*kept) < SOMETIMES:
        return None
    words = phrase("Throw {best}: it is good, but you may never get to cash it. Your {suit} have a better chance.")
    worth = case.gain_by(*kept) + case.gain(lambda after: after.last_trick_points)
    return Argument(worth, words, suit=case.other.suit, noted=tuple(kept))


def _is_weak(case: Dilemma, suit: Suit) -> bool:
    top = case.mine(suit)[-1]
    return not is_honour(top) and not case.is_master(top)


def keep_link(case: Dilemma) -> Argument | None:
    """A small card of partner's suit is the way to partner's hand."""
    suit, partner = case.other.suit, case.partner
    if partner is None or not case.is_discard or case.is_one_suit or len(case.mine(suit)) > 1 or is_honour(case.other):
        return None
    more = case.gain(lambda after: after.our_tricks[suit] - after.own_tricks[suit])
    if case.tricks_left < ENDING or more < SOMETIMES * 1.5 or not (case.has_shown(partner, suit) or more >= 1 / 2):
        return None
    words = phrase("Keep {other}: it is your only way to reach partner’s {suit}. Throw {best}.")
    return Argument(case.gain_in(suit), words, suit=suit)


def keep_accuso(case: Dilemma) -> Argument | None:
    card = case.other
    if not is_honour(card) or not case.is_drawing:
        return None
    kin = [each for each in case.view.hand if is_honour(each) and (each.suit is card.suit or each.rank is card.rank)]
    if len(kin) < 2 and (
        case.above(card) or case.gain_from(CauseKind.ACCUSI) < case.card_gain
    ):  # That hope is too remote to count on.
        return None
    words = phrase("Keep {other}: with the cards still to come, it may complete an accuso. Play {best}.")
    return Argument(case.gain_from(CauseKind.ACCUSI), words, noted=tuple(kin))
