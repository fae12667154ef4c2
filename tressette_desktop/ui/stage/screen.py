"""What the window asks of whatever is using the stage."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tressette_desktop.controller.settings import Settings
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.controller.storyboard import Step
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.stage.side_panel import SidePanel
from tressette_desktop.ui.stage.stage import Stage
from tressette_desktop.ui.texts.players import Names


@dataclass(frozen=True, slots=True)
class Room:
    """What every screen works with."""

    stage: Stage
    side: SidePanel
    settings: Settings


class Screen(QObject):
    """Made for one stay on the stage: `enter` once, `leave` once."""

    state_changed = Signal()
    """The commands that make sense may have changed."""
    done = Signal()
    """Asks to go back to the match."""

    def __init__(self, room: Room) -> None:
        super().__init__(room.stage)
        self.stage, self.side, self.settings = room.stage, room.side, room.settings
        self.panel: QWidget | None = None
        """Shown beside the table. The side panel deletes it after `leave`."""
        self.step: Step | None = None
        """The one on the table."""

    @property
    def match(self) -> Match:
        raise NotImplementedError

    @property
    def deal(self) -> Deal:
        """The one on the table."""
        return self.match.deal

    @property
    def snapshot(self) -> Snapshot | None:
        return self.step.snapshot if self.step else None

    @property
    def position(self) -> SeatView | None:
        """What the player knows of the deal on the table, at a moment when the coach may be asked about it."""
        return None

    @property
    def names(self) -> Names:
        return Names.at(self.match)

    def enter(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        """Stop every timer and thread."""
        raise NotImplementedError

    def refresh(self) -> None:
        """The preferences, perhaps the language, have changed."""
        raise NotImplementedError

    def act(self, *actions: Action) -> None:
        """The player has chosen this legal action, or this handful."""

    def skip(self) -> None:
        """The player has clicked the table or pressed Space, with no move."""

    def hold(self, is_held: bool) -> None:
        """A popup or a dialog covers the table, or no longer does."""
