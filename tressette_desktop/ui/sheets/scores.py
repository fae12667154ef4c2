"""The sheets about scores: a deal's arithmetic, the sola choice, and the match's score sheet."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton

from tressette_desktop.rules.match import Match
from tressette_desktop.rules.scoring import DealScore, winners_by_totals
from tressette_desktop.rules.sola import Sola, SolaChoice
from tressette_desktop.ui.sheets.ledger import Ledger
from tressette_desktop.ui.sheets.sheet import Sheet
from tressette_desktop.ui.texts.cards import signed, thirds_text
from tressette_desktop.ui.texts.events import feat_name, result_text, score_remarks
from tressette_desktop.ui.texts.house_rules import target_text, variant_name
from tressette_desktop.ui.texts.players import Names
from tressette_desktop.ui.widgets import button, column, label, row
from tressette_desktop.wording import tr

_NOTHING = "–"
_DEALS_IN_SIGHT = 10


def deal_summary(match: Match, names: Names, buttons: Sequence[QPushButton | None]) -> Sheet:
    rules, score = match.rules, match.scores[-1]
    sides = [side for side in range(rules.sides) if side in score.seats]
    tallies = [score.tallies[side] for side in sides]
    ledger = Ledger([names.side(side) for side in sides])

    def add_thirds(title: str, thirds: Sequence[int]) -> None:
        ledger.add_row(title, [thirds_text(each) if each else _NOTHING for each in thirds])

    if rules.ace_of_batons > 1:
        add_thirds(tr("Ace of batons"), [tally.heavy_ace for tally in tallies])
    add_thirds(tr("Other aces") if rules.ace_of_batons > 1 else tr("Aces"), [tally.aces for tally in tallies])
    add_thirds(tr("3s, 2s and courts, ⅓ each"), [tally.figures for tally in tallies])
    add_thirds(tr("Last trick", "of a deal, which scores"), [tally.last_trick for tally in tallies])
    rounding = tr("Fractions, to the last trick") if rules.last_trick == "remainder" else tr("Fraction dropped")
    add_thirds(rounding, [tally.rounding for tally in tallies])
    ledger.add_rule()
    if score.sola or any(tally.accusi for tally in tallies):
        ledger.add_row(tr("Card points"), [str(tally.card_points) for tally in tallies])
    if any(tally.accusi for tally in tallies):
        add_thirds(tr("Accusi"), [3 * tally.accusi for tally in tallies])
    ledger.add_row(
        tr("With the sola") if score.sola else tr("This deal"), [signed(score.points[side]) for side in sides], "strong"
    )
    ledger.add_row(tr("Before"), [str(score.totals[side] - score.points[side]) for side in sides])
    ledger.add_rule()
    ledger.add_row(tr("Total"), [str(score.totals[side]) for side in sides], "heading")
    remarks = [label(text, "strong", wrap=True, centred=True) for text in score_remarks(score, names)]
    return Sheet(tr("Deal {count}", count=len(match.scores)), [*remarks, ledger], buttons)


def sola_choice(sola: Sola, names: Names, choose: Callable[[SolaChoice], None]) -> Sheet:
    worth = sola.rules.deal_worth
    verbs = {
        SolaChoice.ADD: tr("Add {worth} to the others", worth=worth),
        SolaChoice.SUBTRACT: tr("Take {worth} off my total", worth=worth),
    }
    outcomes = []
    for choice, verb in verbs.items():
        totals, ledger = sola.totals_after(choice), Ledger([tr("Before"), tr("After")])
        for seat in sola.seats:
            remark = tr("Out", "eliminated") if totals[seat] >= sola.rules.target else ""
            role = "strong" if totals[seat] != sola.totals[seat] else ""
            ledger.add_row(names.seat(seat), [str(sola.totals[seat]), str(totals[seat])], role, remark)
        winners = winners_by_totals(sola.rules, sola.seats, totals)
        result = label(
            result_text(winners, names) if winners else tr("The match goes on"), "strong", wrap=True, centred=True
        )
        outcomes.append(column(label(verb, "heading", centred=True), ledger, result, None))
    both = row(*outcomes)
    both.setSpacing(4 * both.spacing())
    buttons = [button(verb, partial(choose, choice), "primary") for choice, verb in verbs.items()]
    intro = label(tr("You took every point. Choose how it is scored."), wrap=True, centred=True)
    return Sheet(tr("Sola!"), [intro, both], [buttons[0], None, buttons[1]])


def score_sheet(match: Match, names: Names, buttons: Sequence[QPushButton | None]) -> Sheet:
    """Every deal so far; headed by the result once the match is over."""
    rules, sides = match.rules, range(match.rules.sides)
    ledger = Ledger([names.side(side) for side in sides], tr("Deal", "heading of a column"))
    if any(match.start):
        ledger.add_row(tr("Start", "totals before the first deal"), [str(total) for total in match.start])
    for count, score in enumerate(match.scores, 1):
        cells = [signed(score.points[side]) if side in score.seats else _NOTHING for side in sides]
        ledger.add_row(str(count), cells, remark=_remark(score, names))
    if match.scores:
        ledger.add_rule()
    if len(match.scores) > _DEALS_IN_SIGHT:
        ledger.add_headings()
    ledger.add_row(tr("Total"), [str(total) for total in match.totals], "heading")
    game = label(f"{variant_name(rules.variant)}, {target_text(rules)}", "quiet", centred=True)
    sheet = Sheet(result_text(match.winners, names) if match.winners else tr("Score sheet"), [game, ledger], buttons)
    bar = sheet.scroller.verticalScrollBar()
    bar.rangeChanged.connect(lambda: bar.setValue(bar.maximum()))  # A long match opens at its totals.
    return sheet


def _remark(score: DealScore, names: Names) -> str:
    if score.sola:
        return f"{tr('Sola')}: {names.seat(score.sola[0])}"
    if score.feat:
        return f"{feat_name(score.feat[1])}: {names.side(score.feat[0])}"
    return "" if score.went_out is None else tr("Went out: {name}", name=names.side(score.went_out))
