"""These techniques say when to lead a winner where points are wanted."""

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.techniques.dilemma import (
    FEW,
    OFTEN,
    SOMETIMES,
    SURE,
    USUALLY,
    Dilemma,
    ace_of,
)
from tressette_desktop.coach.techniques.teaching import Argument
from tressette_desktop.rules.cards import Suit


def cash_masters(case: Dilemma) -> Argument | None:
    card, suit = case.best, case.best.suit
    if not _is_cashing(case):
        return None
    held, more = case.mine(suit), case.gain(lambda after: after.own_tricks[suit])
    worth, noted = max(case.gain_by(*held), case.gain_in(suit)), tuple(held)
    if more >= (OFTEN if case.is_one_suit else USUALLY):  # The run also squeezes points out of the discards.
        worth = max(worth, case.card_gain / 2)
    elif case.more_tricks(suit) < SOMETIMES:
        return None
    is_a_run = len(held) > 1 and not (case.is_drawing and case.above(held[0]))  # A higher card may yet be drawn.
    if is_a_run and case.is_one_suit and case.is_master(case.other):
        words = phrase(
            "Run your {suit} from the top, with {best}. Partner may have to overtake {other}, and block them."
        )
    elif is_a_run and case.above(held[-1]):
        words = phrase("Only partner can beat {best}. Lead it, so that your side can run its {suit}.")
    elif is_a_run and case.all_lack(case.opponents, suit):
        words = phrase("No opponent has any {suit}, so yours are all good. Run them now, starting with {best}.")
    elif is_a_run and all(map(case.is_master, held)):
        words = phrase("Your {suit} are all good. Run them while you have the lead, starting with {best}.")
    elif case.best_suit_runs:
        words = phrase("Lead {best}, from the top: the missing {suit} should fall, and the rest of yours will run.")
    elif case.is_one_suit:
        if not (captors := case.above(case.other, case.opponents)):
            return None
        words = phrase("Start from the top: {best} is sure to win, while {other} may give {card} a cheap trick.")
        return Argument(worth, words, card=ace_of(suit) if ace_of(suit) in captors else captors[-1], suit=suit)
    elif len(case.out(suit)) > FEW:  # The suit will be led again, so its master is in no danger of dying.
        return None
    elif case.more_wins(card) >= SOMETIMES and case.after_other.this_trick < 1 / 2:
        words = phrase("Cash {best} first. {other} would probably lose the lead, and you may not get it back in time.")
        noted = ()
    elif case.more_wins(card) >= SOMETIMES:
        words, noted = phrase("Cash {best} while you have the lead. It is good now, and may get no other turn."), ()
    else:
        return None
    return Argument(worth, words, suit=suit, noted=noted)


def cash_last_of_suit(case: Dilemma) -> Argument | None:
    card, suit = case.best, case.best.suit
    if not _is_cashing(case) or case.mine(suit) != [card] or case.more_wins(card) < SOMETIMES:
        return None
    if not case.all_lack(case.others, suit):
        return None
    words = phrase("Nobody else has {suit}, so {best} wins only if you lead it. Cash it before giving up the lead.")
    return Argument(max(case.gain_by(card), case.card_gain / 2), words, suit=suit, noted=(card,))


def cash_for_partner(case: Dilemma) -> Argument | None:
    if not _is_cashing(case) or case.partner is None:
        return None
    aces = [each for each in map(ace_of, Suit) if case.holds([case.partner], each) >= SOMETIMES]
    ace = max((each for each in aces if case.after_best.falls_now[each] >= SOMETIMES), key=case.gain_on, default=None)
    words = phrase("Cash {best}: it is a sure trick, and partner may have an ace to put on it.")
    return None if ace is None else Argument(case.gain_on(ace), words, card=ace)


def keep_the_lead(case: Dilemma) -> Argument | None:
    if not _is_cashing(case) or case.after_other.this_trick > USUALLY:
        return None
    words = phrase("Take your sure trick with {best} first, and keep the lead: {other} may give it away.")
    return Argument(max(case.gain_in(case.best.suit), case.gain(lambda after: after.points_now)), words)


def likelier_winner(case: Dilemma) -> Argument | None:
    card = case.best
    if not case.is_lead or case.is_master(card) or len(case.above(card)) > 2 or case.after_best.wins[card] < 1 / 2:
        return None
    if case.after_other.this_trick > case.after_best.this_trick - OFTEN:
        return None
    words = phrase("Lead {best}: it will probably hold the trick, while {other} is more likely to lose the lead.")
    return Argument(case.gain(lambda after: after.points_now), words, card=case.above(card)[-1], suit=card.suit)


def _is_cashing(case: Dilemma) -> bool:
    is_sure = case.is_lead and case.is_master(case.best) and case.after_best.this_trick >= SURE
    return is_sure and bool(case.above(case.other)) and case.after_other.wins[case.other] < SURE
