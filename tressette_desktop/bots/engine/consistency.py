"""These checks refuse a view, received from outside, that no deal could have produced."""

from collections import Counter

from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.bots.knowledge.facts import deduce
from tressette_desktop.rules.accusi import find_accusi
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.holdings import matching
from tressette_desktop.rules.tricks import Objection, objection_to
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import STOCK

_LATER = 99  # A card from a packet counts as drawn this late, since the retelling has judged its play.


def check_view(view: SeatView) -> None:
    owners = _known_owners(view)
    knowledge = deduce(view)
    size = knowledge.hand_sizes[view.seat]
    if len(view.tricks) >= view.terms.plan.tricks and not view.says:
        raise IllegalError("plays: the deal is over")
    size -= len(view.reaches[view.seat]) - len(view.hand)
    if len(view.hand) != size:
        raise IllegalError(f"hand: after these plays seat {view.seat} holds {size} cards, not {len(view.hand)}")
    drawn_on = _draw_times(view)
    if drawn_on is not None:
        _check_none_unannounced(view, owners, drawn_on)
    _check_plays(view, owners, drawn_on)
    if matching([cards for _, cards in knowledge.places(view.seat)]) is None:
        raise IllegalError("plays: the unseen cards cannot be shared out so as to fit what each seat has shown")


def _known_owners(view: SeatView) -> dict[Card, int]:
    pack = set(view.terms.plan.pack)
    seen = [("plays", play.seat, play.card) for play in view.plays]
    seen += [("hand", view.seat, card) for card in view.hand]
    owners: dict[Card, int] = {}
    for field, seat, card in seen:
        if card in owners:
            raise IllegalError(f"{field}: {card.code} appears twice among the plays and the hand")
        owners[card] = seat
    shown = [("draws", draw.seat, draw.card) for draw in view.draws]
    shown += [("accusi", accuso.seat, card) for accuso in view.accusi for card in accuso.cards]
    from_packets = {card for zone, cards in view.origins if zone in view.seat_piles for card in cards}
    shown += [("seen", seat, card) for seat in view.seats for card in view.reaches[seat] if card not in from_packets]
    shown += [
        ("seen", each.target.owner, each.card)
        for each in view.passages
        if each.card and each.card in from_packets and each.target.owner is not None
    ]
    if view.opener and view.opener.card:
        shown.append(("four_of_coins_holder", view.opener.seat, view.opener.card))
    for field, seat, card in shown:
        if (seat == view.seat and card not in owners) or owners.setdefault(card, seat) != seat:
            raise IllegalError(f"{field}: {card.code} cannot be seat {seat}'s card")
    for field, _, card in seen + shown:
        if card not in pack:
            raise IllegalError(f"{field}: {card.code} is left out of the pack for {len(view.seats)} players")
    return owners


def _draw_times(view: SeatView) -> dict[Card, int] | None:
    """Map each card to the tricks that were over when it was drawn; return None if the view omits its draws."""
    if view.terms.plan.size_of(STOCK) and view.tricks and not view.draws:
        return None
    times = {draw.card: number // 2 + 1 for number, draw in enumerate(view.draws)}
    if len(times) != len(view.draws):
        twice = Counter(draw.card for draw in view.draws).most_common(1)[0][0]
        raise IllegalError(f"draws: {twice.code} is drawn twice")
    return times | {card: _LATER for zone, cards in view.origins if zone in view.seat_piles for card in cards}


def _check_none_unannounced(view: SeatView, owners: dict[Card, int], drawn_on: dict[Card, int]) -> None:
    for seat in filter(view.has_announced, view.seats):
        dealt = {card for card, owner in owners.items() if owner == seat and card not in drawn_on}
        heard = [set(accuso.cards) for accuso in view.accusi if accuso.seat == seat]
        for accuso in find_accusi(seat, dealt):
            if not any(cards.issuperset(accuso.cards) for cards in heard):
                codes = " ".join(card.code for card in accuso.cards)
                raise IllegalError(f"accusi: seat {seat} was dealt {codes}, which the list lacks")


def _check_plays(view: SeatView, owners: dict[Card, int], drawn_on: dict[Card, int] | None) -> None:
    """Judge each play against the cards that its seat is known to have held at the time."""
    hands: dict[int, set[Card]] = {seat: set() for seat in view.seats}
    for card, owner in owners.items():
        hands[owner].add(card)
    for number, trick in enumerate((*view.tricks, view.trick)):
        for place, play in enumerate(trick):
            if drawn_on is None and number < view.terms.plan.size_of(STOCK) // 2:
                known = {play.card}
            elif drawn_on:
                known = {card for card in hands[play.seat] if drawn_on.get(card, 0) <= number}
                known |= {play.card} if drawn_on.get(play.card) == _LATER else set()
            else:
                known = hands[play.seat]
            objection = objection_to(play.move, view.rules.signals_of(play.seat), known, trick[:place])
            # Another seat's striscio may rest on a card that we have not seen.
            if objection and not (objection is Objection.FALSE_STRISCIO and play.seat != view.seat):
                raise IllegalError(f"plays: seat {play.seat} cannot have played {play.move.code}: {objection}")
            hands[play.seat].remove(play.card)
