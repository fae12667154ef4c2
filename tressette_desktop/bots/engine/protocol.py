"""The engine protocol: a seat's view as a JSON request, a decision as a reply. docs/engine.md describes it."""

from dataclasses import replace
from typing import Any

from tressette_desktop.bots.decision import Decision
from tressette_desktop.bots.engine.consistency import check_view
from tressette_desktop.json_input import expect
from tressette_desktop.refusals import IllegalError, UnreadableError, at, quoted
from tressette_desktop.rules.accusi import Accuso, find_accusi
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.events import Draw
from tressette_desktop.rules.house_rules import MAX_TARGET, Rules, stock_size
from tressette_desktop.rules.scoring import seats_still_in, winners_by_totals
from tressette_desktop.rules.tricks import Move, Play, Trick, next_seat, winning_play
from tressette_desktop.rules.view import SeatView

MAX_ITEMS = 40
MAX_TOTAL = 10 * MAX_TARGET


def request_to_json(view: SeatView, seed: int) -> dict[str, Any]:
    """The full request, from which `request_from_json` gives back this very view."""
    request: dict[str, Any] = {
        "rules": view.rules.to_json(),
        "seat": view.seat,
        "dealer": view.dealer,
        "hand": [card.code for card in view.hand],
        "plays": [Move(play.card, play.signal).code for trick in (*view.tricks, view.trick) for play in trick],
        "seed": seed,
        "totals": list(view.totals),
    }
    if view.rules.accusi:
        request["accusi"] = [{"seat": each.seat, "cards": [card.code for card in each.cards]} for each in view.accusi]
    if view.draws:
        request["draws"] = [draw.card.code for draw in view.draws]
    if eliminated := [seat for seat in range(view.rules.players) if seat not in view.seats]:
        request["eliminated"] = eliminated
    if view.four_of_coins_holder is not None:
        request["four_of_coins_holder"] = view.four_of_coins_holder
    return request


def request_from_json(data: object) -> tuple[SeatView, int]:
    """Return the view and the seed. Raises RefusalError, naming the field, for a malformed or impossible request."""
    with at("request"):
        request = expect(data, dict)
    with at("rules"):
        rules = Rules.from_json(request.get("rules"))
    with at("totals"):
        totals = _read_totals(request.get("totals"), rules)
    with at("eliminated"):
        seats = _read_seats(request.get("eliminated"), rules, totals)
    if winners_by_totals(rules, seats, totals):
        raise IllegalError("totals: the match is already over")
    with at("seat"):
        seat = _read_seat(request.get("seat"), seats)
    with at("dealer"):
        dealer = _read_seat(request.get("dealer"), seats)
    with at("hand"):
        hand = tuple(sorted(map(Card.parse, _short_list(request.get("hand")))))
    with at("plays"):
        moves = [Move.parse(play) for play in _optional_list(request.get("plays"))]
    with at("seed"):
        seed = 0 if request.get("seed") is None else expect(request["seed"], int)
    with at("four_of_coins_holder"):
        holder = _read_holder(request.get("four_of_coins_holder"), rules, seat, dealer, moves)
    tricks, trick, turn = _replay(moves, seats, next_seat(seats, dealer) if holder is None else holder)
    if turn != seat:
        raise IllegalError(f"seat: after these plays it is seat {turn}'s turn, not seat {seat}'s")
    with at("draws"):
        draws = _read_draws(request.get("draws"), seats, tricks)
    with at("accusi"):
        accusi = tuple(_read_accuso(accuso, seats) for accuso in _optional_list(request.get("accusi")))
        if accusi and not (rules.accusi and tricks):
            raise IllegalError("none come before the first trick ends" if rules.accusi else "these rules have none")
    if tricks and request.get("accusi") is None:
        rules = replace(rules, accusi=False)  # Not being told is not the same as hearing that there are none.
    view = SeatView(
        rules=rules,
        seat=seat,
        seats=seats,
        dealer=dealer,
        hand=hand,
        totals=totals,
        tricks=tricks,
        trick=trick,
        accusi=accusi,
        draws=draws,
        four_of_coins_holder=holder,
    )
    check_view(view)
    return view, seed


