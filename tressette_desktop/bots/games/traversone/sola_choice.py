"""Which sola option best wins the match."""

from tressette_desktop.rules.scoring import winners_by_totals
from tressette_desktop.rules.sola import Sola, SolaChoice


def best_sola_choice(sola: Sola) -> SolaChoice:
    """Both options open the same gap; adding also brings the end nearer, which suits only whoever then leads."""
    if len(sola.choices) == 1:
        return sola.choices[0]
    totals = sola.totals_after(SolaChoice.ADD)
    wins = sola.seat in winners_by_totals(sola.rules, sola.seats, totals)
    leads = all(totals[sola.seat] < totals[seat] for seat in sola.seats if seat != sola.seat)
    return SolaChoice.ADD if wins or leads else SolaChoice.SUBTRACT
