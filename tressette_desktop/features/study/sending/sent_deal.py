"""Write and read what a line holds. docs/reference/formats.md describes every byte."""

import io
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import islice

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.refusals import RefusalError, UnreadableError, quoted
from tressette_desktop.base.wording import tr
from tressette_desktop.club.regulars import BOTS
from tressette_desktop.club.tables import HUMAN_LEVEL
from tressette_desktop.features.study.sending.envelope import sealed, unsealed
from tressette_desktop.rules.actions import Action, LeadSignal, Move, Say, parse_action
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.catalogue import game_modes, game_of, mode_of, rules_of, terms_for
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match, record_of
from tressette_desktop.rules.record import DealRecord, MatchNotes, MatchRecord
from tressette_desktop.rules.state import Terms
from tressette_desktop.storage.plain_text import one_line

_HELPED = 128
_MAX_NAME_BYTES = 96
_ORDER_BYTES = 20
_SIGNALS = (None, LeadSignal.BUSSO, LeadSignal.VOLO, LeadSignal.STRISCIO)
_FIRST_WORD = len(PACK) * len(_SIGNALS)


class Sending(IntEnum):
    POSITION = 0
    """Only the sender's view is real. The cards hidden from it are stand-ins."""
    DEAL = 1
    CHALLENGE = 2


@dataclass(frozen=True, slots=True)
class SentDeal:
    kind: Sending
    match: Match
    """The match has just this deal. Its notes have the levels, the sender's name, and whether they had help."""

    @staticmethod
    def of(kind: Sending, deal: Deal, notes: MatchNotes) -> "SentDeal":
        """Take the deal out of its match. The seed and the deal's number stay behind, since they lead to others."""
        terms, line = deal.terms, record_of(deal)
        name = "".join(notes.names[:1]).encode(errors="ignore")[:_MAX_NAME_BYTES].decode(errors="ignore")
        own = MatchNotes(names=(one_line(name).strip(),), levels=notes.levels, used_hints=notes.is_helped)
        return SentDeal(kind, _alone(terms, replace(line, dealt=replace(line.dealt, number=None)), own))

    @staticmethod
    def from_text(text: str) -> "SentDeal":
        """Find a line in the text, and check all its play. Raises RefusalError, with a sentence for the player."""
        body = unsealed(text)
        try:
            return _read(_Reader(body))
        except RefusalError as error:
            cause = tr("The line is whole, but holds no deal that can be played here ({cause}).", cause=error)
            raise UnreadableError(cause) from None

    def to_text(self) -> str:
        deal, notes, rules = self.match.deal, self.match.notes, self.match.rules
        dealt, terms = deal.dealt, deal.terms
        cards = [
            card
            for group in (*dealt.hands, *(dealt.cards_in(pile.zone) for pile in terms.plan.piles))
            for card in group
        ]
        parts = [
            bytes([self.kind + _HELPED * notes.is_helped]),
            _text(_rules_text(rules)),
            _text(notes.names[HUMAN]),
            bytes([terms.dealer]),
            terms.deals_played.to_bytes(2),
            *(total.to_bytes(2, signed=True) for total in terms.totals),
            bytes(BOTS.index(notes.levels[seat]) for seat in _bot_seats(rules)),
            _number_of(cards).to_bytes(_ORDER_BYTES),
            *(_action_bytes(action, rules) for _, action in deal.actions),
        ]
        return sealed(b"".join(parts))


def _alone(terms: Terms, line: DealRecord, notes: MatchNotes) -> Match:
    return Match(MatchRecord(terms.rules, terms.totals, (line,), notes, terms.deals_played))


def _bot_seats(rules: Rules) -> list[int]:
    return [seat for seat in range(rules.players) if seat != HUMAN and not rules.is_vacant(seat)]


def _text(text: str) -> bytes:
    return bytes([len(text.encode())]) + text.encode()


def _rules_text(rules: Rules) -> str:
    """Name the game or preset, and each house rule that differs from its own."""
    usual = rules_of(mode := mode_of(rules))
    changed = (option for option in game_of(rules).options if rules.value_of(option) != usual.value_of(option))
    return ",".join([mode, *(f"{option.key}={str(rules.value_of(option)).lower()}" for option in changed)])


