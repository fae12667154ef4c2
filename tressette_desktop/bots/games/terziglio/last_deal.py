"""In the last deal the score may settle a bid, whatever the hand is worth."""

from collections.abc import Iterator

from tressette_desktop.bots.knowledge.hauls import hypothetical_haul
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.catalogue import game_of
from tressette_desktop.rules.ending import winners_after
from tressette_desktop.rules.events import Said, teams_of
from tressette_desktop.rules.games.terziglio import BIDS, PASS, PLAYERS, POINTS_NEEDED, Bid, Contract, contract_in
from tressette_desktop.rules.view import SeatView


def bid_for_the_match(view: SeatView, usual: Say) -> Say:
    """Return the lowest say that keeps a won match safe, or else the lowest from `usual` up that could still win it."""
    if view.terms.deals_played + 1 < view.rules.deals:
        return usual
    for say in view.says:
        if all(all(_wins(view, contract)) for contract in _contracts_after(view, say)):
            return say
    for say in view.says[view.says.index(usual) :]:
        contracts = [Contract(view.seat, BIDS[say])] if say != PASS else _contracts_after(view, say)
        if any(any(_wins(view, contract)) for contract in contracts):
            return say
    return usual


def _contracts_after(view: SeatView, say: Say) -> list[Contract | None]:
    """List the ways in which the auction may end. A solissimo by a later seat is too rare to allow for."""
    standing = Contract(view.seat, BIDS[say]) if say != PASS else contract_in(view.said)
    later = [(view.seat + step) % PLAYERS for step in range(1, PLAYERS - len(view.said))]
    higher = [bid for bid in (Bid.CHIAMO, Bid.SOLO) if not standing or bid > standing.bid]
    return [standing, *(Contract(seat, bid) for seat in later for bid in higher)]


def _wins(view: SeatView, contract: Contract | None) -> Iterator[bool]:
    """Tell whether the seat wins the match if the contract is just made, and if it just fails."""
    if contract is None:  # The cards are dealt again, which suits whoever leads.
        yield view.totals[view.seat] == max(view.totals)
        return
    teams, said = teams_of(view.seats, {contract.declarer}), (Said(contract.declarer, contract.bid.say),)
    for points in (POINTS_NEEDED, POINTS_NEEDED - 1):
        haul = hypothetical_haul(view.terms, teams, said, teams[contract.declarer], points, is_sweep=False)
        yield view.seat in winners_after(view.terms, game_of(view.rules).awards(haul)[0].points)
