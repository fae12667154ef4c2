"""In pairs, a trick that partner takes is as bad as one's own."""

from tressette_desktop.bots.decisions.decision import CardChoice
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.games.traversone.costs import DISCARD_THIRDS, cheapest, heavy_ace_risk
from tressette_desktop.bots.games.traversone.maxims import reason_for
from tressette_desktop.bots.games.traversone.sola_play import sola_choice, sola_threat
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.rules.cards import Card


def choose_card(outlook: Outlook) -> CardChoice:
    if choice := sola_choice(outlook, sola_threat(outlook)):
        return choice
    card = cheapest(outlook, outlook.legal, _trick_cost)
    if outlook.is_partner_winning and not outlook.beats_table(card):
        return card, Reason.RULE_OF_THUMB if card.thirds else Reason.SPARE_PARTNER
    return card, reason_for(outlook, card)


def _trick_cost(outlook: Outlook, card: Card) -> float:
    """Return the thirds of the trick if it falls to our side, less those of our card if it falls to theirs."""
    top, odds = outlook.top_after(card), outlook.odds
    out = outlook.out[top.suit]
    lower = [other for other in out if other < top]
    ours = float(outlook.beats_table(card) or outlook.is_partner_winning)
    thirds = float(outlook.on_table)
    for seat in outlook.yet_to_play:
        void = odds.holds_none(seat, out)
        must_overtake = max(0.0, odds.holds_none(seat, lower) - void)
        if seat == outlook.partner:
            ours += (1 - ours) * must_overtake
            continue
        ours *= 1 - must_overtake
        thirds += void * DISCARD_THIRDS
        thirds += heavy_ace_risk(outlook, seat, top, void)
    own = outlook.rules.thirds(card)
    return ours * (thirds + own) - (1 - ours) * own
