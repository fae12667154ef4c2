"""Home offers the match under way, the two great games, something for today, and the way to every other page."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club import daily, days
from tressette_desktop.club.regulars import CLUB
from tressette_desktop.features.home.poster import Poster
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.games.course import lesson_title, next_lesson
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.tiles import Tile
from tressette_desktop.ui.kit.widgets import button, equal_row, row
from tressette_desktop.ui.stage.continuation import continue_button
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.table.headings import Portraits

_PICTURE_LINES = 2.4
_PICTURES_NEED_LINES = 58
"""In a narrower window the small tiles keep their room for words."""


class HomePage(FeltPage):
    def __init__(self, context: Context) -> None:
        super().__init__("Tressette")
        self.setAccessibleName(tr("Home"))
        self._context, go, preferred = context, context.navigator.go, context.settings.now.variant
        if context.navigator.screen is None:
            self.back.hide()
        self.add_tools(
            _named("learn", button(tr("Learn"), partial(go, "learn"), "rail")),
            _named("study", button(tr("Study"), partial(go, "study"), "rail")),
            _named("club", button(tr("Club"), partial(go, "club"), "rail")),
            _named("you", button(tr("You", "a page"), partial(go, "you"), "rail")),
            _named("preferences", button(tr("Preferences"), partial(go, "preferences"), "rail")),
        )
        # The preferred game is one click from a deal too, whichever it is.
        modes = [mode for mode in game_modes() if listing_of(mode).is_featured or mode == preferred]
        posters = {mode: Poster(context, mode, is_narrow=len(modes) > 2) for mode in modes}
        going_on = continue_button(context)
        self.first_focus = going_on or posters[preferred].start
        self._pictures: list[QWidget] = []
        games = equal_row(*posters.values())
        offers = equal_row(self._more_games(), self._daily_deals(), self._puzzle(), self._lesson())
        parts = self.fill(
            *[row(None, going_on, None)] * bool(going_on), games, None, offers, width=62, height=33 + 3 * bool(going_on)
        )
        parts.setStretchFactor(games, 24)
        parts.setStretch(parts.count() - 2, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for picture in self._pictures:
            picture.setVisible(self.width() > _PICTURES_NEED_LINES * self.fontMetrics().height())

    def _more_games(self) -> QWidget:
        go = partial(self._context.navigator.go, "games")
        return _named("games", Tile(tr("More games"), tr("For two, three or four"), go, self._cards("Rc Cs")))

    def _daily_deals(self) -> QWidget:
        today, played = days.today(), self._context.session.club.days_played()
        about = tr("The same for everybody")
        if streak := daily.streak_at(today, played):
            about = "✓ " * (today in played) + trn("{n} day in a row", "{n} days in a row", streak)
        self._pictures.append(face := Portraits([CLUB[today.toordinal() % len(CLUB)].portrait], _PICTURE_LINES))
        return _named("daily", Tile(tr("Today’s deals"), about, partial(self._context.navigator.go, "daily"), face))

    def _puzzle(self) -> QWidget:
        go = partial(self._context.navigator.go, "puzzle")
        return _named("puzzle", Tile(tr("A puzzle"), tr("Find the best card"), go, self._cards("3c Ac")))

    def _lesson(self) -> QWidget:
        done, cards = self._context.settings.now.lessons_done, self._cards("Fd Rs")
        if (key := next_lesson(done)) is None:
            go = partial(self._context.navigator.go, "learn")
            return _named("lesson", Tile(tr("Lessons"), tr("You have done them all"), go, cards))
        title = tr("Next lesson") if done else tr("First lesson")
        go = partial(self._context.navigator.go, "lesson", key)
        return _named("lesson", Tile(title, lesson_title(key), go, cards))

    def _cards(self, codes: str) -> QWidget:
        self._pictures.append(CardRow(self._context.stage.view.art, parse_cards(codes), _PICTURE_LINES, is_fanned=True))
        return self._pictures[-1]


def _named(name: str, control: QPushButton) -> QWidget:
    control.setObjectName(f"home.{name}")
    return control
