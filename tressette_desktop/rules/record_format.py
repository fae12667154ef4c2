"""Read and write a record as JSON, the format of `*.tressette` files."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from tressette_desktop.base.json_input import check_header, expect, read_json
from tressette_desktop.base.refusals import UnreadableError, at, quoted
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.accusi import accuso_from_json, accuso_to_json
from tressette_desktop.rules.actions import Say, parse_action
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import game_of, keyed_words, rules_from_json, spoken_words
from tressette_desktop.rules.dealing import DEAL_NUMBERS, Dealt, Hearsay, numbered_deal
from tressette_desktop.rules.house_rules import MAX_PLAYERS, Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MAX_NOTE_LENGTH, DealRecord, MatchNotes, MatchRecord
from tressette_desktop.rules.zones import STOCK, Zone

FORMAT = "tressette-match"
VERSION = 2
"""Version 2 may leave hands out. A record that has them all is written as version 1."""
_HOLDER = "four_of_coins_holder"
_MOST_GAMES = 99_999
SUFFIX = ".tressette"


def load_match(path: Path) -> Match:
    """Read a record and check every play. Raises OSError or RefusalError."""
    return Match(record_from_json(read_json(path)))


def record_from_json(data: object) -> MatchRecord:
    """Check the form; `Match` checks the play."""
    head, deals = head_from_json(data)
    version = expect(data, dict)["version"]
    return replace(head, deals=tuple(deal_from_json(head.rules, *each, version) for each in enumerate(deals, 1)))


def head_from_json(data: object) -> tuple[MatchRecord, list[object]]:
    """Return the record without its deals, and the deals unparsed. This is quick however long the match is."""
    top = check_header(data, FORMAT, VERSION)
    with at("rules"):
        rules = rules_from_json(top.get("rules"))
    with at("start"):
        start = tuple(expect(total, int) for total in _optional_list(top, "start"))
    with at("deals"):
        deals = expect(top.get("deals"), list)
    notes = _read_notes(top)
    if top["version"] > 1 and any(map(_lacks_a_hand, deals)):
        notes = replace(notes, is_study=True)
    with at("deals_before"):
        deals_before = expect(top.get("deals_before") or 0, int)
    return MatchRecord(rules, start, (), notes, deals_before), deals


def _lacks_a_hand(deal: object) -> bool:
    return isinstance(deal, dict) and isinstance(hands := deal.get("hands"), list) and None in hands


def record_to_json(record: MatchRecord) -> dict[str, Any]:
    notes = record.notes
    version = VERSION if any(deal.dealt.unknown for deal in record.deals) else 1
    data: dict[str, Any] = {"format": FORMAT, "version": version, "rules": record.rules.to_json()}
    if notes.seed is not None:
        data["seed"] = notes.seed
    optional = {
        "id": notes.match_id,
        "start": list(record.start),
        "deals_before": record.deals_before,
        "names": list(notes.names),
        "levels": list(notes.levels),
        "started": notes.started,
        "used_undo": notes.used_undo,
        "used_hints": notes.used_hints,
        "series": list(notes.series),
        "occasion": notes.occasion,
        "study": notes.is_study,
    }
    data |= {key: value for key, value in optional.items() if value}
    return data | {"deals": [deal_to_json(deal) for deal in record.deals]}


def record_text(record: MatchRecord) -> str:
    """Write JSON with one deal a line, which is easy to read in a bug report."""
    data = record_to_json(record)
    deals = ",\n".join(f"  {json.dumps(deal)}" for deal in data.pop("deals"))
    head = "".join(f" {json.dumps(key)}: {json.dumps(value)},\n" for key, value in data.items())
    return f'{{\n{head} "deals": [\n{deals}\n ]\n}}\n'


def score_to_json(match: Match) -> dict[str, Any]:
    deals = [{"points": list(score.points), "totals": list(score.totals)} for score in match.scores]
    return {"deals": deals, "winners": list(match.winners)}


def plays_of(deal: DealRecord) -> list[str]:
    """Return the codes under `plays`: every action but one that has a key of its own."""
    keyed = keyed_words()
    return [action.code for action in deal.actions if not (isinstance(action, Say) and action.word in keyed)]


def deal_to_json(deal: DealRecord) -> dict[str, Any]:
    data: dict[str, Any] = {"dealer": deal.dealt.dealer}
    unknown = deal.dealt.unknown
    if any(deal.dealt.hands) or unknown:
        hands = enumerate(deal.dealt.hands)
        data["hands"] = [None if seat in unknown else [card.code for card in hand] for seat, hand in hands]
    if deal.dealt.number is not None:
        data["number"] = deal.dealt.number
    for zone, cards in deal.dealt.piles:
        codes = [card.code for card in cards]
        if zone.owner is None:
            data[zone.name] = codes
        else:
            data.setdefault(zone.name, [[] for _ in deal.dealt.hands])[zone.owner].append(codes)
    data["plays"] = plays_of(deal)
    if hearsay := deal.dealt.hearsay:
        if hearsay.accusi is not None:
            data["accusi"] = list(map(accuso_to_json, hearsay.accusi))
        if hearsay.opener is not None:
            data[_HOLDER] = hearsay.opener
    return data | {say.word: say.about for say in deal.actions[len(data["plays"]) :] if isinstance(say, Say)}


def _optional_list(data: dict[str, Any], key: str) -> list[Any]:
    return [] if data.get(key) is None else expect(data[key], list)


def _read_cards(value: object) -> tuple[Card, ...]:
    return tuple(map(Card.parse, expect(value, list)))


def deal_from_json(rules: Rules, number: int, data: object, version: int = 1) -> DealRecord:
    plan, keyed = game_of(rules).plan(rules.players), keyed_words()
    with at(deal=number):
        deal = expect(data, dict)
    with at("dealer", deal=number):
        dealer = expect(deal.get("dealer"), int)
    with at("hands", deal=number):
        listed = expect(deal.get("hands"), list) if plan.hand_size else [[]] * rules.players
        unknown = frozenset(seat for seat, hand in enumerate(listed) if hand is None and version > 1)
        hands = tuple(() if seat in unknown else _read_cards(hand) for seat, hand in enumerate(listed))
    piles: list[tuple[Zone, tuple[Card, ...]]] = []
    # Any game's record is read for a stock: a table may come down to two, and a stray one must be refused.
    for name, is_owned in {
        STOCK.name: False,
        **{pile.zone.name: pile.zone.owner is not None for pile in plan.piles},
    }.items():
        with at(name, deal=number):
            piles += _read_piles(name, _optional_list(deal, name), is_owned=is_owned)
    with at("plays", deal=number):
        plays = _optional_list(deal, "plays")
    actions, words = [], spoken_words().difference(keyed)
    for count, play in enumerate(plays, 1):
        with at(deal=number, play=count):
            actions.append(parse_action(play, words))
    for word in (word for word in keyed if deal.get(word) is not None):
        with at(word, deal=number):
            actions.append(_read_keyed(word, deal[word], keyed[word]))
    dealt = Dealt(dealer, hands, tuple(piles))
    if not unknown:
        dealt = _with_number(rules, dealt, deal.get("number"))
    if unknown or (version > 1 and not piles):
        dealt = replace(dealt, hearsay=_read_hearsay(rules, number, deal, unknown))
    return DealRecord(dealt, tuple(actions))


def _read_hearsay(rules: Rules, number: int, deal: dict[str, Any], unknown: frozenset[int]) -> Hearsay:
    with at("accusi", deal=number):
        accusi = tuple(accuso_from_json(each, range(rules.players)) for each in _optional_list(deal, "accusi"))
    with at(_HOLDER, deal=number):
        opener = None if deal.get(_HOLDER) is None else expect(deal[_HOLDER], int)
    return Hearsay(unknown, None if deal.get("accusi") is None else accusi, opener)


def _read_piles(name: str, items: list[Any], *, is_owned: bool) -> list[tuple[Zone, tuple[Card, ...]]]:
    """Read the piles of one name. A shared pile is a list of cards, and the seats' piles are a list for each seat."""
    if not is_owned:
        return [(Zone(name), _read_cards(items))] if items else []
    owned = ((seat, expect(piles, list)) for seat, piles in enumerate(items))
    return [(Zone(name, seat, place), _read_cards(cards)) for seat, piles in owned for place, cards in enumerate(piles)]


