"""The About page names the version, and has the licences folded beneath."""

from PySide6.QtCore import qVersion

from tressette_desktop import __version__
from tressette_desktop.base.wording import tr
from tressette_desktop.features.about.licences import licence_reader
from tressette_desktop.ui.kit.fold import Fold
from tressette_desktop.ui.kit.icon_picture import IconPicture
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.tiles import Panel
from tressette_desktop.ui.kit.widgets import label


def about_page() -> FeltPage:
    page = FeltPage(tr("About Tressette"))
    lines = (
        tr("Tressette and its family against the computer. It never uses the network."),
        tr("Deals are never rigged, and the computer never sees a hidden card."),
    )
    licence = tr(
        "Free software under the MIT licence. Built with Qt {version} and PySide6, under the LGPL.", version=qVersion()
    )
    facts = Panel(
        IconPicture("tressette", 6),
        label(f"Tressette {__version__}", "title", centred=True),
        *(label(line, wrap=True, centred=True) for line in lines),
        label(licence, "quiet", wrap=True, centred=True),
    )
    page.fill(None, facts, Fold(tr("Licences"), licence_reader), None, width=46)
    return page
