"""The score sheet lists the deals of a match, and ranks the sides once it is over."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.events import WentOut
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.ui.games.catalogue import length_text, match_title, wording_of
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import Part, holding, label
from tressette_desktop.ui.stage.ranking import ranking, series_text
from tressette_desktop.ui.stage.result_sheet import ResultSheet
from tressette_desktop.ui.table.ledger import NOTHING, Ledger
from tressette_desktop.ui.texts.cards import signed, whole
from tressette_desktop.ui.texts.events import feat_text, went_out_text
from tressette_desktop.ui.texts.players import Names, result_text

_DEALS_IN_SIGHT = 10


def score_sheet(
    match: Match, names: Names, buttons: Sequence[QPushButton | None], report: Sequence[QWidget] = ()
) -> Sheet:
    """List every deal so far. Once the match is over, the list is behind the ranking."""
    rules, sides = match.rules, range(match.rules.sides)
    faces = [] if match.winners else [names.faces(side) for side in sides]
    ledger = Ledger([names.side(side) for side in sides], tr("Deal", "heading of a column"), faces)
    if any(match.start):
        ledger.add_row(tr("Start", "totals before the first deal"), [whole(total) for total in match.start])
    for score in match.scores:
        scoring = [] if score.is_thrown_in else score.sides
        cells = [signed(score.points[side]) if side in scoring else NOTHING for side in sides]
        ledger.add_row(str(score.terms.deals_played + 1), cells)
        if remark := f"{wording_of(rules).deal_note(score, names)} {_remark(score, names)}".strip():
            ledger.add_remark(remark)
    if match.scores:
        ledger.add_rule()
    if len(match.scores) > _DEALS_IN_SIGHT:
        ledger.add_headings()
    ledger.add_row(tr("Total"), [whole(total) for total in match.totals], "heading")
    game = label(f"{match_title(rules)}, {length_text(rules)}", "quiet", centred=True)
    series = [label(text, "strong", wrap=True, centred=True) for text in [series_text(match, names)] if text]
    if match.winners:
        face: list[Part] = [ranking(match, names), *series, *report]
        return ResultSheet(result_text(match.winners, names), [game], face, (tr("Scores"), holding(ledger)), buttons)
    sheet = Sheet(tr("Score sheet"), [game, *series, ledger], buttons)
    bar = sheet.scroller.verticalScrollBar()
    bar.rangeChanged.connect(lambda: bar.setValue(bar.maximum()))  # A long match opens at its totals.
    return sheet


def _remark(score: DealScore, names: Names) -> str:
    if score.achieved:
        return feat_text(score.achieved, names)
    if isinstance(score.cut_short, WentOut):
        return went_out_text(score.cut_short.side, names)
    return tr("Thrown in") if score.is_thrown_in else ""
