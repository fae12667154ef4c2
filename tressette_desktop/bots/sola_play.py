"""Going for a sola, and stopping somebody else's."""

from tressette_desktop.bots.decision import Choice, Reason
from tressette_desktop.bots.position import Position, without
from tressette_desktop.rules.cards import Card, Rank, Suit

WORTH_TRYING = 0.4
"""The chance needed with nothing captured yet. It falls as there is less left to lose."""
CARELESS_DISCARD = 0.15
"""The chance that a card which would have stopped us is thrown away first."""
REGAINING_THE_LEAD = 0.6
ALARM = 0.35
"""The share of the tricks after which a player with every point is taken seriously."""
CHEAP_TRICK = 7.3
"""In thirds: the most that it is worth taking to stop a sola that is still far off."""


def go_for_sola(position: Position) -> Choice | None:
    if not _is_open_to(position, position.view.seat) or position.knowledge.stock_size:
        return None
    whole = 3 * position.rules.deal_worth
    needed = WORTH_TRYING * (whole - position.captured[position.side]) / whole
    if position.best is None:
        card, chance = max(position.legal, key=lambda card: _lead_order(position, card)), 1.0
    elif position.beats_table(position.legal[-1]):
        sure = list(filter(position.takes_for_sure, position.legal))
        card = sure[0] if sure else position.legal[-1]
        chance = 1.0 if sure else _stays_unbeaten(position, card)
    else:
        card = min(position.legal, key=lambda card: (position.rules.thirds(card), card.rank))
        if position.on_table + position.rules.thirds(card) >= _thirds_to_stop(position, position.best.seat):
            return None
        chance = REGAINING_THE_LEAD ** (1 + len(position.yet_to_play))
    hand = position.mine if position.best is None else [without(cards, card) for cards in position.mine]
    for suit in Suit:
        chance *= _runs_from_top(position, suit, hand[suit], rounds_gone=suit is position.led)
    return (card, Reason.GO_FOR_SOLA) if chance > needed else None


def sola_threat(position: Position) -> int | None:
    """The other player who has every point so far, once that is more than an accident."""
    suspect = max(position.others, key=position.captured.__getitem__)
    if position.captured[suspect] < 3 or not _is_open_to(position, suspect):
        return None
    return suspect if _progress(position) >= ALARM else None


def stop_sola(position: Position, suspect: int) -> Choice | None:
    """Take, or give to a third player, the fewest points that do it."""
    thirds, best = position.rules.thirds, position.best
    takers = [
        card
        for card in position.legal
        if position.beats_table(card)
        and position.on_table + thirds(card) >= _thirds_to_stop(position, position.view.seat)
        and position.on_table + thirds(card) + _heavy_risk(position, card) <= _price(position)
    ]
    is_safe_elsewhere = best is not None and best.seat != suspect and suspect not in position.yet_to_play
    if best is not None and is_safe_elsewhere:
        missing = _thirds_to_stop(position, best.seat) - position.on_table
        if gifts := [card for card in position.legal if not position.beats_table(card) and thirds(card) >= missing]:
            return max(gifts, key=lambda card: (thirds(card), card.rank)), Reason.STOP_SOLA
    threats = [suspect] if suspect in position.yet_to_play else []
    if takers := [card for card in takers if not position.can_be_beaten(card, threats)]:
        return min(takers, key=lambda card: (thirds(card), -card.rank)), Reason.STOP_SOLA
    return None


def stopper(position: Position, suspect: int) -> Card | None:
    """The card most likely to take a later trick from the suspect."""

    def promise(card: Card) -> float:
        guards, higher = position.mine[card.suit].index(card), position.above(card)
        if guards < len(higher) - 1 or position.rules.thirds(card) > CHEAP_TRICK:
            return 0.0
        lower = [other for other in position.out[card.suit] if other < card]
        return position.odds.length(suspect, lower) / (1 + len(higher)) ** 2

    card = max(position.view.hand, key=promise)
    return card if promise(card) > 0 else None


def _thirds_to_stop(position: Position, seat: int) -> int:
    """What this seat must still capture to deny another the sola."""
    return 1 if position.rules.last_trick == "third" else 3 - position.captured[seat]


def _is_open_to(position: Position, seat: int) -> bool:
    most_allowed = 0 if position.rules.last_trick == "third" else 2
    rest = (position.captured[other] for other in position.view.seats if other != seat)
    return position.rules.sola != "off" and max(rest) <= most_allowed


def _progress(position: Position) -> float:
    return len(position.view.tricks) / (len(position.view.tricks) + position.tricks_left)


def _price(position: Position) -> float:
    """The most thirds worth taking to stop the sola; near the end, nearly the whole deal."""
    return CHEAP_TRICK + 2 * position.rules.deal_worth * _progress(position) ** 3


def _heavy_risk(position: Position, card: Card) -> float:
    """The thirds of the suit's ace, if it may yet fall under this card."""
    ace = Card.of(Rank.ACE, card.suit)
    held = sum(position.odds.holds(seat, ace) for seat in position.yet_to_play)
    return position.rules.thirds(ace) * held if card > ace else 0.0


def _lead_order(position: Position, card: Card) -> tuple[int, bool, int, int]:
    """Winners first, from the suit in which a loser may be promoted."""
    cards = position.mine[card.suit]
    return -len(position.above(card)), bool(position.out[card.suit]), len(cards), card.rank


def _stays_unbeaten(position: Position, card: Card) -> float:
    chance = 1.0
    for seat in position.yet_to_play:
        chance *= position.odds.holds_none(seat, position.above(card))
    return chance


def _runs_from_top(position: Position, suit: Suit, cards: list[Card], *, rounds_gone: int) -> float:
    """The chance that the cards all win when led from the top: each higher one must fall under those before."""
    chance = 1.0
    for danger in position.above(cards[0]) if cards else ():
        rounds = sum(card > danger for card in cards) + rounds_gone
        guards = without(position.out[suit], danger)
        falls = sum(
            position.odds.holds(seat, danger) * _holds_fewer(position, seat, guards, rounds) for seat in position.others
        )
        chance *= falls + (1 - falls) * CARELESS_DISCARD
    return chance


def _holds_fewer(position: Position, seat: int, cards: list[Card], limit: int) -> float:
    """The chance that the seat holds fewer than `limit` of the cards."""
    exactly = [1.0, *[0.0] * limit][:limit]
    for card in cards if limit else ():
        held = position.odds.holds(seat, card)
        exactly = [same * (1 - held) + fewer * held for same, fewer in zip(exactly, [0.0, *exactly], strict=False)]
    return sum(exactly)
