"""The club's matches, played by a bot in the player's seat."""

from threading import Event

from tressette_desktop.controller.bot_turns import bots_at
from tressette_desktop.controller.seating import match_from
from tressette_desktop.rules.loop import play_deals
from tressette_desktop.storage.preferences import Preferences


def played(record, level="casual", deals=None):
    match = match_from(record, Preferences())
    for count, _ in enumerate(
        play_deals(match, match.notes.seed, bots_at((level, *match.notes.levels[1:]), Event())), 1
    ):
        if count == deals:
            break
    return match
