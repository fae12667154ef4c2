"""The tournament page shows one game's three rivals, how the tournament stands, and the cups won."""

from PySide6.QtWidgets import QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.club.rating import points_of
from tressette_desktop.club.tournament import ROUNDS, Cup, Standing
from tressette_desktop.features.club.host import ClubHost
from tressette_desktop.ui.games.catalogue import length_text, match_title
from tressette_desktop.ui.kit.dialog import confirm
from tressette_desktop.ui.kit.icon_picture import IconPicture
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.tiles import Panel, reserve_lines
from tressette_desktop.ui.kit.widgets import button, column, equal_row, holding, label, refill, row
from tressette_desktop.ui.stage.game_choice import game_choice
from tressette_desktop.ui.table.headings import Portraits
from tressette_desktop.ui.texts.club import character_of, helped_text, standing_text
from tressette_desktop.ui.texts.players import level_name

_CUPS_SHOWN = 3


class TournamentPage(FeltPage):
    def __init__(self, host: ClubHost, game: str) -> None:
        super().__init__(tr("Tournament"))
        self.host, self.game, self._body = host, game, column()
        self.add_tools(game_choice(game, self._choose_game))
        self.afresh, self.main = (
            button(tr("Start Afresh…"), self._ask_to_start_afresh),
            button("", self._play, "primary"),
        )
        self.main.setObjectName("play")
        self.first_focus, self._shelf = self.main, column()
        footer = row(self._shelf, None, self.afresh, self.main)
        self.fill(self._body, footer, width=54, height=32).setStretch(0, 1)
        host.work.changed.connect(self.refresh)
        self._choose_game(game)

    def route_arguments(self) -> tuple[object, ...]:
        return (self.game,)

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
        rounds = equal_row(*(_round(standing, index) for index in range(ROUNDS)))
        heading = standing_text(standing) if self._running else tr("Three matches against the next rungs")
        last = (
            [tr("Your last tournament is over. {result}", result=standing_text(latest))]
            if latest and latest.is_over
            else []
        )
        goal = tr("Finish ahead of your rival in two rounds for the silver cup, or in all three for the gold.")
        words = column(
            label(heading, "heading", wrap=True, centred=True),
            *(label(text, wrap=True, centred=True) for text in (" ".join(terms), goal)),
        )
        words.setSpacing(2)
        body = column(words, rounds, *(label(text, wrap=True, centred=True) for text in last))
        body.setStretchFactor(rounds, 1)
        refill(self._body, holding(body))
        refill(self._shelf, self._cups(standings))
        index = len(standing.results)
        if self._running is None:
            self.main.setText(tr("Enter the Tournament"))
        elif self.host.is_under_way(tournament.record_for(index)):
            self.main.setText(tr("Continue Round {number}", number=index + 1))
        else:
            self.main.setText(tr("Play Round {number}", number=index + 1))
        self.afresh.setVisible(self._running is not None)

    def _choose_game(self, game: str) -> None:
        self.game = game
        self.host.work.rate(self.host.played_as(game))
        self.refresh()

    def _play(self) -> None:
        if self._running:
            self.host.play_round(self._running)
        else:
            self.host.enter(self._on_offer)

    def _ask_to_start_afresh(self) -> None:
        text = tr("The tournament under way ends as it stands, and a new one begins.")
        confirm(self, tr("Start Afresh?"), text, tr("Start Afresh"), lambda: self.host.enter(self._on_offer))

    def _cups(self, standings: list[Standing]) -> QWidget:
        cups = [_cup(each.cup, _citation(each)) for each in standings if each.cup]
        title = tr("Your cups") if cups else tr("To be won")
        cups = cups or [_cup(cup, _cup_name(cup)) for cup in Cup]
        earlier = [label(f"+{len(cups) - _CUPS_SHOWN}", "heading")] if len(cups) > _CUPS_SHOWN else []
        shelf = row(label(title, "strong"), *earlier, *cups[-_CUPS_SHOWN:])
        return holding(shelf)


def _round(standing: Standing, index: int) -> QWidget:
    rival, result = (
        standing.tournament.rivals[index],
        standing.results[index] if index < len(standing.results) else None,
    )
    title = tr("Round {number}", number=index + 1)
    if result:
        title += " · " + (f"✓ {tr('Won', 'a match')}" if result.is_won else tr("Lost", "a match"))
    character = label(character_of(rival), wrap=True, centred=True)
    reserve_lines(character, 3)
    panel = Panel(
        label(title, "strong", centred=True),
        Portraits([rival.portrait], 3.6, is_growing=True, has_won=result is not None and not result.is_won),
        label(rival.name, "heading", centred=True),
        label(f"{level_name(rival.level)} · {points_of(rival.rung)}", "quiet", centred=True),
        character,
    )
    panel.parts.setSpacing(2)
    panel.parts.setStretch(1, 1)
    return panel


def _cup_name(cup: Cup) -> str:
    return tr("Gold cup") if cup is Cup.GOLD else tr("Silver cup")


def _citation(standing: Standing) -> str:
    first, *_, last = standing.tournament.rivals
    rungs = tr("Rungs {first} to {last}", first=first.rung, last=last.rung)
    return f"{rungs}\n{helped_text()}" if standing.is_helped else rungs


def _cup(cup: Cup, caption: str) -> QWidget:
    picture = IconPicture(f"cup-{cup.name.lower()}", 2.4)
    picture.setAccessibleName(_cup_name(cup))
    parts = column(picture, label(caption, "quiet", centred=True), None)
    parts.setSpacing(0)
    return holding(parts)
