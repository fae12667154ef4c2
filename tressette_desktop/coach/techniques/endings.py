"""These techniques plan the end of a deal: the last trick, the contract and the last thirds."""

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.techniques.dilemma import ENDING, OFTEN, SOMETIMES, USUALLY, Dilemma
from tressette_desktop.coach.techniques.teaching import Argument
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.tricks import winning_play


def last_trick(case: Dilemma) -> Argument | None:
    if case.gain(lambda after: after.last_trick) < SOMETIMES * 1.5:
        return None
    if case.other in case.plays_like(case.best):  # Either would do as well at the end.
        return None
    kept = max((card for card in case.view.hand if card != case.best), key=lambda card: _for_the_end(case, card))
    worth, is_ending = case.gain(lambda after: after.last_trick_points), case.tricks_left <= ENDING
    is_losing_now = case.is_lead and case.after_best.this_trick < 1 / 2
    is_winner = case.is_master(case.other) or (not case.is_lead and case.other == case.mine(case.other.suit)[-1])
    is_near = is_ending or (case.tricks_left <= ENDING + 2 and worth >= case.card_gain / 2)
    can_wait = is_ending or not case.is_following or len(case.mine(case.other.suit)) > 2
    if is_winner and is_near and can_wait and _for_the_end(case, case.other) >= SOMETIMES * 1.5:
        words = phrase("Keep {other} for the last trick, which is worth a whole point. Play {best} now.")
        if is_losing_now:
            words = phrase("Lose {best} now, and keep {other} for the last trick, which is worth a whole point.")
        return Argument(2 * worth if is_ending else worth, words)
    masters = list(filter(case.is_master, case.view.hand))
    has_entry = (
        (is_ending or len(masters) > 1) and any(case.out(card.suit) for card in masters) and case.other in masters
    )
    if (
        case.is_lead
        and not case.is_master(case.best)
        and has_entry
        and case.after_best.wins[case.other] >= 1 / 2
        and case.tricks_left <= ENDING + 3
    ):
        words = phrase(
            "Give up a trick with {best} now, while you can get back in. Your good cards can wait for the last trick."
        )
        return Argument(worth, words)
    if is_ending and _for_the_end(case, kept) >= SOMETIMES * 1.5 and not case.is_discard and not case.is_one_suit:
        words = phrase("Play {best} now, so that {card} is left to take the last trick and its whole point.")
        return Argument(worth, words, card=kept, noted=(kept,))
    if is_winner and case.is_following and not case.beats(case.best) and case.after_best.wins[case.other] >= 1 / 2:
        if case.has_knocked(case.opponents, case.other.suit):  # Holding up their suit is the idea.
            return None
        words = phrase("Let this trick go with {best}. {other} can get you in later, in time for the last trick.")
        return Argument(worth, words)
    *small, top = case.mine(case.other.suit)
    if is_near and case.is_discard and not case.is_one_suit and _for_the_end(case, top) >= SOMETIMES * 1.5:
        if len(small) > 1:
            words = phrase("Keep your {suit} whole: they are your best chance of the last trick. Throw {best}.")
            return Argument(worth, words, suit=top.suit, noted=(*small, top))
        words = phrase("Keep {other} to follow suit with, so that {card} can wait for the last trick. Throw {best}.")
        return Argument(worth, words, card=top, noted=(top,)) if top != case.other else None
    return None


def good_cards_keep(case: Dilemma) -> Argument | None:
    suit = case.other.suit
    if not case.is_lead or case.is_one_suit or not case.all_lack(case.opponents, suit):
        return None
    if case.is_drawing or case.after_best.wins[case.other] < USUALLY or case.gain(lambda after: after.last_trick) < 0:
        return None
    words = phrase("Your {suit} will keep, since no opponent has any. See to your other suits first, with {best}.")
    worth = case.gain(lambda after: after.last_trick_points) + max(case.gain_from(CauseKind.CONTRACT), 0)
    return Argument(worth, words, suit=suit, noted=tuple(case.mine(suit)))


def play_for_contract(case: Dilemma) -> Argument | None:
    cause, view = case.causes[0], case.view
    if cause.kind is not CauseKind.CONTRACT:
        return None
    has_every_trick = all(view.is_ours(winning_play(trick).seat) for trick in view.tricks)
    if has_every_trick and case.gain(lambda after: after.sweeps) >= SOMETIMES:
        words = phrase("Play for every trick, since a cappotto doubles the stake. {best} gives the best chance of it.")
    elif case.card_gain <= 0 and cause.figures[1] - cause.figures[0] >= SOMETIMES / 2:
        words = phrase("Only the contract counts: {other} may take more points, but {best} wins the deal more often.")
    else:
        return None
    return Argument(cause.points, words)


def _for_the_end(case: Dilemma, card: Card) -> float:
    return case.gain(lambda after: after.wins_last_trick(card))


def whole_point(case: Dilemma) -> Argument | None:
    worth = case.gain_from(CauseKind.ROUNDING)
    if case.tricks_left > ENDING + 1 or worth < case.card_gain / 2:
        return None
    if case.gain(lambda after: after.points_now) < OFTEN / 2:  # A player can count only the thirds in sight.
        return None
    if case.rules.is_avoidance:
        words = phrase("Only whole points count, and {other} is likelier to complete one. Play {best}.")
    elif case.is_surely_partners and not case.beats(case.best) and case.best.thirds > case.other.thirds:
        words = phrase("Put {best} on partner’s trick. Only whole points score, and its third may complete one.")
    else:
        words = phrase("Count the thirds: only whole points score, and {best} is likelier to complete one.")
    return Argument(worth, words)
