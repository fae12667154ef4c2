"""The coach of a match advises before a card is played, and reports once a deal is over."""

from PySide6.QtWidgets import QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.controller.controller import Phase
from tressette_desktop.controller.verdicts import MatchVerdicts
from tressette_desktop.features.coaching.adviser import Adviser
from tressette_desktop.features.coaching.reports import DealReport, MatchReport
from tressette_desktop.ui.stage.game_screen import GameScreen
from tressette_desktop.ui.stage.screen import Context


class MatchCoach(Adviser):
    def __init__(self, context: Context, screen: GameScreen) -> None:
        super().__init__(context.stage, screen.controller, context.navigator)
        self._verdicts = MatchVerdicts(context.session, self)
        self.hint_changed.connect(screen.show_prompt)
        screen.controller.phase_changed.connect(self._stop_judging)
        self.follow(screen.position, thinks_ahead=False)

    def report(self) -> list[QWidget]:
        is_match, deals = self._controller.phase is Phase.MATCH_OVER, self._controller.match.deals
        played = [index for index, deal in enumerate(deals) if HUMAN in deal.seats and deal.tricks]
        if not (wanted := [index for index in played if is_match or index == len(deals) - 1]):
            return []
        self._verdicts.start(self._controller.match, wanted)
        return [(MatchReport if is_match else DealReport)(self._verdicts, self._review_moment)]

    def close(self) -> None:
        super().close()
        self._verdicts.close()

    def _review_moment(self, deal_index: int, actions: int) -> None:
        self._navigator.go("review", self._controller.match, (deal_index, actions))

    def _stop_judging(self) -> None:
        """Judging during play would take time from the bots and the animation."""
        if self._controller.phase not in (Phase.NEXT_DEAL, Phase.MATCH_OVER):
            self._verdicts.cancel()
