"""These techniques choose how to follow suit, or what to throw, where points are shunned."""

from math import fsum

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.techniques.dilemma import OFTEN, SOMETIMES, USUALLY, Dilemma
from tressette_desktop.coach.techniques.teaching import Argument
from tressette_desktop.rules.cards import ACE_OF_BATONS, Card, Rank

_FEW_TRICKS = 5  # With so few left, any suit may find a player who cannot follow.


def shed_ace(case: Dilemma) -> Argument | None:
    ace = case.best
    if ace.rank is not Rank.ACE or case.is_lead or case.after_best.this_trick > OFTEN:
        return None
    if case.gain(lambda after: after.taken[ace]) > -SOMETIMES / 2 or case.rules.thirds(case.other) >= case.rules.thirds(
        ace
    ):
        return None
    if case.beats(ace):
        words = phrase("Play {best} now: a later player will probably have to beat it, and take its points.")
    elif ace == case.heavy_ace:
        words = phrase("This is your chance to be rid of {best}, the costliest card in the pack. Give it away now.")
    else:
        words = phrase("Give {best} away while another player is taking the trick. Kept, it may count against you.")
    return Argument(max(case.gain_on(ace), case.gain_by(ace)), words)


def spare_partner(case: Dilemma) -> Argument | None:
    if case.is_lead or case.partner is None or case.after_other.wins_now(case.partner) < USUALLY:
        return None
    if case.rules.thirds(case.other) <= case.rules.thirds(case.best):
        return None
    words = phrase("This trick is going to partner, so {other} would count against your own side. Play {best}.")
    return Argument(case.gain_on(case.other), words)


def under_the_ace(case: Dilemma) -> Argument | None:
    """The heavy ace falls on a higher card of its suit, or on any trick to which its holder cannot follow."""
    ace, card = case.heavy_ace, case.other
    if ace is None or ace not in case.knowledge.hidden or card.suit is not ace.suit or card < ace:
        return None
    if not case.beats(card) or case.after_other.falls_now[ace] * case.after_other.wins[card] < SOMETIMES:
        return None
    words = phrase("The ace of batons is still out, and can be dropped under {other}. Play {best} instead.")
    return Argument(case.gain_on(ace), words, card=ace, suit=ace.suit)


def shed_high_baton(case: Dilemma) -> Argument | None:
    ace, card = case.heavy_ace, case.best
    if ace is None or ace not in case.knowledge.hidden or card.suit is not ace.suit or card < ace:
        return None
    catchers = [each for each in case.mine(ace.suit) if each > ace]
    is_safer = case.gain(lambda after: fsum(after.captures[each, ace] for each in catchers)) <= -SOMETIMES / 6
    if case.other in catchers or not is_safer:
        return None
    if len(catchers) > 1 and case.other < ace and case.beats(card) and not case.later:
        words = phrase("You play last, so spend {best} safely. Keep {other}, which can stay under the ace.")
        return Argument(max(case.gain_on(ace), case.gain_by(card)), words, card=ace, suit=ace.suit)
    if not case.beats(card):
        words = phrase("Get rid of {best} now, at no risk. Kept, it may have to capture the ace of batons.")
    elif not case.later:
        words = phrase("You play last, so the ace cannot fall on {best} now. Spend it: kept, it may capture the ace.")
    elif case.after_best.falls_now[ace] < SOMETIMES / 2:
        words = phrase(
            "Spend {best} now, when the ace is unlikely to fall on it. Kept, it may have to capture that ace."
        )
    else:
        words = phrase("Risk {best} now. Kept until it is bare, it is more likely to capture the ace of batons.")
    return Argument(max(case.gain_on(ace), case.gain_by(card)), words, card=ace, suit=ace.suit)


def duck(case: Dilemma) -> Argument | None:
    card, suit = case.other, case.other.suit
    if not case.is_following or case.best > card or not case.beats(card):
        return None
    if case.gain(lambda after: after.wins_now(case.view.seat)) > -SOMETIMES * 1.5:
        return None
    now, ace = case.gain(lambda after: after.points_now), case.heavy_ace
    if case.beats(case.best):
        words = phrase("Play {best}, which a later player can still beat. {other} is far likelier to take the trick.")
        return Argument(max(now, case.gain_in(suit)), words, suit=suit)
    dear = max((play.card for play in case.view.trick), key=case.rules.thirds)
    if dear.rank is Rank.ACE and now >= case.card_gain / 2:
        words = phrase("{card} is on the table. Stay under with {best}, and let another player take it.")
        return Argument(now, words, card=dear, noted=(dear,))
    if ace and ace != card and case.after_other.falls_now[ace] >= SOMETIMES / 2 and case.gain_on(ace) > 0:
        words = phrase("Stay under with {best}. A later player may have no {suit}, and throw you the ace of batons.")
        return Argument(now, words, card=ace, suit=suit)
    if case.gain(lambda after: after.stuck) >= max(now, case.card_gain / 2):
        words = phrase("Stay under with {best}. If you win with {other}, you may be unable to get off lead again.")
        return Argument(case.gain(lambda after: after.stuck), words, suit=suit)
    if card.rank is Rank.ACE:
        words = phrase("{other} would probably win the trick, and count against you. Stay under with {best}.")
        if case.after_other.wins[card] >= 1 / 2 and case.gain_on(card) > 0:
            return Argument(now, words, suit=suit)
    if case.later and case.after_other.followed_now < 1 / 2 and case.after_other.wins[card] >= USUALLY:
        words = phrase("Stay under with {best}. If {other} wins, a player with no {suit} can throw you a costly card.")
        return Argument(max(now, case.gain_in(suit)), words, suit=suit)
    words = phrase("Stay under with {best}: there is no need to risk taking this trick with {other}.")
    return Argument(max(now, case.gain_in(suit)), words, suit=suit)


