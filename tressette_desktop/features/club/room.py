"""In the club's room the player seats regulars from the ladder, or goes on to the daily deals or the tournament."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club import daily, days
from tressette_desktop.club.regulars import REGULARS, Regular
from tressette_desktop.club.tables import seat_names
from tressette_desktop.features.club.host import ClubHost
from tressette_desktop.features.club.ladder import Ladder, introduction
from tressette_desktop.features.club.seating import is_partners, open_seats, with_seated
from tressette_desktop.features.club.small_table import SmallTable
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.record import MatchNotes
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.icon_picture import IconPicture
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.tiles import Tile
from tressette_desktop.ui.kit.widgets import button, column, label, row
from tressette_desktop.ui.stage.game_choice import game_choice
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.texts.club import company_text, standing_text
from tressette_desktop.ui.texts.players import Names


class ClubRoom(FeltPage):
    def __init__(self, host: ClubHost, game: str) -> None:
        super().__init__(tr("The club"))
        self._host, self._game, self._waiting = host, game, 0
        self._is_done = True
        """The player is not in the middle of seating people."""
        self.add_tools(game_choice(game, self._choose_game))
        self.ladder, self.table = Ladder(), SmallTable()
        self.remark = label(tr("Ten regulars, from the weakest to the champion."), centred=True)
        self.remark.setMinimumWidth(1)
        self.request, self.company = label(role="heading", wrap=True), label(wrap=True)
        self.play = self.first_focus = button(tr("Play", "a game"), lambda: host.play(self._game), "primary")
        self.play.setObjectName("play")
        self.clear = button(tr("Clear the Table"), self._clear)
        for rung in self.ladder.rungs:
            rung.clicked.connect(partial(self._seat, rung.regular))
            rung.noticed.connect(partial(self._introduce, rung.regular))
        self.table.chair_chosen.connect(self._wait_at)
        asking = column(self.request, self.company)
        asking.setSpacing(2)
        words = column(None, asking, self.play, self.clear, None)
        floor = row(self.table, words, column(None, self._daily_deals(), self._tournament(), None))
        floor.setSpacing(3 * GAP // 2)
        for place, share in enumerate((9, 6, 7)):
            floor.setStretch(place, share)
        steps = column(self.ladder, self.remark)
        steps.setSpacing(GAP // 2)
        parts = self.fill(steps, floor, width=62, height=34)
        parts.setStretch(0, 4)
        parts.setStretch(1, 5)
        host.work.changed.connect(self.refresh)
        self._choose_game(game)

    def route_arguments(self) -> tuple[object, ...]:
        return (self._game,)

    def refresh(self) -> None:
        now, game = self._host.settings.now, self._host.played_as(self._game)
        rules, rating = now.rules(self._game), self._host.progress.rating(game)
        levels = now.lineup.levels(rules)
        names = Names(rules, seat_names(MatchNotes(names=now.names, levels=levels)), levels)
        self.ladder.mark(levels, rating if rating and not rating.is_provisional else None)
        self.table.show_company(names, self._waiting, now.felt)
        if all(levels[seat] in REGULARS for seat in open_seats(rules)) and self._is_done:
            self.request.setText(tr("Your table is ready"))
        elif is_partners(rules, self._waiting):
            self.request.setText(tr("Pick a partner from the steps"))
        else:
            self.request.setText(tr("Pick an opponent from the steps"))
        self.company.setText(company_text(now.lineup, rules, now.names))
        self.clear.setEnabled(bool(now.partner_regular or now.opponent_regulars))
        standings = self._host.progress.standings_in(game)
        is_running = standings and not standings[-1].is_over
        about = standing_text(standings[-1]) if is_running else tr("Three matches against the next rungs")
        self._cup_tile.about.setText(about)
        self._cup_tile.setAccessibleDescription(about)

    def _daily_deals(self) -> QWidget:
        streak = daily.streak_at(days.today(), self._host.progress.days_played())
        about = trn("{n} day in a row", "{n} days in a row", streak) if streak else tr("The same for everybody")
        cards = CardRow(self._host.art, parse_cards("Ad Rs"), 2.6, is_fanned=True)
        tile = Tile(tr("Today’s deals"), about, partial(self._host.go, "daily"), cards)
        tile.setObjectName("daily")
        return tile

    def _tournament(self) -> QWidget:
        def visit() -> None:
            self._host.go("tournament", self._game)

        self._cup_tile = Tile(tr("Tournament"), " ", visit, IconPicture("cup-gold", 3.3))
        self._cup_tile.setObjectName("tournament")
        return self._cup_tile

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._host.work.rate(self._host.played_as(game))
        self._wait_at(open_seats(self._host.settings.now.rules(game))[0], is_done=True)

    def _wait_at(self, seat: int, *, is_done: bool = False) -> None:
        self._waiting, self._is_done = seat, is_done
        self.refresh()

    def _introduce(self, regular: Regular) -> None:
        self.remark.setText(f"{regular.name} · {introduction(regular)}")

    def _seat(self, regular: Regular) -> None:
        settings = self._host.settings
        rules = settings.now.rules(self._game)
        seated, seats = with_seated(settings.now, rules, self._waiting, regular.level), open_seats(rules)
        settings.update(partner_regular=seated.partner_regular, opponent_regulars=seated.opponent_regulars)
        self._wait_at(seats[(seats.index(self._waiting) + 1) % len(seats)], is_done=self._waiting == seats[-1])
        announce(self, f"{self.company.text()}. {self.request.text()}")

    def _clear(self) -> None:
        self.play.setFocus()
        self._host.settings.update(partner_regular="", opponent_regulars=())
        self._choose_game(self._game)
