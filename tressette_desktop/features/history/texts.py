"""These functions put a finished match's facts into words."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.storage.history.entry import MIXED_LEVELS, REGULARS_LEVEL, UNKNOWN_LEVEL, Entry, Result
from tressette_desktop.ui.texts.cards import whole
from tressette_desktop.ui.texts.players import Names, level_name

_LEVEL_ORDER = ("beginner", "casual", "strong", "expert", REGULARS_LEVEL, MIXED_LEVELS)


def level_text(level: str) -> str:
    special = {
        REGULARS_LEVEL: tr("Regulars"),
        MIXED_LEVELS: tr("Mixed", "levels"),
        UNKNOWN_LEVEL: tr("Unknown", "level"),
    }
    return special.get(level) or level_name(level)


def level_order(level: str) -> tuple[int, str]:
    return _LEVEL_ORDER.index(level) if level in _LEVEL_ORDER else len(_LEVEL_ORDER), level


def outcome_text(entry: Entry) -> str:
    words = {Result.WON: tr("Won", "a match"), Result.SHARED: tr("Shared win"), Result.LOST: tr("Lost", "a match")}
    return words[Result(entry.result)]


def score_text(entry: Entry) -> str:
    return f"{whole(entry.score)} : {whole(entry.rival_score)}"


def help_text(entry: Entry) -> str:
    if entry.replay_of:
        return tr("Replay", "another ending of a match")
    if entry.used_undo and entry.used_hints:
        return tr("Undo and hints")
    if entry.used_undo:
        return tr("Undo", "help used in a match")
    return tr("Hints", "help used in a match") if entry.used_hints else ""


def seat_names(entry: Entry) -> list[str]:
    names = Names(rules_of(entry.variant), entry.seat_names, [entry.level] * entry.players)
    found = [names.as_typed(seat) for seat in range(entry.players)]
    if names.rules.has_partners and not any(entry.seat_names[2:3]):  # An entry keeps only the opponents' level.
        found[2] = tr("Partner", "on a name plate")
    return found
