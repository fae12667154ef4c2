"""Which sola option best wins the match."""

from tressette_desktop.rules.scoring import winners_by_totals
from tressette_desktop.rules.sola import Sola, SolaChoice


def best_sola_choice(sola: Sola) -> SolaChoice:
    """Both options open the same gap, so add exactly when that wins the match now."""
    totals = sola.totals_after(SolaChoice.ADD)
    wins = sola.seat in winners_by_totals(sola.rules, sola.seats, totals)
    return SolaChoice.ADD if wins else sola.choices[0]
