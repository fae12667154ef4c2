"""The `Stage` widget holds the table, the rail, the action bar and the sheets."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSizeF, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.controller.settings import Settings
from tressette_desktop.controller.storyboard import Step
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.kit.announcing import announce, read_out
from tressette_desktop.ui.kit.sheet import Cover, Overlay, Sheet
from tressette_desktop.ui.kit.theme import GAP, stage_type, table_font_px
from tressette_desktop.ui.stage.action_bar import ActionBar
from tressette_desktop.ui.stage.press_guard import PressGuard
from tressette_desktop.ui.stage.rail import Rail
from tressette_desktop.ui.stage.sound import Sounds
from tressette_desktop.ui.table.access import AccessLayer
from tressette_desktop.ui.table.decks import DEFAULT_DECK, Deck, imported_decks, own_decks
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.hand_input import HandInput
from tressette_desktop.ui.table.labels import ALERT, QUIET, Tone
from tressette_desktop.ui.table.view import TableView

_FLASH_MS = 2600


class Stage(QWidget):
    cover_changed = Signal()

    def __init__(self, settings: Settings, profile: Profile) -> None:
        super().__init__()
        self._settings, self._profile = settings, profile
        self.view = TableView(self, settings.now, self._chosen_deck(), profile.cache_folder, wording_of)
        self.hand = HandInput(self.view)
        self.sounds = Sounds(settings, profile, self)
        self.action_bar = ActionBar(self, self.view, self.hand)
        self.rail = Rail(self)
        self.awaited = Overlay(self, takes_escape=False)
        """This overlay holds the sheet that the game waits on."""
        self.popup = Overlay(self)
        """This overlay holds a sheet that the player called up and may dismiss."""
        self.guard = PressGuard(self)
        self._build_popup: Callable[[], Cover] | None = None
        self._is_behind_dialog = False
        self._prompt: tuple[str, Tone] = ("", QUIET)
        self._flash = QTimer(self, singleShot=True, interval=_FLASH_MS)
        self._flash.timeout.connect(lambda: self.view.set_prompt(*self._prompt))
        self.hand.refused.connect(self.flash)
        self.hand.changed.connect(self._place_action_bar)
        self.view.laid_out.connect(self._place_action_bar)
        self.view.size_settled.connect(self._fit)
        self.view.first_painted.connect(self._add_access_layer)
        self.view.art.lost.connect(self.apply_looks)
        self.popup.dismissed.connect(self.close_popup)

    @property
    def is_covered(self) -> bool:
        """Return whether the player is looking at a popup, a page or a dialog, not at the cards."""
        return self.popup.sheet is not None or self._is_behind_dialog or not self.isEnabled()

    def set_behind_dialog(self, is_behind: bool) -> None:
        self._is_behind_dialog = is_behind
        self.cover_changed.emit()

    def start_drawing(self) -> None:
        self._fit()
        self.view.start_drawing()

    def show_step(self, step: Step, company: Company, travel_ms: int) -> None:
        self.view.show_step(step, company, travel_ms)
        self.rail.show_snapshot(step.snapshot, company, show_points=self._settings.now.show_points)

    def clear(self) -> None:
        """Take away what the last screen left, but for the cards: the next one moves them from where they lie."""
        self.close_popup()
        self.await_sheet(None)
        self.hand.set_offer(None)
        self.hand.mark(None, {})
        self.set_prompt("")
        self.view.setFocus()

    def clear_cards(self) -> None:
        self.view.clear()
        self.rail.clear()

    def apply_looks(self) -> None:
        deck, view = self._chosen_deck(), self.view
        view.set_looks(self._settings.now, deck)
        self.action_bar.refresh()
        if self._build_popup:
            self.open_popup(self._build_popup)
        if view.snapshot and view.company:
            self.rail.show_snapshot(view.snapshot, view.company, show_points=self._settings.now.show_points)

    def set_prompt(self, text: str, tone: Tone = QUIET) -> None:
        if (text, tone) != self._prompt:
            self._prompt = text, tone
            self._flash.stop()
            self.view.set_prompt(text, tone)

    def flash(self, text: str) -> None:
        """Show a refusal in the prompt's place for a moment."""
        self.view.set_prompt(text, ALERT)
        self._flash.start()
        announce(self.view, text)

    def await_sheet(self, sheet: Cover | None) -> None:
        if sheet or self.awaited.sheet:
            self.guard.lift()
            self.awaited.set_sheet(sheet)
            if isinstance(sheet, Sheet):
                self.guard.protect(sheet)
            self.focus_top()

    def open_popup(self, build: Callable[[], Cover]) -> None:
        """Show a popup. `build` is called again whenever the preferences change."""
        self.popup.set_sheet(build())
        self._build_popup = build
        self.focus_top()
        self.cover_changed.emit()

    def close_popup(self) -> None:
        if self.popup.sheet:
            self.popup.set_sheet(None)
            self._build_popup = None
            self.focus_top()
            self.cover_changed.emit()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        elif event.type() is QEvent.Type.EnabledChange:  # The stage is disabled while anything lies over it.
            self.cover_changed.emit()
        return super().event(event)

    def _add_access_layer(self) -> None:
        AccessLayer(self.view, self.hand)

    def focus_top(self) -> None:
        """Focus the top sheet, and hide or disable what it covers so that Tab cannot reach that."""
        top = self.popup.sheet or self.awaited.sheet
        self.awaited.setVisible(bool(self.awaited.sheet) and not self.popup.sheet)
        self.view.setEnabled(top is None)
        self.action_bar.setEnabled(top is None)
        (top.first_focus if top else self.view).setFocus()
        if top and top is self.popup.sheet and not top.is_sheer:
            read_out(top)
        elif top:
            announce(top, top.accessibleName())

    def _fit(self) -> None:
        style = stage_type(table_font_px(self.width(), self.height()))
        if style != self.styleSheet() and not self.view.is_resizing:  # Restyling takes longer than a frame.
            self.setStyleSheet(style)
        top = self.rail.usual_height() + GAP // 2
        self.rail.setGeometry(0, 0, self.width(), top)
        self.view.setGeometry(self.rect())
        self.view.set_rail_height(top)
        for overlay in (self.awaited, self.popup):
            overlay.fit(self.rect(), top)
        self._place_action_bar()

    def _place_action_bar(self) -> None:
        if (bar := self.action_bar).isHidden():
            self.view.keep_room_for_buttons(QSizeF())
        else:
            bar.fit()
            bar.move(self.view.keep_room_for_buttons(bar.size().toSizeF()).topLeft().toPoint())

    def _chosen_deck(self) -> Deck:
        preferences, decks = self._settings.now, own_decks()
        if all(deck.key != preferences.deck for deck in decks):
            decks += imported_decks(self._profile)
        deck = next((deck for deck in decks if deck.key == preferences.deck), None)
        if deck is None:
            deck = decks[0]
            self._profile.notify(lambda: tr("Your deck can no longer be found, so the Neapolitan deck is in use."))
            self._settings.update(deck=DEFAULT_DECK)
        return deck.with_back(preferences.back)
