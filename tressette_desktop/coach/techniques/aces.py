"""These techniques are about the aces, which are worth a whole point each: saving ours and catching theirs."""

from math import fsum

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.techniques.dilemma import OFTEN, SOMETIMES, SURE, USUALLY, Dilemma, ace_of
from tressette_desktop.coach.techniques.teaching import Argument
from tressette_desktop.rules.cards import Rank


def catch_ace(case: Dilemma) -> Argument | None:
    ace = next((play for play in case.view.trick if play.card.rank is Rank.ACE), None)
    if not ace or not case.beats(case.best) or case.gain(lambda after: after.this_trick) < OFTEN:
        return None
    words = phrase("{card} is on the table, a whole point. Go up with {best} to win it.")
    return Argument(case.gain_on(ace.card), words, card=ace.card, noted=(ace.card,))


def exposed_ace(case: Dilemma) -> Argument | None:
    ace, top = case.other, case.top
    if ace.rank is not Rank.ACE or case.after_other.this_trick > 1 - SOMETIMES:
        return None
    if max(case.gain_on(ace), case.gain(lambda after: after.this_trick)) < SOMETIMES:
        return None
    if top and case.is_partner_winning and not case.beats(ace) and (threats := case.threats(top.card)):
        words = phrase("Partner’s card can still be beaten, so do not risk {other} on it. Play {best}.")
        return Argument(max(case.gain_on(ace), case.gain_by(ace)), words, card=threats[-1], suit=top.card.suit)
    if not case.beats(ace) or not (captors := case.threats(ace)):
        return None
    captor = max(captors, key=lambda card: case.after_other.captures[card, ace])
    if len(captors) > 1 and min(case.holds(case.later, card) for card in captors) > 0:
        words = phrase("The 3 and the 2 are still out, and either captures {other}. Keep it back and play {best}.")
    else:
        words = phrase("{card} is still out and can capture {other}. Keep the ace back and play {best}.")
    return Argument(case.gain_on(ace), words, card=captor, suit=ace.suit)


def bring_ace_home(case: Dilemma) -> Argument | None:
    ace = case.best
    if ace.rank is not Rank.ACE or not case.beats(ace) or case.gain_on(ace) < SOMETIMES:
        return None
    captors = case.threats(ace)
    if case.is_lead and case.is_one_suit and not captors:  # The point is then to run the suit from the top.
        return None
    if not case.later:
        words = phrase("You play last, so {best} is safe now. Bring it home: kept, it may be lost.")
    elif not captors and case.is_lead:
        words = phrase("No opponent can beat {best} now. Cash it while you have the lead, or it may be lost.")
    elif not captors:
        words = phrase("No opponent can beat {best} on this trick. Bring it home: kept, it may be lost.")
    elif case.after_best.taken[ace] >= USUALLY and max(map(case.they_hold, captors)) < SURE:
        words = phrase("Play {best} now: it will probably get through, and is in more danger if you keep it.")
    elif any(case.is_known_with(seat, captors[-1]) for seat in case.opponents):
        words = phrase("An opponent has {card}. Offer {best} now: it either gets home or forces that card out.")
    else:
        words = phrase("Take the risk with {best} now. It may be captured, but it will get no better chance.")
    return Argument(case.gain_on(ace), words, card=captors[-1] if captors else None, suit=ace.suit)


def load_partner(case: Dilemma) -> Argument | None:
    card, ours = case.best, case.after_best.this_trick
    if case.is_lead or case.beats(card) or card.thirds <= case.other.thirds or ours < USUALLY - SOMETIMES:
        return None
    if case.gain(lambda after: after.taken[card]) < SOMETIMES:
        return None
    if not case.is_partner_winning and ours < 1 - SOMETIMES * 1.5:  # Nothing on the table says that it is partner's.
        return None
    if case.is_surely_partners:
        words = phrase("This trick is partner’s, so load it with {best}. Kept, those points may go to the other side.")
    elif case.partner is None:
        words = phrase(
            "This trick may be going to your secret partner. Risk {best} on it: kept, it is more often lost."
        )
    else:
        words = phrase("Partner will probably take this trick, so load it with {best}. Kept, it is more often lost.")
    return Argument(case.gain_on(card), words, noted=(case.top.card,) if case.top and case.is_partner_winning else ())


