"""The variants, their house rules, and the table that each lays: seats, sides, pack and stock."""

from collections.abc import Mapping
from dataclasses import KW_ONLY
from enum import StrEnum
from typing import Any, Literal

from tressette_desktop.frozen import frozen
from tressette_desktop.refusals import UnreadableError, quoted
from tressette_desktop.rules.cards import ACE_OF_BATONS, PACK, Card, parse_cards
from tressette_desktop.wording import tr

RuleValue = bool | int | str
MAX_TARGET = 999
MAX_PLAYERS = 8
STOCK_SIZE = 20


class Variant(StrEnum):
    CLASSIC = "classic"
    TRAVERSONE = "traversone"
    TWO_PLAYER = "two-player"


@frozen
class Option:
    """One house rule. `target` takes any number up to MAX_TARGET; its choices are only those that we offer."""

    default: RuleValue
    choices: tuple[RuleValue, ...] = (True, False)


_TARGET = Option(21, (11, 21, 31, 41, 51))
OPTIONS: dict[Variant, dict[str, Option]] = {
    Variant.CLASSIC: {
        "target": _TARGET,
        "opening": Option("dealer-right", ("dealer-right", "four-of-coins")),
        "accusi": Option(True),
        "signals": Option(True),
        "cappotto_wins": Option(False),
        "going_out": Option(False),
    },
    Variant.TRAVERSONE: {
        "players": Option(4, tuple(range(2, MAX_PLAYERS + 1))),
        "target": Option(51, (21, 31, 41, 51, 101)),
        "sola": Option("ask", ("ask", "subtract", "add", "off")),
        "ending": Option("first-out", ("first-out", "elimination")),
        "ace_of_batons": Option(11, (11, 1)),
        "last_trick": Option("third", ("third", "remainder")),
    },
    Variant.TWO_PLAYER: {"target": _TARGET, "accusi": Option(True), "going_out": Option(False)},
}
_KNOWN_KEYS = {"variant"}.union(*OPTIONS.values())
_LEFT_OUT = {3: parse_cards("4c"), 6: parse_cards("4d 4c 4s 4b"), 7: parse_cards("4d 4c 4s 4b 5c")}


@frozen
class Rules:
    """Build with `Rules.of` or `Rules.from_json`. A rule that the variant lacks keeps the inert value given here."""

    _: KW_ONLY
    variant: Variant
    target: int
    players: int
    accusi: bool = False
    signals: bool = False
    opening: Literal["dealer-right", "four-of-coins"] = "dealer-right"
    cappotto_wins: bool = False
    going_out: bool = False
    ace_of_batons: int = 1
    last_trick: Literal["point", "third", "remainder"] = "point"
    sola: Literal["ask", "subtract", "add", "off"] = "off"
    ending: Literal["first-out", "elimination"] = "first-out"

    @staticmethod
    def of(variant: str, **house_rules: object) -> "Rules":
        return Rules.from_json({"variant": variant, **house_rules})

    @staticmethod
    def from_json(data: object) -> "Rules":
        if not isinstance(data, Mapping):
            raise UnreadableError(tr("expected an object with a variant, found {value}", value=quoted(data)))
        if "variant" not in data:
            raise UnreadableError(tr("the variant is missing"))
        if data["variant"] not in tuple(Variant):
            raise UnreadableError(
                tr(
                    "unknown variant {value} (choose {choices})",
                    value=quoted(data["variant"]),
                    choices=", ".join(Variant),
                )
            )
        for key in data:
            if key not in _KNOWN_KEYS:
                raise UnreadableError(tr("unknown rule {key}", key=quoted(key)))
        variant = Variant(data["variant"])
        values: dict[str, Any] = {"players": 2 if variant is Variant.TWO_PLAYER else 4}
        for key, option in OPTIONS[variant].items():
            values[key] = checked_rule(variant, key, data.get(key, option.default))
        return Rules(variant=variant, **values)

    def to_json(self) -> dict[str, RuleValue]:
        return {"variant": self.variant.value} | {key: getattr(self, key) for key in OPTIONS[self.variant]}

    @property
    def is_avoidance(self) -> bool:
        """Whether the fewest points win."""
        return self.variant is Variant.TRAVERSONE

    @property
    def has_partners(self) -> bool:
        return self.variant is Variant.CLASSIC

    @property
    def sides(self) -> int:
        return 2 if self.has_partners else self.players

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    @property
    def deal_worth(self) -> int:
        """The card points of a whole deal: 11, or 21 with the heavy ace of batons."""
        return 10 + self.ace_of_batons

    @property
    def last_trick_thirds(self) -> int:
        return 3 if self.last_trick == "point" else 1

    def thirds(self, card: Card) -> int:
        return 3 * self.ace_of_batons if card == ACE_OF_BATONS else card.thirds


def checked_rule(variant: Variant, key: str, value: object) -> RuleValue:
    """Return the value if this house rule may have it."""
    if key == "target":
        if type(value) is int and 1 <= value <= MAX_TARGET:
            return value
        raise UnreadableError(
            tr("target must be a whole number from 1 to {limit}, not {value}", limit=MAX_TARGET, value=quoted(value))
        )
    choices = OPTIONS[variant][key].choices
    for choice in choices:
        if type(value) is type(choice) and value == choice:  # In Python, True == 1.
            return choice
    raise UnreadableError(
        tr(
            "{key} must be one of {choices}, not {value}",
            key=key,
            choices=", ".join(map(quoted, choices)),
            value=quoted(value),
        )
    )


def pack_for(players: int) -> tuple[Card, ...]:
    """The cards in play when this many are dealt in."""
    return tuple(card for card in PACK if card not in _LEFT_OUT.get(players, ()))


def stock_size(players: int) -> int:
    return STOCK_SIZE if players == 2 else 0


def hand_size(players: int) -> int:
    return (len(pack_for(players)) - stock_size(players)) // players
