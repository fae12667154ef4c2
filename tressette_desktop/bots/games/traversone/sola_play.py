"""These rules go for a sola, or stop somebody else's."""

from math import fsum

from tressette_desktop.bots.core.native import power
from tressette_desktop.bots.decisions.decision import CardChoice
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.heuristics.outlook import Outlook, without
from tressette_desktop.rules.cards import Card, Rank, Suit
from tressette_desktop.rules.games.traversone import has_sola

WORTH_TRYING = 0.4  # A sola needs this chance with nothing captured yet, and less as there is less left to lose.
CARELESS_DISCARD = 0.15  # A card that would have stopped us is thrown away first with this chance.
REGAINING_THE_LEAD = 0.6
ALARM = 0.35  # After this share of the tricks, a player with every point is taken seriously.
CHEAP_TRICK = 7.3  # Stopping a sola that is still far off is worth at most so many thirds.


def sola_choice(outlook: Outlook, suspect: int | None) -> CardChoice | None:
    return _go_for_sola(outlook) or (None if suspect is None else _stop_sola(outlook, suspect))


def _go_for_sola(outlook: Outlook) -> CardChoice | None:
    if not _is_open_to(outlook, outlook.view.seat) or outlook.knowledge.stock_size:
        return None
    whole = 3 * outlook.rules.deal_worth
    needed = WORTH_TRYING * (whole - outlook.captured[outlook.team]) / whole
    if outlook.best is None:
        card, chance = max(outlook.legal, key=lambda card: _lead_order(outlook, card)), 1.0
    elif outlook.beats_table(outlook.legal[-1]):
        sure = list(filter(outlook.takes_for_sure, outlook.legal))
        card = sure[0] if sure else outlook.legal[-1]
        chance = 1.0 if sure else _stays_unbeaten(outlook, card)
    else:
        card = min(outlook.legal, key=lambda card: (outlook.rules.thirds(card), card.rank))
        if outlook.on_table + outlook.rules.thirds(card) >= _thirds_to_stop(outlook, outlook.best.seat):
            return None
        chance = power(REGAINING_THE_LEAD, 1 + len(outlook.yet_to_play))
    hand = outlook.mine if outlook.best is None else [without(cards, card) for cards in outlook.mine]
    for suit in Suit:
        chance *= _runs_from_top(outlook, suit, hand[suit], rounds_gone=suit is outlook.led)
    return (card, Reason.GO_FOR_SOLA) if chance > needed else None


def sola_threat(outlook: Outlook) -> int | None:
    """Return an opponent whose team has every point so far, once that is more than an accident."""
    suspect = max(outlook.opponents, key=lambda seat: _captured(outlook, seat))
    if _captured(outlook, suspect) < 3 or not _is_open_to(outlook, suspect):
        return None
    return suspect if _progress(outlook) >= ALARM else None


def _stop_sola(outlook: Outlook, suspect: int) -> CardChoice | None:
    """Take, or give to a third player, the fewest points that stop the sola."""
    thirds, best, teams = outlook.rules.thirds, outlook.best, outlook.view.teams
    takers = [
        card
        for card in outlook.legal
        if outlook.beats_table(card)
        and outlook.on_table + thirds(card) >= _thirds_to_stop(outlook, outlook.view.seat)
        and outlook.on_table + thirds(card) + _heavy_risk(outlook, card) <= _price(outlook)
    ]
    threats = [seat for seat in outlook.yet_to_play if teams[seat] == teams[suspect]]
    if best is not None and teams[best.seat] != teams[suspect] and not threats:
        missing = _thirds_to_stop(outlook, best.seat) - outlook.on_table
        if gifts := [card for card in outlook.legal if not outlook.beats_table(card) and thirds(card) >= missing]:
            sign = -1 if outlook.is_partner_winning else 1
            return max(gifts, key=lambda card: (sign * thirds(card), card.rank)), Reason.STOP_SOLA
    if takers := [card for card in takers if not outlook.can_be_beaten(card, threats)]:
        return min(takers, key=lambda card: (thirds(card), -card.rank)), Reason.STOP_SOLA
    return None


def stopper(outlook: Outlook, suspect: int) -> Card | None:
    """Return the card most likely to take a later trick from the suspect."""

    def promise(card: Card) -> float:
        guards, higher = outlook.mine[card.suit].index(card), outlook.above(card)
        if guards < len(higher) - 1 or outlook.rules.thirds(card) > CHEAP_TRICK:
            return 0.0
        lower = [other for other in outlook.out[card.suit] if other < card]
        return outlook.odds.length(suspect, lower) / power(1 + len(higher), 2)

    card = max(outlook.view.hand, key=promise)
    return card if promise(card) > 0 else None


def _captured(outlook: Outlook, seat: int) -> int:
    return outlook.captured[outlook.view.teams[seat]]


def _thirds_to_stop(outlook: Outlook, seat: int) -> int:
    """Return the thirds that this seat must still capture to deny another the sola."""
    return 3 - _captured(outlook, seat) if outlook.rules.last_trick_takes_fractions else 1


def _is_open_to(outlook: Outlook, seat: int) -> bool:
    most_allowed = 2 if outlook.rules.last_trick_takes_fractions else 0
    rest = (thirds for team, thirds in enumerate(outlook.captured) if team != outlook.view.teams[seat])
    return has_sola(outlook.rules) and max(rest) <= most_allowed


def _progress(outlook: Outlook) -> float:
    return len(outlook.view.tricks) / (len(outlook.view.tricks) + outlook.tricks_left)


def _price(outlook: Outlook) -> float:
    """Return the most thirds worth taking to stop the sola; near the end, that is nearly the whole deal."""
    return CHEAP_TRICK + 2 * outlook.rules.deal_worth * power(_progress(outlook), 3)


def _heavy_risk(outlook: Outlook, card: Card) -> float:
    """Return the thirds to expect from the suit's ace falling under this card."""
    ace = Card.of(Rank.ACE, card.suit)
    held = fsum(outlook.odds.holds(seat, ace) for seat in outlook.yet_to_play)
    return outlook.rules.thirds(ace) * held if card > ace else 0.0


def _lead_order(outlook: Outlook, card: Card) -> tuple[int, bool, int, int]:
    """Rank winners first, and of those the suit in which a loser may be promoted."""
    cards = outlook.mine[card.suit]
    return -len(outlook.above(card)), bool(outlook.out[card.suit]), len(cards), card.rank


def _stays_unbeaten(outlook: Outlook, card: Card) -> float:
    chance = 1.0
    for seat in outlook.yet_to_play:
        chance *= outlook.odds.holds_none(seat, outlook.above(card))
    return chance


def _runs_from_top(outlook: Outlook, suit: Suit, cards: list[Card], *, rounds_gone: int) -> float:
    """Return the chance that the cards all win from the top: each higher one must fall under those before."""
    chance = 1.0
    for danger in outlook.above(cards[0]) if cards else ():
        rounds = sum(card > danger for card in cards) + rounds_gone
        guards = without(outlook.out[suit], danger)
        falls = fsum(
            outlook.odds.holds(seat, danger) * _holds_fewer(outlook, seat, guards, rounds) for seat in outlook.others
        )
        chance *= falls + (1 - falls) * CARELESS_DISCARD
    return chance


def _holds_fewer(outlook: Outlook, seat: int, cards: list[Card], limit: int) -> float:
    exactly = [1.0, *[0.0] * limit][:limit]
    for card in cards if limit else ():
        held = outlook.odds.holds(seat, card)
        exactly = [same * (1 - held) + fewer * held for same, fewer in zip(exactly, [0.0, *exactly], strict=False)]
    return fsum(exactly)
