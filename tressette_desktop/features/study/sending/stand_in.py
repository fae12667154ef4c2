"""A position travels inside a stand-in deal. That is made from the sender's view alone, so it tells nothing more."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import deduce
from tressette_desktop.rules.actions import MASK, Say
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.catalogue import game_of, rules_from_json
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt, shuffled
from tressette_desktop.rules.events import Said, Secrecy
from tressette_desktop.rules.holdings import matching
from tressette_desktop.rules.options import ACCUSI
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import STOCK, Zone, hand_of

_MOST_TRIES = 2000


def stand_in_for(view: SeatView) -> Deal:
    """Return a deal in which the seat has just this view. Raises IllegalError if none is found.

    The hidden cards are shared out by what is certain of them, which nearly always fits. Replaying proves it.
    """
    view = _as_its_rules_state(view)
    places = deduce(view).places(view.seat)
    for attempt in range(_MOST_TRIES):
        if deal := _replayed(view, _hidden_hands(places, attempt)):
            return deal
    raise IllegalError(tr("This position cannot be sent."))


def _as_its_rules_state(view: SeatView) -> SeatView:
    """A deal whose accusi nobody remembers is sent as one without any."""
    if view.rules == rules_from_json(view.rules.to_json()):
        return view
    rules, routine = rules_from_json(view.rules.to_json() | {ACCUSI.key: False}), game_of(view.rules).routine
    history = tuple(each for each in view.history if not (isinstance(each, Said) and each.say in routine))
    return replace(view, terms=replace(view.terms, rules=rules), history=history)


def _hidden_hands(places: list[tuple[int, frozenset[Card]]], attempt: int) -> dict[Card, int]:
    """Give each place a card. The matching sees the cards under other names, so that each attempt differs."""
    real = dict(zip(PACK, shuffled(PACK, attempt), strict=True))
    filled = matching([frozenset(alias for alias in PACK if real[alias] in cards) for _, cards in places])
    return {real[alias]: places[place][0] for alias, place in sorted((filled or {}).items())}


def _replayed(view: SeatView, hidden: dict[Card, int]) -> Deal | None:
    holders = hidden | {play.card: play.seat for play in view.plays} | dict.fromkeys(view.hand, view.seat)
    seen = {each.card for each in view.passages if each.target.owner is None} | {
        card for reach in view.reaches for card in reach
    }
    # A card that is nowhere else was discarded unseen, or still lies where it was dealt.
    unplaced = [card for card in view.terms.plan.pack if card not in holders and card not in seen]
    masked = [said.seat for said in view.said if said.say.about == MASK]
    holders |= dict(zip(unplaced, masked, strict=False))
    try:
        deal = Deal(view.terms, _dealt(view, holders))
        _replay(deal, view, unplaced)
    except IllegalError:
        return None
    return deal if deal.view(view.seat) == view else None


def _dealt(view: SeatView, holders: dict[Card, int]) -> Dealt:
    """Put each card where it was seen to come from, or else where its holder got their hand from."""
    plan, players = view.terms.plan, range(view.rules.players)
    zones: dict[Zone, list[Card]] = {zone: [*cards] for zone, cards in view.origins}
    zones[STOCK] = [draw.card for draw in view.draws]
    placed = {card for cards in zones.values() for card in cards}
    for seat in players:
        picked = (each.source for each in view.passages if each.card is None and each.target == hand_of(seat))
        for card in sorted(card for card, holder in holders.items() if holder == seat and card not in placed):
            zones.setdefault(next(picked, hand_of(seat)), []).append(card)
    rest = (card for card in plan.pack if card not in placed and card not in holders)
    for pile in plan.piles:
        cards = zones.setdefault(pile.zone, [])
        cards += islice(rest, max(0, pile.size - len(cards)))
    hands = tuple(tuple(sorted(zones.get(hand_of(seat), ()))) for seat in players)
    return Dealt(view.terms.dealer, hands, tuple((pile.zone, tuple(zones[pile.zone])) for pile in plan.piles))


def _replay(deal: Deal, view: SeatView, unplaced: Iterable[Card]) -> None:
    discards = iter(unplaced)
    for each in view.history:
        _say_secrets(deal, view.seat)
        if isinstance(each, Play):
            deal.apply(each.move)
        else:
            deal.apply(Say(each.say.word, next(discards).code) if each.say.about == MASK else each.say)
    _say_secrets(deal, view.seat)


def _say_secrets(deal: Deal, viewer: int) -> None:
    """Another seat's stand-in hand may be asked a question whose answer the viewer would never hear of."""
    while deal.decider not in (viewer, None):
        says = (action for action in deal.legal_actions() if isinstance(action, Say))
        if not (secret := next((say for say in says if deal.game.secrecy(say) is Secrecy.SECRET), None)):
            return
        deal.apply(secret)