def _read_keyed(word: str, about: Any, choices: tuple[str, ...]) -> Say:
    if about not in choices:
        first, *others = map(quoted, choices)
        raise UnreadableError(
            tr("expected {one} or {other}, found {value}", one=first, other=", ".join(others), value=quoted(about))
        )
    return Say(word, about)


def _with_number(rules: Rules, dealt: Dealt, number: object) -> Dealt:
    """Keep the deal's number only if it truly gives these cards: the hands may have been edited since."""
    seats = [seat for seat, hand in enumerate(dealt.hands) if hand or not any(dealt.hands)]
    if type(number) is not int or not 0 <= number < DEAL_NUMBERS or not 2 <= len(seats) <= MAX_PLAYERS:
        return dealt
    numbered, plan = replace(dealt, number=number), game_of(rules).plan(len(seats))
    return numbered if numbered == numbered_deal(plan, len(dealt.hands), seats, number) else dealt


def _read_notes(data: dict[str, Any]) -> MatchNotes:
    """Read the notes, skipping any that is malformed so that the match still opens."""

    def texts(key: str) -> tuple[str, ...]:
        value = data.get(key)
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            return tuple(item[:MAX_NOTE_LENGTH] for item in value[:MAX_PLAYERS])
        return ()

    def text(key: str) -> str:
        value = data.get(key)
        return value[:MAX_NOTE_LENGTH] if isinstance(value, str) else ""

    seed, series = data.get("seed"), data.get("series")
    if not isinstance(series, list) or not all(type(games) is int and 0 <= games <= _MOST_GAMES for games in series):
        series = []
    return MatchNotes(
        match_id=text("id"),
        seed=seed if type(seed) is int else None,
        names=texts("names"),
        levels=texts("levels"),
        started=text("started"),
        used_undo=data.get("used_undo") is True,
        used_hints=data.get("used_hints") is True,
        series=tuple(series[:MAX_PLAYERS]),
        occasion=text("occasion"),
        is_study=data.get("study") is True,
    )
