"""Opens the window's dialogs, one of a kind at a time. Each is imported when first needed, to keep start-up short."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tressette_desktop.app.director import Director
from tressette_desktop.club.tabs import ClubTab
from tressette_desktop.controller.settings import Settings
from tressette_desktop.rules.catalogue import rules_from_json
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.stage import Stage


class DialogOpener:
    def __init__(self, window: QWidget, stage: Stage, director: Director, settings: Settings, profile: Profile) -> None:
        self._window, self._stage, self._director = window, stage, director
        self._settings, self._profile = settings, profile
        self.shown: dict[str, Dialog] = {}

    def preferences(self, tab: int = 0) -> None:
        from tressette_desktop.features.preferences.dialog import PreferencesDialog

        def build() -> Dialog:
            dialog = PreferencesDialog(
                self._window, self._settings, self._profile, lambda: self._stage.sounds.play("play")
            )
            dialog.tabs.setCurrentIndex(tab)
            dialog.tabs.setFocus()
            return dialog

        self._open("preferences", build)

    def looks(self) -> None:
        from tressette_desktop.features.preferences.dialog import TABLE_TAB

        self.preferences(TABLE_TAB)

    def rules(self) -> None:
        from tressette_desktop.features.help.rules_help import RulesHelp

        self._open(
            "rules", lambda: RulesHelp(self._window, self._stage.view.art.deck, self._rules().variant), is_modal=False
        )

    def about(self) -> None:
        from tressette_desktop.features.about.dialog import AboutDialog

        self._open("about", lambda: AboutDialog(self._window))

    def numbered_deal(self) -> None:
        from tressette_desktop.features.numbered_deal.dialog import NumberedDealDialog

        def build() -> Dialog:
            screen, rules, number = self._director.screen, self._settings.now.rules(), None
            if screen and (number := screen.deal.dealt.number) is not None:
                rules = rules_from_json(screen.deal.rules.to_json() | {"players": len(screen.deal.seats)})
            dialog = NumberedDealDialog(self._window, rules, number)
            dialog.chosen.connect(lambda number: self._director.start(rules, number=number))
            return dialog

        self._open("numbered_deal", build)

    def import_deck(self) -> None:
        from tressette_desktop.features.decks.dialog import ImportDeckDialog

        def build() -> Dialog:
            dialog = ImportDeckDialog(self._window, self._profile)
            dialog.imported.connect(lambda key: self._settings.update(deck=key))
            return dialog

        self._open("import_deck", build)

    def unfinished(self) -> None:
        from tressette_desktop.features.unfinished.dialog import UnfinishedDialog

        def build() -> Dialog:
            dialog = UnfinishedDialog(self._window, self._director.session)
            dialog.chosen.connect(self._director.take_up)
            return dialog

        self._open("unfinished", build)

    def history(self) -> None:
        from tressette_desktop.features.history.window import HistoryWindow

        def build() -> Dialog:
            self._director.session.retry()
            dialog = HistoryWindow(self._window, self._director.session.history)
            dialog.review_requested.connect(self._director.review)
            dialog.review_requested.connect(dialog.accept)
            return dialog

        self._open("history", build)

    def club(self, tab: int = ClubTab.DAILY, about: Match | None = None) -> None:
        from tressette_desktop.features.club.window import ClubWindow

        self._open("club", lambda: ClubWindow(self._window, self._director, self._settings, ClubTab(tab), about))

    def retranslate(self) -> None:
        """Dialogs are worded when built, so those open are built again."""
        from tressette_desktop.features.club.window import ClubWindow
        from tressette_desktop.features.preferences.dialog import PreferencesDialog

        for name, dialog in list(self.shown.items()):
            dialog.reject()
            if isinstance(dialog, PreferencesDialog | ClubWindow):
                getattr(self, name)(dialog.tabs.currentIndex())
            else:
                getattr(self, name)()

    def close_all(self) -> None:
        for dialog in list(self.shown.values()):
            dialog.reject()

    def _rules(self) -> Rules:
        screen = self._director.screen
        return screen.match.rules if screen else self._settings.now.rules()

    def _open(self, name: str, build: Callable[[], Dialog], *, is_modal: bool = True) -> None:
        if name not in self.shown:
            dialog = self.shown[name] = build()
            dialog.finished.connect(lambda: self.shown.pop(name, None))
            dialog.setModal(is_modal)
            dialog.show()
        self.shown[name].raise_()
        self.shown[name].activateWindow()
