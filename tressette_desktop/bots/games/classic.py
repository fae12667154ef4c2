"""This strategy knows when to ask for a new deal in classic Tressette, and what declaring is worth."""

from dataclasses import replace

from tressette_desktop.bots.decisions.decision import Analysis, Decision, Estimate
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.search.strategy import Search, Strategy, TrainingSettings
from tressette_desktop.rules.accusi import find_accusi
from tressette_desktop.rules.actions import choice_in
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.classic import DECLARE, KEEP, REDEAL, Classic
from tressette_desktop.rules.view import SeatView

_PLAIN, _USUAL = rules_of(Classic.name, accusi=False, signals=False), rules_of(Classic.name)
_MEAN_ACCUSI = 1.06  # What a pair declares in the average deal.


class ClassicStrategy(Strategy):
    training = (
        TrainingSettings(
            Classic.name,
            1024,
            (_PLAIN, _USUAL, _PLAIN, _USUAL, rules_of(Classic.name, signals=False)),
            endings=(0, 12, 16, 16, 20),
            long_endings=(24,),
        ),
    )
    is_solvable = True

    def say(self, view: SeatView, search: Search | None) -> Decision:
        if DECLARE in view.says:
            return Decision(DECLARE, Reason.DECLARE)  # Three points outweigh whatever they give away.
        return _weigh_redeal(view, search).decision if search else Decision(REDEAL, Reason.THROW_IN)

    def weigh(self, view: SeatView, search: Search) -> Analysis:
        if DECLARE not in view.says:
            return _weigh_redeal(view, search)
        declared = search.analyse_cards(replace(view, accusi=(*view.accusi, *find_accusi(view.seat, view.hand))))
        best = declared.values[choice_in(declared.decision.action)]
        return Analysis(self.say(view, search), {**search.analyse_cards(view).values, DECLARE: best})


def _weigh_redeal(view: SeatView, search: Search) -> Analysis:
    """New cards are as likely to favour either side, so a hand is kept only if it is expected to win the deal."""
    kept = search.prospects(view)
    decision = Decision(KEEP, Reason.KEEP_HAND) if kept.over_even > 0 else Decision(REDEAL, Reason.THROW_IN)
    points = {KEEP: kept.points, REDEAL: view.rules.deal_worth / 2 + _MEAN_ACCUSI * view.rules.accusi}
    return Analysis(decision, {say: Estimate(points[say], kept.error * (say != decision.action)) for say in points})