def reply_to_json(decision: Decision) -> dict[str, str]:
    signal = {"signal": decision.move.signal.value} if decision.move.signal else {}
    return {"card": decision.move.card.code, **signal, "reason": decision.reason.value}


def reply_from_json(data: object) -> Move:
    reply = expect(data, dict)
    if reply.get("error") is not None:
        raise UnreadableError(f"it reports the error {quoted(reply['error'])}")
    with at("card"):
        card = Card.parse(expect(reply.get("card"), str))
    with at("signal"):
        return Move(card) if reply.get("signal") is None else Move.parse(f"{card.code}:{expect(reply['signal'], str)}")


def _short_list(value: object) -> list[object]:
    items = expect(value, list)
    if len(items) > MAX_ITEMS:
        raise UnreadableError(f"expected at most {MAX_ITEMS} items, found {len(items)}")
    return items


def _optional_list(value: object) -> list[object]:
    return [] if value is None else _short_list(value)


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
    if not all(0 <= total <= MAX_TOTAL for total in totals):
        raise IllegalError(f"each must be from 0 to {MAX_TOTAL}")
    return totals


def _read_seats(value: object, rules: Rules, totals: tuple[int, ...]) -> tuple[int, ...]:
    eliminated = {_read_seat(seat, tuple(range(rules.players))) for seat in _optional_list(value)}
    if eliminated and rules.ending != "elimination":
        raise IllegalError("these rules eliminate nobody")
    seats = tuple(seat for seat in seats_still_in(rules, totals) if seat not in eliminated)
    if len(seats) < 2:
        raise IllegalError("fewer than two seats are left, so the match is already over")
    return seats


def _read_holder(value: object, rules: Rules, seat: int, dealer: int, moves: list[Move]) -> int | None:
    seats = tuple(range(rules.players))
    if rules.opening != "four-of-coins":
        if value is not None:
            raise IllegalError("under these rules the 4 of coins does not decide who opens")
        return None
    if value is not None:
        return _read_seat(value, seats)
    # Only one opener makes it this seat's turn. The dealer's right may also have opened without the card.
    opener = (seat - _replay(moves, seats, 0)[2]) % rules.players
    return None if opener == next_seat(seats, dealer) else opener


def _replay(moves: list[Move], seats: tuple[int, ...], turn: int) -> tuple[tuple[Trick, ...], Trick, int]:
    """Return the finished tricks, the one in progress, and whose turn it is."""
    tricks: list[Trick] = []
    trick: Trick = ()
    for move in moves:
        trick += (Play(turn, move.card, move.signal),)
        if len(trick) < len(seats):
            turn = next_seat(seats, turn)
        else:
            tricks.append(trick)
            turn, trick = winning_play(trick).seat, ()
    return tuple(tricks), trick, turn


def _read_draws(value: object, seats: tuple[int, ...], tricks: tuple[Trick, ...]) -> tuple[Draw, ...]:
    if value is None:
        return ()
    cards = [Card.parse(code) for code in _short_list(value)]
    winners = [winning_play(trick).seat for trick in tricks[: stock_size(len(seats)) // len(seats)]]
    drawers = [seat for winner in winners for seat in (winner, next_seat(seats, winner))]
    if len(cards) != len(drawers):
        raise IllegalError(f"expected {len(drawers)} cards drawn so far, found {len(cards)}")
    return tuple(map(Draw, drawers, cards))


def _read_accuso(value: object, seats: tuple[int, ...]) -> Accuso:
    fields = expect(value, dict)
    with at("seat"):
        seat = _read_seat(fields.get("seat"), seats)
    with at("cards"):
        cards = tuple(sorted(map(Card.parse, _short_list(fields.get("cards")))))
    if Accuso(seat, cards) not in find_accusi(seat, cards):
        raise IllegalError(f"{quoted([card.code for card in cards])} is not an accuso")
    return Accuso(seat, cards)
