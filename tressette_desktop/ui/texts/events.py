"""What happens at the table, in sentences: the same for the log and for a screen reader."""

from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.cards import Suit
from tressette_desktop.rules.events import Achieved, DealEvent, Feat, Said, Transfer, TrickWon, WentOut
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.tricks import Objection, Play
from tressette_desktop.rules.zones import hand_of
from tressette_desktop.ui.texts.cards import accuso_name, capitalised, card_name, signal_name, signed, suit_name
from tressette_desktop.ui.texts.house_rules import wording_of
from tressette_desktop.ui.texts.players import Names, result_text
from tressette_desktop.wording import tr, trn


def event_text(event: DealEvent, names: Names) -> str:
    """Empty for an event that goes without saying."""
    match event:
        case Play(seat, card, signal):
            return f"{names.seat(seat)}: {card_name(card)}." + (f" {signal_name(signal)}!" if signal else "")
        case TrickWon(seat):
            return tr("You take the trick.") if seat == HUMAN else tr("{name} takes the trick.", name=names.seat(seat))
        case Accuso(seat):
            return trn(
                "{name}: {accuso}, {n} point.",
                "{name}: {accuso}, {n} points.",
                event.points,
                name=names.seat(seat),
                accuso=accuso_name(event),
            )
        case Transfer(seat, drawn, _, target) if drawn and target == hand_of(seat):
            if seat == HUMAN:
                return tr("You draw: {card}.", card=card_name(drawn))
            return tr("{name} draws: {card}.", name=names.seat(seat), card=card_name(drawn))
        case Said():
            return wording_of(names.rules).said_text(event, names)
    return ""


def deal_text(count: int, dealer: int, names: Names) -> str:
    return tr("Deal {count}. Dealer: {name}.", count=count, name=names.seat(dealer))


def score_text(score: DealScore, names: Names) -> str:
    parts = (
        tr("{name}: {points}, total {total}.", name=names.side(side), points=signed(points), total=score.totals[side])
        for side, points in enumerate(score.points)
        if side in score.sides and not score.is_thrown_in
    )
    return " ".join([*score_remarks(score, names), *parts])


def feat_name(feat: Feat) -> str:
    return {
        Feat.CAPPOTTO: tr("Cappotto"),
        Feat.CAPPOTTONE: tr("Cappottone"),
        Feat.STRAMAZZO: tr("Stramazzo"),
        Feat.SOLA: tr("Sola"),
    }[feat]


def score_remarks(score: DealScore, names: Names) -> list[str]:
    """Whatever made the deal special."""
    remarks = []
    if score.achieved and score.achieved.feat is not Feat.SOLA:
        name = names.players(score.achieved.side)
        remarks.append(
            {
                Feat.CAPPOTTO: tr("Cappotto ({name}): every trick.", name=name),
                Feat.CAPPOTTONE: tr("Cappottone ({name}): every trick to one player.", name=name),
                Feat.STRAMAZZO: tr("Stramazzo ({name}): the losers made less than a point.", name=name),
            }[score.achieved.feat]
        )
    if isinstance(score.cut_short, WentOut):
        name = names.players(score.cut_short.side)
        remarks.append(tr("Going out ({name}): the target was reached in mid-deal.", name=name))
    remarks += wording_of(names.rules).score_remarks(score, names)
    if not score.winners and not score.is_thrown_in and 0 < names.rules.deals <= score.terms.deals_played + 1:
        remarks.append(tr("First place is shared, so another deal is played."))
    return remarks


def moment_text(step: Step, names: Names) -> tuple[str, str, bool] | None:
    """For a step worth celebrating: a heading, a line, and whether the human's side has earned it."""
    subject = step.subject
    if isinstance(subject, DealScore) and step.beat is Beat.VICTORY:
        return tr("Victory!"), result_text(subject.winners, names), True
    if not isinstance(subject, Achieved) or step.beat is not Beat.FEAT:
        return None
    is_ours, name = subject.side == names.rules.side_of(HUMAN), names.players(subject.side)
    if subject.feat is Feat.SOLA:
        return tr("Sola!"), tr("Every point is yours") if is_ours else tr("Every point to {name}", name=name), is_ours
    line = tr("Every trick is yours") if is_ours else tr("Every trick to {name}", name=name)
    return f"{feat_name(subject.feat)}!", line, is_ours


def objection_text(objection: Objection, led: Suit | None) -> str:
    if objection is Objection.MUST_FOLLOW and led:
        return tr("You must follow suit: play {suit}", suit=suit_name(led))
    return capitalised(str(objection))
