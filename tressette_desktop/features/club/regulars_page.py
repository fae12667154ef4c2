"""The regulars' page introduces the ten, and lets the player seat each as partner or opponent."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QSizePolicy

from tressette_desktop.base.wording import tr
from tressette_desktop.club.rating import points_of
from tressette_desktop.club.regulars import CLUB, Regular
from tressette_desktop.features.club.host import ClubHost
from tressette_desktop.features.club.page import ClubPage, framed
from tressette_desktop.ui.kit.forms import check_box
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import column, label, row
from tressette_desktop.ui.table.headings import Portraits
from tressette_desktop.ui.texts.club import character_of, company_text
from tressette_desktop.ui.texts.players import level_name


class RegularsPage(ClubPage):
    def __init__(self, host: ClubHost) -> None:
        super().__init__(host)
        self.partners: dict[str, QCheckBox] = {}
        self.opponents: dict[str, QCheckBox] = {}
        self.company = label(role="strong", wrap=True, centred=True)
        self.company.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        grid = QGridLayout()
        grid.setSpacing(GAP // 2)
        for place, regular in enumerate(CLUB):
            grid.addWidget(self._card(regular), *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        self.main.setText(tr("Play", "a game"))
        self.footer = [self.company, self.main]
        self.fill(grid)

    def refresh(self) -> None:
        preferences = self.host.settings.now
        for boxes, chosen in (
            (self.partners, [preferences.partner_regular]),
            (self.opponents, preferences.opponent_regulars),
        ):
            for level, box in boxes.items():
                with QSignalBlocker(box):
                    box.setChecked(level in chosen)
        if preferences.partner_regular or preferences.opponent_regulars:
            self.company.setText(company_text(preferences.lineup, preferences.rules(self.game)))
        else:
            self.company.setText(tr("Choose who sits with you in your next match."))

    def go(self) -> None:
        self.host.play(self.game)

    def _card(self, regular: Regular) -> QFrame:
        level, choices = regular.level, row()
        self.partners[level] = check_box(tr("Partner"), False, partial(self._seat_as_partner, level))
        self.opponents[level] = check_box(tr("Opponent"), False, partial(self._seat_as_opponent, level))
        for box in (self.partners[level], self.opponents[level]):
            box.setAccessibleName(f"{regular.name}: {box.text()}")
            box.setAccessibleDescription(character_of(regular))
            choices.addWidget(box)
        choices.addStretch()
        rank = label(f"{level_name(level)} · {points_of(regular.rung)}", "quiet")
        words = column(
            row(label(regular.name, "heading"), None, rank), label(character_of(regular), wrap=True), None, choices
        )
        words.setSpacing(0)
        parts = row(Portraits([regular.portrait], 4.4), words)
        parts.setStretch(1, 1)
        card = framed(parts)
        parts.setContentsMargins(GAP // 2, GAP // 3, GAP, GAP // 3)
        return card

    def _seat_as_partner(self, level: str, is_seated: bool) -> None:
        opponents = tuple(each for each in self.host.settings.now.opponent_regulars if each != level)
        self.host.settings.update(partner_regular=level * is_seated, opponent_regulars=opponents)
        self.refresh()

    def _seat_as_opponent(self, level: str, is_seated: bool) -> None:
        """Seat the latest choice first, so that it always shows, however small the table."""
        now = self.host.settings.now
        opponents = (*[level] * is_seated, *(each for each in now.opponent_regulars if each != level))
        partner = "" if now.partner_regular == level else now.partner_regular
        self.host.settings.update(partner_regular=partner, opponent_regulars=opponents)
        self.refresh()
