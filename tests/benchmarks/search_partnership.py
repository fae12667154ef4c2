"""How a level keeps to the book: `python -m tests.benchmarks.search_partnership`."""

import argparse
from collections import Counter
from collections.abc import Iterator

from tests.bots import book_referee as referee
from tests.bots.search_tables import fresh_deal
from tressette_desktop.bots.api import choose_action
from tressette_desktop.rules.actions import LeadSignal, Move
from tressette_desktop.rules.cards import of_suit
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.view import SeatView

TABLES = (
    (rules_of("classic"), (0, 0)),
    (rules_of("classic", signals=False), (0, 0)),
    (rules_of("classic", going_out=True), (18, 18)),
)
Findings = Iterator[tuple[str, bool]]


def of_a_lead(view: SeatView, move: Move) -> Findings:
    suit, is_winner = move.card.suit, referee.is_winner(view, move.card)
    suits = {card.suit for card in view.hand}
    if view.rules.signals and referee.must_knock(view, suit):
        yield "book knocks made", move.signal is LeadSignal.BUSSO
    if move.signal:
        yield "empty signals", referee.is_empty(view, suit)
    if len(suits) > 1 and (owed := referee.suit_to_return(view)) in suits:
        name = "partner's busso" if view.rules.signals else "signals off: partner's suit"
        yield f"{name} neither returned nor a winner cashed", suit is not owed and not is_winner
    if len(suits) > 1 and (thrown := referee.first_thrown(view)) in suits:
        yield "a loser led in the suit that partner first threw", suit is thrown and not is_winner


def of_a_later_card(view: SeatView, move: Move) -> Findings:
    lead, best, suit = view.trick[0], winning_play(view.trick), move.card.suit
    if suit is not lead.card.suit:
        discards = referee.discards_of(view, view.seat)
        asks = referee.echo([*discards, (move.card, view.is_ours(best.seat))], suit)
        if asks and referee.echo(discards, suit) is None:
            yield (
                "discards that ask for a suit with its top card",
                referee.is_winner(view, of_suit(view.hand, suit)[-1]),
            )
    elif lead.signal is LeadSignal.BUSSO and view.is_ours(lead.seat):
        top = view.legal_cards()[-1]
        if best is lead or top > best.card:
            yield "busso answered with the best card, if not already beaten", move.card == top


def of_going_out(deal: Deal, view: SeatView, move: Move) -> Findings:
    def wins(card):
        after = deal.after(len(deal.history))
        after.apply(Move(card))
        return after.is_over and after.score.winners == (view.rules.side_of(view.seat),)

    if view.rules.going_out and view.tricks and len(view.trick) == 3 and any(map(wins, view.legal_cards())):
        yield "a card that wins the match at once passed up", not wins(move.card)


def play(level: str, seed: int) -> Findings:
    """Seats 0 and 1 play at the level, partnered by `casual`. Forced cards do not count."""
    rules, totals = TABLES[seed % len(TABLES)]
    deal = fresh_deal(rules, seed, totals)
    while not deal.is_over:
        view = deal.view(deal.turn)
        move = choose_action(view, level if view.seat < 2 else "casual", derive_seed(seed, len(deal.plays))).action
        if view.seat < 2 and len(view.legal_cards()) > 1:
            yield from of_a_later_card(view, move) if view.trick else of_a_lead(view, move)
            yield from of_going_out(deal, view, move)
        deal.apply(move)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=["casual", "strong", "expert"])
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    seeds = range(arguments.seed * 1_000_000, arguments.seed * 1_000_000 + arguments.deals)
    counts = Counter(finding for seed in seeds for finding in play(arguments.level, seed))
    for name in sorted({name for name, _ in counts}):
        chances = counts[name, True] + counts[name, False]
        print(f"{name}: {counts[name, True]} of {chances}, {counts[name, True] / chances:.1%}")
