"""The terms of a match are its company and its length, which are chosen more often than the house rules."""

from functools import partial

from PySide6.QtWidgets import QFormLayout

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.levels import LEVELS
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.rules.options import DEALS, TARGET, Option, RuleValue
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.kit.forms import form_of
from tressette_desktop.ui.kit.pills import Pills
from tressette_desktop.ui.kit.tiles import Panel
from tressette_desktop.ui.kit.widgets import button, column, holding, label, refill, row, rule
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.headings import Portraits
from tressette_desktop.ui.texts.club import company_text
from tressette_desktop.ui.texts.players import Names, level_name

LENGTH_KEYS = (TARGET.key, DEALS.key)
_MOST_FACES = 3


class MatchTerms(Panel):
    def __init__(self, context: Context, mode: str) -> None:
        self._settings, self._mode, game = context.settings, mode, game_modes()[mode][0]
        levels = {level: level_name(level) for level in LEVELS}
        self._faces, self.company = column(), label(role="strong", wrap=True)
        club = button(tr("Regulars…"), partial(context.navigator.go, "club", mode))
        club.setAccessibleName(tr("Seat the club’s regulars"))
        club.setObjectName("regulars")
        self._opponents = Pills("opponent_level", levels, self._choose_opponents)
        self._partner = Pills("partner_level", levels, self._choose_partner)
        options = {option.key: option for option in game.options}
        self._lengths = {key: self._length_pills(options[key]) for key in LENGTH_KEYS if key in options}
        captions = WORDINGS[game.name].rule_names()
        captions[DEALS.key] = tr("Or stop after") if TARGET.key in options else tr("Number of deals")
        lengths = ((captions[key], each) for key, each in self._lengths.items())
        pills = form_of((tr("Opponents"), self._opponents), (tr("Partner"), self._partner), *lengths)
        form = pills.layout()
        assert isinstance(form, QFormLayout)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.DontWrapRows)  # Or it would squeeze the pills instead.
        self._form, who = form, row(self._faces, self.company, club)
        who.setStretch(1, 1)
        super().__init__(who, rule(), pills)

    def refresh(self) -> None:
        now = self._settings.now
        rules, house = now.rules(self._mode), now.house(self._mode)
        names = Names(rules, now.names, now.lineup.levels(rules))
        others = [seat for seat in range(rules.players) if seat not in (HUMAN, rules.dummy)]
        refill(self._faces, holding(row(Portraits([names.face(seat) for seat in others[:_MOST_FACES]], 2.6))))
        self.company.setText(company_text(now.lineup, rules, now.names))
        self._opponents.show_value(None if now.opponent_regulars else now.opponent_level)
        self._partner.show_value(None if now.partner_regular else now.partner_level)
        self._form.setRowVisible(self._partner, len(rules.people_of(rules.side_of(HUMAN))) > 1)
        in_force = DEALS.key if house.get(DEALS.key) else TARGET.key
        for key, pills in self._lengths.items():
            pills.show_value(house[key] if key == in_force else None)

    def _length_pills(self, option: Option) -> Pills:
        """A length that was set in the preferences' file is offered too."""
        values = sorted({*option.choices, self._settings.now.house(self._mode)[option.key]}, key=int)
        game = game_modes()[self._mode][0]
        is_spelt_out = option.key == DEALS.key and any(each.key == TARGET.key for each in game.options)
        name = partial(WORDINGS[game.name].value_name, DEALS.key) if is_spelt_out else str
        return Pills(option.key, {each: name(each) for each in values if each}, partial(self._set_length, option.key))

    def _set_length(self, key: str, value: RuleValue) -> None:
        changes = {key: value} | ({DEALS.key: 0} if key == TARGET.key and DEALS.key in self._lengths else {})
        self._settings.update(house_rules=self._settings.now.house_rules_with(self._mode, changes))

    def _choose_opponents(self, level: str) -> None:
        self._settings.update(opponent_level=level, opponent_regulars=())

    def _choose_partner(self, level: str) -> None:
        self._settings.update(partner_level=level, partner_regular="")
