"""This module deduces what a seat can be certain of about the cards that it cannot see."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from tressette_desktop.bots.knowledge.trail import Trail
from tressette_desktop.rules.accusi import TOP_RANKS, find_accusi
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import PACK, Card, Suit, of_suit
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import STOCK, hand_of

SUIT_CARDS = tuple(frozenset(of_suit(PACK, suit)) for suit in Suit)
_TOP_CARDS = frozenset(card for card in PACK if card.rank in TOP_RANKS)


@dataclass(frozen=True, slots=True)
class Knowledge:
    """Knowledge holds facts, never guesses. Its tuples go by seat, the viewer's too; a seat that is out has none."""

    hidden: frozenset[Card]
    """A hidden card is in another hand or face down. The tops of a seat's packets count as part of its hand."""
    held: tuple[frozenset[Card], ...]
    not_held: tuple[frozenset[Card], ...]
    suits_promised: tuple[frozenset[Suit], ...]
    """A striscio promises that the hand still has at least one card of its suit."""
    hand_sizes: tuple[int, ...]
    stock_size: int  # So many cards have yet to come into play, from a stock or from packets.
    monte_size: int = 0
    """So many of the cards set aside are hidden."""

    def may_hold(self, seat: int) -> frozenset[Card]:
        return self.hidden - self.not_held[seat]

    def places(self, viewer: int) -> list[tuple[int, frozenset[Card]]]:
        """List each place in the other seats' hands, with the cards that may fill it."""
        places = []
        for seat in (seat for seat in range(len(self.held)) if seat != viewer):
            held, possible, size = self.held[seat], self.may_hold(seat), self.hand_sizes[seat]
            owed = [possible & {card} for card in sorted(held)]
            owed += [possible & SUIT_CARDS[s] for s in sorted(self.suits_promised[seat]) if not held & SUIT_CARDS[s]]
            fillings = [frozenset[Card]()] if len(owed) > size else owed + [possible] * (size - len(owed))
            places += [(seat, cards) for cards in fillings]
        return places

    @property
    def face_down(self) -> int:
        return self.stock_size + self.monte_size


