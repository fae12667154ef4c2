"""A game's page says what the game is, sets up its next match, and lists its unfinished ones."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.features.setup.terms import LENGTH_KEYS, MatchTerms
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.rules.options import RuleValue
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.games.course import lesson_of_game
from tressette_desktop.ui.kit.fold import Fold
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.pills import Pills
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.tiles import Paper, heading
from tressette_desktop.ui.kit.widgets import button, column, equal_row, label, row
from tressette_desktop.ui.stage.continuation import continue_button
from tressette_desktop.ui.stage.house_rules_form import HouseRulesForm
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.stage.unfinished import UnfinishedList
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.table.decks import own_decks


class GamePage(FeltPage):
    def __init__(self, context: Context, mode: str, *, shows_house_rules: bool) -> None:
        self._context, self._mode, self._game = context, mode, game_modes()[mode][0]
        super().__init__(listing_of(mode).title)
        if self._game.presets:
            self.add_tools(self._presets())
        self.play = self.first_focus = button(
            tr("Play", "a game"), partial(context.matches.start_game, mode), "primary"
        )
        self.play.setObjectName("play")
        self.terms = MatchTerms(context, mode)
        self.house_rules = Fold(tr("House rules"), self._house_rules, is_open=shows_house_rules)
        self.house_rules.handle.setObjectName("house_rules")
        self.unfinished = UnfinishedList(context, self._game.name)
        self._shelf = Paper(heading(tr("Unfinished matches")), self.unfinished)
        self._shelf.hide()
        self.unfinished.changed.connect(lambda: self._shelf.setVisible(self.unfinished.has_matches))
        going_on = [continue_button(context, "")] if mode in context.matches.names_of_unfinished else []
        setting_up = column(self.terms, self.play, *going_on, self.house_rules, self._shelf, None)
        halves = row(self._introduction(), setting_up)
        halves.setSpacing(2 * GAP)
        setting_up.setSpacing(GAP + 2)
        halves.setStretch(0, 9)
        halves.setStretch(1, 11)
        self.fill(halves, width=60, height=23, may_grow=True)
        self.refresh()

    def route_arguments(self) -> tuple[object, ...]:
        return self._mode, self.house_rules.is_open

    def refresh(self) -> None:
        self.terms.refresh()
        self.house_rules.set_title(self._house_rules_title())
        if self._context.settings.now.deck == listing_of(self._mode).deck:
            self._use_deck.hide()
        for form in self.findChildren(HouseRulesForm):
            form.grey_out()

    def leave(self) -> None:
        self.unfinished.stop_reading()

    def _presets(self) -> QWidget:
        def choose(mode: str) -> None:
            navigator = self._context.navigator
            navigator.go("game", mode, self.house_rules.is_open)
            if navigator.page and (pill := navigator.page.findChild(QWidget, f"preset.{mode}")):
                pill.setFocus()

        modes = (self._game.name, *(preset.name for preset in self._game.presets))
        pills = Pills("preset", {mode: listing_of(mode).title for mode in modes}, choose, "rail")
        pills.setAccessibleName(tr("Game"))
        pills.show_value(self._mode)
        return pills

    def _introduction(self) -> QBoxLayout:
        listing, go = listing_of(self._mode), self._context.navigator.go
        cards = CardRow(self._context.stage.view.art, parse_cards(listing.emblem), 5, is_fanned=True, is_growing=True)
        cards.setStyleSheet("min-height: 13em; max-height: 13em")  # Its width may give way to a long language.
        lesson = button(tr("Lesson"), partial(go, "lesson", lesson_of_game(self._game.name)))
        rules = button(tr("Full Rules"), partial(go, "help", self._mode))
        lesson.setObjectName("lesson")
        rules.setObjectName("rules")
        return column(
            cards,
            label(listing.about or listing.summary, wrap=True, centred=True),
            equal_row(lesson, rules),
            self._deck_offer(),
            None,
        )

    def _deck_offer(self) -> QWidget:
        """A game that has a deck of its own offers it, until that is on the table."""
        deck = next((each for each in own_decks() if each.key == listing_of(self._mode).deck), None)

        def use() -> None:
            self.play.setFocus()
            self._context.settings.update(deck=listing_of(self._mode).deck)

        self._use_deck = button(tr("Use Its Deck: {deck}", deck=deck.name) if deck else "", use)
        if deck is None:
            self._use_deck.hide()
        return self._use_deck

    def _house_rules_title(self) -> str:
        """The closed fold says whether it hides any change."""
        house, usual = self._context.settings.now.house(self._mode), Preferences().house(self._mode)
        ignored = self._game.inactive_options(house).union(LENGTH_KEYS)
        changed = sum(house[key] != usual[key] for key in usual if key not in ignored)
        return trn("House rules: {n} changed", "House rules: {n} changed", changed) if changed else tr("House rules")

    def _house_rules(self) -> QWidget:
        settings, mode = self._context.settings, self._mode

        def change(key: str, value: RuleValue) -> None:
            settings.update(house_rules=settings.now.house_rules_with(mode, {key: value}))

        form = HouseRulesForm(mode, lambda: settings.now.house(mode), change, lambda key, _: key not in LENGTH_KEYS)
        note = tr("Rules apply from the next match. The one in progress keeps its own.")
        is_under_way = mode in self._context.matches.names_of_unfinished
        return Paper(form, label(note, "quiet", wrap=True)) if is_under_way else Paper(form)
