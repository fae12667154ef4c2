"""The club's tile stands among the games on the home screen."""

from collections.abc import Callable
from functools import partial

from tressette_desktop.base.wording import tr
from tressette_desktop.club.regulars import CLUB
from tressette_desktop.club.tabs import ClubTab
from tressette_desktop.features.home.tile import HomeTile, Poster
from tressette_desktop.ui.kit.widgets import button
from tressette_desktop.ui.table.headings import Portraits


class ClubTile(HomeTile):
    def __init__(self, open_club: Callable[[ClubTab], None]) -> None:
        faces = Portraits([CLUB[1].portrait, CLUB[-1].portrait], 2.2, is_growing=True)
        poster = Poster(tr("The club"), tr("Ten regulars, your rating and a cup to win."), faces)
        today = button(tr("Today", "today's deals"), partial(open_club, ClubTab.DAILY), "rail")
        today.setAccessibleName(tr("Today’s deals"))
        puzzles = button(tr("Puzzles"), partial(open_club, ClubTab.PUZZLES), "rail")
        for name, part in (("start", poster), ("daily", today), ("puzzles", puzzles)):
            part.setObjectName(f"home.club.{name}")
        super().__init__(poster, partial(open_club, ClubTab.REGULARS), today, puzzles)