def _number_of(cards: Sequence[Card]) -> int:
    """Number an order of the cards. Each card is a digit: its place among those that are left."""
    left, number, weight = sorted(cards), 0, 1
    for card in cards:
        number += left.index(card) * weight
        weight *= len(left)
        left.remove(card)
    return number


def _action_bytes(action: Action, rules: Rules) -> bytes:
    if isinstance(action, Say):
        return bytes([_FIRST_WORD + game_of(rules).words.index(action.word)]) + _text(action.about)
    return bytes([action.card + len(PACK) * _SIGNALS.index(action.signal)])


class _Reader(io.BytesIO):
    def take(self, count: int) -> bytes:
        if len(found := self.read(count)) < count:
            raise UnreadableError(tr("it ends too soon"))
        return found

    def number(self, count: int = 1, *, signed: bool = False) -> int:
        return int.from_bytes(self.take(count), signed=signed)

    def text(self) -> str:
        return self.take(self.number()).decode(errors="replace")


def _unknown(value: object) -> UnreadableError:
    return UnreadableError(tr("{value} is not known to this version", value=quoted(value)))


def _read(reader: _Reader) -> SentDeal:
    is_helped, kind = divmod(reader.number(), _HELPED)
    if kind not in tuple(Sending):
        raise _unknown(kind)
    rules, name = _read_rules(reader.text()), one_line(reader.text()).strip()
    dealer, deals_played = reader.number(), reader.number(2)
    totals = tuple(reader.number(2, signed=True) for _ in range(rules.sides))
    Match(MatchRecord(rules, totals, deals_before=deals_played))  # This checks the totals, which decide who is in.
    terms = terms_for(rules, dealer, totals, deals_played)
    notes = MatchNotes(names=(name,), levels=_read_levels(reader, rules), used_hints=bool(is_helped))
    match = _alone(terms, DealRecord(_read_cards(reader, terms), tuple(_read_actions(reader, rules))), notes)
    if kind != Sending.DEAL and (HUMAN not in terms.seats or match.deal.is_over != (kind == Sending.CHALLENGE)):
        raise UnreadableError(tr("there is nothing in it for you to play"))
    return SentDeal(Sending(kind), match)


def _read_rules(text: str) -> Rules:
    mode, *changes = text.split(",")
    if mode not in game_modes():
        raise _unknown(mode)
    house = {key: value for key, _, value in (change.partition("=") for change in changes)}
    is_plain = re.compile("true|false|0|[1-9][0-9]*").fullmatch
    return rules_of(mode, **{key: json.loads(value) if is_plain(value) else value for key, value in house.items()})


def _read_levels(reader: _Reader, rules: Rules) -> tuple[str, ...]:
    levels = {HUMAN: HUMAN_LEVEL}
    for seat in _bot_seats(rules):
        if (index := reader.number()) >= len(BOTS):
            raise _unknown(index)
        levels[seat] = BOTS[index]
    return tuple(levels[rules.player_of(seat)] for seat in range(rules.players))


def _read_cards(reader: _Reader, terms: Terms) -> Dealt:
    plan, number = terms.plan, reader.number(_ORDER_BYTES)
    left, order = sorted(plan.pack), []
    while left:
        number, place = divmod(number, len(left))
        order.append(left.pop(place))
    if number:
        raise UnreadableError(tr("its cards are in no possible order"))
    cards = iter(order)
    hands = tuple(tuple(islice(cards, plan.hand_size * (seat in terms.seats))) for seat in range(terms.rules.players))
    return Dealt(terms.dealer, hands, tuple((pile.zone, tuple(islice(cards, pile.size))) for pile in plan.piles))


def _read_actions(reader: _Reader, rules: Rules) -> Iterator[Action]:
    words = game_of(rules).words
    while byte := reader.read(1):
        if (code := byte[0]) < _FIRST_WORD:
            yield Move(PACK[code % len(PACK)], _SIGNALS[code // len(PACK)])
        elif code - _FIRST_WORD < len(words):
            yield parse_action(Say(words[code - _FIRST_WORD], reader.text()).code, words)
        else:
            raise _unknown(code)
