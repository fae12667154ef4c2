"""This sheet copies the position, the whole deal or a challenge, as a line of text or as a picture."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QPushButton

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.snapshot import snapshot_of_deal
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.features.study.sending.picture import picture_of
from tressette_desktop.features.study.sending.sent_deal import Sending, SentDeal
from tressette_desktop.features.study.sending.stand_in import stand_in_for
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.pills import Pills
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import button, label, row
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.texts.players import Names


def kinds_for(line: StudyLine, count: int) -> list[Sending]:
    """List how the line can be sent from this moment. A what-if is no result to challenge anybody with."""
    deal, is_in = line.deal, HUMAN in line.deal.seats
    fits = {
        Sending.POSITION: is_in and not deal.after(count).is_over,
        Sending.DEAL: line.is_whole,
        Sending.CHALLENGE: is_in and line.is_whole and deal.is_over and bool(deal.tricks) and not line.is_a_branch,
    }
    return [kind for kind in Sending if fits[kind]]


def to_send(kind: Sending, line: StudyLine, count: int) -> SentDeal:
    deal = stand_in_for(line.deal.after(count).view(HUMAN)) if kind is Sending.POSITION else line.deal
    return SentDeal.of(kind, deal, line.match.notes)


class SendSheet(Sheet):
    def __init__(self, context: Context, line: StudyLine, count: int) -> None:
        self._context, self._line, self._count = context, line, count
        names = {Sending.POSITION: tr("Position"), Sending.DEAL: tr("Whole deal"), Sending.CHALLENGE: tr("Challenge")}
        kinds = kinds_for(line, count)
        self.kinds = Pills("sending", {kind: names[kind] for kind in kinds}, self._choose)
        self.kinds.setAccessibleName(tr("What to send"))
        self.meaning, self.text = label(wrap=True, centred=True), QLineEdit(readOnly=True)
        self.text.setAccessibleName(tr("The line to send"))
        self.picture, self.copy = button("", self._copy_picture), button("", self._copy_line, "primary")
        how = label(tr("Your friend pastes the line into Tressette."), "quiet", wrap=True, centred=True)
        buttons = [button(tr("Close"), context.stage.close_popup), None, self.picture, self.copy]
        self._choose(kinds[0])
        super().__init__(tr("Send to a friend"), [row(None, self.kinds, None), self.meaning, self.text, how], buttons)

    def _choose(self, kind: Sending) -> None:
        self.kinds.show_value(kind)
        self._sent: SentDeal | None
        try:
            self._sent, meaning = to_send(kind, self._line, self._count), _meaning_of(kind)
        except IllegalError as error:
            self._sent, meaning = None, str(error)
        self.meaning.setText(meaning)
        self.text.setText(self._sent.to_text() if self._sent else "")
        self.text.setCursorPosition(0)
        self._word_buttons(None)
        announce(self.meaning, meaning)

    def _word_buttons(self, used: QPushButton | None) -> None:
        for each, text in ((self.picture, tr("Copy Picture")), (self.copy, tr("Copy Line"))):
            each.setText(f"✓ {tr('Copied')}" if each is used else text)
            each.setEnabled(self._sent is not None)
        if used:
            announce(used, tr("Copied"))

    def _copy_line(self) -> None:
        QGuiApplication.clipboard().setText(self.text.text())
        self._word_buttons(self.copy)

    def _copy_picture(self) -> None:
        """A whole deal or a challenge is pictured as it was dealt."""
        if sent := self._sent:
            deal = sent.match.deal if sent.kind is Sending.POSITION else sent.match.deal.after(0)
            company = Company(Names.at(self._line.match), sent.match.notes.levels, is_live=False)
            snapshot = snapshot_of_deal(deal, all_open=sent.kind is Sending.DEAL)
            QGuiApplication.clipboard().setImage(picture_of(self._context, snapshot, company))
            self._word_buttons(self.picture)


def _meaning_of(kind: Sending) -> str:
    return {
        Sending.POSITION: tr("This moment as you saw it. The line holds none of the hidden cards."),
        Sending.DEAL: tr("Every hand and all the play, for your friend to step through with the coach."),
        Sending.CHALLENGE: tr("Your friend plays your cards against the same players, and then sees your result."),
    }[kind]
