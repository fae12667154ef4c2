"""The engine protocol sends a seat's view as a JSON request, and takes a decision as the reply."""

from typing import Any

from tressette_desktop.base.json_input import expect
from tressette_desktop.base.refusals import IllegalError, UnreadableError, at, quoted
from tressette_desktop.bots.decisions.decision import Decision
from tressette_desktop.bots.engine.consistency import check_view
from tressette_desktop.bots.engine.retelling import retold
from tressette_desktop.bots.engine.sightings import place_name, sightings_from_json, sightings_to_json
from tressette_desktop.rules.accusi import Accuso, accuso_from_json, accuso_to_json
from tressette_desktop.rules.actions import Action, Move, Say, parse_action
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import game_of, rules_from_json, spoken_words, terms_for
from tressette_desktop.rules.ending import seats_still_in, winners_by_totals
from tressette_desktop.rules.events import Laid, Opens, Secrecy, ThrownIn, Transfer
from tressette_desktop.rules.game import Game
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import MAX_TARGET
from tressette_desktop.rules.state import DealState, Draw, Terms
from tressette_desktop.rules.tricks import Play, next_seat, winning_play
from tressette_desktop.rules.turns import actions_in, decider_in, question_asked
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import STOCK, Faces, hand_of

MAX_ITEMS = 40
MAX_ACTIONS = 60
MAX_TOTAL = 10 * MAX_TARGET
MAX_DEALS_PLAYED = 100_000


def request_to_json(view: SeatView, seed: int) -> dict[str, Any]:
    """Build the full request, from which `request_from_json` gives back this very view."""
    rules = view.rules
    request: dict[str, Any] = {
        "rules": rules.to_json(),
        "seat": view.seat,
        "dealer": view.terms.dealer,
        "hand": [card.code for card in view.hand],
        "plays": [(each.move if isinstance(each, Play) else each.say).code for each in view.history],
        "seed": seed,
        "totals": list(view.totals),
    }
    if view.terms.deals_played:
        request["deals_played"] = view.terms.deals_played
    if rules.accusi:
        request["accusi"] = list(map(accuso_to_json, view.accusi))
    if view.draws:
        request["draws"] = [draw.card.code for draw in view.draws]
    if view.origins:
        request["seen"] = sightings_to_json(view)
    if eliminated := [seat for seat in range(rules.players) if seat not in view.seats]:
        request["eliminated"] = eliminated
    if view.opener and view.opener.card:
        request["four_of_coins_holder"] = view.opener.seat
    return request


def request_from_json(data: object) -> tuple[SeatView, int]:
    """Return the view and the seed. Raises RefusalError, naming the field, for a malformed or impossible request."""
    with at("request"):
        request = expect(data, dict)
    terms, seat = _read_table(request)
    game = game_of(terms.rules)
    with at("hand"):
        hand = tuple(sorted(map(Card.parse, _short_list(request.get("hand")))))
    with at("plays"):
        words = spoken_words()
        actions = [parse_action(code, words) for code in _optional_list(request.get("plays"), MAX_ACTIONS)]
    with at("seed"):
        seed = 0 if request.get("seed") is None else expect(request["seed"], int)
    with at("four_of_coins_holder"):
        opener = _read_opener(request.get("four_of_coins_holder"), terms, seat, hand, actions)
    with at("seen"):
        seen = sightings_from_json(request.get("seen"), terms)
    known = retold(terms, seat, hand, seen, opener, actions)
    _check_turn(game, known, seat)
    with at("draws"):
        for draw in _read_draws(request.get("draws"), known):
            known.note(Transfer(draw.seat, draw.card, STOCK, hand_of(draw.seat)))
    known.note(Laid(hand_of(seat), hand, Faces.TO_OWNER))
    with at("accusi"):
        for accuso in _read_accusi(request.get("accusi"), known):
            known.note(accuso)
    view = SeatView.of(known, actions_in(game, known))
    for zone in (zone for zone in seen if set(seen[zone]) != set(dict(view.origins).get(zone, ()))):
        raise IllegalError(f"seen: {place_name(zone)} has a card that these plays do not show there")
    if (known.tricks or terms.rules.accusi_come_in_turn) and request.get("accusi") is None:
        view = view.without_accusi()
    check_view(view)
    return view, seed


def reply_to_json(decision: Decision) -> dict[str, str]:
    action, reason = decision.action, {"reason": decision.reason.value}
    if isinstance(action, Say):
        return {"action": action.code} | reason
    return {"card": action.card.code} | ({"signal": action.signal.value} if action.signal else {}) | reason


def reply_from_json(data: object) -> Action:
    reply = expect(data, dict)
    if reply.get("error") is not None:
        raise UnreadableError(f"it reports the error {quoted(reply['error'])}")
    if reply.get("card") is None and reply.get("action") is not None:
        with at("action"):
            return parse_action(expect(reply["action"], str), spoken_words())
    with at("card"):
        card = Card.parse(expect(reply.get("card"), str))
    with at("signal"):
        return Move(card) if reply.get("signal") is None else Move.parse(f"{card.code}:{expect(reply['signal'], str)}")


