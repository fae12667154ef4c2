"""Piece a deal together from a record that leaves hands out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from tressette_desktop.base.refusals import IllegalError, at, quoted
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Action, Move, Say
from tressette_desktop.rules.catalogue import game_of
from tressette_desktop.rules.deal import Deal, replayed
from tressette_desktop.rules.dealing import Dealt, Hearsay
from tressette_desktop.rules.events import Secrecy
from tressette_desktop.rules.evidence import RECORD_TERMS, Terminology, conflict_with
from tressette_desktop.rules.partial_deal import PartialDeal
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.zones import Faces, hand_of


def pieced_together(terms: Terms, dealt: Dealt, plays: Sequence[Action], number: int) -> Deal:
    """Replay the deal of this number. It is an ordinary deal if the play has shown every hand.

    A record names no seat for a play, so each seat that may have opened or spoken is tried. If none fits, the refusal
    is that of the reading that went furthest.
    """
    assert dealt.hearsay
    hearsay = replace(dealt.hearsay, unknown=dealt.unknown.intersection(terms.seats))
    if hearsay.accusi == () and sum(isinstance(play, Move) for play in plays) < len(terms.seats):
        hearsay = hearsay if terms.rules.accusi_need_declaring else replace(hearsay, accusi=None)  # None so far.
    with at("four_of_coins_holder", deal=number):
        openers = _openers(terms, dealt, hearsay)
    found: dict[int | None, PartialDeal] = {}
    refusals: list[tuple[int, IllegalError]] = []
    for opener in openers:
        for asked in _speakers(terms, hearsay, plays):
            deal = PartialDeal(terms, replace(dealt, hearsay=replace(hearsay, opener=opener)), asked)
            try:
                with at("accusi", deal=number):
                    check_accusi(deal)
                replayed(deal, plays, number)
                with at("accusi", deal=number):
                    _check_declarers(deal)
            except IllegalError as error:
                refusals.append((len(deal.actions), error))
            else:
                found[opener] = deal
                break
    if not found:
        raise max(refusals, key=lambda each: each[0])[1]
    # Before a known hand has played, the cards fit several openers. A position is taken to be a known seat's turn.
    deal = min(found.values(), key=lambda each: each.decider in each.unknown)
    if len(found) > 1 and deal.tricks:
        with at("four_of_coins_holder", deal=number):
            raise IllegalError(tr("the plays do not show who led first"))
    if whole := whole_deal(deal, number):
        return whole
    with at("hands", deal=number):
        for seat in (seat for seat in deal.unknown if deal.faces[hand_of(seat)] is Faces.UP):
            raise IllegalError(tr("the hand of seat {seat} lies open, so it must be given", seat=seat))
    return deal


def check_accusi(deal: PartialDeal, terms: Terminology = RECORD_TERMS) -> None:
    """Refuse a list of accusi that no hands could have announced. The deal stands before its first action."""
    listed, rules = deal.hearsay.accusi, deal.rules
    if listed is None:
        return
    if listed and not rules.accusi:
        raise IllegalError(tr("these rules have no accusi"))
    for seat in deal.seats if rules.accusi else ():
        own, due = [accuso for accuso in listed if accuso.seat == seat], deal.accusi_dealt(seat)
        name = terms.seat(seat)
        for place, accuso in enumerate(own):
            if accuso in own[:place] or accuso not in due:
                raise IllegalError(
                    tr("{name} cannot also have announced {accuso}", name=name, accuso=terms.accuso(accuso))
                )
        for accuso in due if own or not rules.accusi_need_declaring else ():
            if accuso not in own:
                raise IllegalError(
                    tr("{name} was dealt {accuso}, which is not listed", name=name, accuso=terms.accuso(accuso))
                )
    for place, each in enumerate(deal.facts if deal.hands_that_fit() is None else ()):
        if conflict := conflict_with(deal.terms.plan.pack, deal.seats, deal.facts[:place], [each]):
            raise IllegalError(conflict.text(terms))


def _check_declarers(deal: PartialDeal) -> None:
    """Where accusi must be declared, the list has just those that were, and any of a seat that is yet to play."""
    listed = deal.hearsay.accusi
    if listed is not None and deal.rules.accusi_need_declaring:
        for accuso in set(listed).symmetric_difference(deal.accusi):
            if accuso not in listed:
                raise IllegalError(tr("seat {seat} has declared, but its accusi are not listed", seat=accuso.seat))
            if any(play.seat == accuso.seat for play in deal.plays):
                raise IllegalError(tr("an accuso is listed for seat {seat}, which has not declared", seat=accuso.seat))


def whole_deal(deal: PartialDeal, number: int = 0) -> Deal | None:
    """Return the ordinary deal, if the plays and the given hands leave no card's place open."""
    open_seats = [seat for seat in deal.unknown if deal.zones[hand_of(seat)]]
    if len(open_seats) > 1 or (hands := deal.hands_that_fit()) is None:
        return None
    dealt = deal.dealt
    filled = tuple(
        tuple(sorted(hands[seat])) if seat in deal.unknown else hand for seat, hand in enumerate(dealt.hands)
    )
    whole = Deal(deal.terms, replace(dealt, hands=filled, hearsay=None))
    for count, (seat, action) in enumerate(deal.actions, 1):
        _keep_secrets(whole, until=seat if isinstance(action, Say) and action in deal.game.hand_that_says else None)
        with at(deal=number, play=count):
            whole.apply(action)
    return whole


def _keep_secrets(deal: Deal, until: int | None) -> None:
    """Supply the secret words that nobody else heard, until this seat is to speak."""
    while deal.decider != until and not deal.plays:
        says = (each for each in deal.legal_actions() if isinstance(each, Say))
        if not (secret := next((say for say in says if deal.game.secrecy(say) is Secrecy.SECRET), None)):
            return
        deal.apply(secret)


def _openers(terms: Terms, dealt: Dealt, hearsay: Hearsay) -> list[int | None]:
    """List the unknown seats that may have shown the opening card. None leaves it to the rules."""
    card, stated = None if terms.deals_played else terms.rules.opening_card, hearsay.opener
    if card is None:
        if stated is not None:
            raise IllegalError(tr("the 4 of coins does not decide who opens this deal"))
        return [None]
    given = [seat for seat in terms.seats if card in dealt.hands[seat]]
    possible = given or sorted(hearsay.unknown)
    if stated is not None and stated not in possible:
        raise IllegalError(tr("seat {seat} cannot hold that card", seat=quoted(stated)))
    return [None] if given else [*possible] if stated is None else [stated]


def _speakers(terms: Terms, hearsay: Hearsay, plays: Sequence[Action]) -> Iterator[tuple[int, ...]]:
    """Yield each set of unknown seats that may have said the words which only some hands are asked for."""
    words = game_of(terms.rules).hand_that_says
    said = sum(isinstance(play, Say) and play in words for play in plays)
    for count in range(min(said, len(hearsay.unknown)) + 1):
        yield from combinations(sorted(hearsay.unknown), count)
