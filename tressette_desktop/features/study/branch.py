"""A branch is a deal played otherwise than it really was, perhaps from another seat."""

from dataclasses import dataclass, replace

from tressette_desktop.base.human import HUMAN
from tressette_desktop.club.tables import HUMAN_LEVEL
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.rules.turning import turned, turned_record
from tressette_desktop.ui.texts.players import Names


@dataclass(frozen=True, slots=True)
class Branch:
    real: StudyLine
    match: Match
    """The branch is this match's last deal."""
    seat: int = HUMAN
    """The player sits in this seat of the real deal."""

    @staticmethod
    def of(real: StudyLine) -> "Branch":
        """Copy the line. The copy has no id, seed or occasion, so even a saved one leads to no later deal."""
        notes = real.match.notes
        names, levels = notes.names, (HUMAN_LEVEL, *notes.levels[1:])
        record = rewound(real.match.record, real.index, len(real.deal.actions))
        own = MatchNotes(names=("", *names[1:]) if real.player else names, levels=levels, used_undo=True)
        return Branch(real, Match(replace(record, notes=own)))

    @property
    def fork(self) -> int | None:
        """Return the number of actions that the branch shares with the real deal, or None if they are the same."""
        ours, theirs = ([action for _, action in deal.actions] for deal in (self.match.deal, self.real.deal))
        differing = (count for count, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1])
        return None if ours == theirs else next(differing, min(len(ours), len(theirs)))

    @property
    def real_points(self) -> tuple[int, ...] | None:
        """Return what the real deal gave each of the branch's sides, if it was finished."""
        return turned(score.points, self.seat) if (score := self.real.deal.score) else None

    @property
    def gain(self) -> int | None:
        """Return a number whose sign says how the player fared beside the real deal, if both have a result.

        The other sides count too, since a sola or an accuso can change their points and not the player's.
        """
        score, real = self.match.deal.score, self.real_points
        if not (score and real and HUMAN in score.sides):
            return None
        change = [ours - theirs for ours, theirs in zip(score.points, real, strict=True)]
        lead = sum(change[HUMAN] - change[side] for side in score.sides)
        return -lead if self.match.rules.is_avoidance else lead

    def real_moment(self, count: int) -> int:
        """Return the moment of the real deal to go back to: this one, or the fork if it has been passed."""
        return count if self.fork is None else min(count, self.fork)

    def from_seat(self, seat: int, count: int) -> "Branch":
        """Cut the branch after so many actions, and let the player change places with whoever has this seat."""
        match, names = self.match, Names.at(self.match)
        players = range(match.rules.players)
        people = [(match.notes.levels[each], names.as_typed(each)) for each in players]
        people[HUMAN] = people[seat]
        people[seat] = HUMAN_LEVEL, "".join(match.notes.names[:1])
        levels = turned([people[match.rules.player_of(each)][0] for each in players], seat)
        notes = replace(match.notes, levels=levels, names=turned([name for _, name in people], seat))
        record = turned_record(rewound(match.record, len(match.deals) - 1, count), seat)
        return Branch(self.real, Match(replace(record, notes=notes)), (self.seat + seat) % len(players))
