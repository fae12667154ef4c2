"""A signal is explained whenever it is heard or offered, until the player has met it in a few deals."""

from collections.abc import Iterable

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.tricks import Play
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.texts.cards import signal_name, suit_name
from tressette_desktop.ui.texts.players import Names

DEALS_TO_LEARN = 5


def needs_gloss(signal: LeadSignal, preferences: Preferences) -> bool:
    return preferences.signals_met.count(signal.name.lower()) < DEALS_TO_LEARN


def signals_met_after(plays: Iterable[Play], preferences: Preferences) -> tuple[str, ...]:
    """Return the preference's value once a deal with these plays is over."""
    heard = {play.signal.name.lower() for play in plays if play.signal and needs_gloss(play.signal, preferences)}
    return (*preferences.signals_met, *sorted(heard))


def offered_gloss(signal: LeadSignal) -> str:
    return {
        LeadSignal.BUSSO: tr("asks for partner’s best"),
        LeadSignal.VOLO: tr("my last of the suit"),
        LeadSignal.STRISCIO: tr("more, but not the top"),
    }[signal]


def heard_gloss(lead: Play, names: Names, *, is_partners: bool) -> str:
    assert lead.signal
    words = {"signal": signal_name(lead.signal), "name": names.seat(lead.seat), "suit": suit_name(lead.card.suit)}
    if lead.signal is LeadSignal.VOLO:
        return tr("“{signal}”: {name} has no more {suit}.", **words)
    if lead.signal is LeadSignal.STRISCIO:
        return tr("“{signal}”: {name} has more {suit}, but not the top ones.", **words)
    if is_partners:
        return tr("“{signal}”: {name} asks you to play your best card of {suit}, and to return the suit.", **words)
    return tr("“{signal}”: {name} asks their partner for the best card of {suit}.", **words)
