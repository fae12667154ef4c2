"""This step works out which deals an earlier release had shown, and converts its ratings and mistakes."""

import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from tressette_desktop.base.json_input import expect, expect_choice, expect_number
from tressette_desktop.club import daily
from tressette_desktop.club.looks import Look
from tressette_desktop.club.rating import FIRST_PAR, RatedDeal, Shortfall
from tressette_desktop.rules.catalogue import game_modes, mode_of
from tressette_desktop.rules.loop import play_deals
from tressette_desktop.rules.match import Match
from tressette_desktop.storage.history.archive import Archive
from tressette_desktop.storage.history.entry import play_digest, storable
from tressette_desktop.storage.looks import Help, Looks
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.progress import ClubProgress
from tressette_desktop.storage.progress_files import SUFFIX, ProgressFiles
from tressette_desktop.storage.upgrade.order import before_the_counter, is_before_the_counter

_MOST_MATCHES_TO_RATE = 40
"""This many of each game's latest unaided matches are rated, enough to fill the rating's window."""


@dataclass(frozen=True, slots=True)
class _RatedMatch:
    """This is a file of `progress/rated/`, where a whole match was rated at once."""

    match_id: str
    game: str
    ended: int
    deals: tuple[Shortfall, ...]

    @staticmethod
    def from_json(data: dict[str, Any]) -> "_RatedMatch":
        deals = (expect(deal, dict) for deal in expect(data.get("deals"), list))
        return _RatedMatch(
            expect(data.get("match"), str),
            expect_choice(data.get("game"), game_modes()),
            int(expect_number(data.get("ended"))),
            tuple(Shortfall(*(expect_number(deal.get(name)) for name in Shortfall._fields)) for deal in deals),
        )


def bring_ratings_over(profile: Profile, club: ClubProgress) -> set[str]:
    """Convert the rated matches to rated deals, and return the matches' ids. Raises OSError."""
    files = ProgressFiles(profile, "rated", _RatedMatch.from_json)
    matches = files.all()
    if not files.folder.is_whole:
        raise OSError(f"{files.folder.path} cannot be read.")
    for match in matches:
        for index, shortfall in enumerate(match.deals):
            order = _order(match.ended, match.match_id, index)
            club.pars.add(f"{match.game}_{order}", RatedDeal(shortfall.raised_from(FIRST_PAR), 0, match.ended))
    return {match.match_id for match in matches}


def note_finished(archive: Archive, looks: Looks, rated: set[str], step: Callable[[], None]) -> None:
    """Note the deals of every earlier match as shown. Those that are still to be rated get a look. Raises OSError."""
    found = []
    for file in archive.files():
        if is_before_the_counter(file.order) and (record := archive.record_in(file)):
            found.append((file, record))
        step()
    unaided = Counter(mode_of(record.rules) for _, record in found if not record.notes.is_helped)
    for file, record in found:
        match_id, game = storable(record.notes.match_id) or play_digest(record), mode_of(record.rules)
        unaided[game] -= not record.notes.is_helped
        is_wanted = not record.notes.is_helped and unaided[game] < _MOST_MATCHES_TO_RATE and match_id not in rated
        match = archive.match_in(file) if is_wanted else None
        for index, deal in enumerate(record.deals):
            if not match:
                looks.mark(deal.dealt, Help.SEEN)
            elif not looks.has_shown(deal.dealt):
                look = Look.at(match.deals[index], record.notes.occasion, file.finished, is_own=True)
                looks.add(look, _order(file.finished, match_id, index))


def note_unfinished(matches: list[Match], looks: Looks, time: int) -> None:
    """Take the matches under way to be the player's own, so that they still count. Raises OSError."""
    for match in (match for match in matches if not match.winners):
        for deal in (deal for deal in match.deals if not looks.has_shown(deal.dealt)):
            if match.notes.is_helped:
                looks.mark(deal.dealt, Help.HINT if match.notes.used_hints else Help.SEEN)
            else:
                looks.add(Look.at(deal, match.notes.occasion, time, is_own=True))


def note_days(club: ClubProgress) -> None:
    """Note the deals of the days played as shown, since their matches may have been cleared. Raises OSError."""
    for day in club.days_played():
        match = Match(daily.record_for(day))
        assert match.notes.seed is not None
        # The cards do not depend on the play, but a deal must be over before the next is dealt.
        for _ in islice(play_deals(match, match.notes.seed, lambda view: view.actions[0]), daily.DEALS):
            if not club.looks.has_shown(match.deal.dealt):
                club.looks.mark(match.deal.dealt, Help.SEEN)


def rekey_mistakes(club: ClubProgress) -> list[str]:
    """Copy each mistake whose key left out its packets, with its attempts. Return the files that these replace."""
    spare, attempts = [], club.attempts.all()
    for name in club.mistakes.names():
        number, _, old_key = name.partition("-")
        if (mistake := club.mistakes.get(name)) and mistake.key != old_key:
            for attempt in (attempt for attempt in attempts if attempt.puzzle == old_key):
                club.add_attempt(replace(attempt, puzzle=mistake.key))
            club.mistakes.add(f"{number}-{mistake.key}", mistake)
            spare.append(name + SUFFIX)
    return spare


def _order(ended: int, match_id: str, index: int) -> str:
    """Derive an order from the deal alone, so that a restarted upgrade enters nothing twice."""
    digest = hashlib.sha256(match_id.encode(errors="replace")).hexdigest()[:16]
    return before_the_counter(max(ended, 0), digest, index)
