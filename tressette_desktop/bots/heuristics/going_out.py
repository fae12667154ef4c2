"""Going out wins the match in the middle of a deal, where the rules allow it."""

from tressette_desktop.bots.heuristics.capture_values import accusi_of
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.rules.accusi import find_accusi
from tressette_desktop.rules.cards import Card, of_suit
from tressette_desktop.rules.scoring import can_go_out


def cards_that_go_out(outlook: Outlook) -> list[Card]:
    """List the cards that win the match with this trick, however the hidden cards lie and whatever is played."""
    view, rules, team = outlook.view, outlook.rules, outlook.team
    if not rules.going_out:
        return []
    accusi = accusi_of(outlook, team)
    if rules.accusi and not view.tricks and not rules.accusi_need_declaring:
        accusi += sum(accuso.points for accuso in find_accusi(view.seat, view.hand))  # Heard as this trick ends.

    def thirds_after(card: Card) -> int:
        still_to_fall = sum(_least_thirds(outlook, seat, card) for seat in outlook.yet_to_play)
        return outlook.captured[team] + outlook.on_table + card.thirds + still_to_fall

    sure = filter(outlook.is_ours_for_sure, outlook.legal)
    return [card for card in sure if can_go_out(rules, view.totals[team], accusi, thirds_after(card))]


def _least_thirds(outlook: Outlook, seat: int, card: Card) -> int:
    """Return the thirds that a later player cannot help adding to the trick."""
    led, possible = outlook.top_after(card).suit, outlook.knowledge.may_hold(seat)
    following = of_suit(possible, led)
    must_follow = of_suit(outlook.knowledge.held[seat], led) or (
        len(possible) - len(following) < outlook.knowledge.hand_sizes[seat]
    )
    return min((other.thirds for other in (following if must_follow else possible)), default=0)
