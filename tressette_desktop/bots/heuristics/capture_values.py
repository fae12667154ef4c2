"""Where points are wanted, a card's value is what it does for this trick, plus the hand that it leaves.

The unit is a third on the table. The weights were fitted by self-play, so compare any change in the arena.
"""

from tressette_desktop.bots.core.native import power
from tressette_desktop.bots.heuristics.outlook import Outlook, without
from tressette_desktop.rules.accusi import points_of_team
from tressette_desktop.rules.cards import Card, Rank, Suit
from tressette_desktop.rules.scoring import can_go_out

FOLLOWER_THIRDS = 1.0  # Each later player adds so much to a trick, aces apart.
HAVING_THE_LEAD = 0.6
ACE_AT_STAKE = 5.0  # This is earned when the suit's ace falls to our side on this trick.
ACE_RISKED_UNDER_PARTNER = 0.25  # A player with the ace plays it this often while an opponent is still to come.
FUTURE_TRICK = 2.2
ACE_CATCHER = 3.4  # A 3 or a 2 is worth so much more while the suit's ace is out.
LATE_WINNER = 0.9  # This is shared over the tricks left, so a winner is worth more as the last trick nears.
PROMOTION = 0.4  # A guarded card outlives each higher one with this chance.
UNGUARDED = 0.12
LONG_CARD = 0.2  # A card wins by length alone with this chance, given an entry.
STRANDED = 0.55  # Without an entry, this share remains of a winner in a suit that nobody else can lead.
WINNER_THIRDS = 0.5
"""Each third on a card that should win later counts so much, and on one that should lose, LOSER_THIRDS."""
LOSER_THIRDS = -0.2
HIGHER_SPOT = 0.1
MATCH_AT_STAKE = 30.0


def value_of(outlook: Outlook, card: Card) -> float:
    suit = card.suit
    before = holding_value(outlook, suit, outlook.mine[suit])
    return _trick_value(outlook, card) + holding_value(outlook, suit, without(outlook.mine[suit], card)) - before


def side_wins(outlook: Outlook, card: Card) -> float:
    """Return the chance that our side takes the trick, if everybody still to play tries for it."""
    ours, unbeaten = 0.0, 1.0
    for higher in reversed(outlook.above(outlook.top_after(card))):
        anybody = 0.0
        for seat in outlook.yet_to_play:
            chance = outlook.odds.holds(seat, higher)
            anybody += chance
            if seat == outlook.partner:
                ours += unbeaten * chance
        unbeaten *= 1 - anybody
    return ours + unbeaten * (outlook.beats_table(card) or outlook.is_partner_winning)


def holding_value(outlook: Outlook, suit: Suit, cards: list[Card]) -> float:
    """Return what these cards of one suit, weakest first, should bring in later tricks."""
    if not cards:
        return 0.0
    out, odds = outlook.out[suit], outlook.odds
    longest = max(odds.length(seat, out) for seat in outlook.opponents)
    if outlook.knowledge.stock_size:
        longest = (longest + len(out)) / 2
    ace = Card.of(Rank.ACE, suit)
    is_ace_out = ace in out
    reach = 1.0 if _has_entry(outlook, suit) else STRANDED
    trick = FUTURE_TRICK + LATE_WINNER / max(outlook.tricks_left - 1, 1)
    value = 0.0
    for guards, card in enumerate(cards):
        round_played = len(cards) - guards
        higher = len(outlook.above(card))
        wins = power(PROMOTION, higher) * (1.0 if guards >= higher else UNGUARDED)
        outlasts = min(1.0, max(0.0, (round_played + min(higher, guards) - longest) / 2))
        wins = max(wins, LONG_CARD * outlasts * (len(cards) > longest))
        wins *= 1 - outlasts * (1 - reach)
        prize = trick + WINNER_THIRDS * card.thirds + ACE_CATCHER * (is_ace_out and card > ace)
        value += wins * prize + (1 - wins) * LOSER_THIRDS * card.thirds + HIGHER_SPOT * card.rank
    return value


def accusi_of(outlook: Outlook, team: int) -> int:
    return points_of_team(outlook.view.accusi, outlook.view.teams, team)


def goes_out(outlook: Outlook, team: int, more_thirds: int) -> bool:
    rules, thirds = outlook.rules, outlook.captured[team] + more_thirds
    return rules.going_out and can_go_out(rules, outlook.view.totals[team], accusi_of(outlook, team), thirds)


def _has_entry(outlook: Outlook, suit: Suit) -> bool:
    """Tell whether a winner in a suit that others still hold can bring us the lead."""
    return any(
        mine and out and mine[-1] > out[-1] and (other != suit or len(out) > 1)
        for other, (mine, out) in enumerate(zip(outlook.mine, outlook.out, strict=True))
    )


def _trick_value(outlook: Outlook, card: Card) -> float:
    wins = side_wins(outlook, card)
    thirds = outlook.on_table + card.thirds
    stake = thirds + FOLLOWER_THIRDS * len(outlook.yet_to_play) + HAVING_THE_LEAD
    gain, loss = (stake + MATCH_AT_STAKE * goes_out(outlook, team, thirds) for team in _both_teams(outlook))
    return wins * gain - (1 - wins) * loss + ACE_AT_STAKE * _ace_swing(outlook, card, wins)


def _both_teams(outlook: Outlook) -> tuple[int, int]:
    return outlook.team, outlook.rival_team


def _ace_swing(outlook: Outlook, card: Card, wins: float) -> float:
    """Return the chance that the suit's ace falls to us on this trick, less the chance that it falls to them."""
    top = outlook.top_after(card)
    ace = Card.of(Rank.ACE, top.suit)
    if ace not in outlook.knowledge.hidden:
        return 0.0
    swing, guards = 0.0, without(outlook.out[top.suit], ace)
    for seat in outlook.yet_to_play:
        held, is_partner = outlook.odds.holds(seat, ace), seat == outlook.partner
        if top < ace:
            played = 1.0 if seat == outlook.yet_to_play[-1] else ACE_RISKED_UNDER_PARTNER
            swing += held * played * (1 if is_partner else -1)
        elif is_partner:
            swing += held * wins
        else:
            swing += held * (wins * outlook.odds.holds_none(seat, guards) - (1 - wins))
    return swing
