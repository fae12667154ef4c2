"""The review log has one line for each deal that the coach has reviewed."""

import contextlib
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from tressette_desktop.storage.files import append_lines, write_atomically
from tressette_desktop.storage.profile import Profile

_LARGEST_FIGURE = 10_000


class Tally(NamedTuple):
    """A tally counts the choices in which one technique was called for, and what the wrong ones cost."""

    right: int = 0
    wrong: int = 0
    cost: float = 0.0


class Review(NamedTuple):
    match_id: str
    deal_index: int
    deal_digest: str
    decisions: int
    cost: float
    causes: dict[str, float] | None = None
    """This splits the cost by cause. It is None in reviews stored without causes."""
    techniques: Mapping[str, Sequence[float]] | None = None
    """Each technique's key maps to the figures of its `Tally`. It is None in reviews stored without techniques."""

    @property
    def tallies(self) -> dict[str, Tally]:
        counted = (self.techniques or {}).items()
        return {key: Tally(int(right), int(wrong), cost) for key, (right, wrong, cost) in counted}

    @property
    def is_sound(self) -> bool:
        figures = (self.deal_index, self.decisions, self.cost)
        return (
            tuple(map(type, self[:4])) == (str, int, str, int)
            and self.match_id.isprintable()
            and self.deal_digest.isalnum()
            and (self.causes is None or are_costs(self.causes))
            and (self.techniques is None or _are_tallies(self.techniques))
            and all(map(_is_figure, figures))
        )


def are_costs(causes: object) -> bool:
    return isinstance(causes, dict) and all(map(_is_figure, causes.values()))


def _are_tallies(techniques: object) -> bool:
    return isinstance(techniques, dict) and all(
        isinstance(each, list | tuple) and len(each) == len(Tally._fields) and all(map(_is_figure, each))
        for each in techniques.values()
    )


def summed(deals: Iterable[Mapping[str, Tally]]) -> dict[str, Tally]:
    found: dict[str, Tally] = {}
    for deal in deals:
        for key, each in deal.items():
            so_far = found.get(key, Tally())
            found[key] = Tally(so_far.right + each.right, so_far.wrong + each.wrong, so_far.cost + each.cost)
    return found


def reviews_in(lines: bytes) -> list[Review]:
    """Read a part of the log. A line that a crash or damage has spoiled is left out."""
    found = []
    for line in lines.splitlines():
        with contextlib.suppress(ValueError, TypeError, RecursionError):
            found.append(Review(**json.loads(line)))
    return [review for review in found if review.is_sound]


class ReviewLog:
    """A later line about a deal overrides an earlier one."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._path = profile.data_folder / "matches" / "reviews.jsonl"
        self.waiting: list[Review] = []

    def content(self) -> bytes:
        try:
            return self._path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return b""

    def latest(self) -> list[Review]:
        """Return the last review of each deal, in the order in which the deals were first reviewed. Raises OSError."""
        return list({review[:3]: review for review in (*reviews_in(self.content()), *self.waiting)}.values())

    def add(self, reviews: Iterable[Review]) -> None:
        self.waiting += (review for review in reviews if review.is_sound)
        self.retry()

    def add_missing(self, reviews: Iterable[Review]) -> None:
        """Add the reviews of deals that the log does not have yet. Raises OSError."""
        known = {review[:3] for review in (*reviews_in(self.content()), *self.waiting)}
        self.add(review for review in reviews if review[:3] not in known)

    def retry(self) -> bool:
        """Write what is waiting, and return whether all of it is now on the disk."""
        if self.waiting and self._profile.change(self._path, partial(append_lines, self._path, _text(self.waiting))):
            self.waiting = []
        return not self.waiting

    def forget(self, match_ids: Collection[str]) -> None:
        """Delete the reviews of these matches. Raises OSError."""
        self.waiting = [review for review in self.waiting if review.match_id not in match_ids]
        if reviews := reviews_in(self.content()):
            write_atomically(self._path, _text(review for review in reviews if review.match_id not in match_ids))


def _text(reviews: Iterable[Review]) -> str:
    return "".join(json.dumps(review._asdict()) + "\n" for review in reviews)


def _is_figure(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < _LARGEST_FIGURE
