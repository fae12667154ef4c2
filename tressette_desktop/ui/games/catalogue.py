"""Look up the wording and the titles of any game or preset."""

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.catalogue import game_modes, mode_of
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.games.wording import GameWording, Listing


def wording_of(rules: Rules) -> GameWording:
    return WORDINGS[rules.variant]


def listing_of(mode: str) -> Listing:
    return WORDINGS[game_modes()[mode][0].name].listings()[mode]


def table_title(mode: str, players: int) -> str:
    return WORDINGS[game_modes()[mode][0].name].table_title(mode, players)


def match_title(rules: Rules) -> str:
    return listing_of(mode_of(rules)).title


def length_text(rules: Rules) -> str:
    if rules.deals:
        return trn("{n} deal", "{n} deals", rules.deals)
    if rules.is_avoidance:
        return tr("out at {target}", target=rules.target)
    return tr("first to {target}", target=rules.target)


def progress_text(rules: Rules, deal_count: int) -> str:
    deal = tr("Deal {count}", count=deal_count)
    if not rules.deals:
        return f"{deal} · {length_text(rules)}"
    if deal_count > rules.deals:
        return f"{deal} · {tr('to break the tie')}"
    return tr("Deal {count} of {deals}", count=deal_count, deals=rules.deals)