def _read_table(request: dict[str, Any]) -> tuple[Terms, int]:
    with at("rules"):
        rules = rules_from_json(request.get("rules"))
    with at("totals"):
        totals = _read_totals(request.get("totals"), rules)
    with at("eliminated"):
        seats = _read_seats(request.get("eliminated"), rules, totals)
    with at("deals_played"):
        deals_played = 0 if request.get("deals_played") is None else expect(request["deals_played"], int)
        if not 0 <= deals_played <= MAX_DEALS_PLAYED:
            raise IllegalError(f"must be from 0 to {MAX_DEALS_PLAYED}")
    if winners_by_totals(rules, seats, totals, deals_played):
        raise IllegalError(f"{'deals_played' if rules.deals else 'totals'}: the match is already over")
    with at("seat"):
        seat = _read_seat(request.get("seat"), seats)
    with at("dealer"):
        dealer = _read_seat(request.get("dealer"), seats)
    return terms_for(rules, dealer, totals, deals_played, seats), seat


def _check_turn(game: Game, known: DealState, seat: int) -> None:
    if isinstance(known.cut_short, ThrownIn):
        raise IllegalError("plays: the deal is over")
    decider = decider_in(game, known)
    if (turn := known.turn if decider is None else decider) != seat:
        raise IllegalError(f"seat: after these plays it is seat {turn}'s turn, not seat {seat}'s")


def _short_list(value: object, most: int = MAX_ITEMS) -> list[object]:
    items = expect(value, list)
    if len(items) > most:
        raise UnreadableError(f"expected at most {most} items, found {len(items)}")
    return items


def _optional_list(value: object, most: int = MAX_ITEMS) -> list[object]:
    return [] if value is None else _short_list(value, most)


def _read_seat(value: object, seats: tuple[int, ...]) -> int:
    seat = expect(value, int)
    if seat not in seats:
        raise IllegalError(f"expected one of the seats {', '.join(map(str, seats))}, found {quoted(seat)}")
    return seat


def _read_totals(value: object, rules: Rules) -> tuple[int, ...]:
    if value is None:
        return (0,) * rules.sides
    totals = tuple(expect(total, int) for total in _short_list(value))
    if len(totals) != rules.sides:
        raise IllegalError(f"expected {rules.sides} totals, found {len(totals)}")
    most = 10 * MAX_TOTAL if rules.deals else MAX_TOTAL
    least = -most if rules.has_negative_totals else 0
    if not all(least <= total <= most for total in totals):
        raise IllegalError(f"each must be from {least} to {most}")
    return totals


def _read_seats(value: object, rules: Rules, totals: tuple[int, ...]) -> tuple[int, ...]:
    eliminated = {_read_seat(seat, tuple(range(rules.players))) for seat in _optional_list(value)}
    if eliminated and not rules.eliminates:
        raise IllegalError("these rules eliminate nobody")
    seats = tuple(seat for seat in seats_still_in(rules, totals) if seat not in eliminated)
    if len(seats) < 2:
        raise IllegalError("fewer than two seats are left, so the match is already over")
    return seats


def _read_opener(value: object, terms: Terms, seat: int, hand: tuple[Card, ...], actions: list[Action]) -> Opens | None:
    card, seats = terms.rules.opening_card, terms.seats
    if card is None:
        if value is not None:
            raise IllegalError("under these rules the 4 of coins does not decide who opens")
        return None
    if value is not None:
        return Opens(_read_seat(value, seats), card)
    usual = retold(terms, seat, hand, {}, None, [action for action in actions if isinstance(action, Move)])
    if terms.deals_played or (not actions and question_asked(game_of(terms.rules), usual)):
        return None
    # Only one opener makes it this seat's turn. Eldest may also have opened without the card.
    return None if usual.turn == seat else Opens((usual.eldest + seat - usual.turn) % len(seats), card)


def _read_draws(value: object, known: DealState) -> list[Draw]:
    if value is None:
        return []
    cards, seats = [Card.parse(code) for code in _short_list(value)], known.seats
    winners = [winning_play(trick).seat for trick in known.tricks[: known.terms.plan.size_of(STOCK) // len(seats)]]
    drawers = [seat for winner in winners for seat in (winner, next_seat(seats, winner))]
    if len(cards) != len(drawers):
        raise IllegalError(f"expected {len(drawers)} cards drawn so far, found {len(cards)}")
    return list(map(Draw, drawers, cards))


def _read_accusi(value: object, known: DealState) -> list[Accuso]:
    rules, accusi = known.rules, [accuso_from_json(accuso, known.seats) for accuso in _optional_list(value)]
    if accusi and not rules.accusi:
        raise IllegalError("these rules have none")
    if not rules.accusi_need_declaring:
        if accusi and not known.tricks and not rules.accusi_come_in_turn:
            raise IllegalError("none come before the first trick ends")
    elif value is not None:
        declarers = {said.seat for said in known.said if said.secrecy is Secrecy.PUBLIC}
        for seat in declarers.symmetric_difference(accuso.seat for accuso in accusi):
            raise IllegalError(f"seat {seat} has {'declared, but has none' if seat in declarers else 'not declared'}")
    return accusi
