"""A line of play is one deal that Study steps through. Some lines can be changed on the table."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.controller.offer import Offer
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.match import Match


class StudyLine(QObject):
    """This is a deal as it was played. A subclass that edits it replaces `match`, and then emits `changed`.

    A moment of the line is known by its `count`, the number of actions before it. The deal may be unfinished.
    """

    changed = Signal(int)
    """The signal carries the moment at which the screen should stand."""

    offers_second_tries = True
    """If true, the player may try again at a mistake before the answer is given."""
    is_a_question = False
    """If true, the player is asked for a card at the open end before the coach advises."""
    can_be_saved = True
    is_a_branch = False
    """A branch is a what-if, in which all the hands lie open."""

    def __init__(self, match: Match, index: int = -1, *, is_recorded: bool = False, player: str = "") -> None:
        """The match has a level for every seat. `is_recorded` says whether the coach's findings are stored.

        `player` names whoever played in the player's seat, if that was somebody else.
        """
        super().__init__()
        self.match, self.index = match, index % len(match.deals)
        self.is_recorded, self.player = is_recorded, player
        self.controls: QWidget | None = None
        """The panel shows these above the coach's words. They stay the line's own when it is put away."""

    @property
    def deal(self) -> Deal:
        return self.match.deals[self.index]

    @property
    def known(self) -> frozenset[int]:
        """Only these seats' hands are shown or judged."""
        return frozenset(self.deal.seats) - self.deal.unknown

    @property
    def is_whole(self) -> bool:
        return self.known.issuperset(self.deal.seats)

    @property
    def title(self) -> str:
        return tr("Review", "title")

    def show_moment(self, count: int) -> None:
        """The screen has come to this moment."""

    def offer(self, count: int) -> Offer | None:
        """Return what may be chosen on the table at this moment."""
        return None

    def take(self, count: int, actions: tuple[Action, ...]) -> None:
        """The player has chosen an action, or a handful, from the offer."""

    def prompt(self, count: int) -> str:
        return ""

    def retranslate(self) -> None:
        """Word the controls. This is called whenever the line is put on the screen, and when the preferences change."""

    def close(self) -> None:
        """The screen puts the line away, though it may show it again later."""
