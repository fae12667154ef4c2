"""The tournament page shows one game's three rivals, how the tournament stands, and the cups won."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.club.tournament import ROUNDS, Cup, Standing
from tressette_desktop.features.club.host import ClubHost
from tressette_desktop.features.club.page import ClubPage, framed
from tressette_desktop.ui.games.catalogue import length_text, match_title
from tressette_desktop.ui.kit.assets import asset
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, column, confirm, holding, label, refill, row
from tressette_desktop.ui.table.headings import Portraits
from tressette_desktop.ui.texts.club import character_of, helped_text, standing_text
from tressette_desktop.ui.texts.players import level_name

_CUPS_SHOWN = 4


class TournamentPage(ClubPage):
    def __init__(self, host: ClubHost) -> None:
        super().__init__(host)
        self._body = column()
        self.afresh = button(tr("Start Afresh…"), self._ask_to_start_afresh)
        self.footer = [self.afresh, self.main]
        self.fill(self._body)

    def refresh(self) -> None:
        standings = self.host.progress.standings_in(self.host.played_as(self.game))
        latest = standings[-1] if standings else None
        self._running = latest if latest and not latest.is_over else None
        self._on_offer = self.host.tournament_on_offer(self.game)
        standing = self._running or Standing(self._on_offer, ())
        tournament, rules = standing.tournament, standing.tournament.rules
        terms = [f"{match_title(rules)}, {length_text(rules)}."]
        if len(rules.people_of(rules.side_of(HUMAN))) > 1:
            terms.append(tr("Your partner is {name}.", name=tournament.partner.name))
        terms.append(tr("Finish ahead of your rival in two rounds for the silver cup, or in all three for the gold."))
        rounds = row()
        for index in range(ROUNDS):
            rounds.addWidget(_round(standing, index), 1)
        heading = standing_text(standing) if self._running else tr("Three matches against the next rungs")
        last = [label(standing_text(latest), "strong", wrap=True, centred=True)] if latest and latest.is_over else []
        parts = label(heading, "heading", wrap=True, centred=True), label(" ".join(terms), wrap=True, centred=True)
        refill(self._body, holding(column(None, *parts, rounds, None, *last, self._cups(standings), None)))
        index = len(standing.results)
        if self._running is None:
            self.main.setText(tr("Enter the Tournament"))
        elif self.host.is_under_way(tournament.record_for(index)):
            self.main.setText(tr("Continue Round {number}", number=index + 1))
        else:
            self.main.setText(tr("Play Round {number}", number=index + 1))
        self.afresh.setVisible(self._running is not None)

    def go(self) -> None:
        if self._running:
            self.host.play_round(self._running)
        else:
            self.host.enter(self._on_offer)

    def _ask_to_start_afresh(self) -> None:
        text = tr("The tournament under way ends as it stands, and a new one begins.")
        confirm(self, tr("Start Afresh?"), text, tr("Start Afresh"), lambda: self.host.enter(self._on_offer))

    def _cups(self, standings: list[Standing]) -> QWidget:
        side = self.fontMetrics().height() * 3
        cups = [_cup(each.cup, _citation(each), side) for each in standings if each.cup]
        title = tr("Your cups") if cups else tr("To be won")
        cups = cups or [_cup(cup, _cup_name(cup), side) for cup in Cup]
        earlier = [label(f"+{len(cups) - _CUPS_SHOWN}", "heading")] if len(cups) > _CUPS_SHOWN else []
        shelf = row(None, label(title, "strong"), *earlier, *cups[-_CUPS_SHOWN:], None)
        shelf.setSpacing(2 * GAP)
        return holding(shelf)


def _round(standing: Standing, index: int) -> QFrame:
    rival, result = (
        standing.tournament.rivals[index],
        standing.results[index] if index < len(standing.results) else None,
    )
    title = tr("Round {number}", number=index + 1)
    if result:
        title += " · " + (f"✓ {tr('Won', 'a match')}" if result.is_won else tr("Lost", "a match"))
    parts = column(
        label(title, "strong", centred=True),
        Portraits([rival.portrait], 5.5, has_won=result is not None and not result.is_won),
        label(rival.name, "heading", centred=True),
        label(level_name(rival.level), "quiet", centred=True),
        label(character_of(rival), wrap=True, centred=True),
        None,
    )
    parts.setSpacing(GAP // 3)
    return framed(parts)


def _cup_name(cup: Cup) -> str:
    return tr("Gold cup") if cup is Cup.GOLD else tr("Silver cup")


def _citation(standing: Standing) -> str:
    first, *_, last = standing.tournament.rivals
    rungs = tr("Rungs {first} to {last}", first=first.rung, last=last.rung)
    return f"{rungs}\n{helped_text()}" if standing.is_helped else rungs


def _cup(cup: Cup, caption: str, side: int) -> QWidget:
    picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
    picture.setPixmap(QIcon(str(asset("icons", f"cup-{cup.name.lower()}.svg"))).pixmap(QSize(side, side)))
    picture.setAccessibleName(_cup_name(cup))
    parts = column(picture, label(caption, "quiet", centred=True), None)
    parts.setSpacing(0)
    return holding(parts)
