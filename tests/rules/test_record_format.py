import copy
import json
import random

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match, random_actions, random_rules

from tressette_desktop.base.json_input import MAX_BYTES, NewerVersionError, parse_json
from tressette_desktop.base.refusals import IllegalError, RefusalError, UnreadableError
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_from_json, record_text, record_to_json


def read(data):
    return Match(record_from_json(parse_json(data if isinstance(data, bytes) else json.dumps(data).encode())))


@pytest.fixture
def record():
    """A finished classic deal, and a second begun."""
    match = play_first_legal(prepared_match(rules_of("classic", target=51), TOP_CARDS))
    match.deal_next(1)
    return record_to_json(play_first_legal(match, 5).record)


def sola_record(start, sola, **rules):
    match = play_first_legal(prepared_match(rules_of("traversone", **rules), TOP_CARDS, start=(start, 0, 0, 0)))
    data = record_to_json(match.record)
    data["deals"][0]["sola"] = sola
    return data


def put(data, path, value):
    *parents, last = path
    for key in parents:
        data = data[key]
    data[last] = value


@pytest.mark.parametrize(
    ("path", "value", "error", "message"),
    [
        (["format"], "chess", UnreadableError, "format: expected"),
        (["version"], 3, NewerVersionError, "version: 3 is newer"),
        (["version"], True, UnreadableError, "version: expected"),
        (["rules", "variant"], "briscola", UnreadableError, 'rules: unknown variant "briscola"'),
        (["rules", "trumps"], True, UnreadableError, 'rules: unknown rule "trumps"'),
        (["rules", "accusi"], 1, UnreadableError, "rules: accusi must be one of true, false, not 1"),
        (["rules", "target"], 1000, UnreadableError, "rules: target must be a whole number from 1 to 999"),
        (["rules", "target"], float("nan"), UnreadableError, "target must be a whole number from 1 to 999, not NaN"),
        (["rules", "target"], 51.5, UnreadableError, "target must be a whole number from 1 to 999, not 51.5"),
        (["rules", "target"], 21, IllegalError, "deal 2: the match is already over"),
        (["start"], [51, 0], IllegalError, "start: each total must be from 0 to 50"),
        (["start"], [0, 0, 0, 0], IllegalError, "start: expected 2 totals, found 4"),
        (["deals", 0, "hands", 0, 0], "4d", IllegalError, "deal 1: wrong pack: 4d too many, 3d missing"),
        (["deals", 0, "hands", 0, 0], "9d", UnreadableError, 'deal 1, hands: "9d" is not a card'),
        (["deals", 0, "hands", 1], [], IllegalError, "deal 1: seat 1 should be dealt 10 cards, not 0"),
        (["deals", 0, "stock"], ["4d"], IllegalError, "deal 1: the stock should hold 0 cards"),
        (["deals", 0, "dealer"], 4, IllegalError, "deal 1: the dealer must be a seat from 0 to 3"),
        (["deals", 1, "dealer"], 2, IllegalError, "deal 2: the dealer should be seat 0, not seat 2"),
        (["deals", 0, "plays", 0], "4d", IllegalError, "deal 1, play 1: seat 0 cannot play 4d: the card is not in"),
        (["deals", 0, "plays", 1], "6c", IllegalError, "play 2: seat 1 cannot play 6c: the suit led must be followed"),
        (["deals", 0, "plays", 0], "Ad:volo", IllegalError, "volo needs the last card"),
        (["deals", 0, "plays", 8], "3d:striscio", IllegalError, "striscio needs another card"),
        (["deals", 0, "plays", 1], "4d:busso", IllegalError, "only the leader"),
        (["deals", 0, "plays", 0], "Ad:ciao", UnreadableError, '"ciao" is not a signal'),
        (["deals", 0, "plays"], [], IllegalError, "deal 2: the deal before it is unfinished"),
        (["deals", 0, "plays", slice(40, None)], ["Ad"], IllegalError, "play 41: Ad comes after the end of the deal"),
        (["deals", 0, "sola"], "add", IllegalError, "deal 1, sola: there is no sola"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(record, path, value, error, message):
    put(record, path, value)
    with pytest.raises(error, match=message):
        read(record)


@pytest.mark.parametrize(
    ("start", "choice", "setting"),
    [(20, "subtract", "ask"), (30, "subtract", "add"), (30, "add", "subtract"), (30, "add", "off")],
)
def test_a_sola_choice_that_the_rules_do_not_allow_is_refused(start, choice, setting):
    data = sola_record(start, choice)
    data["rules"]["sola"] = setting
    with pytest.raises(IllegalError, match="deal 1, sola"):
        read(data)


def test_a_record_may_state_the_sola_outcome_that_the_rules_impose():
    assert read(sola_record(20, "add")).totals == (20, 21, 21, 21)


def test_signals_are_refused_where_the_rules_have_none(record):
    record["rules"]["signals"] = False
    record["deals"][0]["plays"][0] += ":busso"
    with pytest.raises(IllegalError, match="signals are not allowed"):
        read(record)


def test_rules_of_another_variant_and_unknown_notes_are_ignored(record):
    changed = record | {"rules": record["rules"] | {"players": 7, "sola": "add"}, "names": 3, "comment": "ciao"}
    assert read(changed).record == read(record).record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_record_reads_the_same_however_it_was_saved(record, encoding):
    record["names"] = ["Niccolò"]
    text = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n").replace('"Ad"', '"aD"')
    assert read(text.encode(encoding)).record == read(record).record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_short_file_keeps_its_one_accented_name(encoding):
    usual = [{"name": name} for name in ("è", "Totò", "Åse", "Bjørn", "Šime", "D’Amico", "plain")]
    for data in (*usual, *({"format": "x", "name": name} for name in ("ò", "ÀÈÌ", "é€"))):
        for indent in (None, 0, 1, 4, "\t"):
            text = json.dumps(data, ensure_ascii=False, indent=indent)
            assert parse_json(text.encode(encoding)) == parse_json(f"{text}\n".encode(encoding)) == data


def test_a_whole_number_may_be_written_with_a_point(record):
    assert read(record | {"version": 1.0, "start": [3.0, 0]}).start == (3, 0)


def test_a_deal_number_is_dropped_once_the_cards_are_not_its_own(record):
    assert read(record).deal.dealt.number == record["deals"][1]["number"]
    record["deals"][1]["number"] += 4
    assert read(record).deal.dealt.number is None


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b'{"format": "tressette-match",\n "version" 1}', "line 2, column 12"),
        (b" " * (MAX_BYTES + 1), "limit of 5 MB"),
        (b"[" * 1_000_000, "nested deeper"),
        (b"9" * 10_000, "too many digits"),
        (b'{"version": 1, "version": 2}', "given twice"),
        (b"\xff\xfe{", "line 1, column 1: not valid JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "expected text, found 89 50 4e 47"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_input_is_refused(data, message):
    with pytest.raises(UnreadableError, match=message):
        parse_json(data)


def test_brackets_in_a_name_are_not_nesting(record):
    assert read(record | {"names": ['\\"' + "[" * 100]}).notes.names == ('\\"' + "[" * 100,)


def places(data, path=()):
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


def fuzz(seed, rounds):
    """Damage good records. Each must be refused in one line, or read as a match that survives saving."""
    chance = random.Random(seed)
    odd = [None, True, -1, 0, 3, 10**30, 1.5, float("nan"), "", "4d", "Ab:busso", "\ud800\n", [], [[]], {}, {"a": 1}]
    match = Match(MatchRecord(random_rules(chance, target=11)))
    list(random_actions(chance, match))
    good = record_to_json(match.record) | {"names": ["a"], "levels": ["b"], "seed": 1, "start": [0] * match.rules.sides}
    by_depth = {}
    for path in places(good):
        by_depth.setdefault(len(path), []).append(path)
    refusals = []
    for _ in range(rounds):
        data = copy.deepcopy(good)
        put(data, chance.choice(chance.choice(list(by_depth.values()))), chance.choice(odd))
        text = bytearray(json.dumps(data).encode())
        if chance.random() < 0.2:
            text[chance.randrange(len(text))] = chance.randrange(256)
        try:
            found = read(bytes(text))
        except RefusalError as error:
            refusals.append(str(error))
        else:
            assert read(record_text(found.record).encode()).record == found.record
    assert all(len(text.encode().splitlines()) == 1 for text in refusals)
    return len(refusals)


@pytest.mark.parametrize("seed", range(6))
def test_a_damaged_record_never_raises_anything_but_a_refusal(seed):
    assert fuzz(seed, 100) > 50
