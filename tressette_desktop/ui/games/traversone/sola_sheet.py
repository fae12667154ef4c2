"""The human's choice after a sola, with the score sheet that each option would leave."""

from collections.abc import Callable, Mapping
from functools import partial

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.ending import added, winners_after
from tressette_desktop.rules.games.traversone import sola_awards
from tressette_desktop.rules.state import Terms
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import button, column, label, row
from tressette_desktop.ui.table.ledger import Ledger
from tressette_desktop.ui.texts.players import Names, result_text


def sola_sheet(terms: Terms, names: Names, verbs: Mapping[Say, str], choose: Callable[[Say], None]) -> Sheet:
    rules, outcomes = terms.rules, []
    awards = {award.say: award for award in sola_awards(terms, rules.side_of(HUMAN))}
    for say, verb in verbs.items():
        points, ledger = awards[say].points, Ledger([tr("Now"), tr("After")])
        totals = added(terms.totals, points)
        for side in rules.sides_among(terms.seats):
            after = tr("{total}, out", total=totals[side]) if totals[side] >= rules.target else str(totals[side])
            ledger.add_row(names.side(side), [str(terms.totals[side]), after], "strong" if points[side] else "")
        winners = winners_after(terms, points)
        result = label(
            result_text(winners, names) if winners else tr("The match goes on"), "strong", wrap=True, centred=True
        )
        outcomes.append(column(label(verb, "heading", centred=True), ledger, result, None))
    both = row(*outcomes)
    both.setSpacing(4 * both.spacing())
    buttons = [button(verb, partial(choose, say), "primary") for say, verb in verbs.items()]
    intro = label(tr("You took every point. Choose how it is scored."), wrap=True, centred=True)
    return Sheet(tr("Sola!"), [intro, both], [buttons[0], None, buttons[1]])