def deduce(view: SeatView) -> Knowledge:
    everyone, dealt_in, plan = range(view.rules.players), len(view.seats), view.terms.plan
    played: list[list[Card]] = [[] for _ in everyone]
    for trick in (*view.tricks, view.trick):
        for play in trick:
            played[play.seat].append(play.card)
    trail = Trail(view)
    hidden = frozenset(plan.pack).difference(view.reaches[view.seat], trail.out_of_play, *played)
    rounds_drawn = min(len(view.tricks), plan.size_of(STOCK) // dealt_in)
    stock = plan.size_of(STOCK) - rounds_drawn * dealt_in + trail.buried
    sizes = [
        plan.hand_size + rounds_drawn + trail.gained(seat) - len(played[seat]) if seat in view.seats else 0
        for seat in everyone
    ]
    # An engine request may leave the draws out. What a hand lacked before an unseen draw then tells nothing.
    blind_rounds = 0 if view.draws else rounds_drawn

    held = [(cards | trail.cards_in(hand_of(seat))) & hidden for seat, cards in enumerate(_shown_cards(view))]
    lacking, promised = _read_suits(view, blind_rounds)
    if view.called:
        lacking[view.called.seat].add(view.called.card)
    others = [seat for seat in view.seats if seat != view.seat]
    possible: list[set[Card]] = [set() for _ in everyone]
    for seat in others:
        if view.has_announced(seat) and not blind_rounds:
            lacking[seat] |= _unannounced(view, seat, held[seat], hidden)
        if seat != trail.discarder:
            lacking[seat] |= trail.kept_or_discarded
        possible[seat] = held[seat] | (hidden - lacking[seat])
    while _eliminate(others, held, possible, promised, sizes, has_stock=stock + trail.monte_unseen > 0):
        pass
    held[view.seat] = set(view.reaches[view.seat])
    return Knowledge(
        hidden=hidden,
        held=tuple(map(frozenset, held)),
        not_held=tuple(hidden - cards for cards in possible),
        suits_promised=tuple(map(frozenset, promised)),
        hand_sizes=tuple(sizes),
        stock_size=stock,
        monte_size=trail.monte_unseen,
    )


def known_hands(view: SeatView, seat: int, held: Iterable[Card]) -> list[set[Card]]:
    """Return the known part of a hand whenever accusi were due: as play began, then after each card taken."""
    plays, packets = view.plays, view.seat_piles
    played = [play.card for play in plays if play.seat == seat]
    taken = list(enumerate((draw.card for draw in view.draws if draw.seat == seat), 1))
    for each in view.passages if packets else ():
        if each.card and each.source in packets and each.target == hand_of(seat):
            taken.append((sum(play.seat == seat for play in plays[: each.plays]), each.card))
    from_packets = (card for zone, cards in view.origins if zone in packets for card in cards)
    hands = [{*held, *played}.difference(from_packets, (card for _, card in taken))]
    for count, card in taken:
        hands.append(hands[-1].difference(played[:count]) | {card})
    return hands


def _shown_cards(view: SeatView) -> list[set[Card]]:
    shown: list[set[Card]] = [set() for _ in range(view.rules.players)]
    for accuso in view.accusi:
        shown[accuso.seat].update(accuso.cards)
    for draw in view.draws:
        shown[draw.seat].add(draw.card)
    if view.opener and view.opener.card:
        shown[view.opener.seat].add(view.opener.card)
    if view.called:
        shown[view.called.seat].update(view.called.proven)
    for seat, cards in enumerate(view.reaches):
        shown[seat].update(cards)
    return shown


def _read_suits(view: SeatView, first_trick: int) -> tuple[list[set[Card]], list[set[Suit]]]:
    """Return the cards of each seat's voids, and the suits it has promised. A draw shown later overrides a void."""
    lacking: list[set[Card]] = [set() for _ in range(view.rules.players)]
    promised: list[set[Suit]] = [set() for _ in range(view.rules.players)]
    for trick in filter(None, (*view.tricks[first_trick:], view.trick)):
        led = trick[0].card.suit
        for play in trick:
            if play.card not in SUIT_CARDS[led] or play.signal is LeadSignal.VOLO:
                lacking[play.seat] |= SUIT_CARDS[led]
            if play.signal is LeadSignal.STRISCIO:
                promised[play.seat].add(led)
            elif promised[play.seat]:
                promised[play.seat].discard(play.card.suit)
    return lacking, promised


def _unannounced(view: SeatView, seat: int, held: set[Card], hidden: frozenset[Card]) -> set[Card]:
    """Return the cards that would have been part of an accuso, had the seat been dealt them."""
    candidates = (hidden & _TOP_CARDS) - held
    hands = {_TOP_CARDS.intersection(hand) for hand in known_hands(view, seat, held)}
    return {card for hand in hands for card in candidates & _completing_an_accuso(hand)}


@cache
def _completing_an_accuso(hand: frozenset[Card]) -> frozenset[Card]:
    return frozenset(
        card for card in _TOP_CARDS if any(card in accuso.cards for accuso in find_accusi(0, hand | {card}))
    )


def _eliminate(
    seats: list[int],
    held: list[set[Card]],
    possible: list[set[Card]],
    promised: list[set[Suit]],
    sizes: list[int],
    *,
    has_stock: bool,
) -> bool:
    """Make one pass of reasoning by elimination, in place. Return whether it found anything."""
    found = False
    for seat in seats:
        before = len(held[seat]), len(possible[seat])
        rest = [other for other in seats if other != seat]
        possible[seat].difference_update(*(held[other] for other in rest))
        if not has_stock:
            held[seat] |= possible[seat].difference(*(possible[other] for other in rest))
        for suit in promised[seat]:
            if len(candidates := possible[seat] & SUIT_CARDS[suit]) == 1:
                held[seat] |= candidates
        if len(possible[seat]) == sizes[seat]:
            held[seat] |= possible[seat]
        if len(held[seat]) == sizes[seat]:
            possible[seat] &= held[seat]
        found |= before != (len(held[seat]), len(possible[seat]))
    return found