def shed_an_equal(case: Dilemma) -> Argument | None:
    card, twin = case.best, case.other
    if twin not in case.plays_like(card) or case.beats(card) != case.beats(twin) or card.thirds <= twin.thirds:
        return None
    words = phrase("{best} and {other} are equals now. Play the one with more points, while another may take it.")
    return Argument(max(case.gain_on(card), case.card_gain / 2), words) if case.gain_on(card) > 0 else None


def duck_high(case: Dilemma) -> Argument | None:
    card = case.best
    if not case.is_following or card < case.other or case.beats(card):
        return None
    if case.more_wins(*case.mine(card.suit)) > -SOMETIMES / 2:
        return None
    words = phrase("Play the highest card that still loses: {best} goes for free now, and {other} can duck later.")
    return Argument(worth_of_going_high(case), words, noted=(case.top.card,) if case.top else ())


def spend_high(case: Dilemma) -> Argument | None:
    card, low, suit = case.best, case.other, case.best.suit
    if not case.is_following or card < low or not case.beats(card):
        return None
    is_cheap = card.rank is not Rank.ACE and not case.is_ace_on_table
    ace = case.heavy_ace
    if not case.between(low, card):
        return None
    if case.after_other.wins[low] >= USUALLY:
        words = phrase(
            "You will probably take this trick anyway, so spend {best} on it. Keep {other} to lose one later."
        )
        if not case.later:
            words = phrase("You must take this trick anyway, so spend {best} on it. Keep {other} to lose one later.")
    elif case.later and ace and ace.suit is suit and ace in case.knowledge.hidden and card < ace:
        words = phrase("{best} cannot capture the ace, so be rid of it now. Keep {other} to duck later.")
    elif case.after_best.wins[card] < SOMETIMES * 1.5:
        words = phrase("A later player may well beat {best}, so be rid of it now. Keep {other} to duck later.")
    elif case.is_ace_on_table:
        words = phrase(
            "Take this trick with {best}, ace and all: kept, it may win a costlier one. Keep {other} to duck."
        )
        if ace and ace in case.knowledge.hidden and case.gain_on(ace) >= case.card_gain / 2:
            words = phrase("Better this ace than the ace of batons later. Spend {best} now, and keep {other} to duck.")
    elif ace and ace in case.view.hand and low < ace < card and is_cheap:
        words = phrase("Spend {best} on this cheap trick. You will need {other} as cover for your ace of batons.")
    elif not case.later and ace and ace.suit is suit and low < ace < card and ace in case.knowledge.hidden:
        words = phrase("You play last, so spend {best} safely. Keep {other}, which can stay under the ace.")
    elif not case.later and is_cheap:
        words = phrase("You play last and the trick is cheap. Spend {best} on it, and keep {other} to duck later.")
    elif (
        case.later
        and case.is_unopened(suit)
        and case.tricks_left > _FEW_TRICKS
        and case.after_best.followed_now >= USUALLY
    ):
        words = phrase(
            "Everybody usually follows on the first round. Spend {best} now, and keep {other} to duck later."
        )
    elif case.later and len(case.out(suit)) > len(case.later) + 1 and _would_attract_the_ace(case):
        words = phrase(
            "Risk {best} now. Later, somebody is likelier to have no {suit} and throw the ace of batons on it."
        )
    else:
        words = phrase("Spend {best} now: kept, it may win a costlier trick. Keep {other} to duck that one.")
        if case.gain_by(card) <= 0:
            words = phrase("Play {best}, and keep {other}: you will need a low card later, to lose a costlier trick.")
    return Argument(worth_of_going_high(case), words, suit=suit)


