"""Put events and scores into sentences: the game's own where it has any, and otherwise the common ones."""

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.events import DealEvent, Feat, Said, Transfer, TrickWon, WentOut
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.state import Draw
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.zones import hand_of
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.texts.cards import signed, whole
from tressette_desktop.ui.texts.events import accuso_text, drawing_text, feat_text, play_text, went_out_text
from tressette_desktop.ui.texts.players import Names


def event_text(event: DealEvent, names: Names) -> str:
    """Return the event's sentence, or "" if it goes without saying."""
    if (own := wording_of(names.rules).event_text(event, names)) is not None:
        return own
    match event:
        case Play():
            return play_text(event, names)
        case TrickWon(seat):
            return tr("You take the trick.") if seat == HUMAN else tr("{name} takes the trick.", name=names.seat(seat))
        case Accuso():
            return accuso_text(event, names)
        case Transfer(seat, drawn, _, target) if drawn and target == hand_of(seat):
            return drawing_text(Draw(seat, drawn), names)
        case Said():
            return wording_of(names.rules).said_text(event, names)
    return ""


def score_text(score: DealScore, names: Names) -> str:
    sides = () if score.is_thrown_in else score.sides
    return " ".join([*score_remarks(score, names), *(_side_score(score, side, names) for side in sides)])


def _side_score(score: DealScore, side: int, names: Names) -> str:
    words = {"names": names.players(side), "points": signed(score.points[side]), "total": whole(score.totals[side])}
    if names.is_ours(side):
        return trn(
            "You score {points}, for a total of {total}.",
            "Your side scores {points}, for a total of {total}.",
            names.count(side),
            **words,
        )
    return trn(
        "{names} scores {points}, for a total of {total}.",
        "{names} score {points}, for a total of {total}.",
        names.count(side),
        **words,
    )


def score_remarks(score: DealScore, names: Names) -> list[str]:
    """Return a sentence for each thing that made the deal special."""
    remarks = []
    if score.achieved:
        meaning = {
            Feat.CAPPOTTO: tr("That is every trick."),
            Feat.CAPPOTTONE: tr("One player took every trick."),
            Feat.STRAMAZZO: tr("The losers made less than a point."),
        }.get(score.achieved.feat, "")
        remarks.append(f"{feat_text(score.achieved, names)} {meaning}".strip())
    if isinstance(score.cut_short, WentOut):
        remarks.append(f"{went_out_text(score.cut_short.side, names)} {tr('The target was reached in mid-deal.')}")
    remarks += wording_of(names.rules).score_remarks(score, names)
    if not score.winners and not score.is_thrown_in and 0 < names.rules.deals <= score.terms.deals_played + 1:
        remarks.append(tr("First place is shared, so another deal is played."))
    return remarks
