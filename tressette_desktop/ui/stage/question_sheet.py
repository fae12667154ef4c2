"""Put a game's `Question` on a sheet, with the totals that each answer would leave."""

from collections.abc import Callable
from functools import partial

from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.state import Terms
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import button, column, label, row
from tressette_desktop.ui.table.ledger import Ledger
from tressette_desktop.ui.texts.players import Names


def question_sheet(terms: Terms, names: Names, choose: Callable[[Say], None]) -> Sheet | None:
    """Return None if the game asks with buttons on the table."""
    wording, columns, buttons = wording_of(terms.rules), [], []
    if not (question := wording.question(terms, names)):
        return None
    for outcome in question.outcomes:
        verb, ledger = wording.say_words(outcome.say, terms.rules).button, Ledger(question.columns)
        for title, cells, is_stressed in outcome.rows:
            ledger.add_row(title, cells, "strong" if is_stressed else "")
        result = label(outcome.result, "strong", wrap=True, centred=True)
        columns.append(column(label(verb, "heading", centred=True), ledger, result, None))
        buttons.append(button(verb, partial(choose, outcome.say), "primary" * (outcome.say == question.default)))
    answers = row(*columns)
    answers.setSpacing(4 * answers.spacing())
    intro = label(question.intro, wrap=True, centred=True)
    sheet = Sheet(question.title, [intro, answers], [buttons[0], None, *buttons[1:]])
    sheet.first_focus = buttons[[outcome.say for outcome in question.outcomes].index(question.default)]
    return sheet
