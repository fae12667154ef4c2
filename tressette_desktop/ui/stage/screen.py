"""This module says what a screen is, and what every feature is given to work with."""

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from tressette_desktop.controller.bot_work import BotWork
from tressette_desktop.controller.club_work import ClubWork
from tressette_desktop.controller.controller import Controller
from tressette_desktop.controller.matches import Matches
from tressette_desktop.controller.settings import Settings
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.controller.storyboard import Step
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.view import SeatView
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.session import Session
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.side_panel import SidePanel
from tressette_desktop.ui.stage.stage import Stage
from tressette_desktop.ui.texts.players import Names


class Navigator(Protocol):
    """A feature reaches another only by asking the navigator for its route. app/routes.py lists the routes."""

    screen: "Screen | None"

    @property
    def controller(self) -> Controller | None:
        """The controller of the player's match, while that is on the stage."""

    @property
    def page(self) -> FeltPage | None:
        """The page that lies over the stage."""

    def go(self, route: str, *arguments: object) -> None:
        """Follow a route. A page that it leads to is laid over the one in view."""

    def back(self) -> None:
        """Return to where the player came from, as Escape does."""

    def return_to_match(self) -> None:
        """Show the player's match, just as it was left if it is still on the stage."""

    def key_list(self, *, is_for_a_match: bool) -> list[tuple[QKeySequence, str]]:
        """Return the shortcut and the description of each command in one part of the help's list of keys."""

    def clear_stage(self) -> None:
        """Take the screen off the stage."""


@dataclass(frozen=True, slots=True)
class Context:
    """The parts of the window that a feature works with."""

    window: QWidget
    stage: Stage
    side: SidePanel
    settings: Settings
    profile: Profile
    session: Session
    matches: Matches
    bots: BotWork
    club_work: ClubWork
    navigator: Navigator


class Screen(QObject):
    """A use of the table, such as a match or a review. It is made for one stay: it enters once and leaves once."""

    state_changed = Signal()
    """The commands that make sense may have changed."""
    done = Signal()
    """The screen asks to go back to where the player came from: a page, or else the match."""

    is_an_aside = False
    """Back leads from an aside to the `way_back` of the screen that opened it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.stage)
        self.stage, self.side, self.settings = context.stage, context.side, context.settings
        self.panel: QWidget | None = None
        """This is shown beside the table. The side panel deletes it after `leave`."""
        self.step: Step | None = None
        """The step that the table shows."""

    @property
    def match(self) -> Match:
        raise NotImplementedError

    @property
    def deal(self) -> Deal:
        """The deal that the table shows."""
        return self.match.deal

    @property
    def snapshot(self) -> Snapshot | None:
        return self.step.snapshot if self.step else None

    @property
    def position(self) -> SeatView | None:
        """What the player knows of the deal on the table, at a moment when the coach may be asked about it."""
        return None

    @property
    def partner_who_played(self) -> int | None:
        """The seat of a partner whose cards the coach can read at this moment."""
        if (view := self.position) is None:
            return None
        seats = (play.seat for play in view.plays)
        return next((seat for seat in seats if view.rules.player_of(seat) != view.seat and view.is_ours(seat)), None)

    @property
    def match_controller(self) -> Controller | None:
        """The controller, if this screen shows the player's own match."""
        return None

    @property
    def can_be_saved(self) -> bool:
        return True

    @property
    def may_claim(self) -> bool:
        return False

    @property
    def names(self) -> Names:
        return Names.at(self.match)

    def way_back(self) -> tuple[str, tuple[object, ...]] | None:
        """Return the route, with its arguments, that takes this screen up again after an aside."""
        return None

    def enter(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        """Stop every timer and thread."""
        raise NotImplementedError

    def refresh(self) -> None:
        """The preferences, perhaps the language, have changed."""
        raise NotImplementedError

    def step_back(self) -> bool:
        """Take a step back within the screen, as Escape asks. Return False to be left instead."""
        return False

    def act(self, *actions: Action) -> None:
        """The player has chosen this legal action, or this handful."""

    def hint(self) -> None:
        """The player has asked for a hint."""

    def skip(self) -> None:
        """The player has clicked the table or pressed Space, with no move."""

    def hold(self, is_held: bool) -> None:
        """A popup, a page or a dialog covers the table, or no longer does."""
