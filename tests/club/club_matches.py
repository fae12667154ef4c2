"""The club's matches, played by a bot in the player's seat."""

from threading import Event

from tressette_desktop.club.par import choices_in
from tressette_desktop.controller.bot_turns import bots_at
from tressette_desktop.controller.seating import match_from
from tressette_desktop.rules.loop import play_deals
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.storage.preferences import Preferences


def played(record, level="casual", deals=None):
    match = match_from(record, Preferences())
    for count, _ in enumerate(
        play_deals(match, match.notes.seed, bots_at((level, *match.notes.levels[1:]), Event())), 1
    ):
        if count == deals:
            break
    return match


def play_here(session, record):
    """Start the match in this session, and take the record's actions as the table would report them."""
    session.begin(Match(rewound(record, 0, 0)))
    return play_on(session, record)


def play_on(session, record):
    for index in range(len(session.match.deals) - 1, len(record.deals)):
        for count in (0, len(record.deals[index].actions))[index < len(session.match.deals) :]:
            match = Match(rewound(record, index, count))
            match.notes = session.match.notes
            session.update(match)
    return session.match


def counted(progress, game="classic", among=None):
    """The number of decisions that are rated, or will be."""
    total = sum(deal.shortfall.choices for deal in progress.rated_deals(game))
    for each in progress.unrated(game) if among is None else among:
        total += len(
            choices_in(each.look.replayed(), max(each.look.brought, each.earlier.actions if each.earlier else 0))
        )
    return total
