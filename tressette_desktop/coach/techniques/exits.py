"""These techniques choose a lead where points are shunned, and keep the low cards that lose tricks later."""

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.techniques.dilemma import OFTEN, SOMETIMES, USUALLY, Dilemma, is_honour
from tressette_desktop.coach.techniques.ducking import shed_danger, worth_of_going_high
from tressette_desktop.coach.techniques.teaching import LEAST_WORTH, Argument
from tressette_desktop.rules.cards import Card, Rank

_AMPLE_COVER = 2


def dead_suit(case: Dilemma) -> Argument | None:
    suit = case.other.suit
    if not case.is_lead or not case.all_lack(case.opponents, suit) or case.is_one_suit:
        return None
    if case.all_lack(case.opponents, case.best.suit):
        return None
    words = phrase("No opponent has any {suit}: {other} would win, and collect their discards. Lead {best}.")
    worth = max(case.gain_in(suit), case.gain(lambda after: after.points_now), case.card_gain / 2)
    return Argument(worth, words, suit=suit)


def invite_the_ace(case: Dilemma) -> Argument | None:
    """A player who cannot follow throws the heavy ace."""
    ace, card = case.heavy_ace, case.other
    if not case.is_lead or ace is None or ace not in case.knowledge.hidden or card.suit is ace.suit:
        return None
    if case.is_one_suit or case.after_other.captures[card, ace] < max(
        SOMETIMES, case.after_best.captures[case.best, ace]
    ):
        return None
    if case.best.suit is ace.suit and case.out(ace.suit) == [ace]:  # Forcing the ace is the plainer idea.
        return None
    if case.after_other.this_trick < max(OFTEN, case.after_best.this_trick - SOMETIMES):
        return None
    words = phrase("{other} may win, and a player with no {suit} can throw the ace of batons on it. Lead {best}.")
    return Argument(case.gain_on(ace), words, card=ace, suit=card.suit)


def winner_before_exit(case: Dilemma) -> Argument | None:
    card, suit = case.best, case.best.suit
    if not case.is_lead or case.is_one_suit or not case.is_master(card) or case.is_master(case.other):
        return None
    if card == case.heavy_ace or case.after_other.wins[card] < OFTEN or case.after_best.wins[case.other] > 1 / 2:
        return None
    words = phrase(
        "{best} is likely to win a trick anyway. Take it first, and keep {other} to get off lead afterwards."
    )
    worth = max(case.gain_by(card), case.gain_in(suit), case.gain(lambda after: after.stuck + after.last_trick_points))
    return Argument(worth, words, suit=suit)


def lead_bare_danger(case: Dilemma) -> Argument | None:
    """A lone high card has no cover, so it is cheapest on a round that the others can follow."""
    card, suit = case.best, case.best.suit
    if not case.is_lead or len(case.mine(suit)) > 1 or not case.out(suit) or case.is_master(case.other):
        return None
    if card.rank <= case.other.rank or case.heavy_ace in case.view.hand or case.is_drawing:
        return None
    if card.rank < Rank.KNAVE or case.after_best.wins[case.other] > 1 / 2 or winner_before_exit(case):
        return None
    if case.gain(lambda after: after.later_tricks) > 0:
        return None
    if case.after_best.wins[card] <= USUALLY:
        words = phrase("{best} is bare: lead it now, while another may have to take it. Keep {other} to get off lead.")
    elif case.after_best.followed_now >= USUALLY:
        words = phrase("{best} is bare: spend it while the others can probably follow. Keep {other} to get off lead.")
    else:
        return None
    worth = max(case.gain_by(card), case.gain_in(suit), case.gain(lambda after: after.stuck), case.card_gain / 2)
    return Argument(worth, words, suit=suit)


def offer_the_ace(case: Dilemma) -> Argument | None:
    ace = case.best
    if not case.beats(ace) or ace != case.heavy_ace or not (captors := case.threats(ace)):
        return None
    if case.gain(lambda after: after.taken[ace]) > -SOMETIMES / 4:
        return None
    words = phrase("Play {best} now, while {card} may have to take it. Kept, it is even likelier to be yours.")
    return Argument(case.gain_on(ace), words, card=captors[-1], suit=ace.suit)


def flush_ace(case: Dilemma) -> Argument | None:
    ace, card = case.heavy_ace, case.best
    if not case.is_lead or ace is None or ace not in case.knowledge.hidden or card.suit is not ace.suit:
        return None
    if card > ace or case.is_one_suit:
        return None
    if case.out(ace.suit) == [ace] and not case.is_drawing:
        words = phrase("The ace is the only baton still out. Lead {best}, and its holder must win it.")
    elif case.mine(ace.suit)[-1] < ace:
        words = phrase("Lead {best} to flush out the ace. You have no baton that could capture it.")
    elif len([each for each in case.mine(ace.suit) if each < ace]) > _AMPLE_COVER:
        words = phrase("Lead {best} to flush out the ace. You have low batons enough to stay under it.")
    else:
        return None
    worth = case.gain_on(ace)
    return Argument(max(worth, case.card_gain / 2) if worth >= LEAST_WORTH else worth, words, card=ace, suit=ace.suit)