def _would_attract_the_ace(case: Dilemma) -> bool:
    """Tell whether the best card, if kept, wins a trick on which the heavy ace is thrown."""
    ace = case.heavy_ace
    if ace is None or ace not in case.knowledge.hidden or ace.suit is case.best.suit:
        return False
    return case.gain(lambda after: after.captures[case.best, ace]) <= -SOMETIMES / 2


def shed_danger(case: Dilemma) -> Argument | None:
    card, kept = case.best, case.other
    if not case.is_discard or case.more_wins(*case.mine(card.suit)) > -SOMETIMES / 3:
        return None
    worth = max(case.gain_by(*case.mine(card.suit)), case.gain(lambda after: after.stuck))
    if (case.is_one_suit and card < kept) or case.after_other.wins[card] < SOMETIMES / 2:
        return None
    if not case.is_one_suit and kept.rank >= Rank.KNAVE and (argument := _why_it_can_wait(case, worth)):
        return argument
    words = phrase("Throw {best} first: kept, it may win you a costly trick. {other} is less of a danger.")
    if kept.rank is Rank.ACE and case.after_best.taken[kept] < OFTEN:
        words = phrase("First throw {best}, which could put you on lead. {other} can probably be shed later.")
    elif kept.rank is Rank.ACE:
        words = phrase("Throw {best} first: kept, it may put you on lead, and cost even more than {other}.")
    return Argument(worth, words, suit=card.suit)


def _why_it_can_wait(case: Dilemma, worth: float) -> Argument | None:
    """Find what makes the high card that is kept less of a danger than the one that is thrown."""
    card, kept = case.best, case.other
    held, out, thrown = case.mine(kept.suit), case.out(kept.suit), case.mine(card.suit)
    cover = held[0] if case.between(held[0], kept) or (held[0] < kept and len(case.above(kept)) > 1) else None
    if cover and _undercuts(case, cover) > len(out) / 2 and case.heavy_ace not in case.above(cover):
        cover = None
    if not out:
        words = phrase(
            "Nobody else can lead {suit}, so {other} can wait. First throw {best}, which could put you on lead."
        )
    elif kept < out[0]:
        words = phrase("Only higher {suit} are out, so {other} can duck. First throw {best}, which could win a trick.")
    elif len(held) > 1 and not case.above(held[0]) and kept != case.heavy_ace:
        words = phrase("Throwing {other} cures little: your other high {suit} win just the same. Be rid of {best}.")
    elif (
        cover
        and len(thrown) == 1
        and _would_attract_the_ace(case)
        and case.gain_on(ACE_OF_BATONS) >= case.card_gain / 2
    ):
        words = phrase(
            "Throw {best}: if it wins a trick, the ace of batons may fall on it. {other} has {card} as cover."
        )
    elif cover and len(thrown) == 1:
        words = phrase("Throw {best}, which is bare and could win a trick. {other} has {card} as cover, and can wait.")
    elif cover and _undercuts(case, thrown[0]) > _undercuts(case, cover) + 1 and len(out) > 1:
        words = phrase("{other} has {card} as cover, and can wait. Throw {best}: you cannot duck so well in that suit.")
    elif not cover and len(thrown) == 1 < len(held) and kept != case.heavy_ace:
        words = phrase("Throw {best}, to empty that short suit. One discard would not make your {suit} safe.")
    elif cover and cover < out[0]:
        words = phrase("{other} has {card} as cover, and can wait. First throw {best}, which could win a trick.")
    elif len(out) < min(len(case.others) + 1, len(case.out(card.suit))):
        words = phrase(
            "Few {suit} are left to be led, so {other} can wait. First throw {best}, which could win a trick."
        )
    elif len(case.plays_like(kept)) > 1 and kept != case.heavy_ace and not case.plays_like(card):
        words = phrase("Throwing {other} cures little: your other high {suit} win just the same. Be rid of {best}.")
    elif 0 < len(case.out(card.suit)) < len(case.others) <= len(out) and case.is_master(card):
        words = phrase("Throw {best}: so few of its suit are left that it would win a trick full of discards.")
    elif _undercuts(case, held[0]) < min(_undercuts(case, thrown[0]), len(out) / 2):
        words = phrase("Few cards can stay under your {suit}, so they can wait. Throw {best}, which could win a trick.")
    else:
        return None
    return Argument(worth, words, card=cover, suit=kept.suit, noted=tuple(each for each in held if each != kept))


def _undercuts(case: Dilemma, card: Card) -> int:
    """Count the cards still out that this one cannot duck."""
    return len(case.out(card.suit)) - len(case.above(card))


def worth_of_going_high(case: Dilemma) -> float:
    """Value playing the higher of two cards of a suit. If the lower then wins less often, that is the whole gain."""
    if case.after_other.wins[case.best] - case.after_best.wins[case.other] >= SOMETIMES / 2:
        return case.card_gain
    return max(case.gain_in(case.best.suit), case.gain(lambda after: after.stuck))
