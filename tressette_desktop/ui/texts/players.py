"""What the seats, sides and levels are called."""

from collections.abc import Sequence
from dataclasses import dataclass

from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.record import HUMAN
from tressette_desktop.storage.preferences import MAX_NAME_LENGTH
from tressette_desktop.wording import tr

_BOT_NAMES = ("Gennaro", "Lucia", "Totò", "Carmela", "Ciro", "Rosa", "Peppe")


def usual_name(seat: int) -> str:
    return tr("You") if seat == HUMAN else _BOT_NAMES[seat - 1]


@dataclass(frozen=True, slots=True)
class Names:
    rules: Rules
    chosen: Sequence[str] = ()

    def seat(self, seat: int) -> str:
        chosen = self.chosen[seat][:MAX_NAME_LENGTH] if seat < len(self.chosen) else ""
        return "".join(char if char.isprintable() else " " for char in chosen).strip() or usual_name(seat)

    def side(self, side: int) -> str:
        if not self.rules.has_partners:
            return self.seat(side)
        return tr("Us") if side == self.rules.side_of(HUMAN) else tr("Them")

    def players(self, side: int) -> str:
        return self.listed(self.rules.seats_of(side))

    def listed(self, seats: Sequence[int]) -> str:
        *first, last = map(self.seat, seats)
        return tr("{others} and {last}", others=", ".join(first), last=last) if first else last


def shortened(name: str, most: int) -> str:
    """Keeps both ends, which is where two long names usually differ."""
    return name if len(name) <= most else f"{name[: most - 4]}…{name[-3:]}"


def level_name(level: str) -> str:
    names = {"beginner": tr("Beginner"), "casual": tr("Casual"), "strong": tr("Strong"), "expert": tr("Expert")}
    return names.get(level, level)
