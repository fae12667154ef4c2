"""Put the events that all games share into sentences, for the log and for a screen reader."""

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import Suit
from tressette_desktop.rules.events import Achieved, Feat
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.state import Draw
from tressette_desktop.rules.tricks import Objection, Play
from tressette_desktop.ui.texts.cards import accuso_phrase, capitalised, signal_name, suit_name, the_card
from tressette_desktop.ui.texts.players import Names, result_text


def play_text(play: Play, names: Names) -> str:
    words = {"name": names.seat(play.seat), "card": the_card(play.card)}
    if play.signal is None:
        return tr("You play {card}.", **words) if play.seat == HUMAN else tr("{name} plays {card}.", **words)
    if play.seat == HUMAN:
        return tr("You play {card} and say “{signal}”.", signal=signal_name(play.signal), **words)
    return tr("{name} plays {card} and says “{signal}”.", signal=signal_name(play.signal), **words)


def drawing_text(draw: Draw, names: Names) -> str:
    if draw.seat == HUMAN:
        return tr("You draw {card}.", card=the_card(draw.card))
    return tr("{name} draws {card}.", name=names.seat(draw.seat), card=the_card(draw.card))


def accuso_text(accuso: Accuso, names: Names) -> str:
    points, words = accuso.points, {"name": names.seat(accuso.seat), "accuso": accuso_phrase(accuso)}
    if accuso.seat == HUMAN:
        return trn("You declare {accuso}, for {n} point.", "You declare {accuso}, for {n} points.", points, **words)
    return trn("{name} declares {accuso}, for {n} point.", "{name} declares {accuso}, for {n} points.", points, **words)


def deal_text(count: int, dealer: int, names: Names) -> str:
    if dealer == HUMAN:
        return tr("Deal {count}. You are the dealer.", count=count)
    return tr("Deal {count}. {name} is the dealer.", count=count, name=names.seat(dealer))


def feat_name(feat: Feat) -> str:
    return {
        Feat.CAPPOTTO: tr("Cappotto"),
        Feat.CAPPOTTONE: tr("Cappottone"),
        Feat.STRAMAZZO: tr("Stramazzo"),
        Feat.SOLA: tr("Sola"),
    }[feat]


def feat_text(achieved: Achieved, names: Names) -> str:
    makers = names.makers(achieved)
    feat = {
        Feat.CAPPOTTO: tr("a cappotto"),
        Feat.CAPPOTTONE: tr("a cappottone"),
        Feat.STRAMAZZO: tr("a stramazzo"),
        Feat.SOLA: tr("a sola"),
    }[achieved.feat]
    if HUMAN in makers:
        return trn("You made {feat}.", "Your side made {feat}.", len(makers), feat=feat)
    return trn(
        "{names} has made {feat}.", "{names} have made {feat}.", len(makers), names=names.listed(makers), feat=feat
    )


def went_out_text(side: int, names: Names) -> str:
    if names.is_ours(side):
        return trn("You went out.", "Your side went out.", names.count(side))
    return trn("{names} has gone out.", "{names} have gone out.", names.count(side), names=names.players(side))


def celebration_text(step: Step, names: Names) -> tuple[str, str, bool] | None:
    """Return a heading, a line and whether the human's side earned it, if the step is worth celebrating."""
    subject = step.subject
    if isinstance(subject, DealScore) and step.beat is Beat.VICTORY:
        return tr("Victory!"), result_text(subject.winners, names), True
    if not isinstance(subject, Achieved) or step.beat is not Beat.FEAT:
        return None
    makers = names.makers(subject)
    is_ours, name, count = HUMAN in makers, names.listed(makers), len(makers)
    if subject.feat is Feat.SOLA:
        return (
            tr("Sola!"),
            trn("Every point is yours", "Every point goes to your side", count)
            if is_ours
            else tr("Every point to {name}", name=name),
            is_ours,
        )
    line = (
        trn("Every trick is yours", "Every trick goes to your side", count)
        if is_ours
        else tr("Every trick to {name}", name=name)
    )
    return f"{feat_name(subject.feat)}!", line, is_ours


def objection_text(objection: Objection, led: Suit | None) -> str:
    if objection is Objection.NOT_HELD:
        return tr("Play from your own hand now")
    if objection is Objection.MUST_FOLLOW and led:
        return tr("You must follow suit: play {suit}", suit=suit_name(led))
    if objection is Objection.FALSE_VOLO:
        return tr("“{signal}” needs your last card of the suit", signal=signal_name(LeadSignal.VOLO))
    if objection is Objection.FALSE_STRISCIO:
        return tr("“{signal}” needs another card of the suit", signal=signal_name(LeadSignal.STRISCIO))
    return capitalised(str(objection))
