"""The About dialog names the version and leads to the licences."""

from PySide6.QtCore import QSize, qVersion
from PySide6.QtWidgets import QApplication, QWidget

from tressette_desktop import __version__
from tressette_desktop.base.wording import tr
from tressette_desktop.features.about.licences import LicencesDialog
from tressette_desktop.ui.kit.widgets import Dialog, button, label, row


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About Tressette"))
        icon, side = label(centred=True), self.fontMetrics().height() * 6
        icon.setPixmap(QApplication.windowIcon().pixmap(QSize(side, side), self.devicePixelRatioF()))
        lines = (
            tr("Tressette and its family against the computer. It never uses the network."),
            tr("Deals are never rigged, and the computer never sees a hidden card."),
        )
        licence = tr(
            "Free software under the MIT licence. Built with Qt {version} and PySide6, under the LGPL.",
            version=qVersion(),
        )
        close = self.close_button()
        self.fill(
            icon,
            label(f"Tressette {__version__}", "title", centred=True),
            *(label(line, wrap=True, centred=True) for line in lines),
            label(licence, "quiet", wrap=True, centred=True),
            row(None, button(tr("Licences"), lambda: LicencesDialog(self).open()), close, None),
            has_title=False,
        )
        close.setFocus()
        self.setMinimumWidth(self.fontMetrics().height() * 26)
