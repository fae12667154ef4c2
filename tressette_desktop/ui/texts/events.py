"""What happens at the table, in sentences: the same for the log and for a screen reader."""

from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.events import DealEvent, Draw, TrickWon
from tressette_desktop.rules.scoring import DealScore, Feat
from tressette_desktop.rules.sola import Sola, SolaChoice
from tressette_desktop.rules.tricks import Objection, Play, Trick
from tressette_desktop.ui.texts.cards import accuso_name, capitalised, card_name, signal_name, signed, suit_name
from tressette_desktop.ui.texts.players import Names
from tressette_desktop.wording import tr, trn


def event_text(event: DealEvent, names: Names) -> str:
    name, is_human = names.seat(event.seat), event.seat == HUMAN
    match event:
        case Play(card=card, signal=signal):
            return f"{name}: {card_name(card)}." + (f" {signal_name(signal)}!" if signal else "")
        case TrickWon():
            return tr("You take the trick.") if is_human else tr("{name} takes the trick.", name=name)
        case Accuso():
            return trn(
                "{name}: {accuso}, {n} point.",
                "{name}: {accuso}, {n} points.",
                event.points,
                name=name,
                accuso=accuso_name(event),
            )
        case Draw(card=card):
            if is_human:
                return tr("You draw: {card}.", card=card_name(card))
            return tr("{name} draws: {card}.", name=name, card=card_name(card))


def deal_text(count: int, dealer: int, names: Names) -> str:
    return tr("Deal {count}. Dealer: {name}.", count=count, name=names.seat(dealer))


def score_text(score: DealScore, names: Names) -> str:
    parts = (
        tr("{name}: {points}, total {total}.", name=names.side(side), points=signed(points), total=score.totals[side])
        for side, points in enumerate(score.points)
        if side in score.seats
    )
    return " ".join([*score_remarks(score, names), *parts])


def feat_name(feat: Feat) -> str:
    return {Feat.CAPPOTTO: tr("Cappotto"), Feat.CAPPOTTONE: tr("Cappottone"), Feat.STRAMAZZO: tr("Stramazzo")}[feat]


def score_remarks(score: DealScore, names: Names) -> list[str]:
    """Whatever made the deal special."""
    rules, remarks = names.rules, []
    if score.sola:
        name, worth = names.seat(score.sola[0]), rules.deal_worth
        if score.sola[1] is SolaChoice.ADD:
            remarks.append(tr("Sola ({name}): {worth} to each of the others.", name=name, worth=worth))
        else:
            remarks.append(tr("Sola ({name}): {worth} off the total.", name=name, worth=worth))
    if score.feat:
        name = names.players(score.feat[0])
        remarks.append(
            {
                Feat.CAPPOTTO: tr("Cappotto ({name}): every trick.", name=name),
                Feat.CAPPOTTONE: tr("Cappottone ({name}): every trick to one player.", name=name),
                Feat.STRAMAZZO: tr("Stramazzo ({name}): the losers made less than a point.", name=name),
            }[score.feat[1]]
        )
    if score.went_out is not None:
        remarks.append(
            tr("Going out ({name}): the target was reached in mid-deal.", name=names.players(score.went_out))
        )
    if rules.is_avoidance and (out := [seat for seat in score.seats if score.totals[seat] >= rules.target]):
        remarks.append(tr("Out, with {target} or more: {names}.", target=rules.target, names=names.listed(out)))
    return remarks


def result_text(winners: tuple[int, ...], names: Names) -> str:
    seats = [seat for side in winners for seat in names.rules.seats_of(side)]
    if HUMAN not in seats:
        return trn("{names} wins the match", "{names} win the match", len(seats), names=names.listed(seats))
    if len(winners) > 1:
        return tr("You share the win with {names}", names=names.listed(seats[1:]))
    if len(seats) > 1:
        return tr("You and {partner} win the match", partner=names.seat(seats[1]))
    return tr("You win the match")


def moment_text(step: Step, names: Names) -> tuple[str, str, bool] | None:
    """For a step worth celebrating: a heading, a line, and whether the human's side has earned it."""
    subject, own_side = step.subject, names.rules.side_of(HUMAN)
    if isinstance(subject, Sola):
        is_ours = subject.seat == HUMAN
        line = tr("Every point is yours") if is_ours else tr("Every point to {name}", name=names.seat(subject.seat))
        return tr("Sola!"), line, is_ours
    if isinstance(subject, DealScore) and step.beat is Beat.VICTORY:
        return tr("Victory!"), result_text(subject.winners, names), True
    if isinstance(subject, DealScore) and step.beat is Beat.FEAT and subject.feat:
        side, feat = subject.feat
        is_ours = side == own_side
        line = tr("Every trick is yours") if is_ours else tr("Every trick to {name}", name=names.players(side))
        return f"{feat_name(feat)}!", line, is_ours
    return None


def objection_text(objection: Objection, trick: Trick) -> str:
    if objection is Objection.MUST_FOLLOW:
        return tr("You must follow suit: play {suit}", suit=suit_name(trick[0].card.suit))
    return capitalised(str(objection))
