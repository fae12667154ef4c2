"""These sheets show a deal's arithmetic and the match's score."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.events import WentOut
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.scoring import DealScore, LedgerLine
from tressette_desktop.ui.games.catalogue import length_text, match_title, wording_of
from tressette_desktop.ui.games.narration import score_remarks
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import label
from tressette_desktop.ui.stage.ranking import ranking, series_text
from tressette_desktop.ui.table.ledger import Ledger
from tressette_desktop.ui.texts.cards import signed, thirds_text, whole
from tressette_desktop.ui.texts.events import feat_text, went_out_text
from tressette_desktop.ui.texts.players import Names, result_text

_NOTHING = "–"
_DEALS_IN_SIGHT = 10


def deal_summary(
    score: DealScore, names: Names, buttons: Sequence[QPushButton | None], report: Sequence[QWidget] = ()
) -> Sheet:
    remarks = [label(text, "strong", wrap=True, centred=True) for text in score_remarks(score, names)]
    if score.is_thrown_in:
        return Sheet(tr("Thrown in"), remarks, buttons)
    # Those who score apart but took their tricks together stand side by side, over one count.
    wording, sides = wording_of(names.rules), sorted(score.sides, key=score.teams.__getitem__)
    members = Counter(score.teams[side] for side in sides)
    teams, spans = list(members), list(members.values())
    ledger = Ledger([names.side(side) for side in sides], faces=[names.faces(side) for side in sides])

    def add_lines(lines: Sequence[LedgerLine]) -> None:
        for line in lines:
            cells = [thirds_text(line.thirds[side]) if line.thirds[side] else _NOTHING for side in teams]
            ledger.add_row(wording.ledger_labels()[line.label], cells, spans=spans)

    add_lines(score.counting)
    ledger.add_rule()
    if score.extras or score.points != score.card_points:
        ledger.add_row(tr("Card points"), [str(score.card_points[side]) for side in teams], spans=spans)
    add_lines(score.extras)
    for title, cells in wording.stake_rows(score):
        ledger.add_row(title, [cells[side] or _NOTHING for side in sides])
    ledger.add_row(wording.result_label(score), [signed(score.points[side]) for side in sides], "strong")
    ledger.add_row(tr("Previous total"), [whole(score.terms.totals[side]) for side in sides])
    ledger.add_rule()
    ledger.add_row(tr("Total"), [whole(score.totals[side]) for side in sides], "heading")
    return Sheet(tr("Deal {count}", count=score.terms.deals_played + 1), [*remarks, ledger, *report], buttons)


def score_sheet(
    match: Match, names: Names, buttons: Sequence[QPushButton | None], report: Sequence[QWidget] = ()
) -> Sheet:
    """List every deal so far, under the ranking once the match is over."""
    rules, sides = match.rules, range(match.rules.sides)
    faces = [] if match.winners else [names.faces(side) for side in sides]
    ledger = Ledger([names.side(side) for side in sides], tr("Deal", "heading of a column"), faces)
    if any(match.start):
        ledger.add_row(tr("Start", "totals before the first deal"), [whole(total) for total in match.start])
    for score in match.scores:
        scoring = [] if score.is_thrown_in else score.sides
        cells = [signed(score.points[side]) if side in scoring else _NOTHING for side in sides]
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
        return Sheet(
            result_text(match.winners, names), [game, ranking(match, names), *series, *report, ledger], buttons
        )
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
