"""The dialog that imports a deck: choose a source, review it, copy it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QProgressBar, QStackedWidget, QWidget

from tressette_desktop.controller.worker import Worker
from tressette_desktop.storage.decks import DeckError, StoredDeck, guest_refusal, may_change_decks
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.deck_import.invitation import InvitationPage
from tressette_desktop.ui.deck_import.jobs import Candidate, Preview, find_candidates, load_preview, store
from tressette_desktop.ui.deck_import.name_field import NameField
from tressette_desktop.ui.deck_import.review import ReviewPage
from tressette_desktop.ui.widgets import Dialog, button, label, row
from tressette_desktop.wording import tr

T = TypeVar("T")


class ImportDeckDialog(Dialog):
    imported = Signal(str)
    """The new deck's key."""

    def __init__(self, parent: QWidget | None, profile: Profile) -> None:
        super().__init__(parent, tr("Import Deck"))
        self._profile = profile
        self._candidates: list[Candidate] = []
        self._preview: Preview | None = None
        self._is_storing = False
        self.worker = Worker()  # Not a child: it must outlast a dialog that is destroyed with its parent.
        self.destroyed.connect(partial(Worker.close, self.worker))

        self.folder_button = button(tr("Choose Folder…"), self._browse_folders)
        self.file_button = button(tr("Choose Zip or Sheet…"), self._browse_files)
        self.choices = QComboBox()
        self.choices.setAccessibleName(tr("Decks found"))
        self.choices.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._choices_label = label(tr("Found"))
        self.invitation = InvitationPage()
        self.review = ReviewPage()
        self._pages = QStackedWidget()
        self._pages.addWidget(self.invitation)
        self._pages.addWidget(self.review)
        self.problem = label("" if may_change_decks(profile) else guest_refusal(), "alert", wrap=True)
        self._progress = QProgressBar(maximum=0, textVisible=False)
        self._progress.setAccessibleName(tr("Working"))
        self.name = NameField(profile)
        self._name_label = label(tr("Name"))
        self.import_button = button(tr("Import"), self._import, "primary")
        self._lay_out()

        self.choices.currentIndexChanged.connect(self._load_choice)
        self.review.changed.connect(self._update_controls)
        self.name.textChanged.connect(self._update_controls)
        self.setAcceptDrops(True)
        self._update_controls()

    def load(self, path: Path) -> None:
        """Preview the deck in a folder, a zip or a sheet."""
        if self._is_storing:
            return
        self._list_candidates([])
        self._wait_for(lambda _stop: find_candidates(path), self._list_candidates)

    def done(self, result: int) -> None:
        self.worker.close()
        super().done(result)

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
        sources = row(self.folder_button, self.file_button, None, self._choices_label, self.choices)
        sources.setStretchFactor(self.choices, 100)
        cancel = button(tr("Cancel"), self.reject)
        ending = row(self._name_label, self.name, None, cancel, self.import_button)
        self.name.setMinimumWidth(14 * self.fontMetrics().height())
        self.fill(sources, self._pages, self.problem, self._progress, ending)
        self.import_button.setDefault(True)
        self.resize_in_lines(56, 44)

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

    def _start(self, job: Callable[[Event], T], done: Callable[[T], None], refused: Callable[[str], None]) -> None:
        def attempt(stop: Event) -> Callable[[], None]:
            try:
                return partial(done, job(stop))
            except DeckError as error:
                return partial(refused, str(error))

        def deliver(outcome: Callable[[], None]) -> None:
            self._is_storing = False
            outcome()
            self._update_controls()

        self.worker.start(attempt, deliver)
        self._update_controls()

    def _wait_for(self, job: Callable[[Event], T], done: Callable[[T], None]) -> None:
        self._preview = None
        self.invitation.show_waiting()
        if may_change_decks(self._profile):
            self.problem.clear()
        self._start(job, done, self.invitation.invite)

    def _list_candidates(self, candidates: list[Candidate]) -> None:
        self._candidates = candidates
        self.choices.clear()
        self.choices.addItems([candidate.title for candidate in candidates])

    def _load_choice(self, index: int) -> None:
        if index >= 0:
            candidate = self._candidates[index]
            self._wait_for(partial(load_preview, candidate), partial(self._show_preview, candidate))

    def _show_preview(self, candidate: Candidate, preview: Preview) -> None:
        self._preview = preview
        self.review.show_preview(preview, is_certain=candidate.is_certain)
        if not self.name.isModified():
            self.name.setText(candidate.name)

    def _import(self) -> None:
        assert self._preview
        self._is_storing = True
        self.problem.clear()
        job = partial(store, self._profile, self.name.free_name(), self._preview.aspect, self.review.grid.assignment())
        self._start(job, self._finish, self.problem.setText)

    def _finish(self, deck: StoredDeck) -> None:
        self.imported.emit(deck.key)
        self.accept()

    def _update_controls(self) -> None:
        is_reviewing = self._preview is not None and not self._is_storing
        self._pages.setCurrentWidget(self.review if self._preview else self.invitation)
        self._progress.setVisible(self.worker.is_busy)
        self.problem.setVisible(bool(self.problem.text()))
        self.choices.setVisible(len(self._candidates) > 1)
        self._choices_label.setVisible(len(self._candidates) > 1)
        for control in (self.folder_button, self.file_button, self.choices, self.review, self.name):
            control.setEnabled(not self._is_storing)
        self.name.setVisible(self._preview is not None)
        self._name_label.setVisible(self._preview is not None)
        self.import_button.setEnabled(
            is_reviewing and self.review.is_ready and not self.name.is_blank and may_change_decks(self._profile)
        )


def _dropped_path(data: QMimeData) -> Path | None:
    """Several files stand for the folder that they are in."""
    paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    if not paths:
        return None
    return paths[0] if len(paths) == 1 else paths[0].parent
