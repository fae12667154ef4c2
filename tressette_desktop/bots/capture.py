"""Classic and two-player Tressette, where points are wanted."""

from tressette_desktop.bots.capture_leads import choose_lead
from tressette_desktop.bots.capture_values import points_held, value_of
from tressette_desktop.bots.decision import Choice, Reason
from tressette_desktop.bots.position import Position
from tressette_desktop.rules.cards import Card, Rank
from tressette_desktop.rules.tricks import Signal

CAPPOTTO_ALARM = 3
"""The tricks that a good hand lets go before it makes sure of one."""


def choose_card(position: Position) -> Choice:
    if position.best is None:
        return _go_out(position) or choose_lead(position)
    for maxim in (_go_out, _heed_busso, _bring_ace_home, _take_vital_trick):
        if choice := maxim(position):
            return choice
    return _follow(position)


def _go_out(position: Position) -> Choice | None:
    if position.rules.going_out:
        for card in filter(position.takes_for_sure, position.legal):
            if points_held(position, position.side, position.on_table + card.thirds) >= position.rules.target:
                return card, Reason.GO_OUT
    return None


def _heed_busso(position: Position) -> Choice | None:
    lead, lowest, best = position.view.trick[0], position.legal[0], position.legal[-1]
    if lead.signal is not Signal.BUSSO or position.is_void:
        return None
    if lead.seat == position.partner:
        # Under an opponent's higher card it would only be thrown away.
        return (best, Reason.ANSWER_BUSSO) if position.is_partner_winning or position.beats_table(best) else None
    has_ace = any(card.rank is Rank.ACE for card in (*position.legal, lead.card))
    if position.partner in position.yet_to_play and not has_ace and not position.rules.going_out:
        return lowest, Reason.DUCK_BUSSO
    return None


def _bring_ace_home(position: Position) -> Choice | None:
    """An ace that could be caught later goes on a trick that our side is sure to win."""
    for card in position.legal:
        if card.rank is Rank.ACE and not position.is_winner(card) and position.is_ours_for_sure(card):
            return card, _why_follow(position, card)
    return None


def _take_vital_trick(position: Position) -> Choice | None:
    """A side with nothing yet takes what it is sure of."""
    sure = [] if position.is_partner_winning else list(filter(position.takes_for_sure, position.legal))
    is_poor = sum(card.rank > Rank.ACE for card in position.view.hand) <= 1
    fears_cappotto = position.rules.cappotto_wins and not position.tricks_won[position.side]
    if sure and fears_cappotto and (is_poor or len(position.view.tricks) >= CAPPOTTO_ALARM):
        return max(sure, key=lambda card: value_of(position, card)), Reason.AVOID_CAPPOTTO
    captured = position.captured[position.side]
    enough = [card for card in sure if captured < 3 <= captured + position.on_table + card.thirds]
    if enough and is_poor:
        return max(enough, key=lambda card: value_of(position, card)), Reason.SECURE_POINT
    return None


def _follow(position: Position) -> Choice:
    card = max(position.legal, key=lambda card: value_of(position, card))
    return card, _why_follow(position, card)


def _why_follow(position: Position, card: Card) -> Reason:
    if position.beats_table(card):
        return Reason.TAKE_TRICK if position.takes_for_sure(card) else Reason.CONTEST_TRICK
    if position.is_partner_winning and card.thirds:
        return Reason.FEED_PARTNER
    if not position.is_void:
        return Reason.PLAY_LOW if card == position.legal[0] else Reason.RULE_OF_THUMB
    if not card.thirds:
        return Reason.THROW_BLANK
    blanks = [other for other in position.legal if not other.thirds]
    return Reason.KEEP_GUARD if blanks and all(_is_guard(position, blank) for blank in blanks) else Reason.RULE_OF_THUMB


def _is_guard(position: Position, blank: Card) -> bool:
    """Whether an ace or a 2 of its suit needs every card below it."""
    return any(
        card.rank >= Rank.ACE and guards <= len(position.above(card))
        for guards, card in enumerate(position.mine[blank.suit])
    )
