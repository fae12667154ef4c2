"""A deal's summary gives the verdict, counts the cards, and keeps the arithmetic behind a button."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.scoring import DealScore, LedgerLine
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.games.narration import score_remarks
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import holding, label
from tressette_desktop.ui.stage.card_count import CardCount
from tressette_desktop.ui.stage.result_sheet import ResultSheet
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.ledger import NOTHING, Ledger
from tressette_desktop.ui.texts.cards import accuso_name, signed, thirds_text, whole
from tressette_desktop.ui.texts.players import Names


def deal_summary(
    deal: Deal, names: Names, art: CardArt, buttons: Sequence[QPushButton | None], report: Sequence[QWidget] = ()
) -> Sheet:
    score = deal.score
    assert score
    remarks = score_remarks(score, names)
    if score.is_thrown_in:
        return Sheet(tr("Thrown in"), [label(text, "strong", wrap=True, centred=True) for text in remarks], buttons)
    if names.rules.is_avoidance and not remarks:
        remarks = [tr("Points are bad: take as few as you can.")]
    told = [label(" ".join(remarks), wrap=True, centred=True)] if remarks else []
    face, figures = [CardCount(deal, score, names, art), *report], holding(_arithmetic(deal, score, names))
    return ResultSheet(deal_verdict(score, names), told, face, (tr("How It Adds Up"), figures), buttons)


def deal_verdict(score: DealScore, names: Names) -> str:
    """Say how the deal went for the human, whether points are good or bad."""
    rules, ours = names.rules, names.rules.side_of(HUMAN)
    gains = {side: score.points[side] * (-1 if rules.is_avoidance else 1) for side in score.sides}
    best, worst = ([side for side in gains if gains[side] == end(gains.values())] for end in (max, min))
    if best == worst:
        return tr("The deal is drawn")
    seats = [seat for side in best for seat in rules.people_of(side)]
    if rules.is_avoidance and len(gains) > 2 and not score.achieved:
        if ours in (*best, *worst):
            return tr("You took the fewest points") if ours in best else tr("You took the most points")
        return trn(
            "{names} took the most points", "{names} took the most points", len(worst), names=names.listed(worst)
        )
    if ours not in best:
        return trn("{names} wins the deal", "{names} win the deal", len(seats), names=names.listed(seats))
    return tr("You and {partner} win the deal", partner=names.seat(seats[1])) if seats[1:] else tr("You win the deal")


def _arithmetic(deal: Deal, score: DealScore, names: Names) -> Ledger:
    # Those who score apart but took their tricks together stand side by side, over one count.
    wording, sides = wording_of(names.rules), sorted(score.sides, key=score.teams.__getitem__)
    members = Counter(score.teams[side] for side in sides)
    teams, spans = list(members), list(members.values())
    ledger = Ledger([names.side(side) for side in sides], tr("Deal {count}", count=score.terms.deals_played + 1))

    def add_lines(lines: Sequence[LedgerLine]) -> None:
        for line in lines:
            cells = [thirds_text(line.thirds[side]) if line.thirds[side] else NOTHING for side in teams]
            ledger.add_row(wording.ledger_labels()[line.label], cells, spans=spans)

    add_lines(score.counting)
    ledger.add_rule()
    if score.extras or score.points != score.card_points:
        ledger.add_row(tr("Card points"), [str(score.card_points[side]) for side in teams], spans=spans)
    for accuso in deal.accusi:
        cells = [str(accuso.points) if score.teams[accuso.seat] == team else NOTHING for team in teams]
        ledger.add_row(accuso_name(accuso), cells, spans=spans)
    add_lines([line for line in score.extras if line.label != "accusi"])
    for title, cells in wording.stake_rows(score):
        ledger.add_row(title, [cells[side] or NOTHING for side in sides])
    ledger.add_row(wording.result_label(score), [signed(score.points[side]) for side in sides], "strong")
    ledger.add_row(tr("Previous total"), [whole(score.terms.totals[side]) for side in sides])
    ledger.add_rule()
    ledger.add_row(tr("Total"), [whole(score.totals[side]) for side in sides], "heading")
    return ledger
