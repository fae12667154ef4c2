"""This form takes what everybody knew before the deal: the game, its rules, the dealer and the score."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.features.study.entering.draft import Draft
from tressette_desktop.rules.catalogue import game_modes, game_of, mode_of
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import RuleValue
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.kit.dialog import Dialog
from tressette_desktop.ui.kit.forms import combo_box, form_of
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.tiles import Paper
from tressette_desktop.ui.kit.widgets import button, chain_focus, column, holding, label, refill
from tressette_desktop.ui.stage.house_rules_form import HouseRulesForm
from tressette_desktop.ui.texts.cards import capitalised, the_card
from tressette_desktop.ui.texts.players import Names

_CAPTION_LINES = 4.4


def can_be_set_up(rules: Rules) -> bool:
    return not game_of(rules).plan(rules.players).piles


def rules_to_set_up(preferences: Preferences, mode: str) -> Rules | None:
    """Return the player's rules for a game, or its usual ones if those have a stock, or None if these have too."""
    return next(filter(can_be_set_up, (preferences.rules(mode), Preferences().rules(mode))), None)


def plain_levels(preferences: Preferences, rules: Rules) -> tuple[str, ...]:
    """Guests stand for the other players, since no regular was there."""
    return tuple(replace(preferences, partner_regular="", opponent_regulars=()).lineup.levels(rules))


def under_rules(draft: Draft, rules: Rules, preferences: Preferences) -> Draft:
    """Return the draft under other rules. At a table of another size, only the player's own cards carry over."""
    old, plan = draft.head, game_of(rules).plan(rules.players)
    notes = replace(old.notes, names=preferences.names[: rules.players], levels=plain_levels(preferences, rules))
    head = replace(old, rules=rules, start=old.start if rules.sides == old.rules.sides else (), notes=notes)
    if rules.players == len(draft.hands):
        return replace(draft, head=head)
    own = tuple(card for hand in draft.hands[:1] for card in hand if card in plan.pack)[: plan.hand_size]
    return Draft(head, rules.players - 1, (own, *[()] * (rules.players - 1)), file=draft.file)


def names_in(draft: Draft) -> Names:
    return Names(draft.head.rules, draft.head.notes.names, draft.head.notes.levels)


class TermsForm(Paper):
    """The house rules start from the player's own, and a change here leaves those as they are."""

    changed = Signal()

    def __init__(self, draft: Draft, preferences: Preferences) -> None:
        self._seats = column()
        self.draft, self._preferences, self._mode = draft, preferences, mode_of(draft.head.rules)
        modes = {mode: listing_of(mode).title for mode in game_modes() if rules_to_set_up(preferences, mode)}
        self.game = combo_box(modes, self._mode, self._choose_game)
        self.game.setObjectName("variant")
        self.house_rules = button(tr("House Rules…"), self._ask_for_house_rules)
        self.house_rules.setObjectName("house_rules")
        super().__init__(form_of((tr("Game"), self.game), caption_lines=_CAPTION_LINES), self._seats, self.house_rules)
        self._show_seats()

    def set_draft(self, draft: Draft) -> None:
        self.draft = draft
        self.changed.emit()

    def _choose_game(self, mode: str) -> None:
        self._mode, rules = mode, rules_to_set_up(self._preferences, mode)
        assert rules
        self._set_rules(rules)

    def _set_rules(self, rules: Rules) -> None:
        self.set_draft(under_rules(self.draft, rules, self._preferences))
        self._show_seats()

    def _ask_for_house_rules(self) -> None:
        rules = self.draft.head.rules
        house = {option.key: rules.value_of(option) for option in game_of(rules).options}

        def rules_with(key: str, value: RuleValue) -> Rules:
            return Preferences(house_rules={self._mode: house | {key: value}}).rules(self._mode)

        def change(key: str, value: RuleValue) -> None:
            self._set_rules(rules_with(key, value))
            house[key] = value
            form.grey_out()

        form = HouseRulesForm(self._mode, lambda: house, change, lambda *rule: can_be_set_up(rules_with(*rule)))
        dialog = Dialog(self, tr("House rules"))
        dialog.open([form], [dialog.answer(tr("Done"), role="primary")])

    def _show_seats(self) -> None:
        draft, rules = self.draft, self.draft.head.rules
        seats = {seat: self._seat_name(seat) for seat in range(rules.players)}
        self.dealer = combo_box(seats, draft.dealer, lambda seat: self.set_draft(replace(self.draft, dealer=seat)))
        self.dealer.setObjectName("dealer")
        rows: list[tuple[str, QWidget]] = [(tr("Dealer"), self.dealer)]
        if rules.opening_card:
            rows.append((capitalised(the_card(rules.opening_card)), self._opener_box(seats)))
        form = form_of(*rows, (tr("Score"), self._score()), caption_lines=_CAPTION_LINES)
        refill(self._seats, form)
        chain_focus(self.game, form)

    def _opener_box(self, seats: dict[int, str]) -> QComboBox:
        """A given hand that has the card overrules this."""
        others = {seat: name for seat, name in seats.items() if seat != HUMAN}
        opener = self.draft.opener if self.draft.opener in others else next(iter(others))
        box = combo_box(others, opener, lambda seat: self.set_draft(replace(self.draft, opener=seat)))
        box.setToolTip(tr("Who led first with it, unless it is in a hand that you give"))
        box.setObjectName("opener")
        return box

    def _seat_name(self, seat: int) -> str:
        name, last = names_in(self.draft).seat(seat), self.draft.head.rules.players - 1
        if seat in (1, last):
            return tr("{name}, after you", name=name) if seat == 1 else tr("{name}, before you", name=name)
        return tr("{name}, opposite", name=name) if 2 * seat == last + 1 else name

    def _score(self) -> QWidget:
        head, names, grid = self.draft.head, names_in(self.draft), QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP // 2)
        for side, total in enumerate(head.start or (0,) * head.rules.sides):
            field = QLineEdit(str(total) if total else "", placeholderText="0")
            field.setValidator(QRegularExpressionValidator(QRegularExpression(r"[0-9]{0,4}"), field))
            field.setAccessibleName(f"{tr('Score')}: {names.side(side)}")
            field.setObjectName(f"score.{side}")
            field.setStyleSheet("QLineEdit { min-width: 1.6em; max-width: 2.2em }")
            field.textEdited.connect(partial(self._set_total, side))
            grid.addWidget(field, side, 0)
            grid.addWidget(name := label(names.side(side)), side, 1)
            name.setMinimumWidth(1)
        grid.setColumnStretch(1, 1)
        return holding(grid)

    def _set_total(self, side: int, text: str) -> None:
        head = self.draft.head
        totals = list(head.start or (0,) * head.rules.sides)
        totals[side] = int(text or 0)
        self.set_draft(replace(self.draft, head=replace(head, start=tuple(totals))))