def load_on_a_chance(case: Dilemma) -> Argument | None:
    card = case.best
    if not case.is_discard or card.thirds <= case.other.thirds:
        return None
    if (
        case.after_best.wins_now(case.partner) < OFTEN + SOMETIMES
        or case.gain(lambda after: after.taken[card]) < SOMETIMES
    ):
        return None
    if case.more_wins(*case.mine(case.other.suit)) >= OFTEN:  # Keeping that suit is the greater idea.
        return None
    words = phrase("Partner may well take this trick, so put {best} on it. Kept, it is more often lost.")
    return Argument(max(case.gain_on(card), case.card_gain / 2), words) if case.after_other.wins[card] < OFTEN else None


def lead_ace_to_partner(case: Dilemma) -> Argument | None:
    ace, higher = case.best, case.above(case.best)
    if ace.rank is not Rank.ACE or not case.is_lead or not higher or case.after_best.wins_now(case.partner) < USUALLY:
        return None
    words = phrase("Lead {best} to partner, who should be able to take it. Kept, its point may go to the other side.")
    return Argument(case.gain_on(ace), words, card=higher[-1], suit=ace.suit)


def give_nothing(case: Dilemma) -> Argument | None:
    card, ours = case.other, case.after_other.this_trick
    if case.is_lead or case.beats(card) or case.beats(case.best) or card.thirds <= case.best.thirds:
        return None
    if ours > 1 / 2 or case.gain(lambda after: after.taken[card]) < SOMETIMES:
        return None
    if ours > 1 - SURE or not case.is_surely_theirs:
        words = phrase("The other side will probably take this trick, so put no gift on it. Play {best}, not {other}.")
    elif card.rank is Rank.ACE:
        words = phrase("This trick is lost, and {other} would hand over a whole point. Play {best} instead.")
    else:
        words = phrase("This trick is lost, so put no points on it. Play {best} and keep {other}.")
    return Argument(max(case.gain_on(card), case.gain_by(card)), words)


def doomed_ace(case: Dilemma) -> Argument | None:
    ace, kept = case.best, case.mine(case.other.suit)
    if ace.rank is not Rank.ACE or not case.is_discard or case.is_one_suit or case.after_best.this_trick > OFTEN:
        return None
    if case.after_other.taken[ace] > 1 / 2 or case.more_wins(*kept) < SOMETIMES:
        return None
    words = phrase(
        "{best} would probably be lost anyway, so let it go. Keep your {suit}, which can still take a trick."
    )
    worth = case.gain_by(*kept) + case.gain(lambda after: after.last_trick_points)
    return Argument(worth, words, suit=case.other.suit, noted=tuple(kept))


def guard_ace(case: Dilemma) -> Argument | None:
    ace = ace_of(case.other.suit)
    guards = [card for card in case.mine(ace.suit) if card != ace]
    if ace not in case.view.hand or case.other not in guards or case.is_one_suit:
        return None
    threats = case.above(ace, case.opponents)
    if len(guards) > len(threats) or case.gain_on(ace) < SOMETIMES:
        return None
    if guards[-1].rank is Rank.THREE or (case.other > ace and not case.is_discard):  # Led, a 2 drives out the 3.
        return None
    if len(threats) > 1:
        words = phrase("Keep {other}: your ace needs its guards while the 3 and the 2 are out. Play {best}.")
    else:
        words = phrase("Keep {other}: without it your ace is bare, and falls to {card}. Play {best}.")
    return Argument(max(case.gain_on(ace), case.gain_by(ace)), words, card=threats[-1], suit=ace.suit, noted=(ace,))


