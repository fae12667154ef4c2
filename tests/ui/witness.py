"""Watches a session from outside, to hold the profile to its two promises whatever the player does."""

from tressette_desktop.club.looks import cards_key
from tressette_desktop.club.par import choices_in
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import load_match
from tressette_desktop.rules.rewind import decisions_of, is_beginning_of
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.progress import ClubProgress
from tressette_desktop.storage.shelf import Shelf


def own_count(deal):
    return len(decisions_of(deal, 0, with_routine=False))


def looks_in(progress):
    return [progress.looks.get(key) for game in game_modes() for _, key in progress.looks.orders_in(game)]


class Witness:
    def __init__(self, session):
        self._session = session
        self._lines = {session.history.load(entry).record for entry in session.history.entries()}
        self._lines |= {load_match(path).record for path in session.unfinished()}
        # By a deal's cards: how many decisions the player has ever reached in it, and how many of them may count.
        self._reached = {cards_key(look.line.dealt): own_count(look.replayed()) for look in looks_in(session.club)}
        self._allowed, self._known = dict(self._reached), set()
        self._counted = {}
        begin, update, note_hint = session.begin, session.update, session.club.looks.note_hint

        def watched_begin(match, shelf_file=None):
            self._note_line(is_left=True)
            if shelf_file and not match.winners:  # The player may undo a resumed match, until it is left again.
                self._lines.discard(match.record)
            self._note_deals(match, is_played_here=False)
            begin(match, shelf_file)

        def watched_update(match):
            self._note_deals(match, is_played_here=True)
            update(match)
            self._note_line(is_left=False)

        def watched_hint(deal, *attempted):
            if (key := cards_key(deal.dealt)) not in self._known:
                self._allowed[key] += len(attempted)
            self._known.add(key)
            note_hint(deal, *attempted)

        session.begin, session.update, session.club.looks.note_hint = watched_begin, watched_update, watched_hint

    def check(self, profile):
        """No line has disappeared, and no decision counts twice, on known cards, or no longer."""
        history = History(profile)
        files = [profile.autosave, *Shelf(profile).paths()]
        kept = [history.archive.record_in(file) for file in history.archive.files()]
        kept += [load_match(path).record for path in files]
        assert [line for line in self._lines if not any(is_beginning_of(line, each) for each in kept)] == []
        looks = looks_in(ClubProgress(profile))
        counted = {cards_key(look.line.dealt): len(choices_in(look.replayed(), look.brought)) for look in looks}
        assert len(counted) == len(list(profile.data_folder.glob("progress/looks/*.json")))
        assert all(self._counted.get(key, 0) <= count <= self._allowed[key] for key, count in counted.items())
        self._counted = counted

    def _note_line(self, *, is_left):
        match: Match | None = self._session.match
        if match and (match.winners or (is_left and any(map(own_count, match.deals)))):
            self._lines.add(match.record)

    def _note_deals(self, match, *, is_played_here):
        for deal in match.deals:
            key, count = cards_key(deal.dealt), own_count(deal)
            reached = self._reached.setdefault(key, count)
            self._allowed.setdefault(key, 0)
            if count < reached:
                self._known.add(key)
            elif key not in self._known and is_played_here:
                self._allowed[key] += count - reached
            self._reached[key] = max(reached, count)
