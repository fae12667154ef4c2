"""On this page the player chooses a deck's source, reviews the deck and imports it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QProgressBar, QStackedWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.controller.worker import Worker
from tressette_desktop.features.decks.loading.candidates import Candidate, find_candidates
from tressette_desktop.features.decks.loading.jobs import NoGridError, Preview, cut_preview, load_preview, store
from tressette_desktop.features.decks.montage.cells import Cut, Montage
from tressette_desktop.features.decks.pages.invitation_page import InvitationPage
from tressette_desktop.features.decks.pages.montage_page import MontagePage
from tressette_desktop.features.decks.pages.name_field import NameField
from tressette_desktop.features.decks.pages.review_page import ReviewPage
from tressette_desktop.storage.imported_decks import DeckError, StoredDeck
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.kit.forms import ComboBox
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.tiles import Paper
from tressette_desktop.ui.kit.widgets import button, label, row

T = TypeVar("T")


class DeckImporter(FeltPage):
    imported = Signal(str)
    """The signal carries the new deck's key."""

    def __init__(self, profile: Profile) -> None:
        super().__init__(tr("Import a deck"))
        self._profile = profile
        self._candidates: list[Candidate] = []
        self._preview: Preview | None = None
        self._montage: Montage | None = None
        self._is_adjusting = False
        self._is_storing = False
        self.worker = Worker()  # Not a child: it must outlast a page that is destroyed with the window.
        self.destroyed.connect(partial(Worker.close, self.worker))

        self.folder_button = button(tr("Choose Folder…"), self._browse_folders, "rail")
        self.file_button = button(tr("Choose Zip or Sheet…"), self._browse_files, "rail")
        self.choices = ComboBox()
        self.choices.setAccessibleName(tr("Decks found"))
        self.choices.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._choices_label = label(tr("Found"))
        self.invitation = InvitationPage()
        self.review = ReviewPage()
        self.montage_page = MontagePage()
        self.destroyed.connect(partial(Worker.close, self.montage_page.worker))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.invitation)
        self._pages.addWidget(self.review)
        self._pages.addWidget(self.montage_page)
        self.problem = label(role="alert", wrap=True)
        self._progress = QProgressBar(maximum=0, textVisible=False)
        self._progress.setAccessibleName(tr("Working"))
        self.name = NameField(profile)
        self._name_label = label(tr("Name"))
        self.import_button = button(tr("Import"), self._import, "primary")
        self.cut_button = button(tr("Use This Grid"), self.montage_page.submit, "primary")
        self._lay_out()

        self.choices.currentIndexChanged.connect(self._load_choice)
        self.review.changed.connect(self._update_controls)
        self.review.adjust_requested.connect(self._adjust_grid)
        self.invitation.grid_requested.connect(self._adjust_grid)
        self.montage_page.changed.connect(self._update_controls)
        self.montage_page.submitted.connect(self._load_cut)
        self.name.textChanged.connect(self._update_controls)
        self.setAcceptDrops(True)
        self._update_controls()

    def load(self, path: Path) -> None:
        """Preview the deck in a folder, a zip or a montage."""
        if self._is_storing:
            return
        self._list_candidates([])
        self._wait_for(partial(find_candidates, path), self._list_candidates)

    def step_back(self) -> bool:
        """If the grid is being adjusted, Back only cancels that."""
        if not self._is_adjusting:
            return False
        self._is_adjusting = False
        self._update_controls()
        (self.review.adjust_button if self._preview else self.invitation.grid_button).setFocus()
        return True

    def leave(self) -> None:
        self.worker.close()
        self.montage_page.worker.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field presses the main button."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            (self.cut_button if self._is_adjusting else self.import_button).click()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_path(event.mimeData()) and not self._is_storing:
            event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the file manager deletes the original.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_path(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.load(path)

    def _lay_out(self) -> None:
        sources = row(self._choices_label, self.choices)
        sources.setStretchFactor(self.choices, 100)
        ending = row(self._name_label, self.name, None, self.cut_button, self.import_button)
        self.name.setMinimumWidth(14 * self.fontMetrics().height())
        self.fill(Paper(sources, self._pages, self.problem, self._progress, ending))
        self.add_tools(self.folder_button, self.file_button)
        self.first_focus = self.folder_button

    def _browse_folders(self) -> None:
        browser = QFileDialog(self, tr("Choose a Folder of Cards"))
        browser.setFileMode(QFileDialog.FileMode.Directory)
        self._browse(browser)

    def _browse_files(self) -> None:
        browser = QFileDialog(self, tr("Choose a Zip or a Sheet of Cards"))
        browser.setFileMode(QFileDialog.FileMode.ExistingFile)
        patterns = "*.zip *.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.svg"
        browser.setNameFilters([f"{tr('Zip archives and pictures')} ({patterns})", f"{tr('All files')} (*)"])
        self._browse(browser)

    def _browse(self, browser: QFileDialog) -> None:
        browser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        browser.fileSelected.connect(self._load_chosen_file)
        browser.open()

    def _load_chosen_file(self, name: str) -> None:
        self.load(Path(name))

    def _start(
        self, job: Callable[[Event], T], done: Callable[[T], None], refused: Callable[[DeckError], None]
    ) -> None:
        def attempt(stop: Event) -> Callable[[], None]:
            try:
                return partial(done, job(stop))
            except DeckError as error:
                return partial(refused, error)

        def deliver(outcome: Callable[[], None]) -> None:
            self._is_storing = False
            outcome()
            self._update_controls()

        self.worker.start(attempt, deliver)
        self._update_controls()

    def _wait_for(self, job: Callable[[Event], T], done: Callable[[T], None]) -> None:
        self._preview, self._montage, self._is_adjusting = None, None, False
        self.invitation.show_waiting()
        self.problem.clear()
        self._start(job, done, self._refuse)

    def _refuse(self, error: DeckError) -> None:
        self._montage = error.montage if isinstance(error, NoGridError) else None
        self.invitation.invite(str(error), may_be_montage=self._montage is not None)

    def _list_candidates(self, candidates: list[Candidate]) -> None:
        self._candidates = candidates
        self.choices.clear()
        self.choices.addItems([candidate.title for candidate in candidates])

    def _load_choice(self, index: int) -> None:
        if index >= 0:
            candidate = self._candidates[index]
            self._wait_for(partial(load_preview, candidate), partial(self._show_preview, candidate))

    def _adjust_grid(self) -> None:
        assert self._montage
        self._is_adjusting = True
        self.montage_page.show_montage(self._montage, self._preview.cut if self._preview else None)
        self._update_controls()
        self.montage_page.setFocus()

    def _load_cut(self, cut: Cut) -> None:
        if self._is_adjusting and self._montage:
            candidate = self._candidates[self.choices.currentIndex()]
            self._wait_for(partial(cut_preview, candidate, self._montage, cut), partial(self._show_preview, candidate))

    def _show_preview(self, candidate: Candidate, preview: Preview) -> None:
        self._preview, self._montage = preview, preview.montage
        self.review.show_preview(preview)
        if not self.name.isModified():
            self.name.setText(candidate.name)

    def _import(self) -> None:
        assert self._preview
        self._is_storing = True
        self.problem.clear()
        job = partial(store, self._profile, self.name.free_name(), self._preview.aspect, self.review.grid.assignment())
        self._start(job, self._finish, lambda error: self.problem.setText(str(error)))

    def _finish(self, deck: StoredDeck) -> None:
        self.imported.emit(deck.key)

    def _update_controls(self) -> None:
        page = self.montage_page if self._is_adjusting else self.review if self._preview else self.invitation
        is_reviewing = page is self.review and not self._is_storing
        self._pages.setCurrentWidget(page)
        self.cut_button.setVisible(self._is_adjusting)
        self.cut_button.setEnabled(self.montage_page.is_ready)
        self.import_button.setVisible(page is self.review)
        self._progress.setVisible(self.worker.is_busy)
        self.problem.setVisible(bool(self.problem.text()))
        for source in (self.folder_button, self.file_button):
            source.setVisible(not self._is_adjusting)
        for choice in (self.choices, self._choices_label):
            choice.setVisible(len(self._candidates) > 1 and not self._is_adjusting)
        for control in (self.folder_button, self.file_button, self.choices, self.review, self.name):
            control.setEnabled(not self._is_storing)
        self.name.setVisible(page is self.review)
        self._name_label.setVisible(page is self.review)
        self.import_button.setEnabled(is_reviewing and self.review.is_ready and not self.name.is_blank)


def _dropped_path(data: QMimeData) -> Path | None:
    """Return the path that was dropped. Several files stand for the folder that holds them."""
    paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    if not paths:
        return None
    return paths[0] if len(paths) == 1 else paths[0].parent
