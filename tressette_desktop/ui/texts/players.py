"""Name the seats, sides and levels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tressette_desktop.base.human import HUMAN, OWN_FACE
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club.guests import Guest
from tressette_desktop.club.regulars import REGULARS, Regular
from tressette_desktop.club.tables import seat_names, sitters
from tressette_desktop.rules.events import Achieved
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.storage.plain_text import one_line
from tressette_desktop.storage.preferences import MAX_NAME_LENGTH
from tressette_desktop.ui.texts.cards import listed
from tressette_desktop.ui.texts.letters import first_letters, isolated

_sitters = lru_cache(maxsize=8)(sitters)  # Asked for every plate of every frame.


def usual_name(seat: int, levels: Sequence[str] = ()) -> str:
    return sitter.name if (sitter := sitters(levels)[seat]) else tr("You")


@dataclass(frozen=True, slots=True)
class Names:
    rules: Rules
    chosen: Sequence[str] = ()
    levels: Sequence[str] = ()

    @staticmethod
    def at(match: Match) -> "Names":
        return Names(match.rules, seat_names(match.notes), match.notes.levels)

    def face(self, seat: int) -> str:
        """In a regular's own play of a deal, the player's seat has their face."""
        sitter = self._sitter(seat) or REGULARS.get("".join(self.levels[:1]))
        return sitter.portrait if sitter else OWN_FACE

    def faces(self, side: int) -> list[str]:
        return [self.face(seat) for seat in self.rules.people_of(side)]

    def as_typed(self, seat: int) -> str:
        if self.rules.is_vacant(seat):
            return tr("Dummy")
        typed = one_line(self.chosen[seat]).strip() if seat < len(self.chosen) else ""
        return typed or (sitter.name if (sitter := self._sitter(seat)) else tr("You"))

    def seat(self, seat: int) -> str:
        """Return the seat's name, fit to stand in a sentence."""
        return isolated(first_letters(self.as_typed(seat), MAX_NAME_LENGTH))

    def side(self, side: int) -> str:
        if not self.rules.has_partners:
            return self.seat(side)
        return tr("Us") if self.is_ours(side) else tr("Them")

    def is_ours(self, side: int) -> bool:
        return side == self.rules.side_of(HUMAN)

    def count(self, side: int) -> int:
        """Count the side's players, for the number of a verb."""
        return len(self.rules.people_of(side))

    def players(self, side: int) -> str:
        return self.listed(self.rules.people_of(side))

    def makers(self, achieved: Achieved) -> list[int]:
        return [seat for side in achieved.sides for seat in self.rules.people_of(side)]

    def listed(self, seats: Sequence[int]) -> str:
        return listed([self.seat(seat) for seat in seats])

    def _sitter(self, seat: int) -> Regular | Guest | None:
        return _sitters(tuple(self.levels), tuple(self.chosen))[seat]


def from_left_to_right(rules: Rules, seats: Sequence[int]) -> list[int]:
    """Order the other players' seats as the human sees them across the table."""
    return sorted(seats, reverse=not rules.is_clockwise)


def level_name(level: str) -> str:
    names = {"beginner": tr("Beginner"), "casual": tr("Casual"), "strong": tr("Strong"), "expert": tr("Expert")}
    return tr("Rung {number}", number=REGULARS[level].rung) if level in REGULARS else names.get(level, level)


def result_text(winners: tuple[int, ...], names: Names) -> str:
    seats = [seat for side in winners for seat in names.rules.people_of(side)]
    if HUMAN not in seats:
        return trn("{names} wins the match", "{names} win the match", len(seats), names=names.listed(seats))
    if len(winners) > 1 and names.rules.has_partners:
        return tr("The two pairs share the win")
    if len(winners) > 1:
        return tr("You share the win with {names}", names=names.listed(seats[1:]))
    if len(seats) > 1:
        return tr("You and {partner} win the match", partner=names.seat(seats[1]))
    return tr("You win the match")
