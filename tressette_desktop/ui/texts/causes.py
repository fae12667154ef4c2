"""Every cause of a mistake has its title here. A test fails for one that has none."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.cause_kinds import CauseKind


def cause_title(kind: str) -> str:
    """A history from a later release may name one that this one does not know."""
    titles: dict[str, str] = {
        CauseKind.ACE: tr("Aces"),
        CauseKind.HEAVY_ACE: tr("The ace of batons"),
        CauseKind.THIRD: tr("Court cards, 2s and 3s"),
        CauseKind.THIS_TRICK: tr("The trick in play"),
        CauseKind.SUIT: tr("Running a suit"),
        CauseKind.STUCK_ON_LEAD: tr("Being stuck on lead"),
        CauseKind.LAST_TRICK: tr("The last trick"),
        CauseKind.ACCUSI: tr("Accusi"),
        CauseKind.SOLA: tr("The sola"),
        CauseKind.ROUNDING: tr("Whole points"),
        CauseKind.MATCH_SCORE: tr("The match score"),
        CauseKind.BOOK: tr("The book"),
        CauseKind.CONTRACT: tr("The contract"),
        CauseKind.BID: tr("Bidding"),
        CauseKind.EXCHANGE: tr("Choices before the play"),
        CauseKind.WORD: tr("What you said"),
    }
    return titles.get(kind, tr("Other"))
