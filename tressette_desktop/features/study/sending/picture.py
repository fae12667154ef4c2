"""Draw a moment of a deal as a picture to send. It has the same size whatever the window's."""

from PySide6.QtCore import QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.ui.games.catalogue import match_title, progress_text, wording_of
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.view import TableView
from tressette_desktop.ui.texts.cards import whole

SIZE = QSize(1200, 860)
_HEADING_PX, _INK = 56, QColor("#f6ecd6")


def picture_of(context: Context, snapshot: Snapshot, company: Company) -> QImage:
    """A table of its own is drawn, so that no advice or half-moved card from the one on the screen gets in."""
    deck = context.stage.view.art.deck
    view = TableView(context.stage, context.settings.now, deck, context.profile.cache_folder, wording_of)
    try:
        view.hide()
        view.resize(SIZE)
        view.viewport().resize(SIZE)
        view.set_rail_height(_HEADING_PX)
        view.show_step(Step(Beat.JUMP, snapshot), company, 0)
        view.start_drawing()
        view.grab()  # A hidden widget learns of its size only now.
        view.finish_drawing()
        picture = view.grab().toImage()
    finally:
        view.stop_drawing()
        view.deleteLater()
    _write_heading(picture, snapshot, company)
    return picture


def _write_heading(picture: QImage, snapshot: Snapshot, company: Company) -> None:
    rules, names = snapshot.rules, company.names
    game = f"{match_title(rules)} · {progress_text(rules, snapshot.deal_count)}"
    totals = "   ".join(f"{names.side(side)} {whole(snapshot.totals[side])}" for side in range(rules.sides))
    box = QRectF(0, 0, SIZE.width(), _HEADING_PX).marginsRemoved(QMarginsF(_HEADING_PX / 2, 0, _HEADING_PX / 2, 0))
    with QPainter(picture) as painter:
        font = QFont()
        font.setPixelSize(_HEADING_PX * 2 // 5)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(_INK)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, game)
        if rules.has_partners:  # Otherwise each total stands on its seat's plate.
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, totals)
