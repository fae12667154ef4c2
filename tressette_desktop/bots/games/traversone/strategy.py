"""This strategy says which of Traversone's heuristics and weights apply at which table."""

from collections.abc import Sequence
from functools import partial

from tressette_desktop.bots.decisions.decision import Analysis, CardChoice, Decision, Estimate
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.games.traversone import beginner, maxims, pairs
from tressette_desktop.bots.games.traversone.clues import avoidance_clues
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.bots.search.payoffs import has_pecking_order
from tressette_desktop.bots.search.situation import Situation
from tressette_desktop.bots.search.strategy import Search, Strategy, TrainingSettings
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.ending import added, winners_after
from tressette_desktop.rules.games.traversone import ADD, IN_PAIRS, SUBTRACT, Traversone, sola_awards
from tressette_desktop.rules.scoring import Award
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.view import SeatView

_table = partial(rules_of, Traversone.name)
_UNIT, _READING_TEMPERATURE = 256, 44.0

_ALONE = TrainingSettings(
    Traversone.name,
    _UNIT,
    (
        *[_table()] * 14,
        *[_table(players=players) for players in (3, 3, 5, 5, 6, 7, 8)],
        _table(ace_of_batons=1),
        _table(ace_of_batons=1, players=5),
        _table(sola="off"),
    ),
    reading_temperature=_READING_TEMPERATURE,
    endings=(8, 12, 16, 16),
    endings_within=24,
)
_FOR_TWO = TrainingSettings(
    "traversone-for-two",
    _UNIT,
    (*[_table(players=2)] * 4, _table(players=2, ace_of_batons=1), _table(players=2, sola="off")),
    prior_deals=60,
    reading_temperature=_READING_TEMPERATURE,
)
_IN_PAIRS = TrainingSettings(
    IN_PAIRS.name,
    _UNIT,
    (
        *[rules_of(IN_PAIRS.name), _table(partners=True)] * 4,
        rules_of(IN_PAIRS.name, sola="off"),
        _table(partners=True, sola="off"),
    ),
    prior_deals=100,
    reading_temperature=_READING_TEMPERATURE,
)


class TraversoneStrategy(Strategy):
    training = (_ALONE, _FOR_TWO, _IN_PAIRS)

    def training_for(self, terms: Terms) -> TrainingSettings:
        if terms.rules.has_partners:
            return _IN_PAIRS
        return _FOR_TWO if len(terms.seats) == 2 else _ALONE

    def beginners_card(self, view: SeatView, cards: list[Card]) -> CardChoice:
        return beginner.choose_card(view, cards)

    def casual_card(self, view: SeatView) -> CardChoice:
        outlook = Outlook(view, avoidance_clues)
        if view.rules.has_partners:
            return pairs.choose_card(outlook)
        return maxims.choose_card(
            outlook, lambda: Situation(view, self).pressure if has_pecking_order(view.terms) else None
        )

    def say(self, view: SeatView, search: Search | None) -> Decision:
        award = self.pick_award(view.terms, sola_awards(view.terms, view.teams[view.seat]))
        return Decision(ADD, Reason.HASTEN_END) if award.say == ADD else Decision(SUBTRACT, Reason.PUT_OFF_END)

    def weigh(self, view: SeatView, search: Search) -> Analysis:
        """Either way the sola opens the same gap."""
        return Analysis(self.say(view, search), dict.fromkeys(view.says, Estimate(-view.rules.deal_worth, 0.0)))

    def pick_award(self, terms: Terms, awards: Sequence[Award]) -> Award:
        """Adding brings the end nearer, which suits only whoever then leads."""
        if len(awards) == 1:
            return awards[0]
        subtract, add = awards
        assert add.achieved
        maker, totals = add.achieved.side, added(terms.totals, add.points)
        leads = all(totals[maker] < totals[side] for side in terms.rules.sides_among(terms.seats) if side != maker)
        return add if leads or maker in winners_after(terms, add.points) else subtract
