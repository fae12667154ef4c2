"""This dialog asks which accusi the unknown hands announced."""

from collections.abc import Callable, Sequence
from itertools import combinations

from PySide6.QtWidgets import QComboBox, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.accusi import ACCUSO_GROUPS, SMALLEST_ACCUSO, Accuso, find_accusi
from tressette_desktop.rules.partial_deal import PartialDeal
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.dialog import Dialog
from tressette_desktop.ui.kit.forms import combo_box, form_of
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, column, holding, label
from tressette_desktop.ui.texts.cards import accuso_name
from tressette_desktop.ui.texts.players import Names

_MOST_TO_NAME = 5
"""No hand of ten needs more entries than this, since any other accuso follows from their cards."""


class AccusiDialog(Dialog):
    def __init__(
        self, asker: QWidget, deal: PartialDeal, names: Names, store: Callable[[tuple[Accuso, ...] | None], str]
    ) -> None:
        """`store` takes the accusi, or None if nobody remembers them. It returns why they cannot be, if so."""
        super().__init__(asker, tr("Accusi"))
        self._store, self._cause = store, label(role="alert", wrap=True)
        self._cause.hide()
        self.boxes: dict[int, list[QComboBox]] = {}
        self._possible = {seat: _possible(deal, seat) for seat in sorted(deal.unknown)}
        rows = [(names.seat(seat), self._field(seat, names, deal.hearsay.accusi or ())) for seat in self._possible]
        self._offer_one_more()
        buttons = [
            button(tr("Nobody Remembers"), lambda: self._finish(None)),
            None,
            self.answer(tr("Cancel")),
            button(tr("Done"), lambda: self._finish(self._chosen()), "primary"),
        ]
        self.open([form_of(*rows), self._cause], buttons, next(iter(self.boxes.values()))[0])

    def _field(self, seat: int, names: Names, listed: Sequence[Accuso]) -> QWidget:
        possible = self._possible[seat]
        choices = {-1: tr("No accuso"), **{place: accuso_name(accuso) for place, accuso in enumerate(possible)}}
        chosen = [place for place, accuso in enumerate(possible) if accuso in listed]
        values = [*chosen, *[-1] * (_MOST_TO_NAME - len(chosen))]
        self.boxes[seat] = [combo_box(choices, value, lambda _: self._offer_one_more()) for value in values]
        for box in self.boxes[seat]:
            box.setAccessibleName(names.seat(seat))
        holder = holding(boxes := column(*self.boxes[seat]))
        boxes.setSpacing(GAP // 3)
        return holder

    def _offer_one_more(self) -> None:
        for boxes in self.boxes.values():
            last = max((place for place, box in enumerate(boxes) if box.currentData() >= 0), default=-1)
            for place, box in enumerate(boxes[1:], 1):
                box.setHidden(place > last + 1 and not box.hasFocus())

    def _chosen(self) -> tuple[Accuso, ...]:
        """Return all the accusi that the cards named make, such as the three aces of three napoletane."""
        found: list[Accuso] = []
        for seat, boxes in self.boxes.items():
            named = (self._possible[seat][box.currentData()] for box in boxes if box.currentData() >= 0)
            found += find_accusi(seat, {card for accuso in named for card in accuso.cards})
        return tuple(found)

    def _finish(self, accusi: tuple[Accuso, ...] | None) -> None:
        if cause := self._store(accusi):
            self._cause.setText(cause)
            self._cause.show()
            announce(self, cause)
        else:
            self.dismiss()


def _possible(deal: PartialDeal, seat: int) -> list[Accuso]:
    """List the accusi that need no card of a given hand. One that a play contradicts may be why that play is wrong."""
    given = {card for hand in deal.dealt.hands for card in hand}
    sets = (
        cards
        for group in ACCUSO_GROUPS
        for size in range(SMALLEST_ACCUSO, len(group) + 1)
        for cards in combinations(group, size)
    )
    return [Accuso(seat, cards) for cards in sets if given.isdisjoint(cards)]