def cover_the_ace(case: Dilemma) -> Argument | None:
    ace, low = case.heavy_ace, case.other
    if ace is None or case.is_following or case.is_one_suit or low.suit is not ace.suit or not case.out(ace.suit):
        return None
    top = case.mine(ace.suit)[-1]
    if low == ace and case.is_lead and case.after_other.wins[ace] >= SOMETIMES:
        words = phrase("Do not lead {other}: the others can stay under it, and leave it to you. Lead {best}.")
        return Argument(case.gain_on(ace), words, suit=ace.suit)
    if low < ace and ace in case.view.hand and ace not in case.plays_like(low):
        words = phrase("Keep {other} as cover for your ace, which must not be forced out on a baton lead. Play {best}.")
        if _empties_its_suit(case):
            words = phrase(
                "Play {best} to empty that suit, and throw the ace of batons on it later. Keep {other} as cover."
            )
        return Argument(case.gain_on(ace), words, noted=(ace,))
    if low != ace and ace in case.view.hand and case.is_lead:
        words = phrase("Keep off batons while you hold their ace: each round leaves it more exposed. Lead {best}.")
        return Argument(case.gain_on(ace), words, noted=(ace,))
    if low < ace < top and max(case.gain_by(top), -case.gain(lambda after: after.captures[top, ace])) > 0:
        words = phrase("Keep {other} as cover, or {card} may be left to capture the ace. Play {best}.")
        return Argument(max(case.gain_in(ace.suit), case.gain_by(top)), words, card=top, suit=ace.suit, noted=(top,))
    return None


def _empties_its_suit(case: Dilemma) -> bool:
    suit = case.best.suit
    return len(case.mine(suit)) == 1 and bool(case.out(suit)) and not case.is_drawing


def guard_danger(case: Dilemma) -> Argument | None:
    suit = case.other.suit
    unlike = (card for card in case.mine(suit) if card not in case.plays_like(case.other))
    high = [card for card in unlike if card > case.other and card.rank >= Rank.KNAVE]
    if case.is_following or case.is_one_suit or not case.above(case.other) or case.gain_by(*high) <= 0:
        return None
    words = phrase("Keep {other} as cover: without it, {card} is more likely to win a costly trick. Play {best}.")
    if case.is_lead and case.heavy_ace in case.mine(case.best.suit):  # That card is the greater danger.
        return None
    if _empties_its_suit(case):
        words = phrase("Play {best} to empty that suit. Keep {other} as cover, so that {card} need not win a trick.")
    elif case.is_lead and case.best.rank >= Rank.KING and case.after_best.followed_now >= USUALLY:
        words = phrase("Spend {best} while the others can probably follow. Keep {other} as cover for {card}.")
    danger = max(card for card in high if case.gain_by(card) > 0)
    return Argument(max(case.gain_by(*high), case.gain_in(suit)), words, card=danger, suit=suit, noted=tuple(high))


def make_void(case: Dilemma) -> Argument | None:
    suit, held = case.best.suit, case.mine(case.best.suit)
    if case.is_following or case.is_one_suit or len(held) > 2 or not case.out(suit) or case.is_drawing:
        return None
    is_as_short = len(case.mine(case.other.suit)) <= len(held) and case.out(case.other.suit)
    is_level = len(case.mine(case.other.suit)) == len(held) and case.best.rank > case.other.rank
    if is_as_short and not (is_level and case.heavy_ace in case.view.hand):
        return None
    if case.heavy_ace in held or case.gain(lambda after: after.discards_in[suit]) < SOMETIMES:
        return None
    shed = shed_danger(case)  # A likely winner is thrown to be rid of it, more than for the void.
    if shed and (is_honour(case.best) or shed.worth >= case.card_gain * OFTEN):
        return None
    early = lead_high_early(case) if case.after_best.wins[case.best] >= USUALLY else None
    if early and early.worth >= case.card_gain / 2:  # A winner is led to be rid of it, more than for the void.
        return None
    rest = [card for card in case.view.hand if card.suit is not suit]
    if (guard := guard_danger(case)) and guard.worth >= case.card_gain / 2 and case.heavy_ace not in rest:
        return None  # That names the void and the cover together.
    dangers = [card for card in rest if card.rank >= Rank.KING and case.gain_by(card) > 0]
    if not dangers:
        return None
    danger = max(dangers, key=lambda card: (card == case.heavy_ace, is_honour(card), case.gain_by(card)))
    if len(held) == 1:
        words = phrase("Play {best}, your last in the suit. When {suit} are next led, you can throw {card}.")
    else:
        words = phrase("Play {best} to shorten that suit. Once you are out of {suit}, you can throw {card} on them.")
    return Argument(case.gain_by(*rest), words, card=danger, suit=suit, noted=(danger,))


