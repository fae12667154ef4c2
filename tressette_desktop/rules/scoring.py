"""From a finished deal to its score, with the arithmetic kept for the summary."""

from collections.abc import Sequence
from enum import StrEnum

from tressette_desktop.frozen import frozen
from tressette_desktop.rules.cards import ACE_OF_BATONS, Rank
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.sola import Sola, SolaChoice, sola_maker
from tressette_desktop.rules.tricks import winning_play


class Feat(StrEnum):
    """Named on the score sheet; none changes the score."""

    CAPPOTTO = "cappotto"
    CAPPOTTONE = "cappottone"
    STRAMAZZO = "stramazzo"


@frozen
class Tally:
    """One side's arithmetic, in thirds but for `accusi`. `rounding` is what turns the sum into whole points."""

    heavy_ace: int
    aces: int
    figures: int
    last_trick: int
    rounding: int
    accusi: int

    @property
    def card_points(self) -> int:
        return (self.heavy_ace + self.aces + self.figures + self.last_trick + self.rounding) // 3


@frozen
class DealScore:
    seats: tuple[int, ...]
    tallies: tuple[Tally, ...]
    points: tuple[int, ...]
    """The change to each side's total."""
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    """Empty unless this deal ends the match."""
    sola: tuple[int, SolaChoice] | None
    feat: tuple[int, Feat] | None
    went_out: int | None


def card_points(rules: Rules, thirds: Sequence[int], last_side: int | None) -> list[int]:
    """Whole points for each side's captured thirds. `last_side` took the last trick, if it was played."""
    points = [(held + rules.last_trick_thirds * (side == last_side)) // 3 for side, held in enumerate(thirds)]
    if rules.last_trick == "remainder" and last_side is not None:
        points[last_side] += rules.deal_worth - sum(points)
    return points


def seats_still_in(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat in range(rules.players) if rules.ending != "elimination" or totals[seat] < rules.target)


def winners_by_totals(rules: Rules, seats: Sequence[int], totals: Sequence[int]) -> tuple[int, ...]:
    """The winning sides once `seats` have played a deal that left these totals; empty if the match goes on."""
    if not rules.is_avoidance:
        best = max(totals)
        return (totals.index(best),) if best >= rules.target and totals.count(best) == 1 else ()
    survivors = sum(totals[seat] < rules.target for seat in seats)
    if survivors > 1 if rules.ending == "elimination" else survivors == len(seats):
        return ()
    lowest = min(totals[seat] for seat in seats)
    return tuple(seat for seat in seats if totals[seat] == lowest)


def find_sola(deal: Deal) -> Sola | None:
    maker = sola_maker(deal.rules, card_points(deal.rules, deal.thirds, _last_side(deal)))
    return None if maker is None else Sola(deal.rules, maker, deal.seats, deal.totals_before)


def score_deal(deal: Deal, choice: SolaChoice | None = None) -> DealScore:
    """Score a deal that is over. `choice` is needed only for a sola whose maker may choose."""
    tallies = tally_sides(deal)
    points = tuple(tally.card_points + tally.accusi for tally in tallies)
    made = None
    if sola := find_sola(deal):
        made = sola.seat, choice or sola.choices[0]
        points = sola.points(made[1])
    totals = tuple(total + change for total, change in zip(deal.totals_before, points, strict=True))
    feat = _feat(deal, tallies)
    winners = winners_by_totals(deal.rules, deal.seats, totals)
    if deal.went_out is not None:
        winners = (deal.went_out,)
    elif deal.rules.cappotto_wins and feat and feat[1] is not Feat.STRAMAZZO:
        winners = (feat[0],)
    return DealScore(deal.seats, tallies, points, totals, winners, made, feat, deal.went_out)


def tally_sides(deal: Deal) -> tuple[Tally, ...]:
    rules, last_side = deal.rules, _last_side(deal)
    tallies = []
    for side, points in enumerate(card_points(rules, deal.thirds, last_side)):
        won = [trick for trick in deal.tricks if rules.side_of(winning_play(trick).seat) == side]
        aces = [play.card for trick in won for play in trick if play.card.rank is Rank.ACE]
        ace_thirds = sum(map(rules.thirds, aces))
        heavy_ace = rules.thirds(ACE_OF_BATONS) if rules.ace_of_batons > 1 and ACE_OF_BATONS in aces else 0
        last_trick = rules.last_trick_thirds if side == last_side else 0
        rounding = 3 * points - deal.thirds[side] - last_trick
        figures = deal.thirds[side] - ace_thirds
        tallies.append(
            Tally(heavy_ace, ace_thirds - heavy_ace, figures, last_trick, rounding, deal.accusi_points(side))
        )
    return tuple(tallies)


def _last_side(deal: Deal) -> int | None:
    return deal.rules.side_of(deal.turn) if deal.went_out is None else None


def _feat(deal: Deal, tallies: Sequence[Tally]) -> tuple[int, Feat] | None:
    if deal.rules.is_avoidance or deal.went_out is not None:
        return None
    takers = {winning_play(trick).seat for trick in deal.tricks}
    sides = {deal.rules.side_of(seat) for seat in takers}
    if len(sides) == 1:
        return sides.pop(), Feat.CAPPOTTONE if deal.rules.has_partners and len(takers) == 1 else Feat.CAPPOTTO
    return next(((1 - side, Feat.STRAMAZZO) for side, tally in enumerate(tallies) if tally.card_points == 0), None)
