"""Look up the wording and the titles of any game or preset."""

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.catalogue import offer_of, offers
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.games.wording import Billing, GameWording


def wording_of(rules: Rules) -> GameWording:
    return WORDINGS[rules.variant]


def billing_of(offer: str) -> Billing:
    return WORDINGS[offers()[offer][0].name].billings()[offer]


def table_title(offer: str, players: int) -> str:
    return WORDINGS[offers()[offer][0].name].table_title(offer, players)


def match_title(rules: Rules) -> str:
    return billing_of(offer_of(rules)).title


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
