"""These routes bring the coach and the card counter to the player's match."""

from tressette_desktop.base.human import HUMAN
from tressette_desktop.features.coaching.match_coach import MatchCoach
from tressette_desktop.ui.stage.counter import Counter
from tressette_desktop.ui.stage.game_screen import GameScreen
from tressette_desktop.ui.stage.screen import Context


def attach_coach(context: Context, screen: GameScreen) -> None:
    screen.coach = MatchCoach(context, screen)


def show_counter(context: Context, screen: GameScreen) -> None:
    """Bring the counter beside the table up to date with what the player knows."""
    if not isinstance(counter := context.side.counter, Counter):
        context.side.add_counter(counter := Counter())
    counter.show_view(screen.deal.view(HUMAN), screen.names)
