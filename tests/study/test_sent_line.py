"""The line that is sent to a friend. FUZZ_ROUNDS and FUZZ_SEED set a longer or another run."""

import base64
import json
import os
import random
import textwrap
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from random_play import random_action, random_rules

from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.club.regulars import BOTS
from tressette_desktop.club.tables import Lineup
from tressette_desktop.features.study.sending.envelope import MAX_PASTED, sealed, unsealed
from tressette_desktop.features.study.sending.sent_deal import Sending, SentDeal
from tressette_desktop.features.study.sending.stand_in import stand_in_for
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord
from tressette_desktop.rules.record_format import record_from_json, record_to_json

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "600"))
SEED = int(os.environ.get("FUZZ_SEED", "1"))
STORED = Path(__file__).parents[1] / "data/stored/lines-1.jsonl"
SAMPLES = [json.loads(line) for line in STORED.read_text(encoding="utf-8").splitlines()]
LINE = SAMPLES[0]["line"]


def random_match(chance, game, length=1, **house_rules):
    """The last deal may be a later one of the match, with a score and perhaps with seats out."""
    rules = random_rules(chance, game, **house_rules)
    levels = Lineup(chance.choice(BOTS[:4]), (chance.choice(BOTS),)).levels(rules)
    match = Match(MatchRecord(rules, notes=MatchNotes(names=("Anna",), levels=levels, seed=5, match_id="secret")))
    while not match.winners and len(match.deals) < length:
        match.deal_next(chance.getrandbits(32))
        while not match.deal.is_over:
            match.deal.apply(random_action(chance, match.deal))
    return match


def position_line(deal, notes):
    return SentDeal.of(Sending.POSITION, stand_in_for(deal.view(0)), notes).to_text()


def content(sent):
    return sent.kind, sent.match.record


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["about"])
def test_a_line_of_version_1_reads_as_it_always_did(sample):
    sent = SentDeal.from_text(sample["line"])
    assert (sent.kind.name.lower(), record_to_json(sent.match.record)) == (sample["kind"], sample["record"])
    assert SentDeal(sent.kind, Match(record_from_json(sample["record"]))).to_text() == sample["line"]


def test_the_samples_hold_every_game_word_and_level_since_a_line_knows_them_by_number():
    records = [sample["record"] for sample in SAMPLES]
    deals = [record["deals"][0] for record in records]
    words = {play.partition(":")[0] for deal in deals for play in deal["plays"]} | {
        key for deal in deals for key in deal
    }
    assert {record["rules"]["variant"] for record in records} == GAMES.keys()
    assert words >= {word for game in GAMES.values() for word in game.words}
    assert {level for record in records for level in record["levels"]} >= set(BOTS)