def keep_catcher(case: Dilemma) -> Argument | None:
    catcher, ace = case.other, ace_of(case.other.suit)
    if catcher <= ace or ace not in case.knowledge.hidden or (case.is_one_suit and case.best > ace):
        return None
    if not case.is_one_suit and any(card > ace for card in case.plays_like(catcher)):  # That would catch it as well.
        return None
    is_caught = case.gain(lambda after: after.captures[catcher, ace]) >= SOMETIMES / 3
    if case.gain_on(ace) < (SOMETIMES / 6 if is_caught else SOMETIMES) or (case.is_lead and not is_caught):
        return None
    if case.they_hold(ace) < OFTEN and not case.is_drawing:
        return None
    if case.tricks_left <= 2 or (case.view.called and case.view.called.card == catcher):  # Neither waits for an ace.
        return None
    worth = max(case.gain_on(ace), case.gain_by(catcher), case.denied_in(ace.suit))
    is_their_suit = any(case.has_shown(seat, ace.suit) for seat in case.opponents)
    if not is_caught:
        words = phrase(
            "Keep {other} over the ace: while you hold it, no opponent can cash that ace safely. Play {best}."
        )
    elif case.is_lead and is_their_suit and case.gain(lambda after: after.their_tricks[ace.suit]) <= -SOMETIMES:
        words = phrase("Do not lead {other}: keep it to catch the ace, and to stop their suit. Lead {best}.")
    elif case.is_lead:
        words = phrase("Do not lead {other}: keep it to catch the ace. Lead {best} instead.")
    elif case.is_discard:
        words = phrase("Keep {other}: it can still catch the ace. Throw {best} instead.")
    else:
        words = phrase("Do not spend {other} on this trick: keep it to catch the ace. Play {best}.")
    return Argument(worth, words, card=ace, suit=ace.suit)


def wait_for_the_ace(case: Dilemma) -> Argument | None:
    """A 3 or a 2 can wait for the ace only while it has a small card to play first."""
    ace, held = ace_of(case.other.suit), case.mine(case.other.suit)
    if case.is_one_suit or not case.other < ace < held[-1] or ace not in case.knowledge.hidden:
        return None
    if case.gain_on(ace) < SOMETIMES / 2 or (case.they_hold(ace) < OFTEN and not case.is_drawing):
        return None
    if case.is_lead and not case.is_master(case.other):
        is_partners_suit = any(case.is_known_with(case.partner, card) for card in case.above(ace))
        if is_partners_suit or case.they_hold(ace) < SOMETIMES:
            return None
        words = phrase("Do not lead away from {card}: it should catch an opponent’s ace, not let it home. Lead {best}.")
    elif case.is_discard and sum(card < ace for card in held) <= 2:
        words = phrase("Keep {other} beside {card}, which can then wait for the ace. Throw {best}.")
    else:
        return None
    worth = max(case.gain_on(ace), case.gain_by(held[-1]), case.gain_in(ace.suit), case.denied_in(ace.suit))
    return Argument(worth, words, card=held[-1], suit=ace.suit, noted=(held[-1],))


def drop_the_ace(case: Dilemma) -> Argument | None:
    ace = ace_of(case.best.suit)
    if not case.is_lead or case.best <= ace or ace not in case.knowledge.hidden or not case.is_master(case.best):
        return None
    tops = [card for card in case.mine(ace.suit) if card > ace]
    falls = fsum(case.after_best.captures[card, ace] for card in tops)
    if falls < OFTEN or case.gain_on(ace) < SOMETIMES or case.they_hold(ace) < OFTEN:
        return None
    if case.after_best.falls_now[ace] >= USUALLY and len(case.out(ace.suit)) <= len(case.others) + 1:
        words = phrase("Lead {best}: the ace has probably no guard left, and must then fall under it.")
    elif len(tops) > 1 and case.partner is not None and case.holds([case.partner], ace) >= SOMETIMES:
        words = phrase("With the 3 and the 2, lead {best}: it is sure to win, and partner can put the ace on it.")
    elif case.is_one_suit and case.other < ace:
        words = phrase("Lead {best}, from the top: the ace falls if it is short of guards, while {other} lets it win.")
    elif len(case.mine(ace.suit)) == 1:
        words = phrase("Cash {best}: it is sure to win, and the ace falls under it if it is bare.")
    else:
        words = phrase("Lead {best}, from the top: the ace falls under your high cards if it is short of guards.")
    return Argument(max(case.gain_on(ace), case.gain_in(ace.suit)), words, card=ace, suit=ace.suit, noted=tuple(tops))