def lead_high_early(case: Dilemma) -> Argument | None:
    card, suit = case.best, case.best.suit
    if not case.is_lead or card.rank <= case.other.rank or card == case.heavy_ace:
        return None
    if case.is_one_suit and not case.between(case.other, card):
        return None
    if case.is_one_suit and case.after_best.this_trick <= OFTEN:
        words = phrase("Lead {best}, which should lose just as well. Keep {other}, the surer loser, for later.")
        return Argument(worth_of_going_high(case), words, suit=suit)
    if case.is_one_suit:
        if case.after_best.wins[case.other] > 1 / 2:
            return None
        words = phrase("Spend {best} first, even if it wins. Keep {other}: you will need it to get off lead.")
        return Argument(worth_of_going_high(case), words, suit=suit)
    if card.rank < Rank.KNAVE or case.after_best.followed_now < USUALLY:
        return None
    words = phrase("Lead {best} while the others can probably still follow. Kept, it may win a trick full of discards.")
    if case.after_other.this_trick <= OFTEN and case.other.rank < Rank.KNAVE:
        words = phrase("Be rid of {best} while the others can probably follow. Keep {other} to get off lead later.")
    return Argument(max(case.gain_by(card), case.gain_in(suit)), words, suit=suit)


def lead_a_loser(case: Dilemma) -> Argument | None:
    if not case.is_lead or case.gain(lambda after: after.this_trick) > -SOMETIMES * 1.5:
        return None
    worth = max(case.gain(lambda after: after.points_now), case.gain(lambda after: after.stuck))
    if case.after_other.this_trick < SOMETIMES * 2:
        return None
    if case.is_master(case.other):
        words = phrase("No card that is out beats {other}, so it would win. Lead {best}, which can lose you the lead.")
    elif case.after_best.this_trick <= OFTEN:
        words = phrase("Get off lead with {best}, which another player should have to beat. {other} may win the trick.")
    else:
        words = phrase("Lead {best}: it has a better chance than {other} of being beaten, and of losing you the lead.")
    return Argument(worth, words, suit=case.best.suit)


def only_exit(case: Dilemma) -> Argument | None:
    low, card = case.other, case.best
    if case.is_discard or card.rank <= low.rank or card == case.heavy_ace or not case.above(low):
        return None
    if case.after_best.wins[low] > OFTEN or case.after_best.wins[card] < OFTEN or card in case.plays_like(low):
        return None
    if case.is_ace_on_table or case.after_other.wins[low] >= USUALLY or case.heavy_ace in case.mine(low.suit):
        return None
    if winner_before_exit(case) or flush_ace(case) or lead_bare_danger(case):
        return None
    rest = [each for each in case.view.hand if each not in (low, card, *case.plays_like(low))]
    if not rest or any(each.rank < Rank.KING and case.above(each) for each in rest):
        return None
    worth = max(case.gain(lambda after: after.stuck), 0)
    if case.gain(lambda after: after.later_tricks) <= -OFTEN:
        worth = max(worth, case.card_gain / 2)
    words = phrase("Spend {best} now. Keep {other} to get off lead, or your other cards may have to take the rest.")
    return Argument(worth, words, suit=low.suit, noted=tuple(rest))


def keep_exit(case: Dilemma) -> Argument | None:
    card = case.other
    if (
        not case.above(card)
        or case.after_best.wins[card] > OFTEN
        or (case.is_one_suit and not case.between(card, case.best))
    ):
        return None
    if case.is_lead and case.best.rank >= Rank.KING and case.plays_like(card):  # Its twin would be a way out too.
        return None
    if card.rank > Rank.KNIGHT or (card != case.mine(card.suit)[0] and not case.is_one_suit):
        return None
    words = phrase("Keep {other} as your way out, or you may be stuck on lead, collecting discards. Play {best}.")
    held = case.mine(card.suit)
    if len(case.mine(case.best.suit)) == 1 and case.between(card, held[-1]) and case.out(case.best.suit):
        words = phrase("Play {best} to empty that suit. Keep {other} as cover, so that {card} need not win a trick.")
        return Argument(case.gain(lambda after: after.stuck), words, card=held[-1], suit=card.suit, noted=(held[-1],))
    if _is_sure_loser(case, case.best) and not case.is_one_suit:
        if not case.is_lead or len(case.out(case.best.suit)) >= len(case.out(card.suit)):
            return None
        words = phrase(
            "Get off lead with {best} while somebody still has {suit}. {other} will lose just as well later."
        )
        return Argument(case.gain(lambda after: after.stuck), words, suit=case.best.suit)
    return Argument(case.gain(lambda after: after.stuck), words, suit=card.suit)


def _is_sure_loser(case: Dilemma, card: Card) -> bool:
    return bool(case.above(card)) and case.above(card) == case.out(card.suit)


def keep_low_lead(case: Dilemma) -> Argument | None:
    """A low card that is led now cannot lose a costlier trick later."""
    low, card = case.other, case.best
    if not case.is_lead or case.is_one_suit or card.rank <= low.rank or card == case.heavy_ace:
        return None
    if case.after_other.wins[low] > 1 / 2 or case.after_best.wins[low] > OFTEN or case.after_best.followed_now < 1 / 2:
        return None
    if case.gain(lambda after: after.later_tricks) > -SOMETIMES * 1.5:
        return None
    words = phrase("Be rid of {best} while the others can probably follow. Keep {other} to get off lead later.")
    return Argument(case.card_gain * OFTEN, words, suit=low.suit)
