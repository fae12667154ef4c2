"""These rules choose the casual level's card where points are wanted."""

from itertools import pairwise

from tressette_desktop.bots.decisions.decision import CardChoice
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.heuristics.capture_leads import choose_lead
from tressette_desktop.bots.heuristics.capture_values import accusi_of, value_of
from tressette_desktop.bots.heuristics.going_out import cards_that_go_out
from tressette_desktop.bots.heuristics.outlook import Outlook, without
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Card, Rank

CAPPOTTO_ALARM = 3  # A good hand lets so many tricks go before it makes sure of one.


def choose_card(outlook: Outlook) -> CardChoice:
    if outlook.best is None:
        return _go_out(outlook) or choose_lead(outlook)
    for maxim in (_go_out, _heed_busso, _bring_ace_home, _take_vital_trick):
        if choice := maxim(outlook):
            return choice
    return _follow(outlook)


def _go_out(outlook: Outlook) -> CardChoice | None:
    cards = cards_that_go_out(outlook)
    return (cards[0], Reason.GO_OUT) if cards else None


def _heed_busso(outlook: Outlook) -> CardChoice | None:
    lead, lowest, best = outlook.view.trick[0], outlook.legal[0], outlook.legal[-1]
    if lead.signal is not LeadSignal.BUSSO or outlook.is_void:
        return None
    if lead.seat == outlook.partner:
        # Under an opponent's higher card it would only be thrown away.
        return (best, Reason.ANSWER_BUSSO) if outlook.is_partner_winning or outlook.beats_table(best) else None
    has_ace = any(card.rank is Rank.ACE for card in (*outlook.legal, lead.card))
    if outlook.partner in outlook.yet_to_play and not has_ace and not outlook.rules.going_out:
        return lowest, Reason.DUCK_BUSSO
    return None


def _bring_ace_home(outlook: Outlook) -> CardChoice | None:
    """An ace that could be caught later goes on a trick that our side is sure to win."""
    for card in outlook.legal:
        if card.rank is Rank.ACE and not outlook.is_winner(card) and outlook.is_ours_for_sure(card):
            return card, _why_follow(outlook, card)
    return None


def _take_vital_trick(outlook: Outlook) -> CardChoice | None:
    """A side with nothing yet takes what it is sure of."""
    sure = [] if outlook.is_partner_winning else list(filter(outlook.takes_for_sure, outlook.legal))
    is_poor = sum(card.rank > Rank.ACE for card in outlook.view.hand) <= 1
    fears_cappotto = outlook.rules.cappotto_wins and not outlook.tricks_won[outlook.team]
    if sure and fears_cappotto and (is_poor or len(outlook.view.tricks) >= CAPPOTTO_ALARM):
        return max(sure, key=lambda card: value_of(outlook, card)), Reason.AVOID_CAPPOTTO
    captured = outlook.captured[outlook.team]
    enough = [card for card in sure if captured < 3 <= captured + outlook.on_table + card.thirds]
    has_accusi_at_stake = outlook.rules.accusi_need_points and accusi_of(outlook, outlook.team)
    if enough and (is_poor or has_accusi_at_stake):
        reason = Reason.SAVE_ACCUSI if has_accusi_at_stake else Reason.SECURE_POINT
        return max(enough, key=lambda card: value_of(outlook, card)), reason
    return None


def _follow(outlook: Outlook) -> CardChoice:
    cards = outlook.book.cards if outlook.is_void else _without_exposed_ace(outlook)
    card = max(cards, key=lambda card: value_of(outlook, card))
    return card, _why_follow(outlook, card)


def _without_exposed_ace(outlook: Outlook) -> list[Card]:
    """Second hand keeps an ace that could be caught, if the card just below it would force out as much."""
    cards = outlook.legal
    for lower, card in pairwise(cards):
        is_exposed = card.rank is Rank.ACE and len(outlook.yet_to_play) > 1 and not outlook.is_ours_for_sure(card)
        if is_exposed and outlook.beats_table(lower) and outlook.above(lower) == outlook.above(card):
            return without(cards, card)
    return cards


def _why_follow(outlook: Outlook, card: Card) -> Reason:
    if outlook.beats_table(card):
        return Reason.TAKE_TRICK if outlook.takes_for_sure(card) else Reason.CONTEST_TRICK
    if outlook.is_partner_winning and card.thirds:
        return Reason.FEED_PARTNER
    if not outlook.is_void:
        return Reason.PLAY_LOW if card == outlook.legal[0] else Reason.RULE_OF_THUMB
    if not card.thirds:
        return Reason.THROW_BLANK
    blanks = [other for other in outlook.legal if not other.thirds]
    return Reason.KEEP_GUARD if blanks and all(_is_guard(outlook, blank) for blank in blanks) else Reason.RULE_OF_THUMB


def _is_guard(outlook: Outlook, blank: Card) -> bool:
    """Tell whether an ace or a 2 of the blank's suit needs every card below it."""
    return any(
        card.rank >= Rank.ACE and guards <= len(outlook.above(card))
        for guards, card in enumerate(outlook.mine[blank.suit])
    )