def test_the_reference_is_enough_to_read_a_line():
    """This follows docs/reference/formats.md, and uses none of the game's code."""
    reference = (Path(__file__).parents[2] / "docs/reference/formats.md").read_text(encoding="utf-8")
    assert LINE in reference
    letters = LINE.removeprefix("tressette1-").upper()
    frame = base64.b32decode(letters + "=" * (-len(letters) % 8))
    body, record = frame[2:-4], SAMPLES[0]["record"]
    assert (len(body), zlib.crc32(b"\1" + frame[:-4])) == (int.from_bytes(frame[:2]), int.from_bytes(frame[-4:]))
    assert body[:24] == b"\2\7classic\4Anna" + bytes([record["deals"][0]["dealer"], 0, 0, 0, 0, 0, 0, 1, 2, 1])
    pack = [rank + suit for suit in "dcsb" for rank in "4567FCRA23"]
    number, left, order = int.from_bytes(body[24:44]), pack.copy(), []
    while left:
        number, place = divmod(number, len(left))
        order.append(left.pop(place))
    assert [order[first : first + 10] for first in (0, 10, 20, 30)] == record["deals"][0]["hands"]
    signals = ["", ":busso", ":volo", ":striscio"]
    assert [pack[byte % 40] + signals[byte // 40] for byte in body[44:]] == record["deals"][0]["plays"]


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_from_anywhere_in_a_match_arrives_with_its_terms_its_play_and_its_score(game):
    chance = random.Random(game)
    for deals in (1, 2, 3, 5):
        match = random_match(chance, game, deals)
        text = SentDeal.of(Sending.DEAL, match.deal, match.notes).to_text()
        got = SentDeal.from_text(text).match
        assert (got.deal.terms, got.deal.actions, got.deal.score) == (
            match.deal.terms,
            match.deal.actions,
            match.deal.score,
        )
        assert got.deal.dealt == replace(match.deal.dealt, number=None)
        assert got.notes == MatchNotes(names=("Anna",), levels=match.notes.levels)
        assert Match(record_from_json(record_to_json(got.record))).deal.score == match.deal.score


def test_a_deal_arrives_with_the_seats_that_were_out():
    match = random_match(random.Random(3), "traversone", 99, players=5, ending="elimination", deals=0, partners=False)
    assert len(match.deal.seats) < 5
    got = SentDeal.from_text(SentDeal.of(Sending.DEAL, match.deal, match.notes).to_text())
    assert got.match.deal.score == match.deal.score


@pytest.mark.parametrize("game", GAMES)
def test_a_position_arrives_as_the_senders_view_at_any_moment(game):
    chance = random.Random(f"{game} {SEED}")
    for _ in range(max(3, ROUNDS // 1000)):
        match = random_match(chance, game, chance.choice([1, 1, 2]))
        counts = range(len(match.deal.actions) * (0 in match.deal.seats))
        for count in {*counts[:9:2], *chance.sample(counts, min(4, len(counts)))}:
            moment = match.deal.after(count)
            # Study has no moment at which another seat is still deciding in secret.
            if moment.decider == 0 or not moment.view(0).actions:
                arrived = SentDeal.from_text(position_line(moment, match.notes)).match.deal
                assert arrived.view(0) == moment.view(0), record_to_json(match.record)


@pytest.mark.parametrize("game", GAMES)
def test_deals_that_differ_only_in_hidden_cards_give_the_same_position_line(game):
    chance, compared = random.Random(game), 0
    while compared < 5:
        match = random_match(chance, game)
        moment = match.deal.after(chance.randrange(min(20, len(match.deal.actions))))
        swap = dict(zip(pair := chance.sample(moment.terms.plan.pack, 2), pair[::-1], strict=True))
        hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in moment.dealt.hands)
        piles = tuple((zone, tuple(swap.get(card, card) for card in cards)) for zone, cards in moment.dealt.piles)
        other = Deal(moment.terms, replace(moment.dealt, hands=hands, piles=piles, number=None))
        try:
            for _, action in moment.actions:
                other.apply(action)
        except RefusalError:
            continue
        if other.view(0) == moment.view(0):
            assert position_line(other, replace(match.notes, seed=6)) == position_line(moment, match.notes)
            compared += 1


def test_a_deal_whose_accusi_are_forgotten_is_sent_as_one_without_any():
    record = record_to_json(
        random_match(random.Random(1), "classic", accusi=True, declaring="after-first-trick", redeal=False).record
    )
    deal = record["deals"][0]
    deal |= {"hands": [deal["hands"][0], None, None, None], "plays": deal["plays"][:9]}
    entered = Match(record_from_json(record | {"version": 2}))
    arrived = SentDeal.from_text(position_line(entered.deal, entered.notes)).match.deal
    assert not arrived.rules.accusi and (arrived.plays, arrived.hand(0)) == (
        entered.deal.plays,
        sorted(entered.deal.hand(0)),
    )


CHATS = {
    "words around it": lambda line: f"Tressette 2 nights ago! tressette1-0 try {line} and tell me 2day",
    "no space after it": lambda line: f"see:{line}ok234",
    "wrapped": lambda line: "\r\n".join(textwrap.wrap(line, 7)),
    "quoted twice": lambda line: (
        "On Monday, Anna wrote:\n" + textwrap.indent("\n".join(textwrap.wrap(line, 40)), "> > ")
    ),
    "quoted in HTML": lambda line: textwrap.indent("\n".join(textwrap.wrap(line, 40)), "&gt; "),
    "formatted": lambda line: f"**`{line[:30]}`** _{line[30:]}_",
    "in capitals": str.upper,
    "with a long dash": lambda line: line.replace("-", " \u2014 "),
    "with hidden breaks": lambda line: "\u200b\u00ad".join(textwrap.wrap(line, 9)),
    "in wide letters": lambda line: "".join(chr(ord(char) + 0xFEE0) for char in line),
    "after a cut copy": lambda line: f"{line[:50]}… {line}",
}


@pytest.mark.parametrize("chat", CHATS)
def test_a_line_survives_a_chat_program(chat):
    assert content(SentDeal.from_text(CHATS[chat](LINE))) == content(SentDeal.from_text(LINE))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no deal to paste"),
        ("Shall we play tressette?", "no deal to paste"),
        (LINE[:-3], "damaged or incomplete"),
        (LINE[:40] + LINE[41:], "damaged or incomplete"),
        (LINE.replace("tressette1", "tressette2"), "damaged or incomplete"),
        (sealed(b"anything", version=2), "newer version"),
        (LINE + " " * MAX_PASTED, "too long"),
        ("tressette1-7777" + "a" * 90_000, "damaged or incomplete"),
        (sealed(b""), "ends too soon"),
        (sealed(b"\1\6scopa2\0"), '"scopa2" is not known'),
        (sealed(b"\1\16classic,jokers\0"), 'unknown rule "jokers"'),
        (sealed(unsealed(LINE) + b"\0"), "after the end of the deal"),
        (sealed(unsealed(LINE)[:-1]), "nothing in it for you to play"),
    ],
    ids=range(13),
)
def test_anything_else_is_refused_with_its_cause(text, cause):
    with pytest.raises(RefusalError, match=cause):
        SentDeal.from_text(text)


@pytest.mark.parametrize(
    ("typed", "sent"), [("Zia\nÈ 🃏", "Zia È 🃏"), ("é" * 1000, "é" * 48), ("x" + "🃏" * 30, "x" + "🃏" * 23)]
)
def test_a_name_is_one_line_of_whole_letters(typed, sent):
    match = SentDeal.from_text(LINE).match
    text = SentDeal.of(Sending.DEAL, match.deal, replace(match.notes, names=(typed,))).to_text()
    assert SentDeal.from_text(text).match.notes.names == (sent,)


def mutated(chance, items, alphabet):
    items = list(items)
    for _ in range(chance.choice([1, 1, 1, 2, 5])):
        start = chance.randrange(len(items) + 1)
        end = start + chance.choice([0, 1, 1, 1, 2, 30])
        items[start:end] = chance.choice([[], [chance.choice(alphabet)], items[start:end][::-1], items[start:end] * 2])
    return items


def test_a_damaged_line_is_refused_or_read_as_it_was_sent():
    chance, refused = random.Random(SEED), 0
    whole = {sample["line"]: unsealed(sample["line"]) for sample in SAMPLES}
    for _ in range(ROUNDS):
        line = chance.choice(list(whole))
        try:
            assert unsealed("".join(mutated(chance, line, "abcmz2345670189 \n-=&;é\ud800\0"))) == whole[line]
        except RefusalError:
            refused += 1
    assert ROUNDS // 2 < refused < ROUNDS


def test_a_forged_line_is_refused_or_is_a_legal_deal():
    """The checksum is made right again, so that the damage reaches the reader behind it."""
    chance, opened = random.Random(SEED), 0
    bodies = [unsealed(sample["line"]) for sample in SAMPLES]
    for _ in range(ROUNDS):
        body = bytes(mutated(chance, chance.choice(bodies), [*range(256), *range(8), *b",=-09" * 3]))
        try:
            sent = SentDeal.from_text(sealed(body))
        except RefusalError as error:
            assert "\n" not in str(error) and len(str(error)) < 400
        else:
            opened += 1
            again = SentDeal.of(sent.kind, sent.match.deal, sent.match.notes)
            assert SentDeal.from_text(again.to_text()).match.deal.actions == sent.match.deal.actions
    assert 0 < opened < ROUNDS // 2
