"""This step gives each finished match of an earlier release its own file."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import SUFFIX, load_match
from tressette_desktop.storage.files import names_in
from tressette_desktop.storage.history.entry import deal_digest, play_digest, storable, without_thrown_in
from tressette_desktop.storage.history.reviews import Review
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.upgrade.old_history import OldHistory
from tressette_desktop.storage.upgrade.order import before_the_counter

_QUEUED = re.compile(rf"(\d{{12}})-\d+{re.escape(SUFFIX)}")


def file_old_history(old: OldHistory, history: History, unfinished: list[Match], step: Callable[[], None]) -> int:
    """Write out the old matches, reviews and deletions. Return how many matches were lost. Raises OSError."""
    archive, records, lost = history.archive, [match.record for match in reversed(unfinished)], 0
    for digest in old.cleared:
        archive.note_cleared(digest)
    for place, match in enumerate(old.matches()):
        if match is None:
            lost += 1
        elif match.record:
            archive.add(match.record, match.finished, before_the_counter(match.finished, place))
            records.append(match.record)
            if match.entry:
                history.worked_out[play_digest(match.record)] = match.entry
        elif match.entry:
            archive.add_result(match.entry, before_the_counter(match.finished, place))
        step()
    history.reviews.add_missing(_with_digests(old.reviews, records))
    return lost


def queued_files(profile: Profile) -> list[Path]:
    """List the matches that were waiting for a history that could not be written. Raises OSError."""
    folder = profile.data_folder / "finished"
    return [folder / name for name in names_in(folder) if _QUEUED.fullmatch(name)]


def file_queued(paths: list[Path], profile: Profile, history: History) -> None:
    """Add the queued matches to the archive. Raises OSError."""
    for place, path in enumerate(paths):
        if (match := profile.read(path, load_match)) and match.winners:
            finished = int(path.name.partition("-")[0])
            history.archive.add(match.record, finished, before_the_counter(finished, "f", place))


def _with_digests(reviews: Iterable[Review], records: list[MatchRecord]) -> list[Review]:
    """Take a review that lacks a digest to be of the deal as its match has it. The other reviews come later."""
    by_id = {storable(record.notes.match_id): record for record in records}

    def digest_for(review: Review) -> str:
        deals = without_thrown_in(record.deals) if (record := by_id.get(review.match_id)) else []
        return deal_digest(deals[review.deal_index]) if review.deal_index in range(len(deals)) else "unknown"

    ordered = sorted(reviews, key=lambda review: bool(review.deal_digest))
    return [review if review.deal_digest else review._replace(deal_digest=digest_for(review)) for review in ordered]
